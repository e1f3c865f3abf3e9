//! What each message does.

use crate::element::{Cx, Note, Play};
use crate::message::{Dialog, Message};
use crate::setup_form::SetupForm;
use crate::text;
use gomoku::{Color, Cursor, Game, Point};
use gomoku_board::{Preferences, attributes, text as board_text};
use gomoku_session::{Action, Computer, Seat, Session, Setup, threats};
use web_kit::platform::random_seed;
use web_kit::surface::Input;

const BOARD: &str = "[role=grid]";

impl Play {
    pub(crate) fn act(&mut self, message: Message, cx: &Cx) {
        match message {
            Message::Board(input) => self.board_input(input, cx),
            Message::Zoom(factor) => self.board.surface().zoom_by(factor),
            Message::Place(at) => _ = self.place(at, cx),
            Message::Choose(choice) => self.choose(choice, cx),
            Message::Undo => _ = self.navigate(Session::undo, cx),
            Message::Redo => _ = self.navigate(Session::redo, cx),
            Message::GoTo(node) if node == self.session.cursor().node() => {}
            Message::GoTo(node) => {
                self.session.go_to(node);
                self.navigate(|_| true, cx);
            }
            Message::Resign => self.resign(cx),
            Message::NewGame => self.replace_game(self.next_game(self.session.setup()), cx),
            Message::PreviousGame => self.restore_previous_game(cx),
            Message::SetComputer(computer) => self.set_computer(computer, cx),
            Message::PlayOn => self.play_on(cx),
            Message::Hint => self.engine.ask_for_hint(&self.session),
            Message::EngineReplied => self.engine_replied(cx),
            Message::Invite => self.invite(cx),
            Message::Prefer(preferences) => self.prefer(preferences),
            Message::PreferLook(look) => self.prefer(Preferences { look, ..self.preferences }),
            Message::Open(dialog) => self.open(dialog),
            Message::Close => self.dialog = None,
            Message::Edit(edit) => self.form.edit(edit),
            Message::Start => {
                if let Some(setup) = self.form.submit() {
                    self.replace_game(self.next_game(setup), cx);
                }
            }
            Message::OpenSession(text) => match Session::from_text(&text) {
                Ok(session) => self.replace_game(session, cx),
                Err(_) => {
                    self.dialog = None;
                    self.problem = Some(text::GAME_UNREADABLE);
                }
            },
            Message::OpenMoves(moves) => self.open_moves(&moves, cx),
            Message::DataImported => self.data_imported(cx),
            Message::Problem(problem) => self.problem = Some(problem),
            Message::Dismiss => {
                self.problem = None;
                self.invalid = None;
            }
        }
    }

    fn board_input(&mut self, input: Input, cx: &Cx) {
        if self.session.setup().computer.is_some() && input != Input::Redraw {
            self.engine.warm_up();
        }
        let before = self.board.preview();
        match self.board.input(input, &|at| self.session.check(Action::Play(at)).is_ok()) {
            Some(at) => _ = self.place(at, cx),
            None if self.board.preview() != before => {
                self.note.take_if(|note| matches!(note, Note::Refused(_)));
                cx.announce(board_text::TAP_AGAIN.get());
            }
            None => {}
        }
    }

    /// A person's stone. False when it was refused, which the status card then explains.
    pub(crate) fn place(&mut self, at: Point, cx: &Cx) -> bool {
        let stone = Action::Play(at);
        let outcome = self.session.check(stone).and_then(|()| self.session.apply(stone));
        match outcome {
            Ok(()) => self.stone_placed(cx),
            Err(refusal) => {
                cx.announce(&self.refusal_sentence(refusal));
                self.note = Some(Note::Refused(refusal));
            }
        }
        outcome.is_ok()
    }

    pub(crate) fn stone_placed(&mut self, cx: &Cx) {
        if !std::mem::replace(&mut self.has_started, true) {
            cx.emit("start", "playing");
        }
        // The computer's first stone comes too soon to mean that the player is content.
        if self.session.can_undo() {
            self.previous = None;
        }
        self.announce_last_move(cx);
        self.played(cx);
    }

    fn choose(&mut self, choice: Action, cx: &Cx) {
        if self.session.check(choice).and_then(|()| self.session.apply(choice)).is_ok() {
            self.played(cx);
            cx.focus(BOARD);
        }
    }

    fn resign(&mut self, cx: &Cx) {
        self.dialog = None;
        let setup = self.session.setup();
        let referee = self.session.referee();
        let seat = if setup.computer.is_some() { setup.home_seat() } else { referee.to_act() };
        if self.session.resign(referee.color_of(seat)) {
            self.played(cx);
        }
    }

    /// After a stone, a choice or a resignation, any of which may have ended the game.
    pub(crate) fn played(&mut self, cx: &Cx) {
        self.changed(cx);
        if self.session.is_over() {
            self.store.archive(&self.session, cx);
            cx.emit("finish", self.session.game().status().name());
        }
    }

    /// Moves about in the game. Arriving at its end this way does not finish it again.
    pub(crate) fn navigate(&mut self, step: fn(&mut Session) -> bool, cx: &Cx) -> bool {
        let moved = step(&mut self.session);
        if moved {
            self.announce_last_move(cx);
            self.changed(cx);
        }
        moved
    }

    fn announce_last_move(&self, cx: &Cx) {
        let game = self.session.cursor().game();
        board_text::last_move(game, self.look()).inspect(|sentence| cx.announce(sentence));
        game.last_move().inspect(|&at| self.board.reveal(at));
    }

    fn changed(&mut self, cx: &Cx) {
        self.note = None;
        self.board.clear_preview();
        self.find_threats();
        self.engine.follow(&self.session);
        self.problem.take_if(|problem| *problem == web_kit::text::WORKER_FAILED);
        self.problem = self.store.save(&self.session).or(self.problem);
        cx.announce(&self.spoken_status());
        cx.emit("change", self.session.game().status().name());
    }

    pub(crate) fn find_threats(&mut self) {
        let is_wanted = self.preferences.threats && !self.session.is_over();
        self.threats =
            if is_wanted { threats(self.session.cursor().game().board()) } else { Vec::new() };
    }

    pub(crate) fn next_game(&self, setup: Setup) -> Session {
        self.session.next_game(setup, self.config.start.seed.unwrap_or_else(random_seed))
    }

    /// Returns the game that was on the board.
    pub(crate) fn begin(&mut self, session: Session, cx: &Cx) -> Session {
        let old = std::mem::replace(&mut self.session, session);
        self.previous = None;
        self.has_started = false;
        self.last_computer = self.session.setup().computer.unwrap_or(self.last_computer);
        self.changed(cx);
        old
    }

    /// Asks no question, but offers the way back to a game that was not over.
    fn replace_game(&mut self, session: Session, cx: &Cx) {
        let earlier = self.previous.take();
        let old = self.begin(session, cx);
        self.previous = if old.can_undo() || old.can_redo() {
            Some(old).filter(|old| !old.is_over())
        } else {
            earlier
        };
        self.dialog = None;
        cx.focus(BOARD);
    }

    fn restore_previous_game(&mut self, cx: &Cx) {
        if let Some(previous) = self.previous.take() {
            self.begin(previous, cx);
            self.has_started = true;
            cx.focus(BOARD);
        }
    }

    pub(crate) fn set_computer(&mut self, computer: Option<Computer>, cx: &Cx) {
        if computer != self.session.setup().computer {
            self.last_computer = computer.unwrap_or(self.last_computer);
            self.session.set_computer(computer);
            self.changed(cx);
        }
    }

    fn play_on(&mut self, cx: &Cx) {
        self.session.play_on();
        self.changed(cx);
        cx.focus(BOARD);
    }

    fn open(&mut self, dialog: Dialog) {
        if dialog == Dialog::Setup {
            self.form = SetupForm::of(self.session.setup());
        }
        self.dialog = Some(dialog);
    }

    fn open_moves(&mut self, moves: &str, cx: &Cx) {
        if let Ok(game) = Game::from_text(self.session.setup().settings, moves) {
            let seat = if game.to_move() == Color::Black { Seat::Second } else { Seat::First };
            let computer =
                self.session.setup().computer.map(|computer| Computer { seat, ..computer });
            let setup = Setup { computer, ..Setup::default() };
            self.replace_game(Session::at(Cursor::after(&game), setup, random_seed()), cx);
        }
    }

    fn prefer(&mut self, preferences: Preferences) {
        self.preferences = preferences;
        self.find_threats();
        self.problem = preferences.store().err().map(|error| error.text()).or(self.problem);
    }

    fn data_imported(&mut self, cx: &Cx) {
        self.load_preferences();
        self.find_threats();
        if let (0, Ok(Some(saved))) =
            (self.session.cursor().tree().move_count(), self.store.resume())
        {
            self.begin(saved, cx);
        }
    }

    fn invite(&mut self, cx: &Cx) {
        let setup = self.session.setup();
        let mut request = attributes::of_settings(setup.settings).to_vec();
        request.push(("opening", setup.opening.name().into()));
        self.dialog = None;
        web_kit::friend::invite(cx, "gomoku", &request, Message::Problem);
    }
}
