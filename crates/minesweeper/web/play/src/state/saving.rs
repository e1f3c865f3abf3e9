//! The game as a document: saving it, following other tabs, and its place in the history.

use super::{GameResult, State};
use crate::message::{Context, Message};
use crate::text;
use documents::Change;
use minesweeper::Summary;
use minesweeper_session::{Pause, Session};
use web_history::sitting::Outcome;
use web_history::{Added, ArchiveError, Head, Tab};
use web_kit::platform::now;

/// On a board this large, saving and statistics take long enough to hold up the picture.
const LARGE_BOARD: usize = 20_000;
const LARGE_BOARD_SAVE_DELAY_MS: u32 = 250;

impl State {
    pub(super) fn has_large_board(&self) -> bool {
        self.view().grid().cells() > LARGE_BOARD
    }

    /// Saving waits until the change is painted.
    pub(super) fn after_change(&mut self, change: Change, cx: &Context) {
        let delay = if self.has_large_board() { LARGE_BOARD_SAVE_DELAY_MS } else { 0 };
        let change = self.take_unsaved(change);
        self.timers.save = Some((cx.after(delay, Message::Save), change));
        self.schedule_tick(cx);
    }

    fn take_unsaved(&mut self, change: Change) -> Change {
        self.timers.save.take().map_or(change, |(_, earlier)| earlier.max(change))
    }

    /// Saves now whatever was waiting.
    pub(super) fn flush(&mut self, cx: &Context) {
        if self.timers.save.is_some() {
            self.keep(Change::Clock, cx);
        }
    }

    pub(super) fn keep(&mut self, change: Change, cx: &Context) {
        let change = self.take_unsaved(change);
        self.session.wind(now());
        self.tab.save(&mut self.session, change);
        self.tell_problem();
        self.conclude(cx);
    }

    pub(super) fn tell_problem(&mut self) {
        self.problem = web_history::take_problem(&mut self.tab).or(self.problem);
    }

    pub(crate) fn catch_up(&mut self, cx: &Context) {
        self.follow_tab(Tab::catch_up, cx);
    }

    pub(crate) fn on_shown(&mut self, cx: &Context) {
        self.follow_tab(Tab::reopen, cx);
        if self.session.pause() == Some(Pause::Hidden) {
            self.resume(cx);
        }
        self.turn_the_day(cx);
    }

    fn follow_tab(&mut self, ahead: fn(&mut Tab) -> Option<Session>, cx: &Context) {
        self.flush(cx);
        if self.tab.forget_deleted() {
            self.show_fresh_deal(cx);
        } else if let Some(session) = ahead(&mut self.tab) {
            self.seat(session, cx);
        } else {
            return;
        }
        cx.emit("change", self.status().name());
    }

    /// Puts a finished game in the history, which takes each game once however often it comes.
    pub(super) fn conclude(&mut self, cx: &Context) {
        let record = &self.session.record;
        let Some(summary) = self.result.is_none().then(|| record.summary()).flatten() else {
            return;
        };
        // Or a reload would put the game back into a history that was deleted.
        let is_archiving = self.tab.state() != documents::State::Finished;
        let statistics = summary.statistics;
        self.result =
            Some(GameResult { statistics, is_best: false, is_archiving, wants_review: false });
        if is_archiving {
            add_to_history(&self.session, self.tab.version(), cx);
            self.add_to_sitting(summary);
        }
    }

    fn add_to_sitting(&mut self, summary: Summary) {
        let (outcome, figure) = if summary.won {
            (Outcome::Won, text::seconds(summary.statistics.time_ms))
        } else {
            (Outcome::Lost, format!("{}%", self.session.cleared_percent()))
        };
        if !summary.is_false_start() && !summary.occasion.marks.given_position {
            self.sitting.add(outcome, self.session.history_id(), &figure);
        }
    }

    pub(super) fn archive_for_closed_page(&self, cx: &Context) {
        if let Some((session, version)) = self.tab.last_elsewhere() {
            add_to_history(&session, version, cx);
        }
    }

    pub(super) fn on_archived(
        &mut self,
        version: (u64, u64),
        outcome: Result<Added, ArchiveError>,
        cx: &Context,
    ) {
        let added = match outcome {
            Ok(added) => added,
            Err(error) => {
                return self.problem = Some(match error {
                    ArchiveError::Blocked => text::NOT_IN_HISTORY_BLOCKED,
                    ArchiveError::Full => text::NOT_IN_HISTORY_FULL,
                    ArchiveError::Busy | ArchiveError::Newer => error.text(),
                    ArchiveError::Damaged => text::NOT_IN_HISTORY_DAMAGED,
                });
            }
        };
        self.tab.finish(version);
        web_history::ask_to_persist(cx, Message::TellOfRisk(true));
        if let Some(result) =
            self.result.as_mut().filter(|_| added.is_best && version.0 == self.tab.id())
        {
            result.is_best = true;
            self.board.surface.show_best(cx);
            cx.announce(text::NEW_BEST.get());
        }
    }
}

/// Does nothing with a game that has not ended. One from a given position is only put away.
fn add_to_history(session: &Session, version: (u64, u64), cx: &Context) {
    let (Some(summary), sender) = (session.record.summary(), cx.sender()) else { return };
    if summary.occasion.marks.given_position {
        return sender.send(Message::Archived(version, Ok(Added::default())));
    }
    super::daily::end_attempt(session);
    let head = Head {
        game: web_history::Game::Minesweeper,
        id: session.history_id(),
        category: &summary.category(),
        score: summary.ranked_time_ms(),
        summary: &summary.encode(),
    };
    web_history::add(head, &session.record.encode(), move |outcome| {
        sender.send(Message::Archived(version, outcome))
    });
}
