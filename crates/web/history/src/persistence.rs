//! A browser may delete a site's storage, unless it has agreed not to.

use web_kit::Context;
use web_kit::dom::widgets::{button, icon_button};
use web_kit::dom::{Node, el, icons};
use web_kit::platform::when_settled;
use web_kit::text;

web_kit::messages! {
    AT_RISK;
}

/// Sends `at_risk` if the player should be told, which is once.
///
/// Some browsers put the question to the player, and a guest on another site must not cause that.
pub fn ask_to_persist<M: 'static>(cx: &Context<M>, at_risk: M) {
    if cx.is_page() && cx.saves() {
        let sender = cx.sender();
        when_settled(&crate::database::is_at_risk(), move |answer| {
            if answer.is_ok_and(|answer| answer.is_truthy()) {
                sender.send(at_risk);
            }
        });
    }
}

pub fn risk_notice<M: Clone + 'static>(export: M, close: M) -> Node<M> {
    let buttons = el("div.row")
        .child(button(text::YOUR_DATA, export).class("grow"))
        .child(icon_button(icons::CLOSE, text::CLOSE, close).class("quiet"));
    el("div.card.stack").attr("role", "note").child(el("p").text(AT_RISK)).child(buttons)
}
