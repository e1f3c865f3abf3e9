//! Links to a board, and invitations to a race.

use super::{Context, Dialog, Element, Message};
use web_kit::platform;

impl Element {
    pub(super) fn share(&mut self, cx: &Context) {
        // The link shows the mines to whoever opens it, the player included.
        self.session.record.occasion.marks.known_board |= !self.status().is_over();
        let link = cx.site_url(&format!("minesweeper/?board={}", self.session.shared()));
        self.dialog = Some(Dialog::Share { link, copied: None });
    }

    pub(super) fn copy_link(&self, cx: &Context) {
        if let Some(Dialog::Share { link, .. }) = &self.dialog {
            let sender = cx.sender();
            platform::copy(link, move |worked| sender.send(Message::Copied(worked)));
        }
    }

    pub(super) fn invite_friend(&mut self, cx: &Context) {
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
