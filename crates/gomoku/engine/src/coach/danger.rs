//! The threats that stand on a board, with the stones that make them.

use crate::{
    Setup,
    pattern::{Pattern, Threat},
    position::{Cell, Position, side_of},
};
use gomoku::{Color, Game, Point, Rule};

/// The most urgent first. The last three are not made yet: their point would make them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum DangerKind {
    OpenFour,
    Four,
    OpenThree,
    DoubleFour,
    FourThree,
    DoubleThree,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Danger {
    /// Whose threat it is.
    pub color: Color,
    pub kind: DangerKind,
    pub stones: Vec<Point>,
    /// Where its owner would play next.
    pub points: Vec<Point>,
}

/// Both colours' threats, the most urgent first; none once the game is over.
pub(super) fn dangers(game: &Game) -> Vec<Danger> {
    if game.is_over() {
        return Vec::new();
    }
    let position = Position::new(&Setup::from(game));
    let mut found = Vec::new();
    for color in [Color::Black, Color::White] {
        let reader = Reader { game, position: &position, color };
        for cell in position.find_all(side_of(color), Threat::DoubleThree) {
            reader.add_dangers_at(cell, &mut found);
        }
    }
    found.sort_by_key(|danger| danger.kind);
    let fours: Vec<Danger> =
        found.iter().filter(|danger| danger.kind <= DangerKind::Four).cloned().collect();
    let is_part_of_four = |three: &Danger| {
        fours.iter().any(|four| three.stones.iter().all(|at| four.stones.contains(at)))
    };
    found.retain(|danger| danger.kind != DangerKind::OpenThree || !is_part_of_four(danger));
    found
}

/// Reads one colour's lines.
pub(super) struct Reader<'a> {
    pub game: &'a Game,
    pub position: &'a Position,
    pub color: Color,
}

impl Reader<'_> {
    fn add_dangers_at(&self, cell: Cell, found: &mut Vec<Danger>) {
        let (color, at) = (self.color, self.position.point(cell));
        let makes = |threat| self.position.makes(side_of(color), cell, threat);
        let is_open_three = self.directions(cell, Pattern::OpenFour).next().is_some();
        let (line, kind) = if makes(Threat::Five) {
            (Pattern::Five, DangerKind::Four)
        } else if is_open_three && makes(Threat::OpenFour) {
            (Pattern::OpenFour, DangerKind::OpenThree)
        } else {
            return found.extend(self.fork(cell));
        };
        for direction in self.directions(cell, line) {
            let stones = self.stones_along(at, direction);
            match found.iter_mut().find(|known| known.stones == stones && known.kind <= kind) {
                Some(known) => {
                    known.points.push(at);
                    if kind == DangerKind::Four && self.is_unstoppable(known) {
                        known.kind = DangerKind::OpenFour;
                    }
                }
                None => found.push(Danger { color, kind, stones, points: vec![at] }),
            }
        }
    }

    /// Two threats with one stone. A lone four is no danger.
    fn fork(&self, cell: Cell) -> Option<Danger> {
        let makes = |threat| self.position.makes(side_of(self.color), cell, threat);
        let (weakest, kind) = if makes(Threat::OpenFour) {
            (Pattern::Four, DangerKind::DoubleFour)
        } else if makes(Threat::FourThree) {
            (Pattern::OpenThree, DangerKind::FourThree)
        } else if makes(Threat::Four) {
            return None;
        } else {
            (Pattern::OpenThree, DangerKind::DoubleThree)
        };
        let (stones, points) = (self.stones(cell, weakest), vec![self.position.point(cell)]);
        Some(Danger { color: self.color, kind, stones, points })
    }

    /// In caro a four with two winning points may still fall to one stone.
    fn is_unstoppable(&self, four: &Danger) -> bool {
        four.points.iter().all(|&block| {
            let mut board = self.game.board().clone();
            _ = board.place(block, self.color.opponent());
            four.points.iter().any(|&at| at != block && board.wins_at(at, self.color))
        })
    }

    fn directions(&self, cell: Cell, weakest: Pattern) -> impl Iterator<Item = usize> {
        let pattern = move |direction| self.position.pattern(side_of(self.color), cell, direction);
        (0..4).filter(move |&direction| (weakest..=Pattern::Five).contains(&pattern(direction)))
    }

    /// The stones with which one on `cell` would make `weakest` or better.
    pub(super) fn stones(&self, cell: Cell, weakest: Pattern) -> Vec<Point> {
        let at = self.position.point(cell);
        self.directions(cell, weakest)
            .flat_map(|direction| self.stones_along(at, direction))
            .collect()
    }

    /// The stones of the fullest span through `at` that could still become a win.
    fn stones_along(&self, at: Point, direction: usize) -> Vec<Point> {
        let (settings, board) = (self.game.settings(), self.game.board());
        let (across, down) = [(1, 0), (0, 1), (1, 1), (-1, 1)][direction];
        // A step off the board wraps to a coordinate that no board has.
        let step = |steps: i8| {
            Point::new(
                at.x.wrapping_add_signed(steps * across),
                at.y.wrapping_add_signed(steps * down),
            )
        };
        let is_own = |steps: i8| board.get(step(steps)) == Some(self.color);
        let is_exact = match settings.rule() {
            Rule::Standard | Rule::CaroExact => true,
            Rule::Renju => self.color == Color::Black,
            _ => false,
        };
        let length = settings.win_length() as i8;
        (1 - length..=0)
            .filter(|&first| {
                (first..first + length).all(|steps| is_own(steps) || board.is_vacant(step(steps)))
            })
            .filter(|&first| !is_exact || !is_own(first - 1) && !is_own(first + length))
            .map(|first| (first..first + length).filter(|&steps| is_own(steps)).map(step).collect())
            .max_by_key(Vec::len)
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gomoku::Settings;

    fn game(rule: Rule, moves: &str) -> Game {
        Game::from_text(Settings::with_rule(rule), moves).unwrap()
    }

    fn kinds(rule: Rule, moves: &str) -> Vec<DangerKind> {
        dangers(&game(rule, moves)).iter().map(|danger| danger.kind).collect()
    }

    #[test]
    fn a_threat_is_listed_once_with_all_its_points() {
        let game = game(Rule::Freestyle, "g8 a1 h8 o1 i8");
        let [three] = &dangers(&game)[..] else { panic!("{:?}", dangers(&game)) };
        let names = |points| game.settings().names(points);
        assert_eq!(
            (three.kind, names(&three.stones), names(&three.points)),
            (DangerKind::OpenThree, "g8 h8 i8".into(), "f8 j8".into())
        );
    }

    #[test]
    fn threats_follow_the_rule() {
        let room_for_one_block = "g8 e8 h8 a1 i8 o1 j8";
        assert_eq!(kinds(Rule::Freestyle, room_for_one_block), [DangerKind::OpenFour]);
        assert_eq!(kinds(Rule::Caro, room_for_one_block), [DangerKind::Four]);
        let only_grows_to_six = "d8 a1 g8 o1 h8 a15 i8 o15 l8";
        assert_eq!(kinds(Rule::Freestyle, only_grows_to_six)[0], DangerKind::OpenThree);
        assert_eq!(kinds(Rule::Renju, only_grows_to_six), []);
    }
}
