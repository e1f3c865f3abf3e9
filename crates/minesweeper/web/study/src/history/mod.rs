//! The page of past games: bests, streaks, a chart and a list, for one setting at a time.

mod chart;
mod ledger;
mod list;
mod trend;
mod view;

use crate::study::{self, Cx};
use ledger::{Entry, Shelf, Standing};
use minesweeper::Summary;
use trend::{Metric, Trend};
use web_history::{ArchiveError, Game};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Order {
    #[default]
    Latest,
    Fastest,
}

#[derive(Clone)]
pub(crate) enum Message {
    Loaded(Result<web_history::History, ArchiveError>),
    Choose(usize),
    Plot(Metric),
    Sort(Order),
    Turn(usize),
}

pub(crate) fn load(cx: &Cx) {
    let sender = cx.sender();
    web_history::history(Game::Minesweeper, move |history| {
        sender.send(study::Message::History(Message::Loaded(history)));
    });
}

#[derive(Default)]
pub(crate) struct History {
    /// `None` until the archive has answered.
    shelves: Option<Vec<Shelf>>,
    trouble: Option<ArchiveError>,
    /// The setting on show, which outlasts a reload of the archive.
    category: Option<String>,
    chosen: usize,
    metric: Metric,
    order: Order,
    page: usize,
    standing: Standing,
    trend: Trend,
    /// Places on the chosen shelf, in the order of the list.
    listed: Vec<usize>,
}

impl History {
    pub(crate) fn new(category: Option<String>) -> Self {
        Self { category, ..Self::default() }
    }

    pub(crate) const fn has_loaded(&self) -> bool {
        self.shelves.is_some()
    }

    pub(crate) fn update(&mut self, message: Message) {
        match message {
            Message::Turn(page) => return self.page = page,
            Message::Loaded(history) => self.take(history),
            Message::Choose(place) => (self.chosen, self.page) = (place, 0),
            Message::Plot(metric) => self.metric = metric,
            Message::Sort(order) => (self.order, self.page) = (order, 0),
        }
        let Some(shelf) = self.shelves.as_ref().and_then(|shelves| shelves.get(self.chosen)) else {
            return;
        };
        self.category = Some(shelf.latest().category());
        self.standing = Standing::of(&shelf.games);
        self.trend = Trend::of(&shelf.games, self.metric);
        self.listed = list::arranged(&shelf.games, self.order);
    }

    fn take(&mut self, history: Result<web_history::History, ArchiveError>) {
        self.trouble = history.as_ref().err().copied();
        let history = history.unwrap_or_default();
        let shelves = ledger::shelve(history.heads().filter_map(|head| {
            let entry = head.and_then(|head| {
                Some(Entry { id: head.id, summary: Summary::decode(head.summary).ok()? })
            });
            if entry.is_none() {
                self.trouble = Some(ArchiveError::Damaged);
            }
            entry
        }));
        let is_wanted = |shelf: &Shelf| Some(shelf.latest().category()) == self.category;
        self.chosen = shelves.iter().position(is_wanted).unwrap_or(0);
        self.shelves = Some(shelves);
    }
}
