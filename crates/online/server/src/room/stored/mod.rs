//! A room on disk, as JSON. These types are the format, so the live ones and the wire's can change
//! freely. A change here needs a step in `storage/migrations.rs`, and a fixture.

mod duel;
mod race;

use super::seats::{self, Token};
use crate::room as live;
use protocol::room as wire;
use serde::{Deserialize, Serialize};

type Damage = Box<dyn std::error::Error>;

/// Declares the stored twin of a plain enum, with the name of each value spelled out.
macro_rules! stored_enum {
    ($name:ident { $($value:ident = $text:literal),+ }) => {
        #[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
        enum $name { $(#[serde(rename = $text)] $value),+ }

        impl From<wire::$name> for $name {
            fn from(live: wire::$name) -> Self {
                match live { $(wire::$name::$value => Self::$value),+ }
            }
        }

        impl From<$name> for wire::$name {
            fn from(stored: $name) -> Self {
                match stored { $($name::$value => Self::$value),+ }
            }
        }
    };
}

stored_enum!(Seat { First = "host", Second = "guest" });
stored_enum!(Offer { Draw = "draw", TakeBack = "take-back", Rematch = "rematch" });
stored_enum!(Reason {
    Line = "line",
    NoMoveLeft = "no-move-left",
    Agreed = "agreed",
    Resigned = "resigned",
    Time = "time",
    Absent = "absent",
    Cleared = "cleared",
    Mine = "mine"
});

#[derive(Serialize, Deserialize)]
struct Room {
    table: Table,
    players: [Option<Player>; 2],
    progress: Progress,
    offer: Option<(Seat, Offer)>,
    stage: u32,
    round: u32,
    created: u64,
    touched: u64,
}

#[derive(Serialize, Deserialize)]
enum Table {
    #[serde(rename = "gomoku", skip_serializing)]
    DuelVersion1(duel::Version1),
    #[serde(rename = "gomoku-2")]
    Duel(duel::Duel),
    #[serde(rename = "minesweeper")]
    Race(race::Race),
}

#[derive(Serialize, Deserialize)]
struct Player {
    token: String,
    name: String,
    applied: u32,
    wins: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Progress {
    Waiting,
    Playing { since: u64 },
    Over { outcome: Outcome, lasted: u64 },
    Closed,
}

#[derive(Serialize, Deserialize)]
struct Outcome {
    winner: Option<Seat>,
    reason: Reason,
}

impl live::Room {
    pub(crate) fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(&Room {
            table: match &self.table {
                live::Table::Gomoku(duel) => Table::Duel(duel.as_ref().into()),
                live::Table::Minesweeper(race) => Table::Race(race.as_ref().into()),
            },
            players: self.players.clone().map(|player| player.map(Into::into)),
            progress: self.progress.into(),
            offer: self.offer.map(|(seat, offer)| (seat.into(), offer.into())),
            stage: self.stage,
            round: self.round,
            created: self.created,
            touched: self.touched,
        })
    }

    /// Every move is judged again.
    pub(crate) fn from_json(json: &str) -> Result<Self, Damage> {
        let Room { table, players: [host, guest], progress, offer, stage, round, created, touched } =
            serde_json::from_str(json)?;
        let table = match table {
            Table::DuelVersion1(duel) => live::Table::Gomoku(Box::new(duel.upgrade().try_into()?)),
            Table::Duel(duel) => live::Table::Gomoku(Box::new(duel.try_into()?)),
            Table::Race(race) => live::Table::Minesweeper(Box::new(race.try_into()?)),
        };
        let seated = |player: Option<Player>| player.map(TryInto::try_into).transpose();
        let players = [seated(host)?, seated(guest)?];
        let offer = offer.map(|(seat, offer)| (seat.into(), offer.into()));
        Ok(Self {
            table,
            players,
            progress: progress.into(),
            offer,
            stage,
            round,
            created,
            touched,
        })
    }
}

impl From<seats::Player> for Player {
    fn from(seats::Player { token, name, applied, wins }: seats::Player) -> Self {
        Self { token: token.0, name, applied, wins }
    }
}

impl TryFrom<Player> for seats::Player {
    type Error = Damage;

    fn try_from(Player { token, name, applied, wins }: Player) -> Result<Self, Damage> {
        let token = Token::new(token).ok_or("a seat's token is malformed")?;
        Ok(Self { token, name, applied, wins })
    }
}

impl From<live::Progress> for Progress {
    fn from(progress: live::Progress) -> Self {
        match progress {
            live::Progress::Waiting => Self::Waiting,
            live::Progress::Playing { since } => Self::Playing { since },
            live::Progress::Over { outcome: wire::Outcome { winner, reason }, lasted } => {
                let outcome = Outcome { winner: winner.map(Into::into), reason: reason.into() };
                Self::Over { outcome, lasted }
            }
            live::Progress::Closed => Self::Closed,
        }
    }
}

impl From<Progress> for live::Progress {
    fn from(progress: Progress) -> Self {
        match progress {
            Progress::Waiting => Self::Waiting,
            Progress::Playing { since } => Self::Playing { since },
            Progress::Over { outcome: Outcome { winner, reason }, lasted } => {
                let outcome =
                    wire::Outcome { winner: winner.map(Into::into), reason: reason.into() };
                Self::Over { outcome, lasted }
            }
            Progress::Closed => Self::Closed,
        }
    }
}
