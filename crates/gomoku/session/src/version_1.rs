//! Version 1 of sessions and of stored rooms kept no log. It knew one opening, and noted only
//! whether two more stones were placed, and who ended up with Black.

use crate::{Action, Opening};
use gomoku::Choice::{PlaceTwo, TakeBlack, TakeWhite};

pub const OPENING: Opening = Opening::Swap2;

/// The choice that was made with so many stones on the board, if any.
pub fn choice_after(
    stones: usize,
    two_more: bool,
    opener_is_black: Option<bool>,
) -> Option<Action> {
    let takes_black = match (stones, two_more) {
        (3, true) => return Some(Action::Choose(PlaceTwo)),
        (3, false) => !opener_is_black?,
        (5, true) => opener_is_black?,
        _ => return None,
    };
    Some(Action::Choose(if takes_black { TakeBlack } else { TakeWhite }))
}
