//! Black's score, in per cent and in words.

use gomoku::Color;
use gomoku_advice::{Line, Wdl, score::proved_plies};
use gomoku_board::{Look, text};

web_kit::messages! {
    in "score";
    EVEN;
    SLIGHTLY_AHEAD(side, percent);
    AHEAD(side, percent);
    FAR_AHEAD(side, percent);
    WINS_NEXT(side);
    FORCES_WIN(side, moves);
}

/// The score at which the points that the sides can expect are as e to 1, in the engine's own games.
const SCALE: f32 = 350.0;
const SLIGHT_PERCENT: u32 = 56;
const CLEAR_PERCENT: u32 = 68;
const GREAT_PERCENT: u32 = 88;

/// Black's score, from that of the side to move.
pub(crate) fn for_black(score: i32, mover: Color) -> i32 {
    if mover == Color::Black { score } else { -score }
}

/// The winner, and the winner's own moves up to the five.
pub(crate) fn proved(score: i32) -> Option<(Color, u32)> {
    Some((leader(score), proved_plies(score)?.div_ceil(2)))
}

/// The points that `color` can expect, a draw being half. Only a proof gives 0 or 100.
pub(crate) fn percent(score: i32, color: Color) -> u32 {
    let leaders = match proved(score) {
        Some(_) => 100,
        None => ((100.0 / (1.0 + (-(score as f32).abs() / SCALE).exp())).round() as u32).min(99),
    };
    if color == leader(score) { leaders } else { 100 - leaders }
}

/// Black's score, such that [`percent`] agrees with the line's chances, which also know of draws.
pub(crate) fn of_line(line: &Line, mover: Color) -> i32 {
    let Wdl { win, draw, loss } = line.wdl;
    let odds = (2 * win + draw).max(1) as f32 / (2 * loss + draw).max(1) as f32;
    let estimate = (SCALE * odds.ln()).round() as i32;
    for_black(if proved(line.score).is_some() { line.score } else { estimate }, mover)
}

pub(crate) fn sentence(score: i32, look: Look) -> String {
    let (side, chance) = (text::side(leader(score), look), percent(score, leader(score)));
    match (proved(score), chance) {
        (Some((_, 0)), _) => String::new(),
        (Some((_, 1)), _) => WINS_NEXT.fill(&[&side]),
        (Some((_, moves)), _) => FORCES_WIN.fill(&[&side, &moves]),
        (None, GREAT_PERCENT..) => FAR_AHEAD.fill(&[&side, &chance]),
        (None, CLEAR_PERCENT..) => AHEAD.fill(&[&side, &chance]),
        (None, SLIGHT_PERCENT..) => SLIGHTLY_AHEAD.fill(&[&side, &chance]),
        (None, _) => EVEN.get().into(),
    }
}

fn leader(score: i32) -> Color {
    if score >= 0 { Color::Black } else { Color::White }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gomoku_advice::score::WIN;

    #[test]
    fn only_a_proof_is_certain() {
        assert_eq!(percent(20_000, Color::Black), 99);
        assert_eq!(percent(20_000, Color::White), 1);
        assert_eq!(percent(9 - WIN, Color::White), 100);
        assert_eq!(percent(0, Color::White), 50);
    }

    #[test]
    fn a_win_is_counted_in_the_winners_own_moves() {
        for plies in [5, 6] {
            assert_eq!(sentence(plies - WIN, Look::Wood), "White can force a win in 3 moves.");
        }
        assert_eq!(sentence(WIN - 1, Look::Paper), "X wins with one more move.");
        assert_eq!(sentence(-350, Look::Wood), "White is ahead (73% of the points).");
    }

    #[test]
    fn a_lines_percentage_is_its_wins_and_half_its_draws() {
        let wdl = Wdl { win: 500, draw: 400, loss: 100 };
        let line = Line { moves: Vec::new(), score: 900, wdl };
        assert_eq!(percent(of_line(&line, Color::White), Color::White), 70);
    }
}
