//! A score, and how drawish the position is, as chances of a win, a draw and a loss.

use crate::{
    Wdl,
    net::SCORE_PER_LOGIT,
    position::Cell,
    search::{Searcher, score::is_proved},
};

/// A long search's score is surer than the network's, and long searches draw more often. These
/// are fitted by `cargo xtask calibrate`.
const SCORE_PERCENT: i32 = 100;
const DRAW_SHIFT: i32 = 0;
/// The network has only seen five in a row. A longer line is far easier to stop.
const LONG_LINE_DRAW_SHIFT: i32 = 1_400;

impl Searcher<'_> {
    /// The chances of the side to move, if it has this `score` along `line`.
    pub(crate) fn chances(&mut self, score: i32, line: &[Cell]) -> Wdl {
        if is_proved(score) {
            return Wdl::certain(score);
        }
        let points = logistic(score * SCORE_PERCENT / 100);
        let most_draw = 2 * points.min(Wdl::WHOLE - points);
        let is_long = self.position.settings().win_length() > 5;
        let shift = if is_long { LONG_LINE_DRAW_SHIFT } else { DRAW_SHIFT };
        let draw = most_draw * logistic(self.drawishness(line) + shift) / Wdl::WHOLE;
        let us = self.position.side();
        // Only a proof is certain, and only a side with no room for a line cannot win.
        let chance = |side: usize, points: u32| match self.position.has_room(side) {
            true => (points - draw / 2).clamp(1, Wdl::WHOLE - 2),
            false => 0,
        };
        let win = chance(us, points);
        let loss = chance(us ^ 1, Wdl::WHOLE - points).min(Wdl::WHOLE - win);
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
