//! A slow referee that follows the rule book word for word and shares no code with the crate.

use gomoku::{Color, Foul, Point, Rule, Settings};
use std::collections::BTreeSet;

type Spot = (i32, i32);
const STEPS: [Spot; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Edge,
    Vacant,
    Stone(Color),
}

pub(crate) struct Referee {
    settings: Settings,
    cells: Vec<Vec<Cell>>,
}

fn spot(at: Point) -> Spot {
    (at.x.into(), at.y.into())
}

fn along(from: Spot, step: Spot, times: i32) -> Spot {
    (from.0 + step.0 * times, from.1 + step.1 * times)
}

impl Referee {
    pub(crate) fn new(settings: Settings) -> Self {
        let row = vec![Cell::Vacant; settings.width().into()];
        Self { settings, cells: vec![row; settings.height().into()] }
    }

    pub(crate) fn place(&mut self, at: Point, color: Color) {
        self.set(spot(at), Cell::Stone(color));
    }

    /// Whether the stone that stands on `at` has won.
    pub(crate) fn wins(&self, at: Point, color: Color) -> bool {
        let needed = usize::from(self.settings.win_length());
        STEPS.into_iter().any(|step| {
            let run = self.run(spot(at), step);
            let enemy = Cell::Stone(color.opponent());
            let closed = self.cell(along(run[0], step, -1)) == enemy
                && self.cell(along(run[run.len() - 1], step, 1)) == enemy;
            match (self.settings.rule(), color) {
                (Rule::Freestyle, _) | (Rule::Renju, Color::White) => run.len() >= needed,
                (Rule::Standard, _) | (Rule::Renju, Color::Black) => run.len() == needed,
                (Rule::Caro, _) => run.len() > needed || (run.len() == needed && !closed),
                (Rule::CaroExact, _) => run.len() == needed && !closed,
                (rule, _) => panic!("the referee does not know {rule}"),
            }
        })
    }

    pub(crate) fn foul(&mut self, at: Point) -> Option<Foul> {
        if self.settings.rule() != Rule::Renju {
            return None;
        }
        self.with_black(spot(at), |this| this.judge(spot(at))).flatten()
    }

    fn judge(&mut self, p: Spot) -> Option<Foul> {
        if self.has_five(p) {
            None
        } else if STEPS.into_iter().any(|step| self.run(p, step).len() > 5) {
            Some(Foul::Overline)
        } else if STEPS.into_iter().flat_map(|step| self.fours(p, step)).count() > 1 {
            Some(Foul::DoubleFour)
        } else {
            let threes = STEPS.into_iter().filter(|&step| self.three_points(p, step).len() > 0);
            let threes: Vec<_> = threes.collect();
            let double = threes.len() > 1
                && threes.into_iter().filter(|&step| self.has_real_three(p, step)).count() > 1;
            double.then_some(Foul::DoubleThree)
        }
    }

    fn has_five(&self, p: Spot) -> bool {
        STEPS.into_iter().any(|step| self.run(p, step).len() == 5)
    }

    fn fours(&mut self, p: Spot, step: Spot) -> BTreeSet<Vec<Spot>> {
        let four = |distance| {
            let q = along(p, step, distance);
            let run = self.with_black(q, |this| this.run(p, step))?;
            (run.len() == 5 && run.contains(&q))
                .then(|| run.into_iter().filter(|&stone| stone != q).collect())
        };
        (-4..=4).filter_map(four).collect()
    }

    /// The points that would make a straight four through `p`.
    fn three_points(&mut self, p: Spot, step: Spot) -> std::vec::IntoIter<Spot> {
        let mut points: Vec<_> = (-3..=3).map(|distance| along(p, step, distance)).collect();
        points.retain(|&q| {
            let straight = |this: &mut Self| {
                let run = this.run(p, step);
                run.len() == 4
                    && run.contains(&q)
                    && [along(run[0], step, -1), along(run[3], step, 1)]
                        .into_iter()
                        .all(|end| this.with_black(end, |this| this.run(p, step).len()) == Some(5))
            };
            self.with_black(q, straight) == Some(true)
        });
        points.into_iter()
    }

    fn has_real_three(&mut self, p: Spot, step: Spot) -> bool {
        self.three_points(p, step).any(|q| {
            self.with_black(q, |this| !this.has_five(q) && this.judge(q).is_none()) == Some(true)
        })
    }

    /// Asks a question with a black stone on `q`, if that is vacant.
    fn with_black<T>(&mut self, q: Spot, ask: impl FnOnce(&mut Self) -> T) -> Option<T> {
        (self.cell(q) == Cell::Vacant).then(|| {
            self.set(q, Cell::Stone(Color::Black));
            let answer = ask(self);
            self.set(q, Cell::Vacant);
            answer
        })
    }

    fn run(&self, through: Spot, step: Spot) -> Vec<Spot> {
        let same = |spot: &Spot| self.cell(*spot) == self.cell(through);
        let first = (0..).map(|n| along(through, step, -n)).take_while(same).last().unwrap();
        (0..).map(|n| along(first, step, n)).take_while(same).collect()
    }

    fn cell(&self, (x, y): Spot) -> Cell {
        let cell = self.cells.get(y as usize).and_then(|row| row.get(x as usize));
        cell.copied().unwrap_or(Cell::Edge)
    }

    fn set(&mut self, (x, y): Spot, cell: Cell) {
        self.cells[y as usize][x as usize] = cell;
    }
}
