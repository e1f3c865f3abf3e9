//! A race: every seat clears its own copy of one board.

use minesweeper::{Action, Cell, Game, Layout, Outcome, Point, View, WinRule};

/// A racer may set or remove this many flags for each cell of the board.
const FLAGS_PER_CELL: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffBoard,
    TooManyFlags,
}

#[derive(Clone, Debug)]
pub struct Referee {
    /// One a seat.
    pub games: Vec<Game>,
}

impl Referee {
    /// Every seat begins with `first` open. `None` if that is off the board.
    pub fn new(layout: Layout, first: Point, win_rule: WinRule, seats: usize) -> Option<Self> {
        let mut game = Game::with_layout(layout, win_rule);
        game.play(Action::Open(first), 0).ok()?;
        Some(Self { games: vec![game; seats] })
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.games.first()?.secret_layout()
    }

    pub fn apply(&mut self, seat: usize, action: Action) -> Result<Outcome, Refusal> {
        let game = &mut self.games[seat];
        if matches!(action, Action::Flag(_)) && has_spent_flags(game) {
            return Err(Refusal::TooManyFlags);
        }
        if !game.view().grid().contains(action.at()) {
            return Err(Refusal::OffBoard);
        }
        // A game logs idle clicks too. Dropping them keeps the log within the board's size.
        if !could_change(game.view(), action) {
            return Ok(Outcome::default());
        }
        game.play(action, 0).map_err(|_| Refusal::OffBoard)
    }
}

/// Whether a click does anything. A racer's page, which may not know the mines, asks this too.
pub fn could_change(view: &View, action: Action) -> bool {
    view.get(action.at()).is_some_and(|cell| match action {
        Action::Open(_) => cell.can_open(),
        Action::Chord(at) => {
            let can_open = |near| view.get(near).is_some_and(Cell::can_open);
            view.can_chord(at) && view.grid().neighbours(at).any(can_open)
        }
        _ => cell.clue().is_none(),
    })
}

fn has_spent_flags(game: &Game) -> bool {
    let flags = game.log().iter().filter(|step| matches!(step.action, Action::Flag(_)));
    flags.count() >= FLAGS_PER_CELL * game.view().cells().len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use portable_rng::Rng;

    #[test]
    fn the_view_alone_tells_which_clicks_change_the_game() {
        let mut rng = Rng::new(7);
        for seed in 0..200 {
            let mut game = Game::new(minesweeper::Preset::Beginner.into(), seed);
            while !game.status().is_over() {
                let at = Point::new(rng.below(9) as u16, rng.below(9) as u16);
                let is_mine = game.secret_layout().is_some_and(|layout| layout.is_mine(at));
                let careful = if is_mine { Action::Flag } else { Action::Open };
                let action =
                    [careful, careful, Action::Chord, Action::Flag][rng.below(4) as usize](at);
                let expected = could_change(game.view(), action);
                assert_eq!(game.play(action, 0).unwrap().changed, expected, "{seed}: {action:?}");
            }
        }
    }
}
