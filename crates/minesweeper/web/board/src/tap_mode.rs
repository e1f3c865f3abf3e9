//! The switch between opening and flagging by a tap.

use crate::text;
use web_kit::dom::Node;
use web_kit::dom::icons::{self, Icon};
use web_kit::dom::widgets::{segments, tool};

const SPADE: Icon = Icon("M17 3l4 4M19 5l-8 8M8 10l6 6-3.5 3.5Q7 21 3.5 20.5 3 17 4.5 13.5z");

pub fn tap_mode_switch<M: Clone + 'static>(flag_mode: bool, choose: fn(bool) -> M) -> Node<M> {
    let mode = |icon, label, flags| {
        tool(icon, label, choose(flags)).state("aria-pressed", flag_mode == flags)
    };
    segments(text::TAP_MODE).child(mode(SPADE, text::DIG, false)).child(mode(
        icons::FLAG,
        text::FLAG,
        true,
    ))
}
