//! The game in progress in `localStorage`, and finished games in the history.

use crate::config::Config;
use crate::element::Cx;
use crate::message::Message;
use crate::text;
use gomoku_board::attributes::of_settings;
use gomoku_session::{SaveError, Session, Setup, Summary};
use web_history::{ArchiveError, Game, Head};
use web_kit::i18n::Text;
use web_kit::js_sys::Date;
use web_kit::platform::{get, storage, window};
use web_kit::wasm_bindgen::JsCast;

#[derive(Default)]
pub(crate) struct Store {
    key: String,
    /// Stands for the attributes. A save made under others is some other game.
    stamp: String,
    /// Set when the attributes give an empty board, which there is no need to save.
    blank: Option<Setup>,
    shows_link_afresh: bool,
    has_warned: bool,
}

impl Store {
    pub(crate) fn new(config: &Config, cx: &Cx) -> Self {
        let has_moves = !config.start.game.moves().is_empty();
        let mut store = Self {
            shows_link_afresh: cx.is_page() && has_moves && is_new_visit(),
            ..Self::default()
        };
        store.follow(config, cx);
        store
    }

    pub(crate) fn follow(&mut self, config: &Config, cx: &Cx) {
        let given = config.session(0);
        let stamp = stamp(config, &|name| cx.attribute(name));
        // Following a link must not cost the player their own game.
        let is_linked = cx.is_page() && stamp != NEWCOMERS_STAMP;
        self.key = format!("gomoku.save.{}{}", cx.slot(), if is_linked { ".link" } else { "" });
        self.stamp = stamp;
        self.blank = (given.stones() == 0).then_some(given.setup());
    }

    /// An error says why a saved game was lost.
    pub(crate) fn resume(&self) -> Result<Option<Session>, Text> {
        let Ok(Some(saved)) = storage::read(&self.key) else { return Ok(None) };
        let (_, text) = saved.split_once('\n').unwrap_or_default();
        let session = Session::from_text(text).map_err(|error| match error {
            SaveError::Damaged => web_kit::text::SAVE_DAMAGED,
            SaveError::Newer => text::SAVE_NEWER,
        })?;
        Ok((saved.starts_with(&self.stamp) && !self.shows_link_afresh).then_some(session))
    }

    /// The first failure is returned for showing; later ones would only nag.
    pub(crate) fn save(&mut self, session: &Session) -> Option<Text> {
        let text = session.to_text();
        if self.blank.is_some_and(|setup| Session::new(setup, session.id()).to_text() == text) {
            storage::remove(&self.key);
            return None;
        }
        let error = storage::write(&self.key, &(self.stamp.clone() + &text)).err()?;
        (!std::mem::replace(&mut self.has_warned, true)).then_some(error.text())
    }

    pub(crate) fn archive(&self, session: &Session, cx: &Cx) {
        let text = session.to_text();
        let summary = Summary::of(session, Date::now() as u64).to_text();
        let (category, id) =
            (session.setup().settings.rule().name(), portable_hash::fnv1a_64(text.as_bytes()));
        let head =
            Head { game: Game::Gomoku, id, category, score: None, summary: summary.as_bytes() };
        let (sender, has_warned) = (cx.sender(), self.has_warned);
        web_history::add(head, text.as_bytes(), move |outcome| match outcome {
            Err(ArchiveError::Blocked) if has_warned => {}
            Err(_) => sender.send(Message::Problem(text::NOT_IN_HISTORY)),
            Ok(_) => {}
        });
    }
}

/// What the site's page asks for when its address has no query.
const NEWCOMERS_STAMP: &str = "15,15,freestyle,5,,computer,,,,\n";

/// One line with every attribute that decides the game.
fn stamp(config: &Config, attribute: &dyn Fn(&str) -> Option<String>) -> String {
    let game = &config.start.game;
    let opponent = if config.computer.is_some() { "computer" } else { "human" };
    let mut fields = of_settings(game.settings()).map(|(_, value)| value).to_vec();
    fields.extend([game.to_text(), opponent.into()]);
    let others =
        ["level", "color", "opening", "seed"].map(|name| attribute(name).unwrap_or_default());
    fields.extend(others.map(|value| value.chars().filter(char::is_ascii_alphanumeric).collect()));
    fields.join(",") + "\n"
}

/// Whether the page was opened, rather than reloaded or come back to.
fn is_new_visit() -> bool {
    let performance = get(&window(), "performance");
    let entries: web_kit::js_sys::Function = get(&performance, "getEntriesByType").unchecked_into();
    let visits = entries.call1(&performance, &"navigation".into());
    visits.is_ok_and(|visits| get(&get(&visits, "0"), "type") == "navigate")
}
