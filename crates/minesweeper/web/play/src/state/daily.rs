//! The board of the day, and which attempt at it is the first.

use super::State;
use crate::message::Context;
use daily::{Attempt, Date, Outcome};
use minesweeper::Status;
use minesweeper_session::attributes::{Deal, Source};
use minesweeper_session::{Session, daily_size};
use web_history::{Game::Minesweeper, attempts};
use web_kit::platform::{local_date, now, today, unix_ms};

impl State {
    /// Whether the attributes ask for a daily, or one is on the board.
    pub(crate) fn is_about_daily(&self) -> bool {
        let deal = &self.config.deal;
        self.session.day().is_some()
            || matches!(deal.source, Source::Daily(_)) && deal.size.is_none()
    }

    pub(super) fn deal_daily(&self, day: Date) -> Session {
        let asked =
            self.config.deal.size.filter(|_| matches!(self.config.deal.source, Source::Daily(_)));
        let mut session = Session::daily(day, asked.unwrap_or(daily_size(day)), unix_ms(), now());
        session.record.occasion.marks.known_board =
            session.day().is_none_or(|day| attempts::exists(Minesweeper, day));
        session
    }

    /// `day` is as it is written, or empty for today.
    pub(crate) fn go_to_daily(&mut self, day: &str, cx: &Context) {
        if cx.is_page() {
            let query = if day.is_empty() { "" } else { "?day=" };
            return cx.visit(&format!("minesweeper/daily/{query}{day}"));
        }
        self.flush(cx);
        let daily = Deal { source: Source::Daily(Date::read(day)), ..Deal::default() };
        if let Some(begun) = self.tab.find(&|session| daily.fits(session, today())) {
            let session = self.tab.resume(begun);
            return self.take_up(session, cx);
        }
        self.source = daily.source;
        self.deal_anew(cx);
    }

    /// Today's board gives way to the next, unless it has been begun.
    pub(crate) fn turn_the_day(&mut self, cx: &Context) {
        let occasion = self.session.record.occasion;
        let was_todays = occasion.daily == Some(local_date(occasion.unix_ms));
        if was_todays && occasion.daily != Some(today()) && self.status() == Status::Ready {
            self.source = Source::Daily(None);
            self.show_fresh_deal(cx);
            cx.emit("change", self.status().name());
        }
    }

    /// At the first open cell. Another tab may have begun the day since this one was dealt.
    pub(super) fn begin_attempt(&mut self) {
        let Some(day) = self.session.day() else { return };
        let occasion = &mut self.session.record.occasion;
        occasion.marks.known_board |= attempts::exists(Minesweeper, day);
        if !occasion.marks.known_board {
            let is_on_time = local_date(occasion.unix_ms) == day;
            attempts::put(Minesweeper, day, self.session.attempt(is_on_time));
        }
    }

    /// Starting again is no way to a better time.
    pub(super) fn carry_time_over(&self) {
        if let Some((day, begun)) = begun_attempt(&self.session) {
            let figure = begun.figure.saturating_add(self.session.elapsed_ms(now()));
            let had_hints = begun.had_hints || self.session.record.occasion.marks.hinted;
            attempts::put(Minesweeper, day, Attempt { figure, had_hints, ..begun });
        }
    }
}

fn begun_attempt(session: &Session) -> Option<(Date, Attempt)> {
    let day = session.day()?;
    Some((day, attempts::get(Minesweeper, day).filter(|it| it.outcome == Outcome::Begun)?))
}

/// The first game of a day to end decides it, in whichever tab, since a loss shows the mines.
pub(super) fn end_attempt(session: &Session) {
    let Some((day, begun)) = begun_attempt(session) else { return };
    let mut ended = session.attempt(begun.is_on_time);
    ended.had_hints |= begun.had_hints;
    if ended.outcome == Outcome::Won {
        ended.figure = ended.figure.saturating_add(begun.figure);
    }
    attempts::put(Minesweeper, day, ended);
}
