//! Turns the page's events into [`Notice`]s.

use super::Notice;
use crate::board_keys::is_board_key;
use crate::platform::{Listener, document, get, is_hidden, window};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, EventTarget, HtmlElement};

pub(super) fn listen(
    host: &HtmlElement,
    takes_files: bool,
    notify: Rc<dyn Fn(Notice)>,
) -> Vec<Listener> {
    let scope: EventTarget =
        if host.has_attribute("page") { document().into() } else { host.clone().into() };
    let mut listeners = Vec::new();
    let mut add = |target: &EventTarget, name, read: fn(Event, &HtmlElement) -> Option<Notice>| {
        let (notify, host) = (notify.clone(), host.clone());
        listeners.push(Listener::new(target, name, move |event| {
            if let Some(notice) = read(event, &host) {
                notify(notice);
            }
        }));
    };
    add(&document(), "visibilitychange", |_, _| {
        Some(if is_hidden() { Notice::Hidden } else { Notice::Shown })
    });
    add(&window(), "pagehide", |_, _| Some(Notice::Hidden));
    add(&window(), "pageshow", |event, _| {
        get(&event, "persisted").is_truthy().then_some(Notice::Shown)
    });
    add(&window(), "storage", |_, _| Some(Notice::Stored));
    // A panel's element also gets the keys pressed on the dialog around it.
    let keys = host.closest("dialog.panel").ok().flatten().map_or(scope.clone(), Into::into);
    add(&keys, "keydown", |event, host| {
        let is_for_board = is_board_key(event.unchecked_ref());
        (!is_for_board && is_unclaimed(&event, host, true))
            .then(|| Notice::Key(event.unchecked_into()))
    });
    add(&keys, "paste", |event, host| {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
        is_unclaimed(&event, host, true).then_some(Notice::Pasted(data.get_data("text").ok()?))
    });
    if takes_files {
        add(&keys, "dragover", |event, _| {
            event.prevent_default();
            None
        });
        add(&keys, "drop", |event, host| {
            let file = event.unchecked_ref::<DragEvent>().data_transfer()?.files()?.get(0)?;
            event.prevent_default();
            is_unclaimed(&event, host, false).then_some(Notice::Dropped(file))
        });
    }
    listeners
}

/// False when the event belongs to a dialog of this element or, for typing, to a field.
fn is_unclaimed(event: &Event, host: &HtmlElement, is_typing: bool) -> bool {
    let has_dialog =
        host.shadow_root().and_then(|root| root.query_selector("dialog[open]").ok()?);
    let origin = event.composed_path().get(0);
    let in_field = origin.dyn_ref::<Element>().is_some_and(|origin| {
        origin.matches("input:not([type=checkbox],[type=file]),textarea,select,[contenteditable]")
            == Ok(true)
    });
    // Function keys mean nothing to a field.
    let is_function_key =
        get(event, "key").as_string().is_some_and(|key| key.len() > 1 && key.starts_with('F'));
    has_dialog.is_none() && !(is_typing && in_field && !is_function_key)
}
