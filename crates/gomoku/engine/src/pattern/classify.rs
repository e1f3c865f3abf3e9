//! What a stone would make along one line, worked out from the rule and not from a list of shapes.

use gomoku::{Color, Rule};

/// What a new stone makes along one line. The names are those of five in a row: at any win length
/// a four is one stone from winning, a three is one stone from a four, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pattern {
    None,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    /// A four that no single stone can stop.
    OpenFour,
    Five,
    /// An overline or two fours on the line, for Black in renju.
    Foul,
}

impl Pattern {
    pub(crate) const ALL: [Self; 9] = [
        Self::None,
        Self::Two,
        Self::OpenTwo,
        Self::Three,
        Self::OpenThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
        Self::Foul,
    ];

    /// The pattern that one more stone turns into this one.
    fn one_stone_short(self) -> Self {
        match self {
            Self::OpenFour => Self::OpenThree,
            Self::Four => Self::Three,
            Self::OpenThree => Self::OpenTwo,
            Self::Three => Self::Two,
            _ => Self::None,
        }
    }
}

/// The bit of the new stone in a [`View`].
pub(super) const CENTER: u32 = 31;
/// A two is this many stones from winning; anything further away is not told apart.
const FURTHEST: u32 = 3;

/// A line as one colour sees it. A bit in none of the masks is off the board.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub own: u64,
    pub enemy: u64,
    pub vacant: u64,
}

impl View {
    pub(super) fn with_own(self, stone: u64) -> Self {
        Self { own: self.own | stone, vacant: self.vacant & !stone, ..self }
    }

    fn with_enemy(self, stone: u64) -> Self {
        Self { enemy: self.enemy | stone, vacant: self.vacant & !stone, ..self }
    }
}

/// What one colour must make in order to win.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    length: u32,
    exact: bool,
    needs_open_end: bool,
    has_fouls: bool,
}

impl Goal {
    pub(super) fn new(rule: Rule, length: u8, color: Color) -> Self {
        let has_fouls = rule == Rule::Renju && color == Color::Black;
        Self {
            length: length.into(),
            exact: has_fouls || matches!(rule, Rule::Standard | Rule::CaroExact),
            needs_open_end: matches!(rule, Rule::Caro | Rule::CaroExact),
            has_fouls,
        }
    }

    pub(super) fn classify(self, view: View) -> Pattern {
        let pattern = self.pattern(view, FURTHEST);
        // In a game longer than five, the first stones of a line must still attract the next.
        let is_begun = |span: u64| (FURTHEST + 1..self.length - 1).contains(&gaps(view, span));
        if pattern == Pattern::None && self.free_spans(view).any(is_begun) {
            Pattern::Two
        } else {
            pattern
        }
    }

    fn pattern(self, view: View, stones_left: u32) -> Pattern {
        let (length, blocked_ends) = run(view);
        if self.wins(length, blocked_ends) {
            return Pattern::Five;
        }
        if self.has_fouls && length > self.length {
            return Pattern::Foul;
        }
        let fives = self.winning_points(view);
        if fives != 0 {
            return self.four(view, fives);
        }
        if stones_left < 2 {
            return Pattern::None;
        }
        bits(self.useful_points(view, stones_left))
            .map(|stone| self.pattern(view.with_own(stone), stones_left - 1).one_stone_short())
            .max()
            .unwrap_or(Pattern::None)
    }

    fn four(self, view: View, fives: u64) -> Pattern {
        if fives.is_power_of_two() {
            return Pattern::Four;
        }
        let is_straight = fives >> fives.trailing_zeros() == 1 | 1 << self.length;
        // In caro one stone can fill one winning point and close the far end of the other.
        let stops = |stone| self.winning_points(view.with_enemy(stone)) == 0;
        if self.has_fouls && !is_straight {
            Pattern::Foul
        } else if self.needs_open_end && bits(view.vacant).any(stops) {
            Pattern::Four
        } else {
            Pattern::OpenFour
        }
    }

    fn wins(self, length: u32, blocked_ends: u32) -> bool {
        if length == self.length {
            !self.needs_open_end || blocked_ends < 2
        } else {
            length > self.length && !self.exact
        }
    }

    fn winning_points(self, view: View) -> u64 {
        let wins = |stone: &u64| {
            let (length, blocked_ends) = run(view.with_own(*stone));
            self.wins(length, blocked_ends)
        };
        bits(self.useful_points(view, 1)).filter(wins).sum()
    }

    /// The vacant points of every span that `stones` more would fill.
    fn useful_points(self, view: View, stones: u32) -> u64 {
        let spans = self.free_spans(view).filter(|&span| gaps(view, span) <= stones);
        spans.fold(0, |all, span| all | span) & view.vacant
    }

    /// The spans of the winning length that hold the new stone and nothing in its way.
    pub(super) fn free_spans(self, view: View) -> impl Iterator<Item = u64> {
        (0..self.length)
            .map(move |back| ((1 << self.length) - 1) << (CENTER - back))
            .filter(move |span| span & !(view.own | view.vacant) == 0)
    }
}

fn gaps(view: View, span: u64) -> u32 {
    (span & view.vacant).count_ones()
}

/// The length of the run through the new stone, and how many of its ends an enemy touches.
fn run(view: View) -> (u32, u32) {
    let above = (view.own >> CENTER).trailing_ones();
    let below = (view.own << (64 - CENTER)).leading_ones();
    let ends = 1 << (CENTER + above) | 1 << (CENTER - below - 1);
    (above + below, (view.enemy & ends).count_ones())
}

fn bits(mut mask: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
