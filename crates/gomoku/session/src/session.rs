//! The game in hand and what the players may do to it.

use crate::{Computer, Score, Setup};
use gomoku::{Color, Cursor, Game, NodeId, PlayError, Point, Seat, Status};
use gomoku::{Swap2, Swap2Choice, Swap2Error, Swap2Step};

/// Why a person's stone was not placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Rules(PlayError),
    ComputersTurn,
    /// Swap2 waits for a colour to be chosen.
    ChooseFirst,
}

/// What the record that a game came from says about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    pub black: String,
    pub white: String,
    pub title: String,
    pub event: String,
    pub date: String,
    /// A result that the stones do not show, such as an agreed draw.
    pub verdict: Option<Status>,
}

#[derive(Clone, Debug)]
pub struct Session {
    pub(crate) setup: Setup,
    pub(crate) id: u64,
    pub(crate) cursor: Cursor,
    pub(crate) swap: Swap2,
    pub(crate) resignation: Option<(NodeId, Color)>,
    /// Set by stepping through the moves, so that the computer does not answer every one.
    pub(crate) is_browsing: bool,
    pub(crate) earlier_games: Score,
    /// This game's latest result and its winner. A game that is taken back and ends again
    /// still counts once.
    pub(crate) result: Option<Option<Seat>>,
    pub heading: Heading,
}

impl Session {
    /// `id` tells this game from others in the history, and seeds the computer's choices.
    pub fn new(setup: Setup, id: u64) -> Self {
        Self::at(Cursor::new(setup.settings), setup, id)
    }

    /// Takes up a position. Swap2 applies only to an empty board that suits it.
    pub fn at(cursor: Cursor, mut setup: Setup, id: u64) -> Self {
        setup.settings = cursor.tree().settings();
        setup.swap2 &= cursor.tree().move_count() == 0 && Swap2::suits(setup.settings);
        Self {
            setup,
            id,
            cursor,
            swap: Swap2::default(),
            resignation: None,
            is_browsing: false,
            earlier_games: Score::default(),
            result: None,
            heading: Heading::default(),
        }
    }

    /// The next game, which carries the score on if the match is the same.
    pub fn next_game(&self, setup: Setup, id: u64) -> Self {
        let score = if setup.is_same_match(self.setup) { self.score() } else { Score::default() };
        Self { earlier_games: score, ..Self::new(setup, id) }
    }

    /// Changes the opponent and keeps the position. Another opponent starts another score.
    pub fn set_computer(&mut self, computer: Option<Computer>) {
        let setup = Setup { computer, ..self.setup };
        if !setup.is_same_match(self.setup) {
            self.forget_score();
        }
        self.setup = setup;
    }

    pub fn forget_score(&mut self) {
        (self.earlier_games, self.result) = (Score::default(), None);
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// The game as it stands on the board, with its resignation if that is where it happened.
    pub fn game(&self) -> Game {
        let mut game = self.cursor.game().clone();
        if let Some(loser) = self.resigned() {
            _ = game.resign(loser);
        }
        game
    }

    pub fn stones(&self) -> usize {
        self.cursor.game().moves().len()
    }

    pub fn is_over(&self) -> bool {
        self.resigned().is_some() || self.cursor.game().is_over()
    }

    pub fn score(&self) -> Score {
        let mut score = self.earlier_games;
        let column = match self.result {
            None => return score,
            Some(None) => &mut score.drawn,
            Some(Some(winner)) if winner == self.setup.home_seat() => &mut score.home,
            Some(Some(_)) => &mut score.away,
        };
        *column = column.saturating_add(1);
        score
    }

    /// [`Swap2Step::Done`] also in a game without Swap2.
    pub fn opening_step(&self) -> Swap2Step {
        if self.setup.swap2 { self.swap.step(self.stones()) } else { Swap2Step::Done }
    }

    pub fn choices(&self) -> &'static [Swap2Choice] {
        if self.setup.swap2 && !self.is_over() { self.swap.choices(self.stones()) } else { &[] }
    }

    /// Who plays a colour. Until Swap2 settles it, the first seat stands in for Black.
    pub fn seat_of(&self, color: Color) -> Seat {
        let usual = if color == Color::Black { Seat::First } else { Seat::Second };
        self.swap.seat_of(color).unwrap_or(usual)
    }

    pub fn color_of(&self, seat: Seat) -> Color {
        if self.seat_of(Color::Black) == seat { Color::Black } else { Color::White }
    }

    /// Who must place or choose.
    pub fn actor(&self) -> Seat {
        match self.opening_step() {
            Swap2Step::Done => self.seat_of(self.cursor.game().to_move()),
            _ => self.swap.actor(self.stones()),
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_over() && self.setup.computer.is_some_and(|computer| computer.seat == self.actor())
    }

    /// Whether the computer should be thinking: it is its turn, and nobody is only looking.
    pub fn awaits_computer(&self) -> bool {
        self.is_computers_turn() && !self.is_browsing
    }

    /// Whether a person's stone would be accepted.
    pub fn check(&self, at: Point) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::Rules(PlayError::GameOver))
        } else if self.is_computers_turn() {
            Err(Refusal::ComputersTurn)
        } else if self.choices().is_empty() {
            self.cursor.game().check(at).map_err(Refusal::Rules)
        } else {
            Err(Refusal::ChooseFirst)
        }
    }

    /// Places the next stone for whoever's turn it is. Ask [`Session::check`] first for a person.
    pub fn play(&mut self, at: Point) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Rules(PlayError::GameOver));
        }
        if !self.choices().is_empty() {
            return Err(Refusal::ChooseFirst);
        }
        let stones = self.stones();
        self.cursor.play(at).map_err(Refusal::Rules)?;
        self.swap.rewind(stones);
        self.is_browsing = false;
        self.note_result();
        Ok(())
    }

    pub fn choose(&mut self, choice: Swap2Choice) -> Result<(), Swap2Error> {
        if !self.choices().contains(&choice) {
            return Err(Swap2Error);
        }
        self.is_browsing = false;
        self.swap.choose(self.stones(), choice)
    }

    pub fn can_resign(&self) -> bool {
        !self.is_over() && self.stones() > 0 && self.opening_step() == Swap2Step::Done
    }

    /// False when there is nothing to resign.
    pub fn resign(&mut self, loser: Color) -> bool {
        let allowed = self.can_resign();
        if allowed {
            self.resignation = Some((self.cursor.node(), loser));
            self.note_result();
        }
        allowed
    }

    pub fn can_undo(&self) -> bool {
        let computers_opening = match self.setup.computer {
            Some(computer) if computer.seat == Seat::First && self.setup.swap2 => 3,
            Some(computer) if computer.seat == Seat::First => 1,
            _ => 0,
        };
        self.stones() > computers_opening || self.has_just_chosen() || self.resigned().is_some()
    }

    /// Takes back a person's last action, and the computer's answers to it.
    pub fn undo(&mut self) -> bool {
        let allowed = self.can_undo();
        while allowed && self.step_back() && self.is_computers_turn() {}
        self.is_browsing &= !allowed;
        allowed
    }

    pub fn can_redo(&self) -> bool {
        self.cursor.tree().children(self.cursor.node()).next().is_some()
            && self.choices().is_empty()
    }

    /// Replays what [`Session::undo`] took back, up to a person's next turn.
    pub fn redo(&mut self) -> bool {
        let allowed = self.can_redo();
        while self.can_redo() && self.cursor.forward() && self.is_computers_turn() {}
        self.is_browsing &= !allowed;
        allowed
    }

    /// Shows another position of the tree, though none past a Swap2 choice that is still open.
    pub fn go_to(&mut self, node: NodeId) {
        self.cursor.go_to(node);
        if self.setup.swap2 && self.swap.seat_of(Color::Black).is_none() {
            self.cursor.back_to(self.stones_at_choice());
        }
        self.is_browsing = self.cursor.tree().children(self.cursor.node()).next().is_some();
    }

    /// Lets the computer move in a position that was only being looked at.
    pub fn play_on(&mut self) {
        self.is_browsing = false;
    }

    fn resigned(&self) -> Option<Color> {
        self.resignation.filter(|&(node, _)| node == self.cursor.node()).map(|(_, loser)| loser)
    }

    fn stones_at_choice(&self) -> usize {
        if self.swap.has_two_more() { 5 } else { 3 }
    }

    fn has_just_chosen(&self) -> bool {
        let has_colours = self.swap.seat_of(Color::Black).is_some();
        (self.stones() == 3 && self.swap.has_two_more())
            || (self.stones() == self.stones_at_choice() && has_colours)
    }

    fn step_back(&mut self) -> bool {
        if self.resigned().is_some() {
            self.resignation = None;
        } else if self.has_just_chosen() {
            self.swap.rewind(self.stones() - 1);
        } else {
            return self.cursor.back();
        }
        true
    }

    fn note_result(&mut self) {
        let winner = match self.game().status() {
            Status::Playing => return,
            Status::Won(color) => Some(self.seat_of(color)),
            Status::Draw => None,
        };
        self.result = Some(winner);
        // The moves that were taken back on the way are the variations, not the game itself.
        if !self.has_finished_main_line() {
            self.cursor.promote();
        }
    }

    fn has_finished_main_line(&self) -> bool {
        Cursor::at_end(self.cursor.tree().clone()).game().is_over()
    }
}
