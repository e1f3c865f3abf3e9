//! The rows of controls above and below the board.

use crate::message::{Dialog, Message};
use crate::state::State;
use crate::text;
use minesweeper::{Preset, Status};
use minesweeper_board::preferences::Choice;
use minesweeper_board::{tap_mode_switch, text as board_text};
use web_kit::dom::icons::{self, Icon};
use web_kit::dom::widgets::{icon_button, select, switch, tool, zoom_buttons};
use web_kit::dom::{Node, el};
use web_kit::i18n::Text;

const PER_CENT: Icon = Icon("M18 5L6 19M7.5 5a2.5 2.5 0 1 0 .01 0M16.5 14a2.5 2.5 0 1 0 .01 0");

pub(super) fn toolbar(element: &State, is_narrow: bool) -> Node<Message> {
    let no_guess = element.chosen.no_guess;
    el("div.toolbar")
        .child(size_list(element))
        .child(
            switch(text::NO_GUESS, no_guess, Message::Choose(Choice::NoGuess(!no_guess)))
                .attr("title", text::NO_GUESS_NOTE),
        )
        .child(
            tool(icons::HINT, web_kit::text::HINT, Message::Hint)
                .class("compact")
                .flag("disabled", !element.takes_advice()),
        )
        .child_if(!is_narrow, || odds(element, icon_button))
        .child_if(!is_narrow, || pause(element))
        .child_if(!is_narrow, || {
            tool(icons::FRIENDS, web_kit::text::PLAY_A_FRIEND, Message::InviteFriend)
        })
        .child(
            tool(icons::MENU, web_kit::text::MORE, Message::Open(Dialog::Menu))
                .class("compact")
                .attr("aria-haspopup", "dialog"),
        )
}

fn size_list(element: &State) -> Node<Message> {
    let size = element.chosen.settings.size;
    let mut options: Vec<_> =
        Preset::ALL.iter().map(|&preset| board_text::preset_name(preset).into()).collect();
    options.push(text::CUSTOM_CHOICE.into());
    let chosen = Preset::of(size).map_or(options.len(), |preset| preset as usize);
    if chosen == options.len() {
        options.push(board_text::measurements(size).into());
    }
    let message = |place| {
        Preset::ALL.get(place).map_or(Message::OpenCustom, |preset: &Preset| {
            Message::Choose(Choice::Size(preset.size()))
        })
    };
    select(&options, chosen, message).attr("aria-label", text::BOARD_SIZE)
}

pub(super) fn odds(
    element: &State,
    button: fn(Icon, Text, Message) -> Node<Message>,
) -> Node<Message> {
    button(PER_CENT, minesweeper_coach::text::ODDS, Message::ToggleOdds)
        .state("aria-pressed", element.coach.shows_odds())
}

fn pause(element: &State) -> Node<Message> {
    let is_paused = element.session.pause().is_some();
    icon_button(
        if is_paused { icons::PLAY } else { icons::PAUSE },
        if is_paused { text::CONTINUE } else { text::PAUSE },
        Message::TogglePause,
    )
    .flag("disabled", element.status() != Status::Playing)
}

pub(super) fn below_board(element: &State, is_narrow: bool) -> Option<Node<Message>> {
    let is_over = element.status().is_over();
    let has_mode = (is_narrow || element.is_touched) && !is_over;
    let has_zoom =
        element.board.surface.viewport().is_zoomable() && !(is_over && element.is_touched);
    (has_mode || has_zoom).then(|| {
        el("div.toolbar")
            .child_if(has_mode, || {
                tap_mode_switch(element.chosen.input_options.flag_mode, |on| {
                    Message::Choose(Choice::FlagMode(on))
                })
            })
            .child_if(has_mode && is_narrow, || pause(element))
            .child_if(has_zoom, || zoom_buttons(Message::Zoom))
    })
}
