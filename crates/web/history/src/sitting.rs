//! The games that have ended in this tab, for the margin of a wide page.
//!
//! `sessionStorage` holds a line for each, the latest first: its outcome, its id in the history, and
//! its figure as it was shown. It ends with the tab, so it has no version.

use crate::Game;
use documents::Area;
use web_kit::Services;
use web_kit::dom::{Node, el};
use web_kit::i18n::Text;
use web_kit::platform::storage;

web_kit::messages! {
    in "sitting";
    TITLE(won, games);
    WON;
    LOST;
    DRAWN;
    PLAYED;
}

const OUTCOMES: [Text; 4] = [WON, LOST, DRAWN, PLAYED];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
    /// Between two people, neither of whom is "you".
    Played,
}

pub struct Sitting {
    key: String,
    /// What a game's id is added to.
    address: String,
    lines: String,
}

impl Sitting {
    pub fn load(game: Game, page: &str, cx: &Services) -> Self {
        let key = format!("{}.sitting", game.name());
        let lines = storage::read_in(Area::Tab, &key).ok().flatten().unwrap_or_default();
        let address = cx.page_url(page);
        let joint = if address.ends_with('/') { '?' } else { '&' };
        Self { key, address: format!("{address}{joint}game="), lines }
    }

    /// A game is listed once, however often it comes.
    pub fn add(&mut self, outcome: Outcome, id: u64, figure: &str) {
        let line = format!("{} {id} {figure}\n", outcome as u8);
        if storage::is_on() && !self.lines.split_inclusive('\n').any(|known| known == line) {
            self.lines.insert_str(0, &line);
            _ = storage::write_in(Area::Tab, &self.key, &self.lines);
        }
    }

    pub fn view<M>(&self, rows: usize) -> Option<Node<M>> {
        let games = || {
            self.lines.split('\n').filter_map(|line| {
                let (outcome, rest) = line.split_once(' ')?;
                Some((*OUTCOMES.get(outcome.parse::<usize>().ok()?)?, rest.split_once(' ')?))
            })
        };
        games().next()?;
        let row = |(outcome, (id, figure)): (Text, (&str, &str))| {
            el("a")
                .attr("href", format!("{}{id}", self.address))
                .class_if("won", outcome == WON)
                .child(el("span").text(outcome))
                .text(figure.to_owned())
        };
        let title = TITLE.fill(&[&games().filter(|game| game.0 == WON).count(), &games().count()]);
        let card = el("div.card.sitting").child(el("p.muted").text(title));
        Some(card.children(games().take(rows).map(row)))
    }
}
