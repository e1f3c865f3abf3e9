//! A score, and how drawish the position is, as chances of a win, a draw and a loss.

use crate::{
    Wdl,
    net::SCORE_PER_LOGIT,
    position::Cell,
    search::{Searcher, score::is_proved},
};

/// These turn a score into the odds of a win against a loss, and the network's drawishness into the
/// odds of a draw. `cargo xtask calibrate` checks them, and says how to move the first two.
const SCORE_PERCENT: i32 = 104;
const DRAW_SHIFT: i32 = -28;
const DRAWISHNESS_PERCENT: i32 = 74;
/// A lead for either side makes a draw less likely.
const LEAD_PERCENT: i32 = 72;
/// A search chooses the best of many guesses, which flatters the side to move.
const FLATTERY: i32 = 26;
/// The network has only seen five in a row. A longer line is far easier to stop.
const LONG_LINE_DRAW_SHIFT: i32 = 600;

impl Searcher<'_> {
    /// The chances of the side to move, if it has this `score` along `line`.
    pub(crate) fn chances(&mut self, score: i32, line: &[Cell]) -> Wdl {
        if is_proved(score) {
            return Wdl::certain(score);
        }
        let is_long = self.position.settings().win_length() > 5;
        let shift = if is_long { LONG_LINE_DRAW_SHIFT } else { DRAW_SHIFT };
        let drawish = self.drawishness(line) * DRAWISHNESS_PERCENT - score.abs() * LEAD_PERCENT;
        let decided = Wdl::WHOLE - logistic(drawish / 100 + shift);
        let win = decided * logistic(score * SCORE_PERCENT / 100 - FLATTERY) / Wdl::WHOLE;
        let us = self.position.side();
        // Only a proof is certain, and only a side with no room for a line cannot win.
        let chance = |side: usize, chance: u32| match self.position.has_room(side) {
            true => chance.clamp(1, Wdl::WHOLE - 2),
            false => 0,
        };
        let (win, loss) = (chance(us, win), chance(us ^ 1, decided - win));
        let loss = loss.min(Wdl::WHOLE - win);
        Wdl { win, draw: Wdl::WHOLE - win - loss, loss }
    }

    /// The network knows nothing of positions with a four to block, so those are played out first.
    fn drawishness(&mut self, line: &[Cell]) -> i32 {
        match line.split_first() {
            Some((&block, rest)) if self.position.faces_four() => {
                self.position.play(block);
                let drawishness = self.drawishness(rest);
                self.position.undo();
                drawishness
            }
            _ => self.static_drawishness(),
        }
    }
}

/// `1 / (1 + exp(-score / 200))` of the whole, in whole numbers so that every platform agrees.
fn logistic(score: i32) -> u32 {
    const SQUARINGS: u32 = 12;
    const ONE: u64 = 1 << 30;
    let step = ONE * u64::from(score.unsigned_abs().min(4_000)) / SCORE_PER_LOGIT as u64;
    let odds = (0..SQUARINGS).fold(ONE - (step >> SQUARINGS), |power, _| power * power / ONE);
    let behind = ((u64::from(Wdl::WHOLE) * odds + (ONE + odds) / 2) / (ONE + odds)) as u32;
    if score < 0 { behind } else { Wdl::WHOLE - behind }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logistic_in_whole_numbers_is_the_real_one() {
        for score in (-3_000..=3_000).step_by(7) {
            let real = 1_000.0 / (1.0 + (-f64::from(score) / 200.0).exp());
            assert!((f64::from(logistic(score)) - real).abs() < 0.6, "{score}");
        }
    }
}
