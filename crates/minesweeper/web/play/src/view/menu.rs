//! Everything that is one step away from the board.

use crate::message::{Dialog, Message, Panel};
use crate::state::State;
use crate::text;
use minesweeper::Status;
use web_kit::dom::widgets::tool;
use web_kit::dom::{Node, el, icons};
use web_kit::text as shared;

pub(super) fn view(element: &State) -> Node<Message> {
    let panel = |panel| Message::Open(Dialog::Panel(panel));
    el("div.menu")
        .child(tool(icons::PLUS, shared::NEW_GAME, Message::NewGame))
        .child(
            tool(icons::RESTART, text::RETRY, Message::Retry)
                .flag("disabled", element.status() == Status::Ready),
        )
        .child(tool(icons::CALENDAR, text::DAILY, Message::Daily))
        .child(tool(icons::FRIENDS, shared::PLAY_A_FRIEND, Message::InviteFriend))
        .child(tool(icons::LINK, text::SHARE_BOARD, Message::Share))
        .child(el("hr"))
        .child(super::controls::odds(element, tool))
        .child(tool(icons::SEARCH, text::ANALYSIS, panel(Panel::Analysis)))
        .child(tool(icons::PLAY, text::WATCH, panel(Panel::Watch)))
        .child(tool(icons::CHART, shared::HISTORY, panel(Panel::History)))
        .child(tool(icons::OPEN_FILE, text::OPEN_REPLAY, panel(Panel::ReplayFile(None))))
        .child(el("hr"))
        .child(tool(icons::SETTINGS, shared::SETTINGS, Message::Open(Dialog::Settings)))
        .child(tool(icons::DOWNLOAD, shared::YOUR_DATA, panel(Panel::Data)))
        .child(tool(icons::HELP, shared::HOW_TO_PLAY, Message::Open(Dialog::Help)))
}
