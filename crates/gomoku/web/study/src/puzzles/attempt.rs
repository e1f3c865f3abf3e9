//! One go at one puzzle.
//!
//! Moves on a line that is known to win are answered from that line. The engine judges the rest.

use super::hint::partners;
use crate::lines;
use crate::message::Action;
use crate::mode::Job;
use gomoku::{Game, PlayError, Point, Settings};
use gomoku_advice::PuzzleVerdict;
use gomoku_advice::puzzles::Puzzle;
use gomoku_advice::worker::{Answer, Task};
use gomoku_board::{Marks, Step, Tone};
use gomoku_session::progress::Solved;

/// Long enough to see one's own stone before the answer to it.
const REPLY_MS: u32 = 350;
const PLAYBACK_MS: u32 = 700;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Solving,
    /// Black has moved, and White is to answer.
    Judging,
    /// The move made with this many stones on the board does not win.
    Wrong {
        stones: usize,
    },
    Solved,
    /// The solution is asked for, and is not known from here yet.
    Seeking,
    Showing {
        is_playing: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    None,
    Stones,
    Point,
}

pub(super) struct Attempt {
    puzzle: Puzzle<'static>,
    /// The stones of the puzzle itself.
    pub(super) start: usize,
    pub(super) game: Game,
    /// A game that Black wins, from its first move. The player may have left it.
    pub(super) plan: Vec<Point>,
    pub(super) phase: Phase,
    pub(super) hint: Hint,
    /// Black's moves to the five, for each of Black's turns so far.
    moves_left: Vec<usize>,
    pub(super) was_helped: bool,
    /// It had been solved before this attempt.
    pub(super) is_repeat: bool,
}

impl Attempt {
    pub(super) fn new(puzzle: Puzzle<'static>) -> Self {
        let settings = Settings::default();
        let game = Game::from_text(settings, puzzle.moves).expect("a test plays every puzzle");
        Self {
            puzzle,
            start: game.moves().len(),
            plan: [game.moves(), &lines::points(settings, puzzle.solution)].concat(),
            game,
            phase: Phase::Solving,
            hint: Hint::None,
            moves_left: vec![puzzle.win_in_moves.into()],
            was_helped: false,
            is_repeat: false,
        }
    }

    pub(super) fn result(&self) -> Solved {
        if self.was_helped { Solved::WithHelp } else { Solved::Alone }
    }

    pub(super) fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::Showing { .. })
    }

    pub(super) fn moves_left(&self) -> usize {
        self.moves_left[self.moves_left.len() - 1]
    }

    /// Whether Black's last move wins, but by a longer way than there was.
    pub(super) fn took_detour(&self) -> bool {
        matches!(self.moves_left[..], [.., before, now] if now >= before)
    }

    /// The plan's next move, while the game follows the plan.
    fn planned(&self) -> Option<Point> {
        self.plan.strip_prefix(self.game.moves())?.first().copied()
    }

    /// The winning move and the stones that it works with, once a hint is asked for and known.
    pub(super) fn hinted(&self) -> Option<(Point, Vec<Point>)> {
        let at = self.planned().filter(|_| self.hint != Hint::None)?;
        Some((at, partners(self.game.board(), at)))
    }

    pub(super) fn choose(&mut self, at: Point) -> Result<(), PlayError> {
        match self.phase {
            Phase::Solving => {
                self.game.play(at)?;
                self.phase = Phase::Judging;
                self.hint = Hint::None;
                if self.game.is_over() {
                    self.phase = Phase::Solved;
                    self.plan = self.game.moves().to_vec();
                }
            }
            Phase::Wrong { .. } => self.take_back(),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn act(&mut self, action: &Action) {
        let stones = self.game.moves().len();
        match *action {
            Action::TakeBack => self.take_back(),
            Action::Restart => self.restart(),
            Action::Hint if self.phase == Phase::Solving => {
                self.hint = if self.hint == Hint::None { Hint::Stones } else { Hint::Point };
                self.was_helped = true;
            }
            Action::ShowSolution if !self.is_finished() => {
                self.take_back();
                self.phase = Phase::Seeking;
                self.hint = Hint::None;
                self.was_helped = true;
                self.show_if_known();
            }
            Action::GoToStones(stones) => self.browse(stones),
            Action::Step(Step::First) => self.browse(0),
            Action::Step(Step::Previous) => self.browse(stones - 1),
            Action::Step(Step::Next) => self.browse(stones + 1),
            Action::Step(Step::Last) => self.browse(usize::MAX),
            _ => {}
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        let (game, is_known) = (&self.game, self.planned().is_some());
        match self.phase {
            Phase::Judging if is_known => Some(Job::pause(game, REPLY_MS)),
            Phase::Judging => Some(Job::request(game, Task::PuzzleMove, REPLY_MS)),
            Phase::Showing { is_playing: true } if is_known => Some(Job::pause(game, PLAYBACK_MS)),
            Phase::Seeking => Some(Job::request(game, Task::Solution, 0)),
            Phase::Solving if self.hint != Hint::None && !is_known => {
                Some(Job::request(game, Task::Solution, 0))
            }
            _ => None,
        }
    }

    pub(super) fn play_planned(&mut self) {
        let Some(at) = self.planned() else { return };
        _ = self.game.play(at);
        if self.phase == Phase::Judging {
            self.carry_on(self.plan.len() - self.game.moves().len());
        }
    }

    pub(super) fn on_answer(&mut self, answer: Answer) {
        match answer {
            Answer::PuzzleMove(verdict) => self.on_verdict(verdict),
            Answer::Solution(line) => self.on_solution(&line),
            _ => {}
        }
    }

    fn on_verdict(&mut self, verdict: PuzzleVerdict) {
        match verdict {
            PuzzleVerdict::Wins { reply, win_in } => {
                _ = self.game.play(reply);
                self.carry_on(win_in as usize);
            }
            PuzzleVerdict::Fails { reply } => {
                self.phase = Phase::Wrong { stones: self.game.moves().len() - 1 };
                self.was_helped = true;
                if let Some(at) = reply {
                    _ = self.game.play(at);
                }
            }
            // A five is seen as it is played, and never sent to be judged.
            PuzzleVerdict::Solved => {}
        }
    }

    fn on_solution(&mut self, line: &[Point]) {
        if line.is_empty() {
            // The engine has lost the thread of a long detour. The puzzle's own line still holds.
            let (phase, hint) = (self.phase, self.hint);
            self.restart();
            self.phase = phase;
            self.hint = hint;
        } else {
            self.plan = [self.game.moves(), line].concat();
        }
        self.show_if_known();
    }

    fn carry_on(&mut self, plies_left: usize) {
        self.moves_left.push(plies_left.div_ceil(2));
        self.phase = Phase::Solving;
    }

    fn show_if_known(&mut self) {
        if self.phase == Phase::Seeking && self.planned().is_some() {
            self.phase = Phase::Showing { is_playing: true };
            self.play_planned();
        }
    }

    /// Returns to before a move that is wrong, or not judged yet.
    fn take_back(&mut self) {
        let stones = match self.phase {
            Phase::Wrong { stones } => stones,
            Phase::Judging => self.game.moves().len() - 1,
            _ => return,
        };
        while self.game.moves().len() > stones {
            self.game.undo();
        }
        self.phase = Phase::Solving;
    }

    fn restart(&mut self) {
        *self = Self {
            was_helped: self.was_helped,
            is_repeat: self.is_repeat,
            ..Self::new(self.puzzle)
        };
    }

    fn browse(&mut self, stones: usize) {
        let shown = &self.plan[..stones.clamp(self.start, self.plan.len())];
        if let (true, Ok(game)) = (self.is_finished(), Game::from_moves(Settings::default(), shown))
        {
            self.game = game;
            if let Phase::Showing { is_playing } = &mut self.phase {
                *is_playing = false;
            }
        }
    }

    pub(super) fn marks(&self) -> Marks {
        let mut marks = Marks::of(&self.game);
        marks.next = marks.next.filter(|_| self.phase == Phase::Solving);
        marks.numbered = self.game.moves()[self.start..].to_vec();
        if let Phase::Wrong { stones } = self.phase {
            marks.light(&self.game.moves()[stones..=stones], Tone::Danger);
        }
        if let Some((at, partners)) = self.hinted() {
            marks.light(&partners, Tone::Good);
            if self.hint == Hint::Point || partners.is_empty() {
                marks.target(at, Tone::Good);
            }
        }
        marks
    }
}
