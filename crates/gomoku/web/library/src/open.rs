//! Opening a record from a file, a drop or pasted text.

use crate::pages::{MOVE_COUNT, entry, paged};
use crate::{given_session, records, refusal};
use gomoku::{Color, NodeId, Rule};
use gomoku_board::{Look, text as board_text};
use gomoku_records::{MAX_BYTES, Options, Record, RecordError, decode};
use wasm_bindgen::prelude::*;
use web_kit::dom::widgets::{alert, field, file_button, select};
use web_kit::dom::{Node, el};
use web_kit::platform::files::{self, FileError};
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
    Nothing,
    BadFile(FileError),
    BadRecord(RecordError),
    Games(Vec<Record>),
}

impl Open {
    fn read(&mut self, source: String, cx: &Context<Message>) {
        self.found =
            gomoku_records::read(&source, self.options).map_or_else(Found::BadRecord, Found::Games);
        self.source = source;
        self.page = 0;
        if matches!(&self.found, Found::Games(games) if games.len() == 1) {
            self.pick(0, cx);
        }
    }

    fn pick(&self, place: usize, cx: &Context<Message>) {
        if let Found::Games(games) = &self.found
            && let Some(record) = games.get(place)
        {
            cx.tell_parent("open", &records::session_of(record.clone(), random_seed()).to_text());
        }
    }

    fn found_view(&self) -> Option<Node<Message>> {
        Some(match &self.found {
            Found::BadFile(error) => alert(error.sentence()),
            Found::BadRecord(error) => alert(refusal::sentence(error)),
            Found::Games(games) if games.len() > 1 => el("div.stack")
                .child(el("h3").text(SEVERAL.fill(&[&games.len()])))
                .child(paged(games.len(), self.page, Message::Page, &|place| {
                    game_entry(place, &games[place])
                })),
            _ => return None,
        })
    }
}

fn game_entry(place: usize, record: &Record) -> Node<Message> {
    let [black, white] =
        [(&record.black, Color::Black), (&record.white, Color::White)].map(|(name, color)| {
            if name.is_empty() { board_text::side(color, Look::Wood) } else { name }
        });
    let moves = MOVE_COUNT.fill(&[&record.tree.depth(record.tree.line_end(NodeId::ROOT))]);
    let facts = [&record.title, &record.event, &record.date, &moves].map(String::as_str);
    entry(format!("{}. {black} – {white}", place + 1), &facts, Message::Pick(place))
}

impl Component for Open {
    type Message = Message;
    const STYLES: &[&str] = crate::STYLES;
    const TAKES_FILES: bool = true;

    fn new(cx: &Context<Message>) -> Self {
        let source = get(cx.host(), "source");
        match (source.as_string(), source.is_object()) {
            (Some(text), _) => cx.sender().send(Message::Pasted(text)),
            (None, true) => cx.sender().send(Message::File(source.unchecked_into())),
            (None, false) => {}
        }
        let mut options = Options::default();
        options.fallback = given_session(cx).setup().settings;
        Self {
            options,
            typed: String::new(),
            source: String::new(),
            found: Found::Nothing,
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
            .child(file_button(CHOOSE_FILE, ".sgf,.psq,.txt,.pos,text/plain", Message::File))
            .child(field(TEXT, text.value(&self.typed).on_input(Message::Typed)))
            .child(el("div.row.end").child(el("button.primary").text(OPEN)))
    }
}
