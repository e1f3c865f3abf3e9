//! Renju: Black needs exactly five, and may not make an overline, two fours or two threes.

use crate::{Board, Color, Direction, Point, Run, board::Plane};

/// Why a point is forbidden to Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Foul {
    #[error("double three")]
    DoubleThree,
    #[error("double four")]
    DoubleFour,
    #[error("overline")]
    Overline,
}

pub(super) fn wins(run: Run, color: Color) -> bool {
    run.length == 5 || (run.length > 5 && color == Color::White)
}

pub(crate) fn foul(board: &Board, at: Point) -> Option<Foul> {
    match judge(board, at) {
        Verdict::Forbidden(foul) => Some(foul),
        Verdict::Five | Verdict::Legal => None,
    }
}

#[derive(PartialEq)]
enum Verdict {
    Five,
    Forbidden(Foul),
    Legal,
}

fn judge(board: &Board, at: Point) -> Verdict {
    let lines = Direction::ALL.map(|direction| Line::through(board, at, direction));
    if lines.iter().map(Line::neighbours).sum::<u32>() < FEWEST_NEIGHBOURS {
        return Verdict::Legal;
    }
    let lengths =
        Direction::ALL.map(|direction| board.run_on_board(at, Color::Black, direction).length);
    if lengths.contains(&5) {
        Verdict::Five
    } else if lengths.iter().any(|&length| length > 5) {
        Verdict::Forbidden(Foul::Overline)
    } else if lines.iter().map(Line::fours).sum::<u32>() >= 2 {
        Verdict::Forbidden(Foul::DoubleFour)
    } else if has_two_real_threes(board, at, &lines) {
        Verdict::Forbidden(Foul::DoubleThree)
    } else {
        Verdict::Legal
    }
}

/// A three is real only if Black could really play the point that makes it a straight four.
/// The recursion ends because each level adds a stone.
fn has_two_real_threes(board: &Board, at: Point, lines: &[Line; 4]) -> bool {
    if lines.iter().filter(|line| line.straight_four_points().next().is_some()).count() < 2 {
        return false;
    }
    let mut after = board.clone();
    after.toggle(at, Color::Black);
    let is_real = |line: &&Line| {
        line.straight_four_points()
            .any(|steps| judge(&after, at.along(line.direction, steps)) == Verdict::Legal)
    };
    lines.iter().filter(is_real).nth(1).is_some()
}

/// A five, like the smallest foul, needs four other stones in line with the new one.
const FEWEST_NEIGHBOURS: u32 = 4;

/// The new stone's bit in a [`Line`]. Points further than this from it cannot matter.
const STONE: u32 = 5;

/// The points around a new black stone, one bit each.
struct Line {
    direction: Direction,
    black: u32,
    vacant: u32,
}

impl Line {
    fn through(board: &Board, at: Point, direction: Direction) -> Self {
        let cut = |plane: &Plane| (plane.around(at, direction) >> (Plane::MIDDLE - STONE)) as u32;
        Self {
            direction,
            black: cut(board.stones_of(Color::Black)) | 1 << STONE,
            vacant: cut(board.vacant()) & !(1 << STONE),
        }
    }

    /// Other black stones near enough to share a five, or 0 if too few to make even a three.
    fn neighbours(&self) -> u32 {
        let near = self.black & (0b1111 << (STONE + 1) | 0b1111 << (STONE - 4));
        if near & near.wrapping_sub(1) == 0 { 0 } else { near.count_ones() }
    }

    /// The only point of `span` that is not black, if that point is vacant.
    fn sole_gap(&self, span: u32) -> Option<u32> {
        let gap = span & !self.black;
        (gap & self.vacant != 0 && gap & (gap - 1) == 0).then_some(gap)
    }

    /// Sets of four stones that one more turns into exactly five.
    fn fours(&self) -> u32 {
        let (mut count, mut previous) = (0, 0);
        for start in STONE - 4..=STONE {
            let span = 0b11111 << start;
            let is_exact = self.black & flanks(span) == 0;
            // Both ends of a straight four find the same stones, one after the other.
            if is_exact && self.sole_gap(span).is_some() && self.black & span != previous {
                previous = self.black & span;
                count += 1;
            }
        }
        count
    }

    /// Steps from the new stone to each point that would make a straight four with it.
    fn straight_four_points(&self) -> impl Iterator<Item = i8> {
        (STONE - 3..=STONE).filter_map(|start| {
            let span = 0b1111 << start;
            let gap = self.sole_gap(span)?;
            let ends = flanks(span);
            let is_straight = self.vacant & ends == ends && self.black & flanks(span | ends) == 0;
            is_straight.then(|| gap.trailing_zeros() as i8 - STONE as i8)
        })
    }
}

/// The point on either side of a span.
fn flanks(span: u32) -> u32 {
    (span << 1 | span >> 1) & !span
}
