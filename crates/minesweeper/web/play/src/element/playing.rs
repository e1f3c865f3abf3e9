//! A game from its first click to its place in the history.

use super::{Context, Element, GameResult, Message};
use crate::session::Pause;
use crate::text;
use minesweeper::{Action, Outcome, Status};
use minesweeper_board::text::cell_sentence;
use web_history::{Added, ArchiveError, Head};
use web_kit::platform::now;
use web_kit::surface::Input;

/// On a board this large, saving and statistics take long enough to hold up the picture.
const LARGE_BOARD: usize = 20_000;
const LARGE_BOARD_SAVE_DELAY_MS: u32 = 250;

impl Element {
    pub(super) fn on_board(&mut self, input: Input, cx: &Context) {
        self.is_touched |= matches!(input, Input::TouchDown(_));
        if self.status().is_over() || self.session.pause().is_some() {
            self.board.input_state = Default::default();
            return;
        }
        self.board.input_options = self.chosen.input_options;
        let action = self.board.act(input, self.session.game().view());
        self.follow(input);
        if let Some(action) = action {
            self.act(action, cx);
        }
    }

    fn follow(&mut self, input: Input) {
        let (at, [left, right, middle]) = match input {
            Input::Mouse { at, buttons, .. } => (
                self.board.surface.viewport().in_cells(at),
                [buttons.left, buttons.right, buttons.middle],
            ),
            Input::TouchDown(cell)
            | Input::Tap(cell)
            | Input::LongPress(cell)
            | Input::Activate(cell) => {
                let centre =
                    web_kit::geometry::point(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5);
                (centre, [matches!(input, Input::TouchDown(_)), false, false])
            }
            _ => return,
        };
        self.session.follow(at.x, at.y, minesweeper::Buttons { left, right, middle }, now());
    }

    pub(super) fn act(&mut self, action: Action, cx: &Context) {
        if self.waits_for_deal(action) {
            return;
        }
        let Some(outcome) = self.session.play(action, now()) else { return };
        self.after_change(cx);
        if !outcome.changed {
            return;
        }
        self.tell_coach(outcome);
        if self.chosen.sound {
            self.speaker.play(action, outcome);
        }
        self.announce(action, outcome, cx);
        let has_ended = outcome.won || outcome.lost;
        if has_ended {
            // The result may take rows from the board, and the last move must stay in view.
            self.destination = Some(action.at());
        }
        let events = [
            ("start", outcome.started),
            ("change", true),
            ("win", outcome.won),
            ("loss", outcome.lost),
            ("finish", has_ended),
        ];
        for (name, _) in events.into_iter().filter(|&(_, happened)| happened) {
            cx.emit(name, self.status().name());
        }
    }

    fn announce(&self, action: Action, outcome: Outcome, cx: &Context) {
        cx.announce(&cell_sentence(self.view(), action.at()));
        match self.status() {
            Status::Won => cx.announce(text::WON.get()),
            Status::Lost => cx.announce(text::LOST.get()),
            _ if outcome.opened > 1 || matches!(action, Action::Chord(_)) => {
                cx.announce(&text::OPENED.fill(&[&outcome.opened]))
            }
            _ => {}
        }
    }

    /// Saving waits until the change is painted.
    pub(super) fn after_change(&mut self, cx: &Context) {
        let delay =
            if self.view().grid().cells() > LARGE_BOARD { LARGE_BOARD_SAVE_DELAY_MS } else { 0 };
        self.timers.save = Some(cx.after(delay, Message::Save));
        self.schedule_tick(cx);
    }

    pub(super) fn tick(&mut self, cx: &Context) {
        // So that a tab that is killed unwarned loses at most a second of its clock.
        if self.view().grid().cells() <= LARGE_BOARD {
            self.keep(cx);
        }
        self.schedule_tick(cx);
    }

    fn schedule_tick(&mut self, cx: &Context) {
        let until_next_second = 1000 - self.session.elapsed_ms(now()) % 1000;
        self.timers.tick =
            self.session.is_running().then(|| cx.after(until_next_second, Message::Tick));
    }

    pub(super) fn toggle_pause(&mut self, cx: &Context) {
        if self.session.pause().is_some() {
            self.resume(cx);
            cx.focus("[role=grid]");
        } else if self.session.is_running() {
            self.pause(Pause::Asked, cx);
            cx.announce(text::PAUSED.get());
        }
    }

    pub(super) fn pause(&mut self, why: Pause, cx: &Context) {
        // An idle tab must not overwrite what another has saved since.
        if self.session.is_running() || self.timers.save.is_some() {
            self.session.stop(why, now());
            self.board.input_state = Default::default();
            self.timers.tick = None;
            self.keep(cx);
        }
    }

    pub(super) fn resume(&mut self, cx: &Context) {
        self.session.resume(now());
        self.after_change(cx);
    }

    pub(super) fn keep(&mut self, cx: &Context) {
        self.timers.save = None;
        self.session.wind(now());
        match self.save.keep(&self.session) {
            Ok(()) => self.has_told_of_saving = false,
            Err(_) if self.has_told_of_saving => {}
            Err(error) => {
                self.problem = Some(error.text());
                self.has_told_of_saving = true;
            }
        }
        self.conclude(cx);
    }

    /// Puts a finished game in the history, which takes each game once however often it comes.
    pub(super) fn conclude(&mut self, cx: &Context) {
        let record = &self.session.record;
        let Some(summary) = self.result.is_none().then(|| record.summary()).flatten() else {
            return;
        };
        self.result = Some(GameResult { statistics: summary.statistics, is_best: false });
        let (id, sender) = (record.id(), cx.sender());
        let head = Head {
            game: web_history::Game::Minesweeper,
            id,
            category: &summary.category(),
            score: summary.ranked_time_ms(),
            summary: &summary.encode(),
        };
        web_history::add(head, &record.encode(), move |outcome| {
            sender.send(Message::Archived(id, outcome))
        });
    }

    pub(super) fn on_archived(
        &mut self,
        game: u64,
        outcome: Result<Added, ArchiveError>,
        cx: &Context,
    ) {
        match (outcome, &mut self.result) {
            (Ok(added), Some(result)) if added.is_best && game == self.session.record.id() => {
                result.is_best = true;
                cx.announce(text::NEW_BEST.get());
            }
            (Ok(_), _) => {}
            (Err(ArchiveError::Blocked), _) => self.problem = Some(text::NOT_IN_HISTORY_BLOCKED),
            (Err(ArchiveError::Full), _) => self.problem = Some(text::NOT_IN_HISTORY_FULL),
            (Err(_), _) => self.problem = Some(text::NOT_IN_HISTORY_DAMAGED),
        }
    }
}
