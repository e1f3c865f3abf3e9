//! Checks a request and gives it to the engine.

use crate::replies;
use gomoku::{Color, Game};
use gomoku_engine::{Clock, Engine, Level, Limits, Setup};
use protocol::engine::*;

const HINT_NODES: u64 = 400_000;
/// A review shares these among its positions, within the bounds below.
const REVIEW_NODES: u64 = 4_000_000;
const FEWEST_NODES_A_POSITION: u64 = 10_000;
const MOST_NODES_A_POSITION: u64 = 120_000;
const SOLUTION_NODES: u64 = 700_000;
/// The first depths end within microseconds, far faster than a page can show them.
const MS_BETWEEN_REPORTS: u64 = 60;

/// JSON in and out. `report` is given each progress report.
pub fn answer(
    engine: &mut Engine,
    request: &str,
    clock: Clock,
    report: &mut dyn FnMut(String),
) -> String {
    let json = |reply: Reply| {
        serde_json::to_string(&reply).expect("replies hold only text and whole numbers")
    };
    let reply = read(request).and_then(|(game, ask)| {
        Job { engine, game, clock }.run(ask, &mut |reply| report(json(reply)))
    });
    json(reply.unwrap_or_else(Reply::Error))
}

fn bad_request(detail: impl ToString) -> Error {
    Error { kind: ErrorKind::BadRequest, detail: detail.to_string() }
}

fn game_over() -> Error {
    Error { kind: ErrorKind::GameOver, detail: "the game is over".into() }
}

fn read(request: &str) -> Result<(Game, Ask), Error> {
    if request.len() > LONGEST_REQUEST_BYTES {
        return Err(bad_request(format_args!(
            "a request may have at most {LONGEST_REQUEST_BYTES} bytes"
        )));
    }
    let Request { settings, moves, ask } = serde_json::from_str(request).map_err(bad_request)?;
    let game = Game::from_text(settings, &moves);
    Ok((game.map_err(|error| Error { kind: ErrorKind::BadMoves, detail: error.to_string() })?, ask))
}

struct Job<'a> {
    engine: &'a mut Engine,
    game: Game,
    clock: Clock<'a>,
}

impl Job<'_> {
    fn run(mut self, ask: Ask, report: &mut dyn FnMut(Reply)) -> Result<Reply, Error> {
        let settings = self.game.settings();
        match ask {
            Ask::Move { level, seed } => self.play(Level::new(level).map_err(bad_request)?, seed),
            Ask::Swap2 { level, seed } => self.swap2(Level::new(level).map_err(bad_request)?, seed),
            Ask::Hint => self.hint(),
            Ask::Analysis { lines, time_ms } => self.analyze(lines, time_ms, report),
            Ask::Review { resigned } => Ok(self.review(resigned, report)),
            Ask::PuzzleMove => {
                Ok(replies::puzzle_move(settings, self.engine.judge_puzzle_move(&self.game)))
            }
            Ask::Solution => {
                let line = self.engine.winning_line(&self.game, SOLUTION_NODES);
                Ok(Reply::Solution { moves: settings.names(&line.unwrap_or_default()) })
            }
            _ => Err(bad_request("this worker is older than the page")),
        }
    }

    fn play(&mut self, level: Level, seed: u64) -> Result<Reply, Error> {
        let analysis =
            self.engine.play(&Setup::from(&self.game), level, seed, level.limits(), self.clock);
        Ok(Reply::Move { point: self.game.settings().name(analysis.best().ok_or_else(game_over)?) })
    }

    fn swap2(&mut self, level: Level, seed: u64) -> Result<Reply, Error> {
        let decision = self.engine.swap2(&self.game, seed, level.limits(), self.clock);
        let decision = decision.ok_or_else(|| bad_request("the Swap2 opening is over"))?;
        Ok(Reply::Swap2 {
            choice: decision.choice,
            stones: self.game.settings().names(&decision.stones),
        })
    }

    fn hint(&mut self) -> Result<Reply, Error> {
        let mut limits = Limits::nodes(HINT_NODES);
        limits.time_ms = Some(Level::MOST_MS);
        // Asking twice gives the same hint.
        self.engine.forget();
        let hint = self.engine.hint(&self.game, limits, self.clock).ok_or_else(game_over)?;
        Ok(replies::hint(self.game.settings(), &hint))
    }

    fn analyze(
        &mut self,
        lines: u32,
        time_ms: u32,
        report: &mut dyn FnMut(Reply),
    ) -> Result<Reply, Error> {
        if !(1..=MOST_LINES).contains(&lines) {
            return Err(bad_request(format_args!("lines must be from 1 to {MOST_LINES}")));
        }
        if time_ms > LONGEST_ANALYSIS_MS {
            return Err(bad_request(format_args!("time_ms must be at most {LONGEST_ANALYSIS_MS}")));
        }
        let Self { engine, game, clock } = self;
        let mut next_report = MS_BETWEEN_REPORTS;
        let limits = Limits::time_ms(time_ms.into());
        let analysis =
            engine.analyze(&Setup::from(&*game), limits, lines as usize, clock, &mut |so_far| {
                if clock() >= next_report {
                    next_report = clock() + MS_BETWEEN_REPORTS;
                    report(replies::analysis(game, so_far, clock()));
                }
            });
        Ok(replies::analysis(game, &analysis, clock()))
    }

    fn review(&mut self, resigned: Option<Color>, report: &mut dyn FnMut(Reply)) -> Reply {
        if let Some(loser) = resigned {
            // A game that was already over keeps its result.
            _ = self.game.resign(loser);
        }
        let share = REVIEW_NODES / (self.game.moves().len() as u64 + 1);
        let nodes = share.clamp(FEWEST_NODES_A_POSITION, MOST_NODES_A_POSITION);
        let mut progress = |stones, score| report(Reply::Reviewed { stones: stones as u32, score });
        replies::review(self.game.settings(), self.engine.review(&self.game, nodes, &mut progress))
    }
}
