//! A long list of games, shown a page at a time.

use web_kit::dom::widgets::{bare_button, icon_button};
use web_kit::dom::{Node, el, icons};

const PAGE_LENGTH: usize = 50;

web_kit::messages! {
    in "list";
    RANGE(first, last, count);
    PREVIOUS;
    NEXT;
    pub(crate) MOVE_COUNT(count);
}

/// A game to pick, with the facts about it that are not empty.
pub(crate) fn entry<M: Clone + 'static>(title: String, facts: &[&str], pick: M) -> Node<M> {
    let facts: Vec<_> = facts.iter().copied().filter(|fact| !fact.is_empty()).collect();
    bare_button(pick).child(el("b").text(title)).child(el("span.muted").text(facts.join(" · ")))
}

pub(crate) fn paged<M: Clone + 'static>(
    count: usize,
    page: usize,
    turn_to: fn(usize) -> M,
    entry: &dyn Fn(usize) -> Node<M>,
) -> Node<M> {
    let page = page.min(count.saturating_sub(1) / PAGE_LENGTH);
    let (start, end) = (page * PAGE_LENGTH, count.min((page + 1) * PAGE_LENGTH));
    let pager = || {
        el("div.row.centre")
            .child(
                icon_button(icons::PREVIOUS, PREVIOUS, turn_to(page.saturating_sub(1)))
                    .flag("disabled", page == 0),
            )
            .child(el("span").text(RANGE.fill(&[&(start + 1), &end, &count])))
            .child(icon_button(icons::NEXT, NEXT, turn_to(page + 1)).flag("disabled", end == count))
    };
    el("div.stack")
        .child_if(count > PAGE_LENGTH, pager)
        .child(el("div.games").children((start..end).map(entry)))
}
