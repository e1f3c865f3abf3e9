//! The ways to other views: a page goes to their addresses, and a guest opens them in a dialog.

use super::State;
use crate::message::{Context, Dialog, Panel};
use documents::Change;
use minesweeper::Status;

/// Past this the position would make an address that servers refuse.
const MOST_CELLS_IN_ADDRESS: usize = 4_000;

impl State {
    pub(crate) fn analyse(&mut self, cx: &Context) {
        if self.status() == Status::Playing {
            self.session.record.occasion.marks.hinted = true;
            self.after_change(Change::Other, cx);
        }
        if !cx.is_page() || self.view().cells().len() > MOST_CELLS_IN_ADDRESS {
            return self.open(Dialog::Panel(Panel::Analysis), cx);
        }
        self.flush(cx);
        let size = self.chosen.settings.size.to_string();
        let position = (self.status() != Status::Ready).then(|| self.view().to_string());
        let query = position.map_or(format!("size={size}"), |it| format!("position={it}"));
        let query = query.replace('%', "%25").replace('\n', "%0A");
        cx.visit(&format!("minesweeper/analysis/?{query}"));
    }

    /// Only a game that the history has taken has an address, so a quick press waits for that.
    pub(crate) fn review(&mut self, cx: &Context) {
        let is_kept = cx.is_page() && cx.saves();
        if let Some(result) = self.result.as_mut().filter(|it| is_kept && it.is_archiving) {
            result.wants_review = true;
        } else if is_kept && self.tab.state() == documents::State::Finished {
            cx.visit(&format!("minesweeper/analysis/?game={}", self.session.history_id()));
        } else {
            self.open(Dialog::Panel(Panel::Replay), cx);
        }
    }

    pub(super) fn review_if_wanted(&mut self, archived: u64, cx: &Context) {
        let Some(result) = self.result.as_mut().filter(|_| archived == self.tab.id()) else {
            return;
        };
        result.is_archiving = false;
        if std::mem::take(&mut result.wants_review) {
            self.review(cx);
        }
    }

    /// Goes on with the game that a page's address names, if it names one.
    pub(super) fn open_addressed(&mut self, cx: &Context) {
        let Some(id) = cx.attribute("game").filter(|_| cx.is_page()) else { return };
        match id.parse().ok().and_then(|id| self.tab.document(id)) {
            Some(document) if document.id == self.tab.id() => {}
            Some(document) => {
                let session = self.tab.resume(document);
                self.take_up(session, cx);
            }
            None => self.problem = Some(web_history::NOT_HERE),
        }
        self.addressed = Some(self.tab.id());
    }

    pub(super) fn keep_address_true(&mut self, cx: &Context) {
        if self.addressed.take_if(|id| *id != self.tab.id()).is_some() {
            cx.set_query("game", "");
        }
    }
}
