//! The Swap2 opening, which takes away the advantage of moving first.

use crate::{Color, Settings};

/// The two players, before either has a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Seat {
    /// Places the first three stones.
    First,
    Second,
}

impl Seat {
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// What happens next. Stones alternate Black, White, Black as usual, whoever places them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2Step {
    /// The first player places stones 1 to 3.
    PlaceThree,
    /// The second player takes a colour, or asks to place two more.
    SecondChooses,
    /// The second player places stones 4 and 5.
    PlaceTwo,
    /// The first player takes a colour.
    FirstChooses,
    /// The colours are settled.
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Swap2Choice {
    TakeBlack,
    TakeWhite,
    PlaceTwo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that choice is not open at this step of Swap2")]
pub struct Swap2Error;

/// The choices made so far. The stones are in the game, so methods take their number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Swap2 {
    two_more: bool,
    black: Option<Seat>,
}

impl Swap2 {
    /// With three in a row, the opening stones could win before anyone has a colour.
    pub const fn suits(settings: Settings) -> bool {
        settings.win_length() > 3
    }

    pub const fn step(self, stones: usize) -> Swap2Step {
        match (stones, self.two_more, self.black) {
            (0..3, ..) => Swap2Step::PlaceThree,
            (3..5, true, _) => Swap2Step::PlaceTwo,
            (_, _, Some(_)) => Swap2Step::Done,
            (_, false, None) => Swap2Step::SecondChooses,
            (_, true, None) => Swap2Step::FirstChooses,
        }
    }

    /// The choices on offer. While there are any, no stone may be placed.
    pub const fn choices(self, stones: usize) -> &'static [Swap2Choice] {
        use Swap2Choice::{PlaceTwo, TakeBlack, TakeWhite};
        match self.step(stones) {
            Swap2Step::SecondChooses => &[TakeBlack, TakeWhite, PlaceTwo],
            Swap2Step::FirstChooses => &[TakeBlack, TakeWhite],
            _ => &[],
        }
    }

    /// Who must place or choose now, during the opening and after it.
    pub fn actor(self, stones: usize) -> Seat {
        match self.step(stones) {
            Swap2Step::PlaceThree | Swap2Step::FirstChooses => Seat::First,
            Swap2Step::SecondChooses | Swap2Step::PlaceTwo => Seat::Second,
            Swap2Step::Done => self.seat_of(Color::after(stones)).unwrap_or(Seat::First),
        }
    }

    /// Makes a choice for [`Swap2::actor`].
    pub fn choose(&mut self, stones: usize, choice: Swap2Choice) -> Result<(), Swap2Error> {
        if !self.choices(stones).contains(&choice) {
            return Err(Swap2Error);
        }
        match choice {
            Swap2Choice::TakeBlack => self.black = Some(self.actor(stones)),
            Swap2Choice::TakeWhite => self.black = Some(self.actor(stones).other()),
            Swap2Choice::PlaceTwo => self.two_more = true,
        }
        Ok(())
    }

    /// Who plays a colour, once that is settled.
    pub fn seat_of(self, color: Color) -> Option<Seat> {
        self.black.map(|black| if color == Color::Black { black } else { black.other() })
    }

    pub fn color_of(self, seat: Seat) -> Option<Color> {
        self.black.map(|black| if seat == black { Color::Black } else { Color::White })
    }

    /// Whether the second player asked to place stones 4 and 5.
    pub const fn has_two_more(self) -> bool {
        self.two_more
    }

    /// After an undo: forgets choices that were made with more stones on the board.
    pub fn rewind(&mut self, stones: usize) {
        match self.step(stones) {
            Swap2Step::PlaceThree => *self = Self::default(),
            Swap2Step::PlaceTwo => self.black = None,
            _ => {}
        }
    }
}
