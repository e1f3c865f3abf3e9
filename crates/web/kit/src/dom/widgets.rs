//! The controls that every element is built from. `base.css` styles them.

use super::icons::{self, Icon};
use super::node::{Words, target_property};
use super::{Node, el};
use crate::i18n::Lang;
use crate::platform::files::{self, FileKind};
use crate::platform::{get, set};
use crate::text;
use wasm_bindgen::{JsCast, JsValue};

/// Add the class `primary` for the main choice.
pub fn button<M: Clone + 'static>(label: impl Into<Words>, message: M) -> Node<M> {
    bare_button(message).text(label)
}

pub fn bare_button<M: Clone + 'static>(message: M) -> Node<M> {
    el("button").part("button").attr("type", "button").on_click(message)
}

/// An icon and a label. With the class `compact`, a narrow element shows the icon alone.
pub fn tool<M: Clone + 'static>(icon: Icon, label: impl Into<Words>, message: M) -> Node<M> {
    bare_button(message).child(icon.node()).child(el("span").text(label))
}

/// Another Minestone element, whose module loads on first need.
pub fn part<M>(element: Node<M>) -> Node<M> {
    element.attr("lang", Lang::current().tag())
}

/// Saves a file, and only one for a double press.
pub fn download_button<M: Clone + 'static>(label: impl Into<Words>, message: M) -> Node<M> {
    tool(icons::DOWNLOAD, label, message).once()
}

pub fn icon_button<M: Clone + 'static>(icon: Icon, label: impl Into<Words>, message: M) -> Node<M> {
    let label = label.into();
    bare_button(message)
        .class("square")
        .attr("aria-label", label.clone())
        .attr("title", label)
        .child(icon.node())
}

/// `zoom` takes the factor.
pub fn zoom_buttons<M: Clone + 'static>(zoom: fn(f32) -> M) -> Node<M> {
    const STEP: f32 = 1.4;
    el("div.zoom")
        .child(icon_button(icons::MINUS, text::ZOOM_OUT, zoom(1.0 / STEP)))
        .child(icon_button(icons::PLUS, text::ZOOM_IN, zoom(STEP)))
}

/// Buttons side by side, one of them pressed: give each `.state("aria-pressed", …)`.
pub fn segments<M>(label: impl Into<Words>) -> Node<M> {
    el("div.segments").attr("role", "group").attr("aria-label", label)
}

/// A list of `options`; `message` gets the place of the one chosen.
/// Put it in a [`field`], or give it an `aria-label`.
pub fn select<M: 'static>(
    options: &[Words],
    chosen: usize,
    message: impl Fn(usize) -> M + 'static,
) -> Node<M> {
    el("select")
        .children(options.iter().map(|option| el("option").text(option.clone())))
        .property("selectedIndex", (chosen as u32).into())
        .on("change", move |event| {
            Some(message(target_property(event, "selectedIndex").as_f64()? as usize))
        })
}

/// A labelled on/off switch that sends `message` when flipped.
pub fn switch<M: Clone + 'static>(label: impl Into<Words>, on: bool, message: M) -> Node<M> {
    let input = el("input")
        .attr("type", "checkbox")
        .attr("role", "switch")
        .property("checked", on.into())
        .on("change", move |_| Some(message.clone()));
    el("label.switch").child(input).child(el("span").text(label))
}

pub fn field<M>(label: impl Into<Words>, control: Node<M>) -> Node<M> {
    el("label.field").child(el("span").text(label)).child(control)
}

/// A text box with a numeric keypad. It holds whatever was typed, so an error can name it.
pub fn number_input<M: 'static>(value: &str, message: impl Fn(String) -> M + 'static) -> Node<M> {
    el("input")
        .attr("inputmode", "decimal")
        .attr("autocomplete", "off")
        .value(value)
        .on_input(message)
}

/// A button that opens the file picker. Any but one file of this `kind` go to the game to be sorted.
pub fn file_button<M: 'static>(
    label: impl Into<Words>,
    kind: FileKind,
    message: fn(web_sys::File) -> M,
) -> Node<M> {
    // No `accept`: iOS greys out files whose endings it does not know.
    let input =
        el("input.unseen").attr("type", "file").flag("multiple", true).on("change", move |event| {
            let (input, picked) =
                (event.target()?, js_sys::Array::from(&target_property(event, "files")));
            // So that choosing the same file again is a change too.
            set(&input, "value", &"".into());
            let own = files::sole(&picked, |found| found.is_none_or(|found| found == kind));
            if own.is_none() && picked.length() > 0 {
                files::hand_on(&input, &picked);
            }
            own.map(message)
        });
    el("label.button").child(icons::OPEN_FILE.node()).child(el("span").text(label)).child(input)
}

/// The element for a [`panel`] that shows each of the things in [`crate::Notice::Unsorted`].
pub fn sorter<M>(things: &JsValue) -> Node<M> {
    let key = get(things, "key").as_f64().unwrap_or(0.0).to_bits();
    el("minestone-files").property("things", things.clone()).key(key)
}

/// The [`sorter`] of an element that has no board of its own to open things on.
pub fn sorter_panel<M: Clone + 'static>(things: &JsValue, close: M) -> Node<M> {
    panel(text::OPEN, close, sorter(things)).class("fitted")
}

/// Something went wrong.
pub fn alert<M>(sentence: impl Into<Words>) -> Node<M> {
    el("div.alert").part("alert").urgent().attr("role", "alert").child(el("span").text(sentence))
}

/// An [`alert`] that can be put away.
pub fn closable_alert<M: Clone + 'static>(sentence: impl Into<Words>, close: M) -> Node<M> {
    alert(sentence).child(icon_button(icons::CLOSE, text::CLOSE, close).class("quiet"))
}

/// A modal dialog, open for as long as it is in the view. Escape and a click outside send `close`.
/// Give dialogs that follow one another different keys, so that the focus starts afresh.
pub fn dialog<M: Clone + 'static>(title: impl Into<Words>, close: M, body: Node<M>) -> Node<M> {
    let (title, closed, outside) = (title.into(), close.clone(), close.clone());
    let header = el("div.dialog-head")
        .child(el("h2").text(title.clone()))
        .child(icon_button(icons::CLOSE, text::CLOSE, close).class("quiet"));
    el("dialog")
        .part("dialog")
        .attr("aria-label", title)
        .on("close", move |_| Some(closed.clone()))
        .on("click", move |event| {
            let on_backdrop = target_property(event, "localName") == "dialog";
            on_backdrop.then(|| outside.clone())
        })
        .child(header)
        .child(el("div.dialog-body").child(body))
}

/// A large dialog around a [`part`].
pub fn panel<M: Clone + 'static>(title: impl Into<Words>, close: M, element: Node<M>) -> Node<M> {
    dialog(title, close, part(element)).class("panel")
}

/// A link to copy, with its button.
pub fn link_box<M: Clone + 'static>(label: impl Into<Words>, link: &str, copy: M) -> Node<M> {
    let input = el("input.grow").flag("readonly", true).attr("aria-label", label).value(link).on(
        "focus",
        |event| {
            event.target()?.unchecked_into::<web_sys::HtmlInputElement>().select();
            None
        },
    );
    el("div.row").child(input).child(tool(icons::LINK, text::COPY_LINK, copy).class("primary"))
}
