//! The link, and its QR code.

use super::setup;
use crate::qr::Qr;
use crate::state::{State, Table};
use crate::{Html, Message, text, wording};
use protocol::room::Action;
use web_kit::dom::el;
use web_kit::dom::widgets::{button, link_box};

const HOST_FLAG: &str = "--host 0.0.0.0";

/// What the host sees until the friend arrives.
pub(super) fn card(element: &State, table: &Table) -> Html {
    el("div.card.stack")
        .key(1)
        .child(el("h2").text(wording::headline(table)))
        .child(el("p.muted").text(text::SEND_LINK))
        .child(link(element))
        .maybe(setup::form(element, table))
        .maybe(wording::unused_opening(table).map(|note| el("p.muted").text(note)))
        .child(el("p.muted").text(wording::rules(table)))
        .child(button(text::CLOSE_ROOM, Message::Act(Action::Close)))
}

pub(super) fn link(element: &State) -> Html {
    let share =
        web_kit::platform::can_share().then(|| button(web_kit::text::SHARE, Message::ShareLink));
    let warning = || {
        let sentence = text::ONLY_THIS_COMPUTER.fill(&[&HOST_FLAG]);
        let (before, after) = sentence.split_once(HOST_FLAG).unwrap_or_default();
        el("p.muted")
            .text(before.to_owned())
            .child(el("kbd").text(HOST_FLAG))
            .text(after.to_owned())
    };
    el("div.invite.stack")
        .child(link_box(text::INVITE_LINK, &element.invitation, Message::CopyLink))
        .maybe(element.copied.map(|worked| el("p.muted").text(wording::copied(worked))))
        .maybe(share)
        .maybe(element.qr.as_ref().map(picture))
        .child_if(is_local(&element.invitation), warning)
}

fn picture(qr: &Qr) -> Html {
    el("svg.qr")
        .attr("viewBox", format!("0 0 {0} {0}", qr.side))
        .attr("role", "img")
        .attr("aria-label", text::QR_CODE)
        .child(el("path").attr("d", qr.path.clone()))
}

pub(crate) fn is_local(link: &str) -> bool {
    let host = link.split('/').nth(2).unwrap_or_default();
    host.starts_with("[::1]") || matches!(host.split(':').next(), Some("localhost" | "127.0.0.1"))
}
