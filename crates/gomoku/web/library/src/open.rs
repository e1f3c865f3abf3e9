//! Opening a record from a file, a drop or pasted text.

use crate::pages::{MOVE_COUNT, entry, paged};
use crate::{given_session, records, refusal};
use gomoku::{Color, Rule};
use gomoku_board::{Look, text as board_text};
use gomoku_records::{MAX_BYTES, Options, Record, RecordError, decode, games};
use wasm_bindgen::prelude::*;
use web_kit::dom::widgets::{alert, field, file_button, select};
use web_kit::dom::{Node, el};
use web_kit::platform::files::{self, FileError, FileKind};
use web_kit::platform::{get, random_seed};
use web_kit::web_sys::File;
use web_kit::{Component, Context, Notice};

web_kit::messages! {
    in "open";
    INTRO;
    CHOOSE_FILE;
    TEXT;
    OPEN;
    RULE_AS_GIVEN;
    SEVERAL(count);
}

/// Longer pasted text is read without being put in the box, which would be slow to lay out.
const LONGEST_SHOWN_BYTES: usize = 20_000;

#[derive(Clone)]
pub(crate) enum Message {
    File(File),
    Loaded(Result<Vec<u8>, FileError>),
    Pasted(String),
    Typed(String),
    Submit,
    Rule(Option<Rule>),
    Page(usize),
    Pick(usize),
}

pub(crate) struct Open {
    options: Options,
    typed: String,
    /// What was last read, kept so that it can be tried under another rule.
    source: String,
    found: Found,
    page: usize,
}

enum Found {
    BadFile(FileError),
    Games(Vec<Listed>, Vec<RecordError>),
}

/// All that is kept of a game until it is picked.
struct Listed {
    place: usize,
    names: [String; 2],
    facts: [String; 3],
    moves: usize,
}

impl Listed {
    fn of(place: usize, record: Record) -> Self {
        let moves = record.tree.depth(record.last_node());
        let Record { black, white, title, event, date, .. } = record;
        Self { place, names: [black, white], facts: [title, event, date], moves }
    }

    fn entry(&self) -> Node<Message> {
        let [black, white] =
            [Color::Black, Color::White].map(|color| match &*self.names[color as usize] {
                "" => board_text::side(color, Look::Wood),
                name => name,
            });
        let ([title, event, date], moves) = (&self.facts, MOVE_COUNT.fill(&[&self.moves]));
        let names = format!("{}. {black} – {white}", self.place + 1);
        entry(names, &[title, event, date, &moves].map(String::as_str), Message::Pick(self.place))
    }
}

impl Open {
    fn read(&mut self, source: String, cx: &Context<Message>) {
        if FileKind::of_text(&source).is_some_and(|kind| kind != FileKind::Record) {
            return files::hand_on(cx.host(), &source.into());
        }
        let (mut good, mut bad) = (Vec::new(), Vec::new());
        for (place, game) in games(&source, self.options).enumerate() {
            match game {
                Ok(record) => good.push(Listed::of(place, record)),
                Err(error) => bad.push(error),
            }
        }
        self.source = source;
        self.page = 0;
        if good.len() == 1 && bad.is_empty() {
            self.pick(0, cx);
        }
        self.found = Found::Games(good, bad);
    }

    fn pick(&self, place: usize, cx: &Context<Message>) {
        if let Some(Ok(record)) = games(&self.source, self.options).nth(place) {
            let note = refusal::rule_note(&record);
            cx.tell_parent("open", &records::session_of(record, random_seed()).to_text());
            note.inspect(|note| cx.tell_parent("remark", note));
        }
    }

    fn found_view(&self) -> Option<Node<Message>> {
        let (good, bad) = match &self.found {
            Found::BadFile(error) => return Some(alert(error.sentence())),
            Found::Games(good, bad) => (good, bad),
        };
        let refusals = bad.iter().map(refusal::sentence).collect::<Vec<_>>().join("\n");
        let has_choice = !good.is_empty() && good.len() + bad.len() > 1;
        (has_choice || !bad.is_empty()).then(|| {
            el("div.stack")
                .child_if(!bad.is_empty(), || {
                    alert(refusals).class("refusals").attr("tabindex", "0")
                })
                .child_if(has_choice, || el("h3").text(SEVERAL.fill(&[&good.len()])))
                .child_if(has_choice, || {
                    paged(good.len(), self.page, Message::Page, &|place| good[place].entry())
                })
        })
    }
}

impl Component for Open {
    type Message = Message;
    const STYLES: &[&str] = crate::STYLES;
    const FILES: Option<FileKind> = Some(FileKind::Record);

    fn new(cx: &Context<Message>) -> Self {
        let source = get(cx.host(), "source");
        match (source.as_string(), source.is_object()) {
            (Some(text), _) => cx.sender().send(Message::Pasted(text)),
            (None, true) => cx.sender().send(Message::File(source.unchecked_into())),
            (None, false) => {}
        }
        let mut options = Options::default();
        options.fallback = given_session(cx).next_setup().settings;
        Self {
            options,
            typed: String::new(),
            source: String::new(),
            found: Found::Games(Vec::new(), Vec::new()),
            page: 0,
        }
    }

    fn update(&mut self, message: Message, cx: &Context<Message>) {
        match message {
            Message::File(file) => {
                let sender = cx.sender();
                files::read(&file, (MAX_BYTES >> 20) as u32, move |bytes| {
                    sender.send(Message::Loaded(bytes))
                });
            }
            Message::Loaded(Ok(bytes)) => self.read(decode(&bytes).into(), cx),
            Message::Loaded(Err(error)) => self.found = Found::BadFile(error),
            Message::Pasted(text) => {
                self.typed =
                    if text.len() <= LONGEST_SHOWN_BYTES { text.clone() } else { String::new() };
                self.read(text, cx);
            }
            Message::Typed(text) => self.typed = text,
            Message::Submit => self.read(self.typed.clone(), cx),
            Message::Rule(rule) => {
                self.options.rule = rule;
                if !self.source.is_empty() {
                    self.read(self.source.clone(), cx);
                }
            }
            Message::Page(page) => self.page = page,
            Message::Pick(place) => self.pick(place, cx),
        }
    }

    fn notice(&mut self, notice: Notice, cx: &Context<Message>) {
        match notice {
            Notice::Dropped(file) => self.update(Message::File(file), cx),
            Notice::Pasted(text) => self.update(Message::Pasted(text), cx),
            _ => {}
        }
    }

    fn view(&self, _: &Context<Message>) -> Node<Message> {
        let rules: Vec<_> = [RULE_AS_GIVEN]
            .into_iter()
            .chain(Rule::ALL.iter().copied().map(board_text::rule_name))
            .map(Into::into)
            .collect();
        let rule = select(&rules, self.options.rule.map_or(0, |rule| rule as usize + 1), |place| {
            Message::Rule(place.checked_sub(1).map(|place| Rule::ALL[place]))
        });
        let text = el("textarea")
            .attr("rows", "4")
            .attr("spellcheck", "false")
            .attr("placeholder", "h8 i9 j7");
        el("form.stack")
            .on_submit(Message::Submit)
            .maybe(self.found_view())
            .child(el("p.muted").text(INTRO))
            .child(field(board_text::RULE, rule))
            .child(file_button(CHOOSE_FILE, FileKind::Record, Message::File))
            .child(field(TEXT, text.value(&self.typed).on_input(Message::Typed)))
            .child(el("div.row.end").child(el("button.primary").text(OPEN)))
    }
}
