//! The opening rules, explained one step at a time.

use super::side;
use crate::Look;
use gomoku::{Choice, Color};
use gomoku_session::{Action, Opening, Referee, Task};
use web_kit::i18n::Text;

web_kit::messages! {
    in "opening";
    pub SWAP2_NAME;
    SWAP2_GIST;
    pub CHOOSE_FIRST;
    pub SETTLED(black, black_player, white, white_player);
    PLACE(player, number, count, side);
    CHOOSE(player);
    PLACE_THREE;
    SECOND_CHOOSES(side);
    FIRST_CHOOSES(side);
    TAKE(side);
    TWO_MORE;
    pub NOT_ALLOWED;
    pub NEEDS_LONGER_LINE(field, least, opening);
    pub DOES_NOT_APPLY(opening);
}

pub struct Words {
    pub name: Text,
    /// The rule in a sentence or two.
    pub gist: Text,
}

/// None for a free opening, which needs no telling.
pub const fn words(opening: Opening) -> Option<Words> {
    match opening {
        Opening::Free => None,
        Opening::Swap2 => Some(Words { name: SWAP2_NAME, gist: SWAP2_GIST }),
    }
}

/// The rule's name, for a sentence about it.
pub fn name(opening: Opening) -> &'static str {
    words(opening).map_or("", |words| words.name.get())
}

/// What `player` must do now, and why. None once the colours are settled.
pub fn guide(referee: &Referee, player: &str, look: Look) -> Option<(String, String)> {
    let turn = referee.opening_turn()?;
    let next = side(referee.game().to_move(), look);
    Some(match turn.task {
        Task::Place { number, of } => {
            (PLACE.fill(&[&player, &number, &of, &next]), PLACE_THREE.get().into())
        }
        Task::Choose => {
            let may_defer = turn.allowed.contains(&Action::Choose(Choice::PlaceTwo));
            let why = if may_defer { SECOND_CHOOSES } else { FIRST_CHOOSES };
            (CHOOSE.fill(&[&player]), why.fill(&[&next]))
        }
    })
}

/// The button for one of the referee's choices.
pub fn choice(referee: &Referee, action: Action, look: Look) -> String {
    match action {
        Action::Choose(Choice::TakeBlack) => TAKE.fill(&[&side(Color::Black, look)]),
        Action::Choose(Choice::TakeWhite) => TAKE.fill(&[&side(Color::White, look)]),
        Action::Choose(Choice::PlaceTwo) => TWO_MORE.get().into(),
        _ => action.to_word(referee.settings()),
    }
}
