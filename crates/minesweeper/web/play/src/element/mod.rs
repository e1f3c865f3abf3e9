//! The element's state, and where each message goes.

mod api;
mod coaching;
mod dealing;
mod message;
mod playing;
mod sharing;

pub(crate) use message::{Dialog, Message, Panel};

use crate::config::{Config, Source};
use crate::custom::CustomForm;
use crate::save::Save;
use crate::session::{Pause, Session};
use crate::sound::Speaker;
use crate::view;
use minesweeper::{Game, Mines, Point, Record, Statistics, Status, View};
use minesweeper_board::preferences::{Choice, Preferences};
use minesweeper_board::{Board, marks};
use minesweeper_coach::Coach;
use wasm_bindgen::JsValue;
use web_kit::attributes::Invalid;
use web_kit::dom::Node;
use web_kit::i18n::Text;
use web_kit::platform::{self, Timer, now};
use web_kit::web_sys::KeyboardEvent;
use web_kit::{Component, Notice};

pub(crate) type Context = web_kit::Context<Message>;

pub(crate) struct Element {
    pub(crate) board: Board,
    pub(crate) session: Session,
    pub(crate) coach: Coach,
    /// The stored preferences, overlaid with the attributes and with what was chosen since.
    pub(crate) chosen: Preferences,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) refusal: Option<Invalid>,
    pub(crate) problem: Option<Text>,
    /// Set soon after the end, once the game is in the history.
    pub(crate) result: Option<GameResult>,
    /// Whether fingers are, or may be, in use.
    pub(crate) is_touched: bool,
    stored: Preferences,
    config: Config,
    /// Where the next game's mines come from.
    source: Source,
    save: Save,
    has_told_of_saving: bool,
    speaker: Speaker,
    /// A cell to bring into view once the board is arranged.
    destination: Option<Point>,
    timers: Timers,
}

pub(crate) struct GameResult {
    pub(crate) statistics: Statistics,
    pub(crate) is_best: bool,
}

#[derive(Default)]
struct Timers {
    tick: Option<Timer>,
    save: Option<Timer>,
}

impl Component for Element {
    type Message = Message;
    const STYLES: &[&str] =
        &[minesweeper_board::STYLE, minesweeper_coach::STYLE, include_str!("../view/play.css")];
    const TAKES_FILES: bool = true;

    fn new(cx: &Context) -> Self {
        let defaults = Preferences::default();
        let mut element = Self {
            board: Board::new(cx, Message::Board),
            session: Session::new(Record::new(Game::new(defaults.settings, 0), 0), 0.0),
            coach: Coach::new(cx, Message::Coach),
            chosen: defaults,
            dialog: None,
            refusal: None,
            problem: None,
            result: None,
            is_touched: platform::is_touch_device(),
            stored: defaults,
            config: Config::default(),
            source: Source::Chance,
            save: Save::new("", ""),
            has_told_of_saving: false,
            speaker: Speaker::default(),
            destination: None,
            timers: Timers::default(),
        };
        element.begin(cx);
        element
    }

    fn update(&mut self, message: Message, cx: &Context) {
        match message {
            Message::Board(input) => self.on_board(input, cx),
            Message::Coach(message) => self.on_coach(message, cx),
            Message::Hint => self.hint(cx),
            Message::ToggleOdds => self.toggle_odds(cx),
            Message::Tick => self.tick(cx),
            Message::Save => self.keep(cx),
            Message::Archived(game, outcome) => self.on_archived(game, outcome, cx),
            Message::TogglePause => self.toggle_pause(cx),
            Message::NewGame => self.new_game(cx),
            Message::Retry => self.play_board(self.session.shared(), cx),
            Message::Daily => self.play_daily(cx),
            Message::PlayShared(board) => self.play_link(&board, cx),
            Message::Choose(choice) => self.choose(choice, cx),
            Message::Imported => self.on_imported(cx),
            Message::Zoom(factor) => self.board.surface.zoom_by(factor),
            Message::Open(dialog) => self.open(dialog, cx),
            Message::OpenCustom => {
                self.open(Dialog::Custom(CustomForm::of(self.chosen.settings.size)), cx)
            }
            Message::Close => self.dialog = None,
            Message::EditCustom(field, value) => {
                self.with_form(|form| form.edit(field, value)).unwrap_or(())
            }
            Message::CustomByDensity(on) => {
                self.with_form(|form| (form.by_density, form.refused) = (on, None)).unwrap_or(())
            }
            Message::SubmitCustom => {
                if let Some(size) = self.with_form(CustomForm::submit).flatten() {
                    self.choose(Choice::Size(size), cx);
                }
            }
            Message::Share => self.share(cx),
            Message::CopyLink => self.copy_link(cx),
            Message::Copied(worked) => {
                if let Some(Dialog::Share { copied, .. }) = &mut self.dialog {
                    *copied = Some(worked);
                }
            }
            Message::InviteFriend => self.invite_friend(cx),
            Message::Problem(problem) => self.problem = problem,
        }
    }

    fn notice(&mut self, notice: Notice, cx: &Context) {
        match notice {
            Notice::Attributes(_) => self.on_attributes(cx),
            Notice::Hidden => self.pause(Pause::Hidden, cx),
            Notice::Shown if self.session.pause() == Some(Pause::Hidden) => self.resume(cx),
            Notice::Key(key) => self.on_key(&key, cx),
            Notice::Dropped(file) => self.open(Dialog::Panel(Panel::ReplayFile(Some(file))), cx),
            _ => {}
        }
    }

    fn arrange(&mut self, cx: &Context) {
        self.board.theme = self.chosen.theme;
        self.board.cell_size = self.chosen.cell_size;
        self.board.arrange(self.view().grid(), view::space_for_board(self, cx.space()), true);
        if let Some(at) = self.destination.take() {
            self.board.go_to(at);
        }
    }

    fn view(&self, cx: &Context) -> Node<Message> {
        view::view(self, cx.space(), now())
    }

    fn paint(&mut self, _: &Context) {
        let viewport = self.board.surface.viewport();
        if self.session.pause().is_some() {
            // Neither the pixels nor the labels may let a player think on while the clock stands.
            let closed = View::closed(self.view().grid(), Mines::Count(1));
            return self.board.show(self.board.scene(&closed), &closed);
        }
        let mut scene = self.board.scene(self.view());
        if let Some(at) = self.start_cell() {
            marks::safe(&mut scene, &viewport, at);
        }
        self.coach.mark(&mut scene, &viewport, self.view(), !self.status().is_over());
        self.board.show_labelled(scene, &|at| self.coach.label(self.view(), at));
    }

    fn read(&self, name: &str, arguments: &[f64]) -> JsValue {
        api::read(self, name, arguments)
    }

    fn call(&mut self, name: &str, arguments: &[f64], cx: &Context) -> Result<JsValue, String> {
        api::call(self, name, arguments, cx).map(|()| JsValue::UNDEFINED)
    }
}

impl Element {
    pub(crate) fn view(&self) -> &View {
        self.session.game().view()
    }

    pub(crate) fn status(&self) -> Status {
        self.session.game().status()
    }

    /// The cell that a shared or daily board is begun at, until it is begun.
    pub(crate) fn start_cell(&self) -> Option<Point> {
        self.session.first.filter(|_| self.status() == Status::Ready)
    }

    fn on_key(&mut self, key: &KeyboardEvent, cx: &Context) {
        if key.ctrl_key() || key.meta_key() || key.alt_key() || key.repeat() {
            return;
        }
        match (self.board.act_on_key(key), key.key().as_str()) {
            (Some(action), _) if self.session.pause().is_none() => self.act(action, cx),
            (_, "F2") => self.new_game(cx),
            (_, "h" | "H") => self.hint(cx),
            (_, "o" | "O") => self.toggle_odds(cx),
            (_, "p" | "P") => self.toggle_pause(cx),
            _ => return,
        }
        key.prevent_default();
    }

    fn open(&mut self, dialog: Dialog, cx: &Context) {
        if let Dialog::Panel(_) = dialog {
            // A panel hides the board, and may want this game from the history.
            self.pause(Pause::Asked, cx);
        }
        if let (Dialog::Panel(Panel::Analysis), Status::Playing) = (&dialog, self.status()) {
            self.session.record.occasion.marks.hinted = true;
        }
        self.dialog = Some(dialog);
    }

    fn with_form<T>(&mut self, change: impl FnOnce(&mut CustomForm) -> T) -> Option<T> {
        match &mut self.dialog {
            Some(Dialog::Custom(form)) => Some(change(form)),
            _ => None,
        }
    }
}
