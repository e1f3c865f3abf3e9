//! Scores. The points to expect, a draw being half, are about `1 / (1 + exp(-score / 200))`, and a proved win is
//! [`WIN`] less its distance in plies.

pub const WIN: i32 = 30_000;
/// Scores beyond this are proved; no game has a thousand moves.
const PROVED: i32 = WIN - 1_000;

#[inline]
pub fn is_win(score: i32) -> bool {
    score > PROVED
}

#[inline]
pub fn is_loss(score: i32) -> bool {
    score < -PROVED
}

#[inline]
pub fn is_proved(score: i32) -> bool {
    score.abs() > PROVED
}

/// The plies left until the five, if the score is a proved win for either side.
pub fn proved_plies(score: i32) -> Option<u32> {
    is_proved(score).then(|| (WIN - score.abs()) as u32)
}
