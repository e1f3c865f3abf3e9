//! What the host of a Gomoku room can choose while waiting.

use crate::clocks::clocks;
use crate::state::{Board, State, Table};
use crate::{Html, Message, text, wording};
use gomoku_board::{opening_switches, text as board_text};
use gomoku_session::Opening;
use protocol::room::{Action, GUEST, Options};
use web_kit::dom::el;
use web_kit::dom::widgets::{field, select};

pub(super) fn form(element: &State, table: &Table) -> Option<Html> {
    let (Board::Duel(board), options) = (&table.board, element.options()?) else { return None };
    let clocks = clocks(options.clock);
    let chosen = clocks.iter().position(|&clock| clock == options.clock).unwrap_or(0);
    let clocks: Vec<_> =
        clocks.into_iter().map(|clock| wording::time_control(clock).into()).collect();
    let openers = [board_text::YOU.into(), text::OPPONENT.into()];
    let lists = el("div.row")
        .child(field(text::CLOCK, select(&clocks, chosen, Message::ChooseClock)))
        .child(field(
            text::WHO_STARTS,
            select(&openers, usize::from(options.opener == GUEST), Message::ChooseOpener),
        ));
    let game = board.game();
    let applies = |opening: Opening| game.moves().is_empty() && opening.suits(game.settings());
    let choose = |opening| Message::Act(Action::SetUp(Options { opening, ..options }));
    let words = board_text::opening::words(options.opening).filter(|_| applies(options.opening));
    let form = el("div.setup")
        .child(lists)
        .children(opening_switches(options.opening, applies, choose))
        .maybe(words.map(|words| el("p.muted").text(words.gist)));
    Some(form)
}
