//! What the page is told of a move.

use super::State;
use crate::message::Context;
use minesweeper::{Action, Outcome};
use minesweeper_board::cell_of;
use web_kit::Detail;

impl State {
    pub(super) fn fire_events(&self, action: Action, outcome: Outcome, cx: &Context) {
        let events = [
            ("start", outcome.started),
            ("change", true),
            ("win", outcome.won),
            ("loss", outcome.lost),
            ("finish", outcome.won || outcome.lost),
        ];
        let kind = match action {
            Action::Open(_) => "open",
            Action::Chord(_) => "chord",
            _ => "flag",
        };
        for (name, _) in events.into_iter().filter(|&(_, happened)| happened) {
            let detail = cx.emit(name, self.status().name());
            detail.cell(cell_of(action.at())).text("action", kind);
            if name == "finish" {
                self.add_figures(&detail);
            }
        }
    }

    /// Those of the card below the board.
    fn add_figures(&self, detail: &Detail) {
        detail.number("timeMs", self.session.elapsed_ms(0.0));
        let summary = self.session.record.summary();
        let Some(summary) = summary.filter(|it| !it.occasion.marks.given_position) else { return };
        let statistics = summary.statistics;
        let (board, clicks) = (statistics.board, statistics.clicks);
        let counts = [
            ("bbbv", Some(board.bbbv)),
            ("bbbvSolved", Some(statistics.bbbv_solved)),
            ("efficiency", statistics.efficiency_percent()),
            ("estimatedTimeMs", statistics.estimated_time_ms()),
            ("leftClicks", Some(clicks.left)),
            ("rightClicks", Some(clicks.right)),
            ("chords", Some(clicks.chords)),
            ("openings", Some(board.openings)),
            ("islands", Some(board.islands)),
        ];
        for (name, count) in counts {
            count.inspect(|&count| _ = detail.number(name, count));
        }
        if let Some(rate) = statistics.milli_bbbv_per_second() {
            detail.number("bbbvPerSecond", f64::from(rate) / 1000.0);
        }
    }
}
