//! The element's state, and its contract with the page.

use crate::computer::Engine;
use crate::config::Config;
use crate::message::{Dialog, Message};
use crate::setup_form::SetupForm;
use crate::store::Store;

use gomoku::{NodeId, Point};
use gomoku_advice::Hint;
use gomoku_board::{BoardView, Look, Preferences, Step, scroll_to_current_move};
use gomoku_session::{Computer, Refusal, Session, Threat};
use web_kit::attributes::{Attributes, Invalid};
use web_kit::dom::Node;
use web_kit::i18n::Text;
use web_kit::platform::{get, random_seed};
use web_kit::surface::cell_named;
use web_kit::wasm_bindgen::JsValue;
use web_kit::web_sys::KeyboardEvent;
use web_kit::{Component, Context, Notice};

pub(crate) type Cx = Context<Message>;

pub(crate) struct Play {
    /// From the last attributes that were valid.
    pub(crate) config: Config,
    pub(crate) session: Session,
    /// The game that one click replaced, until a stone is played in the new one.
    pub(crate) previous: Option<Session>,
    pub(crate) has_started: bool,
    pub(crate) preferences: Preferences,
    /// Who returns when the player switches back from two players.
    pub(crate) last_computer: Computer,
    pub(crate) board: BoardView,
    pub(crate) engine: Engine,
    pub(crate) store: Store,
    pub(crate) threats: Vec<Threat>,
    pub(crate) note: Option<Note>,
    pub(crate) invalid: Option<Invalid>,
    pub(crate) problem: Option<Text>,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) form: SetupForm,
    scrolled_to: Option<NodeId>,
}

/// A remark on the position, gone as soon as that changes.
pub(crate) enum Note {
    Refused(Refusal),
    Hint(Hint),
}

impl Play {
    pub(crate) fn look(&self) -> Look {
        self.preferences.look_for(self.session.setup().settings.rule())
    }

    pub(crate) fn load_preferences(&mut self) {
        self.preferences = Preferences::load();
        self.preferences.look = self.config.look.or(self.preferences.look);
    }

    fn reconfigure(&mut self, cx: &Cx) {
        let config = read_config(cx);
        self.invalid = config.as_ref().err().cloned();
        let Ok(config) = config else { return };
        let old = std::mem::replace(&mut self.config, config);
        self.store.follow(&self.config, cx);
        if old.look != self.config.look {
            self.load_preferences();
        }
        // A page that writes each move back into `moves` is not asking for another game.
        let start = &self.config.start;
        let is_echo = start.game == *self.session.cursor().game()
            && start.opening == old.start.opening
            && start.seed == old.start.seed;
        if old.start != *start && !is_echo {
            self.begin(self.config.session(random_seed()), cx);
        } else if old.computer != self.config.computer {
            self.set_computer(self.config.computer, cx);
        }
    }

    fn message_for(&self, event: &KeyboardEvent) -> Option<Message> {
        let key = get(event, "key").as_string().filter(|_| !event.alt_key())?;
        let is_command = event.ctrl_key() || event.meta_key();
        match (is_command, &*key.to_ascii_lowercase()) {
            (true, "z") if event.shift_key() => Some(Message::Redo),
            (true, "z") | (false, "u") => Some(Message::Undo),
            (true, "y") | (false, "r") => Some(Message::Redo),
            (false, "h") => Some(Message::Hint),
            (false, "n" | "f2") => Some(Message::NewGame),
            (false, _) => Step::for_key(&key)?.target(self.session.cursor()).map(Message::GoTo),
            (true, _) => None,
        }
    }
}

fn read_config(cx: &Cx) -> Result<Config, Invalid> {
    cx.check_lang()?;
    Config::read(Attributes(&|name| cx.attribute(name)), cx.is_page())
}

impl Component for Play {
    type Message = Message;
    const STYLES: &[&str] = &[gomoku_board::STYLE, include_str!("play.css")];
    const TAKES_FILES: bool = true;

    fn new(cx: &Cx) -> Self {
        let config = read_config(cx);
        let invalid = config.as_ref().err().cloned();
        let config = config.unwrap_or_default();
        let store = Store::new(&config, cx);
        let (saved, problem) = match store.resume() {
            Ok(saved) => (saved, None),
            Err(problem) => (None, Some(problem)),
        };
        let has_started =
            saved.as_ref().is_some_and(|saved| saved.cursor().tree().move_count() > 0);
        let session = saved.unwrap_or_else(|| config.session(random_seed()));
        let mut play = Self {
            form: SetupForm::of(session.setup()),
            last_computer: session.setup().computer.unwrap_or(Computer::FRIENDLY),
            board: BoardView::new(cx, Message::Board),
            engine: Engine::new(cx),
            preferences: Preferences::default(),
            threats: Vec::new(),
            previous: None,
            note: None,
            dialog: None,
            scrolled_to: None,
            config,
            session,
            has_started,
            store,
            invalid,
            problem,
        };
        play.load_preferences();
        play.find_threats();
        play.engine.follow(&play.session);
        play
    }

    fn update(&mut self, message: Message, cx: &Cx) {
        self.act(message, cx);
    }

    fn notice(&mut self, notice: Notice, cx: &Cx) {
        match notice {
            Notice::Attributes(_) => self.reconfigure(cx),
            Notice::Key(event) => {
                if let Some(message) = self.message_for(&event) {
                    event.prevent_default();
                    self.act(message, cx);
                }
            }
            Notice::Dropped(file) => self.dialog = Some(Dialog::Records(file.into())),
            Notice::Pasted(text) if !text.is_empty() => {
                self.dialog = Some(Dialog::Records(text.into()))
            }
            _ => {}
        }
    }

    fn arrange(&mut self, cx: &Cx) {
        self.board.look = self.look();
        self.board.sizing = self.config.sizing;
        self.board.one_tap = self.preferences.one_tap;
        self.board.arrange(self.session.setup().settings, self.layout(cx).board_space);
    }

    fn view(&self, cx: &Cx) -> Node<Message> {
        self.whole_view(cx)
    }

    fn paint(&mut self, cx: &Cx) {
        self.board.paint(self.session.cursor().game().board(), &self.marks());
        let node = Some(self.session.cursor().node());
        if std::mem::replace(&mut self.scrolled_to, node) != node {
            scroll_to_current_move(cx);
        }
    }

    fn read(&self, name: &str, arguments: &[f64]) -> JsValue {
        match name {
            "status" => self.session.game().status().name().into(),
            "moves" => self.session.cursor().game().to_text().into(),
            "cellRect" => self.board.surface().cell_rect(arguments),
            _ => JsValue::UNDEFINED,
        }
    }

    /// `play` and `undo` answer whether they changed anything.
    fn call(&mut self, name: &str, arguments: &[f64], cx: &Cx) -> Result<JsValue, String> {
        let settings = self.session.setup().settings;
        Ok(match name {
            "play" => {
                let cell = cell_named(arguments, settings.width().into(), settings.height().into());
                cell.is_some_and(|cell| self.place(Point::new(cell.x as u8, cell.y as u8), cx))
                    .into()
            }
            "undo" => self.navigate(Session::undo, cx).into(),
            "newGame" => {
                self.begin(self.next_game(self.session.setup()), cx);
                JsValue::UNDEFINED
            }
            _ => JsValue::UNDEFINED,
        })
    }
}
