//! A document from another browser meets those that are here.

use crate::{Document, Game, State};
use portable_hash::fnv1a_64;

/// What to store for `incoming`, or `None` if this browser has all of it. `find` gives the
/// document with an id. No move that is here is ever replaced.
pub fn merged<G: Game>(
    mut incoming: Document,
    find: impl Fn(u64) -> Option<Document>,
) -> Option<Document> {
    if incoming.state == State::Deleted {
        return None;
    }
    let Some(own) = find(incoming.id) else { return Some(incoming) };
    match (G::from_text(&own.body), G::from_text(&incoming.body)) {
        _ if own.body == incoming.body => None,
        (Ok(ours), Ok(theirs)) if ours.includes(&theirs) => None,
        (Ok(ours), Ok(theirs)) if theirs.includes(&ours) && own.state.is_only_copy() => {
            incoming.revision = own.revision.saturating_add(1);
            Some(incoming)
        }
        (_, theirs) => {
            // Not by chance, so that a second import of the file finds this copy.
            incoming.id = fnv1a_64(format!("{} {}", incoming.id, incoming.body).as_bytes());
            if let Ok(mut theirs) = theirs {
                theirs.part();
                incoming.body = theirs.to_text();
            }
            find(incoming.id).is_none().then_some(incoming)
        }
    }
}
