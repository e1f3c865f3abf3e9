//! Forced wins as puzzles: finding them, playing them out, and judging a solver's move.

use crate::{Engine, PuzzleVerdict, Setup};
use gomoku::{Ending, Game, Point};

/// No win by threats is looked for beyond this many plies.
const LONGEST_WIN: i32 = 31;
/// Far above what any published puzzle needs, so that its solution is always accepted.
const THREAT_NODES: u64 = 300_000;
/// For moves that threaten nothing, which only the main search can judge.
const SEARCH_NODES: u64 = 400_000;

impl Engine {
    /// Judges the last move of `game`. The same game always gets the same verdict.
    pub fn judge_puzzle_move(&mut self, game: &Game) -> PuzzleVerdict {
        self.forget();
        if matches!(game.ending(), Some(Ending::Line(_))) {
            return PuzzleVerdict::Solved;
        }
        self.judge(game, THREAT_NODES, SEARCH_NODES)
    }

    fn judge(&mut self, game: &Game, threat_nodes: u64, search_nodes: u64) -> PuzzleVerdict {
        if game.is_over() {
            return PuzzleVerdict::Fails { reply: None };
        }
        let by_threats = self.with_searcher(&Setup::from(game), |searcher| {
            let defence = searcher.longest_defence(LONGEST_WIN - 1, threat_nodes)?;
            Some(PuzzleVerdict::Wins {
                reply: searcher.position.point(defence.cell),
                win_in: defence.plies as u32,
            })
        });
        by_threats.unwrap_or_else(|| {
            let line = self.best_line(game, search_nodes);
            match line.map(|line| (line.moves[0], line.loss_in())) {
                Some((reply, Some(plies))) => PuzzleVerdict::Wins { reply, win_in: plies - 1 },
                other => PuzzleVerdict::Fails { reply: other.map(|(reply, _)| reply) },
            }
        })
    }

    /// The first move and the plies of the shortest win by threats that `nodes` can find, and the
    /// nodes that it took.
    pub fn win_by_threats(&mut self, game: &Game, nodes: u64) -> Option<(Point, u32, u64)> {
        if game.is_over() {
            return None;
        }
        self.with_searcher(&Setup::from(game), |searcher| {
            let win = searcher.win_by_threats(LONGEST_WIN, nodes)?;
            Some((searcher.position.point(win.cell), win.plies as u32, searcher.nodes))
        })
    }

    /// A proved win of the side to move, played to its five against the toughest defence.
    /// `nodes` is for each move.
    pub fn winning_line(&mut self, game: &Game, nodes: u64) -> Option<Vec<Point>> {
        let mut rest = game.clone();
        loop {
            let attack = match self.win_by_threats(&rest, nodes) {
                Some((at, ..)) => at,
                None => {
                    self.best_line(&rest, nodes).filter(|line| line.win_in().is_some())?.moves[0]
                }
            };
            rest.play(attack).ok()?;
            if rest.is_over() {
                return Some(rest.moves()[game.moves().len()..].to_vec());
            }
            let PuzzleVerdict::Wins { reply, .. } = self.judge(&rest, nodes, nodes) else {
                return None;
            };
            rest.play(reply).ok()?;
        }
    }
}
