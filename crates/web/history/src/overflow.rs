//! Unfinished games for which `localStorage` has no room, under the same keys in a database.
//! Where both have a key, the copy in `localStorage` is the one that counts.

use crate::database::{callback, read_documents_then, write_documents_then};
use crate::{ArchiveError, Browser};
use documents::{Document, Store, key_of};
use js_sys::Array;
use std::cell::Cell;
use wasm_bindgen::{JsCast, JsValue};

/// A key, and its text or none.
pub type Pair = (String, Option<String>);

thread_local! {
    /// While a sweep runs, whether another has been asked for.
    static SWEEP: Cell<Option<bool>> = const { Cell::new(None) };
}

/// All or nothing. A key with no text is deleted.
pub fn write(pairs: &[Pair], done: impl FnOnce(Result<(), ArchiveError>) + 'static) {
    let rows = Array::new();
    for (key, text) in pairs {
        let row = Array::of1(&key.into());
        row.push(&text.as_deref().into());
        rows.push(&row);
    }
    write_documents_then(&rows, callback(Box::new(|outcome| done(outcome.map(drop)))));
}

/// Gives each key with its text.
pub fn read(done: impl FnOnce(Result<Vec<(String, String)>, ArchiveError>) + 'static) {
    let pairs = |lists: JsValue| {
        let [keys, texts] = [0, 1].map(|at| Array::from(&lists.unchecked_ref::<Array>().get(at)));
        keys.iter()
            .zip(texts.iter())
            .filter_map(|(key, text)| key.as_string().zip(text.as_string()))
            .collect()
    };
    read_documents_then(callback(Box::new(move |lists| done(lists.map(pairs)))));
}

/// A document leaves `localStorage` only once the database has it.
pub(crate) fn sweep(game: &'static str, is_full: bool) {
    if SWEEP.get().is_some() {
        return SWEEP.set(Some(true));
    }
    let store = Store::new(Browser, game);
    let surplus = store.surplus(is_full);
    if surplus.is_empty() {
        return;
    }
    SWEEP.set(Some(false));
    // One that is finished takes away the copy that was made before it was.
    let pair = |it: &Document| (key_of(game, it.id), it.state.is_only_copy().then(|| it.to_text()));
    write(&Vec::from_iter(surplus.iter().map(pair)), move |outcome| {
        for document in surplus {
            let is_safe = outcome.is_ok() || !document.state.is_only_copy();
            let id = document.id;
            if is_safe && store.get(id) == Some(Ok(document)) {
                store.remove(id);
            }
        }
        if SWEEP.take() == Some(true) {
            sweep(game, false);
        }
    });
}
