//! Two players clear the same Minesweeper board, each on their own copy.

use super::defeat;
use crate::limits::FLAGS_PER_CELL;
use minesweeper::{Action as Click, Game, Layout, Point, Size, WinRule};
use protocol::room::{self, Action, HOST, Outcome, Reason, Refusal, Seat};

/// A board that can be cleared from `first` without a guess.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    pub(crate) layout: Layout,
    pub(crate) first: Point,
}

#[derive(Clone, Debug)]
pub(crate) struct Race {
    pub(super) size: Size,
    pub(super) win_rule: WinRule,
    /// `None` between a rematch and its new board.
    pub(super) games: Option<[Game; 2]>,
}

impl Race {
    pub(crate) fn new(deal: Deal, win_rule: WinRule) -> Self {
        let mut race = Self { size: deal.layout.size(), win_rule, games: None };
        race.supply(deal);
        race
    }

    pub(super) fn wanted_board(&self) -> Option<Size> {
        self.games.is_none().then_some(self.size)
    }

    pub(super) fn supply(&mut self, deal: Deal) {
        let mut game = Game::with_layout(deal.layout, self.win_rule);
        self.games = game.play(Click::Open(deal.first), 0).ok().map(|_| [game.clone(), game]);
    }

    pub(super) fn start_over(&mut self) {
        self.games = None;
    }

    pub(super) fn play(&mut self, seat: Seat, action: &Action) -> Result<Option<Outcome>, Refusal> {
        let game = &mut self.games.as_mut().ok_or(Refusal::NotNow)?[seat];
        let click = match *action {
            Action::Open(x, y) => Click::Open(Point::new(x, y)),
            Action::Chord(x, y) => Click::Chord(Point::new(x, y)),
            Action::Flag(..) if has_spent_flags(game) => return Err(Refusal::TooManyFlags),
            Action::Flag(x, y) => Click::Flag(Point::new(x, y)),
            _ => return Err(Refusal::NotNow),
        };
        // A game logs idle clicks too. Dropping them keeps the log within the board's size.
        let mut next = game.clone();
        let effect = next.play(click, 0).map_err(|_| Refusal::OffBoard)?;
        if effect.changed {
            *game = next;
        }
        let win = effect.won.then_some(Outcome { winner: Some(seat), reason: Reason::Cleared });
        Ok(win.or(effect.lost.then_some(defeat(seat, Reason::Mine))))
    }

    pub(super) fn snapshot(&self, sight: Sight, elapsed_ms: u32) -> room::Race {
        let games = self.games.as_ref().filter(|_| sight != Sight::Nothing);
        let is_shown = |seat| sight == Sight::Everything || sight == Sight::BoardOf(seat);
        let position = |seat| Some(games.filter(|_| is_shown(seat))?[seat].view().to_string());
        let layout = games.filter(|_| sight == Sight::Everything);
        room::Race {
            size: self.size.to_string(),
            opened: Seat::BOTH.map(|seat| games.map_or(0, |games| games[seat].opened())),
            elapsed_ms,
            positions: Seat::BOTH.map(position),
            layout: layout.and_then(layout_text),
        }
    }
}

/// How much of a race a visitor may see.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sight {
    Nothing,
    Progress,
    BoardOf(Seat),
    Everything,
}

fn has_spent_flags(game: &Game) -> bool {
    let flags = game.log().iter().filter(|step| matches!(step.action, Click::Flag(_)));
    flags.count() >= FLAGS_PER_CELL * game.view().cells().len()
}

pub(super) fn layout_text(games: &[Game; 2]) -> Option<String> {
    games[HOST].secret_layout().map(Layout::to_string)
}
