//! Two players clear the same Minesweeper board, each on their own copy.

use super::defeat;
use crate::limits::FLAGS_PER_CELL;
use minesweeper::{Action as Click, Game, Layout, Point, Size, WinRule};
use protocol::room::{self, Action, Outcome, Reason, Refusal, Seat};
use serde::{Deserialize, Serialize};

/// A board that can be cleared from `first` without a guess.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    pub(crate) layout: Layout,
    pub(crate) first: Point,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub(crate) struct Race {
    size: Size,
    win_rule: WinRule,
    /// `None` between a rematch and its new board.
    games: Option<[Game; 2]>,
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

fn layout_text(games: &[Game; 2]) -> Option<String> {
    games[Seat::Host].secret_layout().map(Layout::to_string)
}

/// A race on disk: the board and each racer's clicks, which are replayed when it is read.
#[derive(Serialize, Deserialize)]
struct Stored {
    size: String,
    win_rule: String,
    layout: Option<String>,
    /// `o` for open, `f` for flag or `c` for chord, then `x` and `y`.
    clicks: [Vec<(char, u16, u16)>; 2],
}

impl From<Race> for Stored {
    fn from(race: Race) -> Self {
        let write = |click: Click| {
            let kind = match click {
                Click::Open(_) => 'o',
                Click::Chord(_) => 'c',
                _ => 'f',
            };
            (kind, click.at().x, click.at().y)
        };
        let clicks = |game: &Game| game.log().iter().map(|step| write(step.action)).collect();
        Self {
            size: race.size.to_string(),
            win_rule: race.win_rule.to_string(),
            layout: race.games.as_ref().and_then(layout_text),
            clicks: race.games.map(|games| games.each_ref().map(clicks)).unwrap_or_default(),
        }
    }
}

impl TryFrom<Stored> for Race {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let win_rule = stored.win_rule.parse()?;
        let replay = |layout: &str, seat: Seat| -> Result<Game, Self::Error> {
            let mut game = Game::with_layout(layout.parse()?, win_rule);
            for &(kind, x, y) in &stored.clicks[seat] {
                let click = match kind {
                    'o' => Click::Open,
                    'c' => Click::Chord,
                    _ => Click::Flag,
                };
                game.play(click(Point::new(x, y)), 0)?;
            }
            Ok(game)
        };
        let games = match &stored.layout {
            Some(layout) => Some([replay(layout, Seat::Host)?, replay(layout, Seat::Guest)?]),
            None => None,
        };
        Ok(Self { size: stored.size.parse()?, win_rule, games })
    }
}
