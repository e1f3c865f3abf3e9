//! Links to a board, and invitations to a race.

use super::State;
use crate::message::{Context, Dialog, Message};
use web_kit::platform;

impl State {
    pub(crate) fn share(&mut self, cx: &Context) {
        // The link shows the mines to whoever opens it, the player included.
        self.session.record.occasion.marks.known_board |= !self.status().is_over();
        self.after_change(documents::Change::Other, cx);
        let link = cx.site_url(&format!("minesweeper/?board={}", self.session.shared()));
        self.dialog = Some(Dialog::Share { link, copied: None });
    }

    pub(crate) fn copy_link(&self, cx: &Context) {
        if let Some(Dialog::Share { link, .. }) = &self.dialog {
            let sender = cx.sender();
            platform::copy(link, move |worked| sender.send(Message::Copied(worked)));
        }
    }

    pub(crate) fn invite_friend(&mut self, cx: &Context) {
        self.dialog = None;
        let grid = self.view().grid();
        let size = [
            ("cols", grid.cols().into()),
            ("rows", grid.rows().into()),
            ("mines", self.view().mine_count()),
        ];
        let attributes = size.map(|(name, value): (_, u32)| (name, value.to_string()));
        web_kit::friend::invite(cx, "minesweeper", &attributes, |reason| {
            Message::Problem(Some(reason))
        });
    }
}
