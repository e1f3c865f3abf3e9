//! Scores, always for the side to move. A proved win is [`WIN`] less its distance in plies.

pub(crate) const WIN: i32 = 30_000;
pub(super) const INFINITE: i32 = WIN + 1;
/// Scores beyond this are proved; no game has a thousand moves.
const PROVED: i32 = WIN - 1_000;
/// The evaluation is held within this.
pub(super) const LARGEST_ESTIMATE: i32 = 3_000;

pub(crate) fn is_win(score: i32) -> bool {
    score > PROVED
}

pub(crate) fn is_loss(score: i32) -> bool {
    score < -PROVED
}

pub(crate) fn is_proved(score: i32) -> bool {
    score.abs() > PROVED
}

/// The same result, seen from `plies` earlier in the game (or later, if negative).
pub(crate) fn further(score: i32, plies: i32) -> i32 {
    if is_proved(score) { score - score.signum() * plies } else { score }
}
