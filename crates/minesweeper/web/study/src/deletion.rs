//! Deleting the finished games.

use web_history::{ArchiveError, Game};
use web_kit::dom::widgets::{alert, button};
use web_kit::dom::{Node, el};
use web_kit::{Context, text};

web_kit::messages! {
    in "data";
    DELETE;
    DELETE_WARNING;
    DELETE_NOW;
    DELETED;
}

#[derive(Clone)]
pub(crate) enum Message {
    Ask(bool),
    Delete,
    Ended(Result<(), ArchiveError>),
}

#[derive(Default)]
pub(crate) struct Deletion {
    is_asking: bool,
    outcome: Option<Result<(), ArchiveError>>,
}

impl Deletion {
    pub(crate) fn update(&mut self, message: Message, cx: &Context<Message>) {
        match message {
            Message::Ended(outcome) => return self.outcome = Some(outcome),
            Message::Ask(is_asking) => *self = Self { is_asking, outcome: None },
            Message::Delete => {
                self.is_asking = false;
                let sender = cx.sender();
                web_history::clear(Game::Minesweeper, move |it| sender.send(Message::Ended(it)));
            }
        }
        cx.focus(".deletion button");
    }

    pub(crate) fn view(&self) -> Node<Message> {
        let first = if self.is_asking { text::CANCEL } else { DELETE };
        let buttons = el("div.row")
            .child(button(first, Message::Ask(!self.is_asking)))
            .child_if(self.is_asking, || button(DELETE_NOW, Message::Delete).class("danger"));
        let news = if self.outcome == Some(Ok(())) { DELETED.get() } else { "" };
        el("div.deletion.stack")
            .child(buttons)
            .child_if(self.is_asking, || alert(DELETE_WARNING))
            .child(el("p").attr("role", "status").text(news))
            .maybe(self.outcome.and_then(Result::err).map(|error| alert(error.text())))
    }
}
