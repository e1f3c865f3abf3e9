//! Graded puzzles: Black to win by force.

mod attempt;
mod daily;
mod hint;
mod panel;
mod stored;
#[cfg(test)]
mod tests;

use crate::message::{Action, Message};
use crate::mode::{Job, Mode, PanelOptions};
use attempt::{Attempt, Phase};
use gomoku::{Game, PlayError, Point};
use gomoku_advice::puzzles::{Puzzle, puzzles};
use gomoku_advice::worker::Answer;
use gomoku_board::{Look, Marks};
use gomoku_session::progress::{self, Problem, Progress, Solved};
use web_kit::dom::Node;

const FILE: &str = include_str!("../../../../engine/data/puzzles.txt");

pub(crate) struct Puzzles {
    all: Vec<Puzzle<'static>>,
    /// What the progress knows each puzzle by.
    ids: Vec<u32>,
    progress: Progress,
    problem: Option<Problem>,
    place: usize,
    attempt: Attempt,
    daily: Option<daily::Daily>,
    /// The address names a puzzle or a day that there is not.
    is_unknown: bool,
}

impl Puzzles {
    /// `id` is as an address has it.
    pub(crate) fn load(id: Option<&str>) -> Self {
        let (progress, problem) = stored::load();
        let mut puzzles = Self { problem, ..Self::new(progress) };
        if let Some(id) = id {
            let id = u32::from_str_radix(id, 16).ok();
            let place = puzzles.ids.iter().position(|&known| Some(known) == id);
            puzzles.open(place.unwrap_or(puzzles.place));
            puzzles.is_unknown = place.is_none();
        }
        puzzles
    }

    /// Opens on the first unsolved puzzle after the one solved last.
    fn new(progress: Progress) -> Self {
        let all = puzzles(FILE).expect("a test reads the file that is built in");
        let ids: Vec<_> = all.iter().map(|puzzle| progress::id_of(puzzle.moves)).collect();
        let latest = ids.iter().position(|&id| Some(id) == progress.latest());
        let attempt = Attempt::new(all[0]);
        let mut puzzles = Self {
            all,
            ids,
            progress,
            problem: None,
            place: 0,
            attempt,
            daily: None,
            is_unknown: false,
        };
        puzzles.open(puzzles.unsolved_from(latest.map_or(0, |place| place + 1)));
        puzzles
    }

    fn open(&mut self, place: usize) {
        if let Some(&puzzle) = self.all.get(place) {
            self.place = place;
            self.attempt = Attempt::new(puzzle);
        }
    }

    fn was_solved(&self, place: usize) -> bool {
        self.progress.result(self.ids[place]) > Some(Solved::NotYet)
    }

    /// Help is stored at once, so that neither a reload nor another tab can forget it.
    fn note_help(&mut self) {
        self.note_attempt();
        if self.attempt.was_helped && self.progress.result(self.ids[self.place]).is_none() {
            self.progress.add(self.ids[self.place], Solved::NotYet);
            self.problem = stored::keep(&mut self.progress).err();
        }
    }

    /// Goes round to the start. With all of them solved, it is simply the one at `place`.
    fn unsolved_from(&self, place: usize) -> usize {
        let count = self.all.len();
        let mut round = (place..place + count).map(|place| place % count);
        round.find(|&place| !self.was_solved(place)).unwrap_or(place % count)
    }

    fn places_of(&self, grade: u8) -> std::ops::Range<usize> {
        let end_of = |grade| self.all.partition_point(|puzzle| puzzle.grade <= grade);
        end_of(grade - 1)..end_of(grade)
    }
}

impl Mode for Puzzles {
    fn game(&self) -> &Game {
        &self.attempt.game
    }

    fn marks(&self) -> Marks {
        self.attempt.marks()
    }

    fn previews(&self, at: Point) -> bool {
        self.attempt.phase == Phase::Solving && self.game().check(at).is_ok()
    }

    fn choose(&mut self, at: Point) -> Result<(), PlayError> {
        let was_solved = self.attempt.phase == Phase::Solved;
        self.attempt.choose(at)?;
        self.note_attempt();
        if !was_solved && self.attempt.phase == Phase::Solved {
            let id = self.ids[self.place];
            let before = self.progress.result(id).max(stored::load().0.result(id));
            self.attempt.was_helped |= before == Some(Solved::NotYet);
            self.attempt.is_repeat = before.is_some();
            self.progress.add(id, self.attempt.result());
            self.problem = stored::keep(&mut self.progress).err();
        }
        Ok(())
    }

    fn act(&mut self, action: Action) {
        self.is_unknown = false;
        match action {
            Action::Midnight => self.turn_the_day(),
            Action::OpenPuzzle(place) if place != self.place => self.open(place),
            Action::OpenGrade(grade) => {
                let places = self.places_of(grade);
                let unsolved = places.clone().find(|&place| !self.was_solved(place));
                self.open(unsolved.unwrap_or(places.start));
            }
            Action::NextPuzzle => self.open(self.unsolved_from(self.place + 1)),
            action => self.attempt.act(&action),
        }
        self.note_help();
    }

    fn job(&self) -> Option<Job> {
        self.attempt.job()
    }

    fn on_answer(&mut self, answer: Answer, _: bool) {
        self.attempt.on_answer(answer);
        self.note_help();
    }

    fn on_pause_over(&mut self) {
        self.attempt.play_planned();
    }

    fn puzzle(&self) -> Option<u32> {
        self.daily.is_none().then(|| self.ids[self.place])
    }

    fn is_solved(&self) -> bool {
        self.attempt.phase == Phase::Solved && self.attempt.game.is_over()
    }

    fn speech(&self, look: Look) -> String {
        panel::speech(self, look)
    }

    fn panel(&self, options: PanelOptions) -> Node<Message> {
        panel::view(self, options.look)
    }
}
