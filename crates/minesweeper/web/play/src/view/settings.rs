//! The forms for preferences and for a custom board.

use crate::custom::{self, CustomForm};
use crate::message::Message;
use crate::text;
use minesweeper::{Field, Start, WinRule};
use minesweeper_board::Theme;
use minesweeper_board::keys::{CHOICES, Keys};
use minesweeper_board::preferences::{Choice, Preferences};
use web_kit::dom::widgets::{alert, button, field, number_input, segments, select, switch};
use web_kit::dom::{Node, el};
use web_kit::i18n::Text;

const CELL_SIZES: [u16; 8] = [16, 20, 24, 28, 32, 40, 48, 64];

pub(super) fn preferences(chosen: &Preferences) -> Node<Message> {
    let pair = |label: Text, names: [Text; 2], chosen: usize, message: fn(usize) -> Message| {
        field(label, select(&names.map(Into::into), chosen, message))
    };
    let toggle = |label: Text, on: bool, choice: fn(bool) -> Choice| {
        switch(label, on, Message::Choose(choice(!on)))
    };
    let (settings, input_options) = (chosen.settings, chosen.input_options);
    let theme = pair(text::THEME, [text::CLASSIC, text::FLAT], chosen.theme as usize, |place| {
        Message::Choose(Choice::Theme(Theme::ALL[place]))
    });
    let switches = el("div.switches")
        .child(toggle(text::CLICK_CHORDS, input_options.click_chords, Choice::ClickChords))
        .child(toggle(text::QUESTION_MARKS, input_options.question_marks, Choice::QuestionMarks))
        .child(toggle(text::SOUND, chosen.sound, Choice::Sound));
    el("div.stack")
        .child(
            el("div.row").child(theme).child(field(text::CELL_SIZE, cell_sizes(chosen.cell_size))),
        )
        .child(switches)
        .child(pair(
            text::FIRST_CLICK,
            [text::START_OPENING, text::START_SAFE],
            settings.start as usize,
            |place| Message::Choose(Choice::Start(Start::ALL[place])),
        ))
        .child(pair(
            text::WIN_RULE,
            [text::WIN_CLEAR, text::WIN_FLAGS],
            settings.win_rule as usize,
            |place| Message::Choose(Choice::WinRule(WinRule::ALL[place])),
        ))
        .child(el("p.muted").text(text::NEXT_GAME_NOTE))
        .child(keys(input_options.keys))
}

pub(super) fn key_name(key: u8) -> String {
    if key == b' ' {
        text::SPACE_BAR.get().into()
    } else {
        char::from(key.to_ascii_uppercase()).into()
    }
}

fn keys(chosen: Keys) -> Node<Message> {
    let names: Vec<_> = CHOICES.bytes().map(|key| key_name(key).into()).collect();
    let list = |(job, label): (usize, Text)| {
        let place = CHOICES.bytes().position(|key| key == chosen.0[job]).unwrap_or(0);
        field(
            label,
            select(&names, place, move |place| {
                Message::Choose(Choice::Keys(chosen.with(job, CHOICES.as_bytes()[place])))
            }),
        )
    };
    el("div.row").children(
        [text::OPEN_KEY, text::FLAG_KEY, text::CHORD_KEY].into_iter().enumerate().map(list),
    )
}

fn cell_sizes(chosen: Option<u16>) -> Node<Message> {
    let mut options = vec![text::FITTED.into()];
    options.extend(CELL_SIZES.map(|pixels| format!("{pixels} px").into()));
    let place = chosen
        .map_or(0, |chosen| CELL_SIZES.iter().filter(|&&pixels| pixels <= chosen).count().max(1));
    select(&options, place, |place| {
        Message::Choose(Choice::CellSize(CELL_SIZES.get(place.wrapping_sub(1)).copied()))
    })
}

pub(super) fn custom(form: &CustomForm) -> Node<Message> {
    let input = |name: Field, value: &str| {
        let input = number_input(value, move |value| Message::EditCustom(name, value));
        field(
            custom::label(name),
            input.state("aria-invalid", form.refuses(name)).flag("autofocus", name == Field::Cols),
        )
    };
    let way = |label: Text, by_density| {
        button(label, Message::CustomByDensity(by_density))
            .state("aria-pressed", form.by_density == by_density)
    };
    let mines = if form.by_density {
        input(Field::Density, &form.density)
    } else {
        input(Field::Mines, &form.count)
    };
    let start = el("button.primary").attr("type", "submit").text(text::START_GAME);
    el("form.stack")
        .on_submit(Message::SubmitCustom)
        .child(
            el("div.row")
                .child(input(Field::Cols, &form.cols))
                .child(input(Field::Rows, &form.rows))
                .child(mines),
        )
        .child(
            segments(text::MINES_BY)
                .child(way(text::BY_COUNT, false))
                .child(way(text::BY_DENSITY, true)),
        )
        .child_if(form.by_density, || el("p.muted").text(text::DENSITY_NOTE))
        .maybe(form.refusal().map(|refusal| alert(refusal.sentence())))
        .child(el("div.row.end").child(button(web_kit::text::CANCEL, Message::Close)).child(start))
}
