//! The rules again, written for plainness, and random games against them.

use crate::{random_action, random_settings};
use minesweeper::{Action, Cell, Game, Layout, Point, Status, WinRule};
use portable_rng::Rng;
use std::collections::{BTreeMap, BTreeSet};

pub(crate) fn around(layout: &Layout, at: Point) -> Vec<Point> {
    let touches = |near: &Point| near.x.abs_diff(at.x).max(near.y.abs_diff(at.y)) == 1;
    layout.grid().points().filter(touches).collect()
}

pub(crate) fn number(layout: &Layout, at: Point) -> usize {
    around(layout, at).into_iter().filter(|near| layout.is_mine(*near)).count()
}

#[derive(Default)]
struct Referee {
    open: BTreeSet<Point>,
    marks: BTreeMap<Point, Cell>,
}

impl Referee {
    fn flagged(&self, at: Point) -> bool {
        self.marks.get(&at) == Some(&Cell::Flagged)
    }

    fn reveal(&mut self, layout: &Layout, at: Point) {
        let opened = !self.flagged(at) && self.open.insert(at);
        if opened && !layout.is_mine(at) && number(layout, at) == 0 {
            around(layout, at).into_iter().for_each(|near| self.reveal(layout, near));
        }
    }

    fn play(&mut self, layout: &Layout, action: Action) {
        let mut cycle = |at, order: &[Cell]| {
            let place = order.iter().position(|mark| Some(mark) == self.marks.get(&at));
            self.marks.insert(at, order[(place.unwrap_or(0) + 1) % order.len()]);
        };
        match action {
            Action::Open(at) => self.reveal(layout, at),
            Action::Chord(at) if self.open.contains(&at) => {
                let near = around(layout, at);
                if near.iter().filter(|near| self.flagged(**near)).count() == number(layout, at) {
                    near.into_iter().for_each(|near| self.reveal(layout, near));
                }
            }
            _ if self.open.contains(&action.at()) => {}
            Action::Chord(_) => {}
            Action::Flag(at) => cycle(at, &[Cell::Closed, Cell::Flagged]),
            Action::FlagOrQuestion(at) => cycle(at, &[Cell::Closed, Cell::Flagged, Cell::Question]),
        }
    }

    fn status(&self, layout: &Layout, win_rule: WinRule) -> Status {
        let done = |at| match layout.is_mine(at) {
            true => win_rule == WinRule::Clear || self.flagged(at),
            false => self.open.contains(&at),
        };
        if self.open.iter().any(|at| layout.is_mine(*at)) {
            Status::Lost
        } else if layout.grid().points().all(done) {
            Status::Won
        } else if self.open.is_empty() {
            Status::Ready
        } else {
            Status::Playing
        }
    }

    fn cell(&self, layout: &Layout, status: Status, at: Point) -> Cell {
        match (self.open.contains(&at), layout.is_mine(at), self.flagged(at), status) {
            (true, true, ..) => Cell::Hit,
            (true, false, ..) => Cell::Open(number(layout, at) as u8),
            (_, true, _, Status::Won) => Cell::Flagged,
            (_, true, false, Status::Lost) => Cell::Mine,
            (_, false, true, Status::Lost) => Cell::WrongFlag,
            _ => self.marks.get(&at).copied().unwrap_or(Cell::Closed),
        }
    }
}

#[test]
fn random_games_agree_with_a_naive_referee() {
    let mut rng = Rng::new(1);
    let (mut wins, mut losses) = (0, 0);
    for seed in 0..150 {
        let mut game = Game::new(random_settings(&mut rng), seed);
        while !game.status().is_over() && game.log().len() < 200 {
            game.play(random_action(&game, &mut rng), 0).unwrap();
        }
        let layout = game.secret_layout().unwrap();
        let (mut again, mut referee) = (game.retry(), Referee::default());
        for step in game.log() {
            let before = again.view().clone();
            let outcome = again.play(step.action, 0).unwrap();
            referee.play(layout, step.action);
            let status = referee.status(layout, game.settings().win_rule);
            assert_eq!(again.status(), status, "seed {seed}");
            assert_eq!(outcome.changed, *again.view() != before, "seed {seed}");
            if outcome.changed {
                let cells = layout.grid().points().map(|at| referee.cell(layout, status, at));
                assert_eq!(again.view().cells(), cells.collect::<Vec<_>>(), "seed {seed}");
            }
        }
        assert_eq!(again.view(), game.view());
        wins += u32::from(game.status() == Status::Won);
        losses += u32::from(game.status() == Status::Lost);
    }
    assert!(wins > 20 && losses > 20, "{wins} wins, {losses} losses");
}
