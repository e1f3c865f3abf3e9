//! Turns the page's events into [`Notice`]s.

use super::{Glue, Notice};
use crate::board_keys::command_of;
use crate::platform::files::{self, FileKind, HANDED_ON};
use crate::platform::{Listener, document, get, is_hidden, window};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, EventTarget, HtmlElement};

type Read = fn(Event, &HtmlElement, Option<FileKind>) -> Option<Notice>;

pub(super) fn listen(
    host: &HtmlElement,
    glue: &Glue,
    own_kind: Option<FileKind>,
    notify: Rc<dyn Fn(Notice)>,
) -> Vec<Listener> {
    let scope: EventTarget =
        if host.has_attribute("page") { document().into() } else { host.clone().into() };
    let mut listeners = Vec::new();
    let mut add = |target: &EventTarget, name, read: Read| {
        let (notify, host, glue) = (notify.clone(), host.clone(), glue.clone());
        listeners.push(Listener::new(target, name, move |event| {
            match read(event, &host, own_kind) {
                Some(Notice::Key(_)) if !glue.takes_keys() => {}
                notice => notice.into_iter().for_each(&*notify),
            }
        }));
    };
    add(&document(), "visibilitychange", |_, _, _| {
        Some(if is_hidden() { Notice::Hidden } else { Notice::Shown })
    });
    add(&window(), "pagehide", |_, _, _| Some(Notice::Hidden));
    add(&window(), "pageshow", |event, _, _| {
        get(&event, "persisted").is_truthy().then_some(Notice::Shown)
    });
    add(&window(), "storage", |_, _, _| Some(Notice::Stored));
    // A panel's element also gets the keys pressed on the dialog around it.
    let panel = host.closest("dialog.panel").ok().flatten();
    let keys = panel.clone().map_or(scope.clone(), Into::into);
    add(&keys, "keydown", |event, host, _| {
        let is_for_board = command_of(event.unchecked_ref()).is_some();
        (!is_for_board && is_unclaimed(&event, host)).then(|| Notice::Key(event.unchecked_into()))
    });
    add(&keys, "paste", |event, host, _| {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
        is_unclaimed(&event, host).then_some(Notice::Pasted(data.get_data("text").ok()?))
    });
    add(host, "minestone-analyse", |event, _, _| claim(&event, Notice::Analyse));
    if own_kind.is_some() && panel.is_some() {
        // On the window, so that it comes before its game.
        add(&window(), "drop", |event, _, own_kind| {
            let file = files::sole(&dropped(&event)?, |kind| kind.is_none() || kind == own_kind)?;
            claim(&event, Notice::Dropped(file))
        });
    } else if own_kind.is_some() {
        add(&scope, "dragover", |event, _, _| {
            event.prevent_default();
            None
        });
        add(&scope, "drop", |event, host, own_kind| {
            let things = dropped(&event)?;
            let file = files::sole(&things, |kind| kind == own_kind && !has_dialog(host));
            claim(
                &event,
                file.map_or_else(|| Notice::Unsorted(files::unsorted(&things)), Notice::Dropped),
            )
        });
        add(&scope, HANDED_ON, |event, _, _| {
            claim(&event, Notice::Unsorted(get(&event, "detail")))
        });
    }
    listeners
}

/// The files, or else the link. Text may be dropped into a field.
fn dropped(event: &Event) -> Option<js_sys::Array> {
    let data = event.unchecked_ref::<DragEvent>().data_transfer()?;
    let files = js_sys::Array::from(&get(&data, "files"));
    if files.length() == 0 {
        let text =
            data.get_data("text").ok().filter(|text| !text.is_empty() && !is_in_field(event))?;
        files.push(&text.into());
    }
    Some(files)
}

fn claim(event: &Event, notice: Notice) -> Option<Notice> {
    event.prevent_default();
    event.stop_propagation();
    Some(notice)
}

fn has_dialog(host: &HtmlElement) -> bool {
    host.shadow_root().and_then(|root| root.query_selector("dialog[open]").ok()?).is_some()
}

fn is_in_field(event: &Event) -> bool {
    let fields = "input:not([type=checkbox],[type=file]),textarea,select,[contenteditable]";
    event
        .composed_path()
        .get(0)
        .dyn_ref::<Element>()
        .is_some_and(|it| it.matches(fields) == Ok(true))
}

/// False when typing belongs to a dialog of this element or to a field.
fn is_unclaimed(event: &Event, host: &HtmlElement) -> bool {
    // Function keys mean nothing to a field.
    let is_function_key =
        get(event, "key").as_string().is_some_and(|key| key.len() > 1 && key.starts_with('F'));
    !has_dialog(host) && (!is_in_field(event) || is_function_key)
}
