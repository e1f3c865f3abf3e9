//! The one dialog that is open.

use super::{menu, settings};
use crate::message::{Dialog, Message, Panel};
use crate::state::State;
use crate::text;
use minesweeper::Status;
use web_kit::dom::widgets::{alert, dialog, link_box, panel, sorter};
use web_kit::dom::{Node, el};
use web_kit::text as shared;

/// Servers and chat programs cut longer addresses.
const LONGEST_LINK: usize = 8000;

pub(super) fn view(element: &State, open: &Dialog) -> Node<Message> {
    let (key, title, body) = match open {
        Dialog::Menu => (1, shared::MORE, menu::view(element)),
        Dialog::Settings => (2, shared::SETTINGS, settings::preferences(&element.chosen)),
        Dialog::Help => (3, shared::HOW_TO_PLAY, help(element)),
        Dialog::Custom(form) => (4, text::CUSTOM_TITLE, settings::custom(form)),
        Dialog::Share { link, copied } => (5, text::SHARE_BOARD, share(link, *copied)),
        Dialog::Panel(open) => return panel_view(element, open),
    };
    dialog(title, Message::Close, body).key(key)
}

fn panel_view(element: &State, open: &Panel) -> Node<Message> {
    let study = |view: &'static str| {
        el("minestone-mines-study")
            .attr("view", view)
            .attr("theme", element.chosen.theme.name())
            .on_told("play", Message::PlayShared)
            .attr("current", element.tab.id().to_string())
            .on_told("resume", Message::Resume)
            .on_told("deleted", |_| Message::Deleted)
            .on_told("imported", |_| Message::Imported)
    };
    let analysis = |view: &'static str| {
        el("minestone-mines-analysis")
            .attr("view", view)
            .attr("theme", element.chosen.theme.name())
            .attr("size", element.chosen.settings.size.to_string())
    };
    let (title, content) = match open {
        Panel::Analysis if element.status() == Status::Ready => (text::ANALYSIS, analysis("edit")),
        Panel::Analysis => {
            (text::ANALYSIS, analysis("edit").attr("position", element.view().to_string()))
        }
        Panel::Watch => (text::WATCH, analysis("watch")),
        Panel::History => (shared::HISTORY, study("history")),
        Panel::Data => {
            let backup = el("minestone-backup").on_told("imported", |_| Message::Imported);
            return panel(shared::YOUR_DATA, Message::Close, backup).class("modest");
        }
        Panel::Files(things) => {
            let sorter = sorter(things)
                .flag("plays-mines", true)
                .attr("theme", element.chosen.theme.name())
                .on_told("play", Message::PlayShared)
                .on_told("imported", |_| Message::Imported);
            return panel(shared::OPEN, Message::Close, sorter).class("fitted").key(6);
        }
        Panel::Replay => {
            (text::REPLAY, study("replay").attr("record", element.session.record.to_text()))
        }
        Panel::ReplayFile(None) => (text::REPLAY, study("replay")),
        Panel::ReplayFile(Some(file)) => {
            (text::REPLAY, study("replay").property("file", file.into()))
        }
    };
    panel(title, Message::Close, content)
}

fn share(link: &str, copied: Option<bool>) -> Node<Message> {
    if link.len() > LONGEST_LINK {
        return alert(text::LINK_TOO_LONG);
    }
    let note = match copied {
        None => text::SHARE_NOTE,
        Some(true) => shared::COPIED,
        Some(false) => shared::NOT_COPIED,
    };
    el("div.stack")
        .child(link_box(text::LINK, link, Message::CopyLink))
        .child(el("p.muted").attr("role", "status").text(note))
}

fn help(element: &State) -> Node<Message> {
    let part = |title: &'static str, words: &str| {
        el("div").child(el("h3").text(title)).child(el("p").text(words.to_owned()))
    };
    let [open, flag, chord] = element.chosen.input_options.keys.0.map(settings::key_name);
    // It takes the focus so that keys can scroll it.
    el("div.stack")
        .attr("tabindex", "0")
        .child(el("p").text(text::HELP_AIM))
        .child(el("p").text(text::HELP_CHORD))
        .child(part(text::MOUSE.get(), text::HELP_MOUSE.get()))
        .child(part(text::TOUCH.get(), text::HELP_TOUCH.get()))
        .child(part(text::KEYBOARD.get(), &text::HELP_KEYBOARD.fill(&[&open, &flag, &chord])))
        .child(part("3BV", text::HELP_BBBV.get()))
}
