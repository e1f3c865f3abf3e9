//! The control that chooses an opening rule.

use crate::text::opening::words;
use gomoku_session::Opening;
use web_kit::dom::Node;
use web_kit::dom::widgets::switch;

/// A switch for each rule that is `offered`. With none on, the opening is free.
pub fn opening_switches<M: Clone + 'static>(
    chosen: Opening,
    offered: impl Fn(Opening) -> bool,
    choose: impl Fn(Opening) -> M,
) -> impl Iterator<Item = Node<M>> {
    Opening::all().filter(move |&opening| offered(opening)).filter_map(move |opening| {
        let is_on = opening == chosen;
        let flipped = if is_on { Opening::Free } else { opening };
        Some(switch(words(opening)?.name, is_on, choose(flipped)))
    })
}
