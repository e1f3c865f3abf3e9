//! Which game is on the board: attributes, preferences, saves and new games.

use super::{Context, Dialog, Element};
use crate::config::{Config, Source};
use crate::save::{LoadError, Save};
use crate::session::Session;
use crate::{refusal, text};
use minesweeper::{Date, Game, Record, SharedBoard, Status};
use minesweeper_board::preferences::{Choice, Preferences};
use web_kit::attributes::Attributes;
use web_kit::platform::{self, now, unix_ms};

impl Element {
    pub(super) fn begin(&mut self, cx: &Context) {
        self.reload_preferences(cx);
        self.config = self.read_attributes(cx).unwrap_or_default();
        self.take_up_deal(cx);
    }

    pub(super) fn on_attributes(&mut self, cx: &Context) {
        let Some(config) = self.read_attributes(cx) else { return };
        let old = std::mem::replace(&mut self.config, config);
        if old.theme != self.config.theme {
            self.chosen.theme = self.config.theme.unwrap_or(self.stored.theme);
        }
        if old.cell_size != self.config.cell_size {
            self.chosen.cell_size = self.config.cell_size.or(self.stored.cell_size);
        }
        if old.deal != self.config.deal {
            // A page that changes the deal wants that deal afresh, not a game once left in it.
            self.keep(cx);
            self.follow_config(cx);
            self.new_game(cx);
        }
    }

    fn read_attributes(&mut self, cx: &Context) -> Option<Config> {
        let value = |name: &str| cx.attribute(name);
        let config = Config::read(Attributes(&value));
        self.refusal = config.as_ref().err().cloned().or(cx.check_lang().err());
        config.ok()
    }

    fn follow_config(&mut self, cx: &Context) {
        let (deal, settings) = (&self.config.deal, self.stored.settings);
        self.chosen.settings.size = deal.size.unwrap_or(settings.size);
        self.chosen.settings.start = deal.start.unwrap_or(settings.start);
        self.chosen.settings.win_rule = deal.win_rule.unwrap_or(settings.win_rule);
        self.chosen.no_guess = deal.no_guess.unwrap_or(self.stored.no_guess);
        self.source = deal.source.clone();
        self.save = Save::new(&cx.slot(), &deal.written);
    }

    /// Resumes the game that was left under these attributes, or starts one.
    fn take_up_deal(&mut self, cx: &Context) {
        self.chosen.theme = self.config.theme.unwrap_or(self.stored.theme);
        self.chosen.cell_size = self.config.cell_size.or(self.stored.cell_size);
        self.follow_config(cx);
        let loaded = self.save.load(now());
        self.problem = match loaded {
            Ok(_) => self.problem,
            Err(LoadError::Damaged) => Some(web_kit::text::SAVE_DAMAGED),
            Err(LoadError::Storage(error)) => Some(error.text()),
        };
        self.has_told_of_saving = matches!(loaded, Err(LoadError::Storage(_)));
        let fresh = self.deal();
        let Ok(Some(saved)) = loaded else { return self.seat(fresh, cx) };
        // A reload shows the result again; someone who comes back another time wants to play.
        let is_done_with = saved.game().status().is_over() && !platform::was_reloaded();
        let is_stale_daily = fresh
            .record
            .occasion
            .daily
            .is_some_and(|today| saved.record.occasion.daily.is_some_and(|day| day != today));
        if saved.game().settings().size != fresh.game().settings().size {
            self.source = Source::Chance;
        }
        self.seat(saved, cx);
        if is_done_with || is_stale_daily {
            self.keep(cx);
            self.follow_config(cx);
            let fresh = self.deal();
            self.seat(fresh, cx);
        }
    }

    pub(super) fn new_game(&mut self, cx: &Context) {
        let session = self.deal();
        self.replace(session, cx);
    }

    pub(super) fn play_board(&mut self, board: SharedBoard, cx: &Context) {
        self.replace(Session::of_board(board, unix_ms(), now()), cx);
    }

    pub(super) fn play_link(&mut self, board: &str, cx: &Context) {
        match board.parse() {
            Ok(board) => {
                self.source = Source::Chance;
                self.play_board(board, cx);
            }
            Err(error) => self.problem = Some(refusal::of_link(error).message),
        }
    }

    pub(super) fn play_daily(&mut self, cx: &Context) {
        self.source = Source::Daily;
        self.new_game(cx);
    }

    /// A link or the daily board is dealt once. A seed or a layout is dealt again each time.
    fn deal(&mut self) -> Session {
        let (settings, unix_ms) = (self.chosen.settings, unix_ms());
        let game = match std::mem::take(&mut self.source) {
            Source::Shared(board) => return Session::of_board(*board, unix_ms, now()),
            Source::Daily => {
                let today = Date::from_unix_ms(unix_ms);
                let board = SharedBoard::daily(today, settings.size.into());
                let mut session = Session::of_board(board, unix_ms, now());
                session.record.occasion.daily = Some(today);
                return session;
            }
            Source::Chance => Game::new(settings, platform::random_seed()),
            Source::Seed(seed) => {
                self.source = Source::Seed(seed);
                Game::new(settings, seed)
            }
            Source::Layout(layout) => {
                self.source = Source::Layout(layout.clone());
                Game::with_layout(layout, settings.win_rule)
            }
        };
        let mut record = Record::new(game, unix_ms);
        record.occasion.no_guess = self.chosen.no_guess && !record.game.is_laid();
        record.occasion.marks.known_board = self.source != Source::Chance;
        Session::new(record, now())
    }

    /// Ends the game on the board, and tells the page.
    fn replace(&mut self, session: Session, cx: &Context) {
        self.conclude(cx);
        if !matches!(self.dialog, Some(Dialog::Settings)) {
            self.dialog = None;
        }
        self.seat(session, cx);
        cx.announce(web_kit::text::NEW_GAME.get());
        cx.emit("change", self.status().name());
    }

    fn seat(&mut self, session: Session, cx: &Context) {
        self.chosen.settings.size = session.game().settings().size;
        self.destination =
            session.game().log().last().map(|step| step.action.at()).or(session.first);
        self.session = session;
        self.result = None;
        self.board.input_state = Default::default();
        self.reset_coach();
        self.after_change(cx);
    }

    pub(super) fn choose(&mut self, choice: Choice, cx: &Context) {
        self.chosen.apply(choice);
        if !matches!(choice, Choice::FlagMode(_)) {
            // Another tab may have changed a different preference since.
            self.stored = Preferences::load(&cx.slot()).unwrap_or(self.stored);
            self.stored.apply(choice);
            if let Err(error) = self.stored.store(&cx.slot()) {
                self.problem = Some(error.text());
            }
        }
        match choice {
            Choice::Size(_) | Choice::NoGuess(_) => {
                self.source = Source::Chance;
                self.new_game(cx);
            }
            Choice::Start(_) | Choice::WinRule(_)
                if self.status() == Status::Ready && self.session.first.is_none() =>
            {
                self.new_game(cx)
            }
            _ => {}
        }
    }

    /// The stored data was imported into, or its history deleted.
    pub(super) fn on_imported(&mut self, cx: &Context) {
        self.reload_preferences(cx);
        match self.status() {
            Status::Ready => self.take_up_deal(cx),
            Status::Playing => {}
            // Or the next visit would put this game back into a history that was deleted.
            Status::Won | Status::Lost => self.save.forget(),
        }
    }

    fn reload_preferences(&mut self, cx: &Context) {
        let Some(stored) = Preferences::load(&cx.slot()) else {
            if Preferences::forget(&cx.slot()) {
                self.problem = Some(text::PREFERENCES_DAMAGED);
            }
            return;
        };
        self.stored = stored;
        self.chosen = Preferences {
            theme: self.config.theme.unwrap_or(stored.theme),
            cell_size: self.config.cell_size.or(stored.cell_size),
            input_options: stored.input_options,
            sound: stored.sound,
            ..self.chosen
        };
    }
}
