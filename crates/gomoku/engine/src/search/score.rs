//! Scores, always for the side to move. A proved win is [`WIN`] less its distance in plies.

pub(crate) use gomoku_advice::score::{WIN, is_loss, is_proved, is_win};

pub(super) const INFINITE: i32 = WIN + 1;
/// The evaluation is held within this.
pub(super) const LARGEST_ESTIMATE: i32 = 3_000;

/// The same result, seen from `plies` earlier in the game (or later, if negative).
pub(crate) fn further(score: i32, plies: i32) -> i32 {
    if is_proved(score) { score - score.signum() * plies } else { score }
}
