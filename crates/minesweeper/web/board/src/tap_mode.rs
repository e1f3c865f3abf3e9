//! The switch between opening and flagging by a tap.

use crate::text;
use web_kit::dom::icons::{self, Icon};
use web_kit::dom::widgets::bare_button;
use web_kit::dom::{Node, el};
use web_kit::i18n::Text;

const SPADE: Icon = Icon("M17 3l4 4M19 5l-8 8M8 10l6 6-3.5 3.5Q7 21 3.5 20.5 3 17 4.5 13.5z");

/// One control, so that a thumb need not aim for either half.
pub fn tap_mode_switch<M: Clone + 'static>(flag_mode: bool, choose: fn(bool) -> M) -> Node<M> {
    let half = |icon: Icon, label: Text, flags| {
        el("span").class_if("chosen", flag_mode == flags).child(icon.node()).text(label)
    };
    bare_button(choose(!flag_mode))
        .class("tap-mode")
        .attr("role", "switch")
        .state("aria-checked", flag_mode)
        .attr("aria-label", text::TAP_MODE)
        .child(half(SPADE, text::DIG, false))
        .child(half(icons::FLAG, text::FLAG, true))
}
