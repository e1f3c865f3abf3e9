//! Finished games that have no document, on their way to the history. Leaving a page aborts its
//! transactions, so each waits in `localStorage`, which is written at once.

use crate::{Entry, Head, add, add_all};
use base64ct::{Base64, Encoding};
use web_kit::platform::storage;

/// Not under `minestone.`, since an export files them first.
const PREFIX: &str = "minestone-unfiled.";
const VERSION: &str = "1 ";

/// Adds a game now, or else before the history is next read.
pub fn add_unsaved(head: Head, body: &[u8]) {
    let key = format!("{PREFIX}{}.{}", head.game.name(), head.id);
    if let (Some(shelf), Some(encoded)) = (storage::local(), head.encode()) {
        let entry = Base64::encode_string(&[&encoded, body].concat());
        // With no room for it, the database may still take it.
        _ = shelf.set_item(&key, &format!("{VERSION}{entry}"));
    }
    add(head, body, move |outcome| _ = outcome.inspect(|_| remove(&key)));
}

/// Calls `then` once the games that wait have been tried.
pub(crate) fn file_all(then: impl FnOnce() + 'static) {
    let with_entry = |rest| {
        let key = format!("{PREFIX}{rest}");
        let entry = read(&storage::local()?.get_item(&key).ok()??)?;
        Head::split(&entry).is_some().then_some((key, entry))
    };
    let (keys, wholes): (Vec<_>, Vec<_>) =
        storage::keys_under(PREFIX).into_iter().filter_map(with_entry).unzip();
    if keys.is_empty() {
        return then();
    }
    let entries = wholes
        .iter()
        .filter_map(|whole| Head::split(whole).map(|(head, body)| Entry { head, body, whole }));
    add_all(&Vec::from_iter(entries), move |outcome| {
        keys.iter().filter(|_| outcome.is_ok()).for_each(|key| remove(key));
        then();
    });
}

/// `None` if it is damaged, or of a later version.
fn read(value: &str) -> Option<Vec<u8>> {
    Base64::decode_vec(value.strip_prefix(VERSION)?).ok()
}

fn remove(key: &str) {
    _ = storage::local().map(|shelf| shelf.remove_item(key));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_an_entry_and_a_later_version_is_left_alone() {
        let entry = read("1 AQcAAAAAAAAA/////wFyAQBzaDg=").unwrap();
        let (head, body) = Head::split(&entry).unwrap();
        assert_eq!((head.id, head.category, head.summary, body), (7, "r", &b"s"[..], &b"h8"[..]));
        assert_eq!(read("2 AQcAAAAAAAAA/////wFyAQBzaDg="), None);
    }
}
