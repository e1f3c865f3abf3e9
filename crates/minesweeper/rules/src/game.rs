//! One game, from the first click to the end.

use crate::layout::MINE;
use crate::{
    Action, Cell, Layout, Mines, Outcome, PlayError, Point, Settings, Status, Step, View, WinRule,
    deal, flood,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    seed: u64,
    layout: Option<Layout>,
    /// The click around which the seed dealt the layout; `None` if the layout was given.
    dealt_at: Option<Point>,
    view: View,
    log: Vec<Step>,
    /// The step that opened the first cell.
    first_step: Option<Step>,
    opened: u32,
    status: Status,
}

impl Game {
    /// A game whose mines are laid at the first click.
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self {
            settings,
            seed,
            layout: None,
            dealt_at: None,
            view: View::closed(settings.size.grid(), settings.size.mines()),
            log: Vec::new(),
            first_step: None,
            opened: 0,
            status: Status::Ready,
        }
    }

    /// A game on a given board, where even the first click can hit a mine.
    pub fn with_layout(layout: Layout, win_rule: WinRule) -> Self {
        let mut game = Self::new(Settings { win_rule, ..layout.size().into() }, 0);
        game.install(layout);
        game
    }

    /// Supplies the mines before the first cell is opened. Flags that are already set stay.
    pub fn lay(&mut self, layout: Layout) -> Result<(), PlayError> {
        let fits = match self.settings.size.mines() {
            Mines::Count(_) => layout.size() == self.settings.size,
            Mines::Density(_) => layout.grid() == self.view.grid,
        };
        if self.is_laid() {
            return Err(PlayError::AlreadyLaid);
        }
        fits.then(|| self.install(layout)).ok_or(PlayError::WrongSize)
    }

    /// The same board, closed again.
    pub fn retry(&self) -> Self {
        let mut game = Self { dealt_at: self.dealt_at, ..Self::new(self.settings, self.seed) };
        if let Some(layout) = &self.layout {
            game.install(layout.clone());
        }
        game
    }

    /// Logs and applies an action, also one that changes nothing.
    ///
    /// `time_ms` is read from any clock that stands still while the game is paused. A time
    /// before that of the last action counts as that one.
    pub fn play(&mut self, action: Action, time_ms: u32) -> Result<Outcome, PlayError> {
        if self.status.is_over() {
            return Err(PlayError::GameOver);
        }
        let cell = self.view.get(action.at()).ok_or(PlayError::OffBoard(action.at()))?;
        let step = Step { time_ms: time_ms.max(self.last_action_ms()), action };
        self.log.push(step);

        let mut outcome = Outcome::default();
        match action {
            Action::Open(at) => self.open(at, &mut outcome),
            Action::Chord(at) => self.chord(at, &mut outcome),
            Action::Flag(at) | Action::FlagOrQuestion(at) => {
                let marked = next_mark(cell, matches!(action, Action::FlagOrQuestion(_)));
                self.view.set(at, marked);
                outcome.changed = marked != cell;
            }
        }
        if self.status == Status::Ready && (outcome.opened > 0 || outcome.lost) {
            self.status = Status::Playing;
            self.first_step = Some(step);
            outcome.started = true;
        }
        outcome.won = !outcome.lost && self.is_cleared();
        if outcome.won || outcome.lost {
            self.finish(if outcome.won { Status::Won } else { Status::Lost });
        }
        Ok(outcome)
    }

    pub const fn settings(&self) -> Settings {
        self.settings
    }

    pub const fn seed(&self) -> u64 {
        self.seed
    }

    pub const fn status(&self) -> Status {
        self.status
    }

    pub const fn view(&self) -> &View {
        &self.view
    }

    pub fn log(&self) -> &[Step] {
        &self.log
    }

    /// Whether the mines have been dealt or given.
    pub const fn is_laid(&self) -> bool {
        self.layout.is_some()
    }

    /// The mines, once the game is over.
    pub fn final_layout(&self) -> Option<&Layout> {
        self.layout.as_ref().filter(|_| self.status.is_over())
    }

    /// The mines as soon as they are laid, for writing files. Not for anything a player sees.
    pub const fn secret_layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// How many safe cells are open.
    pub const fn opened(&self) -> u32 {
        self.opened
    }

    /// The first cell that was opened.
    pub fn first_click(&self) -> Option<Point> {
        self.first_step.map(|step| step.action.at())
    }

    /// The clock's reading when the first cell was opened.
    pub fn started_ms(&self) -> Option<u32> {
        self.first_step.map(|step| step.time_ms)
    }

    /// The clock's reading at the last action.
    pub fn last_action_ms(&self) -> u32 {
        self.log.last().map_or(0, |step| step.time_ms)
    }

    /// What the timer shows when the clock reads `now_ms`. It stops when the game ends.
    pub fn elapsed_ms(&self, now_ms: u32) -> u32 {
        let until = if self.status.is_over() { 0 } else { now_ms }.max(self.last_action_ms());
        self.started_ms().map_or(0, |started| until - started)
    }

    pub(crate) const fn dealt_at(&self) -> Option<Point> {
        self.dealt_at
    }

    /// Lays the mines as a first click at `first` would.
    pub fn deal_at(&mut self, first: Point) {
        self.install(deal(self.settings.size, self.settings.start, first, self.seed));
        self.dealt_at = Some(first);
    }

    fn install(&mut self, layout: Layout) {
        self.view.mines = Mines::Count(layout.mine_count());
        self.layout = Some(layout);
    }

    fn open(&mut self, at: Point, outcome: &mut Outcome) {
        let index = self.view.grid.index(at);
        if !self.view.cells[index].can_open() {
            return;
        }
        if !self.is_laid() {
            self.deal_at(at);
        }
        outcome.changed = true;
        match &self.layout {
            Some(layout) if !layout.is_mine(at) => {
                let opened = flood::open(layout, &mut self.view.cells, index);
                self.opened += opened;
                outcome.opened += opened;
            }
            _ => {
                self.view.cells[index] = Cell::Hit;
                outcome.lost = true;
            }
        }
    }

    fn chord(&mut self, at: Point, outcome: &mut Outcome) {
        if self.view.can_chord(at) {
            for near in self.view.grid.neighbours(at) {
                self.open(near, outcome);
            }
        }
    }

    fn is_cleared(&self) -> bool {
        let mines = self.view.mine_count();
        self.status == Status::Playing
            && (self.opened + mines) as usize == self.view.cells.len()
            && (self.settings.win_rule == WinRule::Clear || self.view.flags == mines)
    }

    /// Flags the remaining mines after a win, and shows mines and wrong flags after a loss.
    fn finish(&mut self, status: Status) {
        self.status = status;
        let Some(layout) = &self.layout else { return };
        let won = status == Status::Won;
        let (counts, cells) = (layout.counts(), self.view.cells.as_mut_slice());
        let mut index = 0;
        while index < cells.len() {
            if counts[index] >= MINE && cells[index].can_open() {
                cells[index] = if won { Cell::Flagged } else { Cell::Mine };
            } else if counts[index] < MINE && matches!(cells[index], Cell::Flagged) {
                cells[index] = Cell::WrongFlag;
            }
            index += 1;
        }
        if won {
            self.view.flags = layout.mine_count();
        }
    }
}

const fn next_mark(cell: Cell, question_marks: bool) -> Cell {
    match cell {
        Cell::Closed => Cell::Flagged,
        Cell::Flagged if question_marks => Cell::Question,
        Cell::Flagged => Cell::Closed,
        Cell::Question if question_marks => Cell::Closed,
        Cell::Question => Cell::Flagged,
        other => other,
    }
}
