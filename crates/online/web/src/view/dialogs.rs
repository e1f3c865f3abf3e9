//! What is one step away.

use super::invite;
use crate::duel::declared_ending;
use crate::state::{Board, State, Table};
use crate::{Dialog, Html, Message, text, wording};
use gomoku_board::{Look, text as board_text};
use gomoku_session::attributes::of_game;
use protocol::room::{Action, MAX_NAME_CHARS, Phrase};
use web_kit::dom::widgets::{button, dialog, field, panel};
use web_kit::dom::{el, nothing};

pub(super) fn open(which: Dialog, element: &State, table: &Table) -> Html {
    let (title, body) = match which {
        Dialog::Name => (text::NICKNAME, name_form(element)),
        Dialog::Phrases => (text::SAY, phrases()),
        Dialog::Resign => (board_text::RESIGN, resignation()),
        Dialog::Invite => {
            let why = el("p.muted").text(text::SEND_TO_WATCHERS);
            (text::INVITE_LINK, el("div.stack").child(why).child(invite::link(element)))
        }
        Dialog::Review => return review(table),
    };
    dialog(title, Message::CloseDialog, body).key(which as u64)
}

fn name_form(element: &State) -> Html {
    let input = el("input")
        .attr("maxlength", MAX_NAME_CHARS.to_string())
        .attr("autocomplete", "nickname")
        .value(&element.typed_name)
        .on_input(Message::TypeName);
    el("form.stack")
        .on_submit(Message::SaveName)
        .child(field(text::NAME_HINT, input))
        .child(el("button.primary").text(text::SAVE))
}

fn phrases() -> Html {
    let say = |&phrase: &Phrase| button(wording::phrase(phrase), Message::Say(phrase));
    el("div.phrases").children(Phrase::ALL.iter().map(say))
}

fn resignation() -> Html {
    let answers = el("div.row.end")
        .child(button(web_kit::text::CANCEL, Message::CloseDialog))
        .child(button(board_text::RESIGN, Message::Act(Action::Resign)).class("primary"));
    el("div.stack").child(el("p").text(text::REALLY_RESIGN)).child(answers)
}

fn review(table: &Table) -> Html {
    let Board::Duel(duel) = &table.board else { return nothing() };
    let study = el("minestone-gomoku-study")
        .attr("view", "review")
        .attr("theme", Look::NAMES[duel.view.look as usize])
        .flag("no-play", true);
    let mut game = duel.game().clone();
    declared_ending(&table.snapshot, &duel.referee).inspect(|&ending| _ = game.declare(ending));
    let study =
        of_game(&game).into_iter().fold(study, |study, (name, value)| study.attr(name, value));
    panel(web_kit::text::REVIEW, Message::CloseDialog, study).key(Dialog::Review as u64)
}
