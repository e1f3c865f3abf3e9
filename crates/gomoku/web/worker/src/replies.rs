//! The engine's answers in the protocol's words, which the page can use without linking the engine.

use gomoku::{Color, Game, Point, Settings};
use gomoku_engine::{self as engine, PuzzleVerdict};
use protocol::engine::*;

pub(crate) fn hint(settings: Settings, hint: &engine::Hint) -> Reply {
    let reason = match hint.reason {
        engine::Reason::MakeFive => Reason::MakeFive,
        engine::Reason::BlockFour => Reason::BlockFour,
        engine::Reason::OpenFour => Reason::OpenFour,
        engine::Reason::DoubleFour => Reason::DoubleFour,
        engine::Reason::FourThree => Reason::FourThree,
        engine::Reason::DoubleThree => Reason::DoubleThree,
        engine::Reason::ForcedWin => Reason::ForcedWin,
        engine::Reason::BlockOpenThree => Reason::BlockOpenThree,
        engine::Reason::PreventDoubleFour => Reason::PreventDoubleFour,
        engine::Reason::PreventFourThree => Reason::PreventFourThree,
        engine::Reason::PreventDoubleThree => Reason::PreventDoubleThree,
        engine::Reason::Four => Reason::Four,
        engine::Reason::OpenThree => Reason::OpenThree,
        engine::Reason::Build => Reason::Build,
        engine::Reason::Obstruct => Reason::Obstruct,
    };
    let (point, stones) = (settings.name(hint.point), settings.names(&hint.stones));
    Reply::Hint(Hint { point, reason, stones, win_in: hint.win_in })
}

pub(crate) fn analysis(game: &Game, analysis: &engine::Analysis, time_ms: u64) -> Reply {
    let sign = if game.to_move() == Color::Black { 1 } else { -1 };
    let line = |line: &engine::Line| Line {
        moves: game.settings().names(&line.moves),
        score: sign * line.score,
    };
    Reply::Analysis(Analysis {
        lines: analysis.lines.iter().map(line).collect(),
        depth: analysis.depth,
        nodes: analysis.nodes,
        time_ms: time_ms as u32,
    })
}

pub(crate) fn review(settings: Settings, review: engine::Review) -> Reply {
    let branch =
        |index: usize, line: &[Point]| Branch { stones: index as u32, line: settings.names(line) };
    Reply::Review(Review {
        scores: review.scores,
        best: settings.names(&review.best),
        losing_move: review.losing_move.map(|losing| branch(losing.index, &losing.better)),
        missed_wins: review
            .missed_wins
            .iter()
            .map(|missed| branch(missed.index, &missed.line))
            .collect(),
    })
}

pub(crate) fn puzzle_move(settings: Settings, verdict: PuzzleVerdict) -> Reply {
    let (verdict, reply, win_in) = match verdict {
        PuzzleVerdict::Solved => (Verdict::Solved, None, None),
        PuzzleVerdict::Wins { reply, win_in } => (Verdict::Wins, Some(reply), Some(win_in)),
        PuzzleVerdict::Fails { reply } => (Verdict::Fails, reply, None),
    };
    Reply::PuzzleMove(PuzzleMove { verdict, reply: reply.map(|at| settings.name(at)), win_in })
}
