//! A race on disk: the board and each racer's clicks, which are replayed when it is read.

use super::Damage;
use crate::room as live;
use minesweeper::{Action, Game, Point};
use minesweeper_session::Referee;
use serde::{Deserialize, Serialize};

/// `o` for open, `f` for flag or `c` for chord, then `x` and `y`.
type Click = (char, u16, u16);

#[derive(Serialize, Deserialize)]
pub(super) struct Race {
    size: String,
    win_rule: String,
    layout: Option<String>,
    clicks: [Vec<Click>; 2],
}

impl From<&live::Race> for Race {
    fn from(race: &live::Race) -> Self {
        let write = |click: Action| {
            let kind = match click {
                Action::Open(_) => 'o',
                Action::Chord(_) => 'c',
                _ => 'f',
            };
            (kind, click.at().x, click.at().y)
        };
        let clicks = |game: &Game| game.log().iter().map(|step| write(step.action)).collect();
        Self {
            size: race.size.to_string(),
            win_rule: race.win_rule.to_string(),
            layout: race.referee.as_ref().and_then(Referee::layout).map(ToString::to_string),
            clicks: [0, 1]
                .map(|seat| race.referee.as_ref().map_or(Vec::new(), |it| clicks(&it.games[seat]))),
        }
    }
}

impl TryFrom<Race> for live::Race {
    type Error = Damage;

    fn try_from(stored: Race) -> Result<Self, Damage> {
        let win_rule = stored.win_rule.parse()?;
        let replay = |layout: &str, clicks: &[Click]| -> Result<Game, Damage> {
            let mut game = Game::with_layout(layout.parse()?, win_rule);
            for &(kind, x, y) in clicks {
                let click = match kind {
                    'o' => Action::Open,
                    'c' => Action::Chord,
                    _ => Action::Flag,
                };
                game.play(click(Point::new(x, y)), 0)?;
            }
            Ok(game)
        };
        let [host, guest] = &stored.clicks;
        let referee = match &stored.layout {
            Some(layout) => {
                Some(Referee { games: vec![replay(layout, host)?, replay(layout, guest)?] })
            }
            None => None,
        };
        Ok(Self { size: stored.size.parse()?, win_rule, referee })
    }
}
