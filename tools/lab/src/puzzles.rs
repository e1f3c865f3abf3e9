//! Mines "Black to win in N" from self-play games, and proves and grades each puzzle.

use crate::train::record::{self, Record};
use anyhow::{Context, Result, ensure};
use gomoku::{Color, Game, Point, Settings};
use gomoku_engine::{Engine, Limits, Setup, training};
use std::{collections::HashSet, fmt::Write, ops::RangeInclusive, path::PathBuf};

const HEADER: &str = "minestone-puzzles 1";
/// By grade from 1: the winner's moves, the five included.
const GRADES: [RangeInclusive<u32>; 5] = [2..=3, 4..=4, 5..=5, 6..=7, 8..=10];
/// One in this many of the easiest puzzles may be a win in 2.
const WINS_IN_TWO_AMONG: usize = 5;
/// A fifth of what the page spends on checking a move, so that a solution is never refused.
const PROOF_NODES: u64 = 60_000;
/// The main search gets this many to find a shorter win that begins quietly.
const CHECK_NODES: u64 = 60_000;
/// Fuller boards are hard to read on a phone.
const STONES: RangeInclusive<usize> = 8..=44;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of self-play games, as `train` writes them
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Puzzles in each of the five grades
    #[arg(long, default_value_t = 60)]
    per_grade: usize,
    #[arg(long, default_value = "crates/gomoku/engine/data/puzzles.txt")]
    output: PathBuf,
}

struct Puzzle {
    game: Game,
    solution: Vec<Point>,
    /// How surprising the winner's moves are to the network, in nats.
    difficulty: f64,
}

impl Puzzle {
    fn moves(&self) -> u32 {
        self.solution.len().div_ceil(2) as u32
    }
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let mut miner = Miner {
            engine: Engine::new(1 << 20),
            per_grade: self.per_grade,
            grades: Default::default(),
            seen: HashSet::new(),
        };
        for path in &self.games {
            for record in record::read(path)? {
                miner.mine(&record);
            }
        }
        let counts = miner.grades.each_ref().map(Vec::len);
        ensure!(
            counts == [self.per_grade; 5],
            "these games fill the grades only to {counts:?}: give more"
        );
        std::fs::write(&self.output, miner.into_text())
            .with_context(|| format!("cannot write {}", self.output.display()))?;
        println!("wrote {} puzzles to {}", counts.iter().sum::<usize>(), self.output.display());
        Ok(())
    }
}

struct Miner {
    engine: Engine,
    per_grade: usize,
    grades: [Vec<Puzzle>; GRADES.len()],
    seen: HashSet<Vec<Point>>,
}

impl Miner {
    /// Takes at most one puzzle from a game that Black won: the longest for which there is room.
    fn mine(&mut self, record: &Record) {
        if record.settings != Settings::default() || record.black_result != 1 {
            return;
        }
        let mut game = Game::new(record.settings);
        for turn in &record.turns {
            if turn.searched.is_some_and(|(_, score)| score > 0) && self.try_position(&game) {
                return;
            }
            _ = game.play(turn.played);
        }
        // Games stop just short of the five, which leaves the easiest puzzles.
        while !game.is_over() && !self.try_position(&game) && self.has_room(2) {
            let Some(at) =
                self.engine.best_move(&Setup::from(&game), Limits::nodes(100), &|| 0).best()
            else {
                break;
            };
            _ = game.play(at);
        }
    }

    fn has_room(&self, moves: u32) -> bool {
        let Some(grade) = GRADES.iter().position(|range| range.contains(&moves)) else {
            return false;
        };
        let alike = self.grades[grade].iter().filter(|puzzle| puzzle.moves() == moves).count();
        let wins_in_two = self.per_grade / WINS_IN_TWO_AMONG;
        self.grades[grade].len() < self.per_grade
            && match moves {
                2 => alike < wins_in_two,
                3 => alike < self.per_grade - wins_in_two,
                _ => true,
            }
    }

    fn try_position(&mut self, game: &Game) -> bool {
        let Some(puzzle) = self.prove(game) else { return false };
        let grade = GRADES.iter().position(|range| range.contains(&puzzle.moves()));
        grade
            .filter(|_| self.seen.insert(game.moves().to_vec()))
            .map(|grade| self.grades[grade].push(puzzle))
            .is_some()
    }

    fn prove(&mut self, game: &Game) -> Option<Puzzle> {
        let longest =
            (2..=*GRADES[GRADES.len() - 1].end()).rev().find(|&moves| self.has_room(moves))?;
        let must_block =
            || game.board().vacant_points().any(|at| game.board().wins_at(at, Color::White));
        if game.to_move() != Color::Black || !STONES.contains(&game.moves().len()) || must_block() {
            return None;
        }
        let setup = Setup::from(game);
        let glance = self.engine.best_move(&setup, Limits::nodes(1 << longest.min(12)), &|| 0);
        glance.lines.first()?.win_in()?;
        self.engine.forget();
        let (_, plies, _) = self.engine.win_by_threats(game, PROOF_NODES)?;
        self.has_room(plies.div_ceil(2)).then_some(())?;
        let solution = self
            .engine
            .winning_line(game, PROOF_NODES)
            .filter(|line| line.len() == plies as usize)?;
        // The two searches must agree, and the wider one must know nothing shorter.
        let checked =
            self.engine.analyze(&setup, Limits::nodes(CHECK_NODES), 1, &|| 0, &mut |_| {});
        (checked.lines.first()?.win_in()? == plies).then_some(())?;
        let difficulty = self.difficulty(game, &solution);
        Some(Puzzle { game: game.clone(), solution, difficulty })
    }

    fn difficulty(&mut self, game: &Game, solution: &[Point]) -> f64 {
        /// The network never sees the last five plies, which need no judgement.
        const OBVIOUS_PLIES: usize = 5;
        let mut game = game.clone();
        let mut total = game.moves().len() as f64 / 50.0;
        for (index, &at) in solution.iter().enumerate() {
            if index % 2 == 0 && solution.len() - index > OBVIOUS_PLIES {
                let (_, surprises) =
                    training::first_impression(&mut self.engine, &Setup::from(&game));
                total +=
                    surprises.iter().find(|ranked| ranked.0 == at).map_or(0.0, |ranked| ranked.1);
            }
            _ = game.play(at);
        }
        total
    }

    fn into_text(self) -> String {
        let mut text = format!("{HEADER}\n");
        for (grade, mut puzzles) in (1..).zip(self.grades) {
            puzzles.sort_by(|a, b| {
                a.moves().cmp(&b.moves()).then(a.difficulty.total_cmp(&b.difficulty))
            });
            for puzzle in puzzles {
                let solution = puzzle.game.settings().names(&puzzle.solution);
                _ = writeln!(
                    text,
                    "{grade};{};{};{solution}",
                    puzzle.moves(),
                    puzzle.game.to_text()
                );
            }
        }
        text
    }
}
