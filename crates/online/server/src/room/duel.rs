//! A game of Gomoku between two seats.

use super::clocks::Clocks;
use crate::uptime::{Millis, between};
use gomoku::{Color, Game, PlayError, Point, Status, Swap2, Swap2Step};
use protocol::room::{self, Action, Options, Outcome, Reason, Refusal, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Duel {
    #[serde(with = "as_text")]
    game: Game,
    /// How many stones were on the board when the room was made.
    given: usize,
    options: Options,
    opening: Option<Swap2>,
    clocks: Option<Clocks>,
}

impl Duel {
    pub(crate) fn new(game: Game) -> Self {
        let given = game.moves().len();
        Self { game, given, options: Options::default(), opening: None, clocks: None }
    }

    pub(crate) fn set_up(&mut self, options: Options) -> Result<(), Refusal> {
        let swap2_fits = self.given == 0 && Swap2::suits(self.game.settings());
        if options.swap2 && !swap2_fits || options.clock.is_some_and(|clock| !clock.is_allowed()) {
            return Err(Refusal::BadOptions);
        }
        self.adopt(options);
        Ok(())
    }

    fn adopt(&mut self, options: Options) {
        self.options = options;
        self.opening = options.swap2.then(Swap2::default);
        self.clocks = options.clock.map(Clocks::new);
    }

    pub(super) fn start_over(&mut self) {
        while self.stones() > self.given {
            self.game.undo();
        }
        self.adopt(Options { opener: self.options.opener.other(), ..self.options });
    }

    pub(super) fn play(
        &mut self,
        seat: Seat,
        action: &Action,
        now: Millis,
    ) -> Result<Option<Outcome>, Refusal> {
        let stones = self.stones();
        let must_choose = self.opening.is_some_and(|opening| !opening.choices(stones).is_empty());
        let is_turn = seat == self.to_act();
        match (action, &mut self.opening) {
            (Action::Play(..) | Action::Choose(_), _) if !is_turn => Err(Refusal::NotYourTurn),
            (&Action::Play(x, y), _) if !must_choose => self.place(x, y),
            (&Action::Choose(choice), Some(opening)) => {
                opening.choose(stones, choice).map_err(|_| Refusal::NotNow)
            }
            _ => Err(Refusal::NotNow),
        }?;
        let next = self.to_act();
        if let Some(clocks) = &mut self.clocks {
            clocks.press(next, now);
        }
        Ok(match self.game.status() {
            Status::Playing => None,
            Status::Won(_) => Some(Outcome { winner: Some(seat), reason: Reason::Line }),
            Status::Draw => Some(Outcome { winner: None, reason: Reason::NoMoveLeft }),
        })
    }

    fn place(&mut self, x: u16, y: u16) -> Result<(), Refusal> {
        let side = |place| u8::try_from(place).map_err(|_| Refusal::OffBoard);
        self.game.play(Point::new(side(x)?, side(y)?)).map(drop).map_err(|error| match error {
            PlayError::OffBoard(_) => Refusal::OffBoard,
            PlayError::Occupied(_) => Refusal::Occupied,
            PlayError::Forbidden(..) => Refusal::Forbidden,
            _ => Refusal::NotNow,
        })
    }

    /// Stones that were given, or placed during Swap2, stay.
    pub(super) fn can_take_back(&self, seat: Seat) -> bool {
        let fixed = match self.opening {
            Some(opening) if opening.step(self.stones()) != Swap2Step::Done => return false,
            Some(opening) if opening.has_two_more() => 5,
            Some(_) => 3,
            None => self.given,
        };
        self.stones() >= fixed + self.stones_since_turn_of(seat)
    }

    /// Takes back the last stone of `seat`, and the reply to it.
    pub(super) fn take_back(&mut self, seat: Seat, now: Millis) {
        for _ in 0..self.stones_since_turn_of(seat) {
            self.game.undo();
        }
        if let Some(clocks) = &mut self.clocks {
            clocks.hand_back(seat, now);
        }
    }

    fn stones_since_turn_of(&self, seat: Seat) -> usize {
        if self.to_act() == seat { 2 } else { 1 }
    }

    pub(super) fn time_runs_out(&self) -> Option<(Seat, Millis)> {
        self.clocks.as_ref()?.runs_out()
    }

    pub(super) fn stop_clocks(&mut self, now: Millis) {
        if let Some(clocks) = &mut self.clocks {
            clocks.stop(now);
        }
    }

    pub(super) fn snapshot(&self, now: Millis) -> room::Duel {
        let read = |clocks: &Clocks| Seat::BOTH.map(|seat| between(0, clocks.left(seat, now)));
        room::Duel {
            settings: self.game.settings(),
            options: self.options,
            moves: self.game.to_text(),
            opening: self.opening,
            black: match self.opening {
                Some(opening) => opening.seat_of(Color::Black).map(|role| self.seat_in(role)),
                None => Some(self.options.opener),
            },
            to_act: self.to_act(),
            can_take_back: Seat::BOTH.map(|seat| self.can_take_back(seat)),
            clocks_ms: self.clocks.as_ref().map(read),
            ticking: self.time_runs_out().is_some(),
        }
    }

    fn stones(&self) -> usize {
        self.game.moves().len()
    }

    fn to_act(&self) -> Seat {
        self.seat_in(match (self.opening, self.game.to_move()) {
            (Some(opening), _) => opening.actor(self.stones()),
            (None, Color::Black) => gomoku::Seat::First,
            (None, Color::White) => gomoku::Seat::Second,
        })
    }

    fn seat_in(&self, role: gomoku::Seat) -> Seat {
        match role {
            gomoku::Seat::First => self.options.opener,
            gomoku::Seat::Second => self.options.opener.other(),
        }
    }
}

/// A game is stored as its settings and its moves, and is replayed when it is read.
mod as_text {
    use gomoku::{Game, Settings};
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    pub(super) fn serialize<S: Serializer>(game: &Game, out: S) -> Result<S::Ok, S::Error> {
        (game.settings(), game.to_text()).serialize(out)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Game, D::Error> {
        let (settings, moves) = <(Settings, String)>::deserialize(input)?;
        Game::from_text(settings, &moves).map_err(D::Error::custom)
    }
}
