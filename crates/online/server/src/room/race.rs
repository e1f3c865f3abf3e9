//! Two players clear the same Minesweeper board, each on their own copy.

use super::defeat;
use minesweeper::{Action as Click, Layout, Point, Size, WinRule};
use minesweeper_session::{self as session, Referee};
use protocol::room::{self, Action, Outcome, Reason, Refusal, Seat};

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
    pub(super) referee: Option<Referee>,
}

impl Race {
    pub(crate) fn new(deal: Deal, win_rule: WinRule) -> Self {
        let mut race = Self { size: deal.layout.size(), win_rule, referee: None };
        race.supply(deal);
        race
    }

    pub(super) fn wanted_board(&self) -> Option<Size> {
        self.referee.is_none().then_some(self.size)
    }

    pub(super) fn supply(&mut self, deal: Deal) {
        self.referee = Referee::new(deal.layout, deal.first, self.win_rule, Seat::BOTH.len());
    }

    pub(super) fn start_over(&mut self) {
        self.referee = None;
    }

    pub(super) fn play(&mut self, seat: Seat, action: &Action) -> Result<Option<Outcome>, Refusal> {
        let referee = self.referee.as_mut().ok_or(Refusal::NotNow)?;
        let click = match *action {
            Action::Open(x, y) => Click::Open(Point::new(x, y)),
            Action::Chord(x, y) => Click::Chord(Point::new(x, y)),
            Action::Flag(x, y) => Click::Flag(Point::new(x, y)),
            _ => return Err(Refusal::NotNow),
        };
        let effect = referee.apply(seat as usize, click).map_err(|refusal| match refusal {
            session::Refusal::OffBoard => Refusal::OffBoard,
            session::Refusal::TooManyFlags => Refusal::TooManyFlags,
        })?;
        let win = effect.won.then_some(Outcome { winner: Some(seat), reason: Reason::Cleared });
        Ok(win.or(effect.lost.then_some(defeat(seat, Reason::Mine))))
    }

    pub(super) fn snapshot(&self, sight: Sight, elapsed_ms: u32) -> room::Race {
        let referee = self.referee.as_ref().filter(|_| sight != Sight::Nothing);
        let game = |seat: Seat| referee?.games.get(seat as usize);
        let is_shown = |seat| sight == Sight::Everything || sight == Sight::BoardOf(seat);
        let position = |seat| Some(game(seat).filter(|_| is_shown(seat))?.view().to_string());
        let layout = referee.filter(|_| sight == Sight::Everything).and_then(Referee::layout);
        room::Race {
            size: self.size.to_string(),
            needs_flags: self.win_rule == WinRule::Flags,
            opened: Seat::BOTH.map(|seat| game(seat).map_or(0, |game| game.opened())),
            elapsed_ms,
            positions: Seat::BOTH.map(position),
            layout: layout.map(Layout::to_string),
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
