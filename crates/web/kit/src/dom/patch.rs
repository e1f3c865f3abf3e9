//! Makes the page match a description, touching only what differs from the last one.

use super::node::{Handler, Kind, Node, Parts, URGENT};
use crate::platform::{document, get, set, set_attribute};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlElement};

const SVG: &str = "http://www.w3.org/2000/svg";

/// What is left to do once the patched tree is in the page.
#[derive(Default)]
pub(crate) struct Patch {
    /// The kinds of event that have handlers.
    pub(crate) events: Vec<&'static str>,
    pub(crate) new_dialogs: Vec<HtmlDialogElement>,
    pub(crate) urgent: Option<Element>,
}

impl Patch {
    pub(crate) fn apply<M>(
        &mut self,
        parent: &web_sys::Node,
        old: Option<Node<M>>,
        new: &mut Node<M>,
        in_svg: bool,
    ) {
        let new = &mut *new.0;
        let mut old = old.map(|old| *old.0);
        let replaced = old.take_if(|old| !same_sort(&old.kind, &new.kind));
        let in_svg = in_svg || matches!(new.kind, Kind::Element { tag: "svg", .. });
        let is_new = old.is_none();
        let live = old
            .as_mut()
            .and_then(|old| old.live.take())
            .unwrap_or_else(|| create(&new.kind, in_svg));
        match &new.kind {
            Kind::Text(words) if old.as_ref().is_some_and(|old| old.kind != new.kind) => {
                live.set_text_content(Some(words));
            }
            Kind::Element { tag, .. } => {
                if is_new && *tag == "dialog" {
                    self.new_dialogs.push(live.clone().unchecked_into());
                }
                self.update_element(live.unchecked_ref(), old, new, in_svg);
            }
            _ => {}
        }
        if is_new {
            let _ =
                parent.insert_before(&live, replaced.as_ref().and_then(|old| old.live.as_ref()));
        }
        if let Some(replaced) = replaced {
            remove(parent, &replaced);
        }
        new.live = Some(live);
    }

    fn update_element<M>(
        &mut self,
        element: &Element,
        old: Option<Parts<M>>,
        new: &mut Parts<M>,
        in_svg: bool,
    ) {
        let (old_attributes, old_children) =
            old.map(|old| (old.attributes, old.children)).unwrap_or_default();
        for (name, _) in &old_attributes {
            if !new.attributes.iter().any(|(kept, _)| kept == name) {
                let _ = element.remove_attribute(name);
            }
        }
        for (name, value) in new.attributes.iter().filter(|pair| !old_attributes.contains(pair)) {
            if *name == URGENT {
                self.urgent = Some(element.clone());
            }
            if *name == "style" {
                element.unchecked_ref::<HtmlElement>().style().set_css_text(value);
            } else {
                set_attribute(element, name, value);
            }
        }
        let mut old_children = old_children.into_iter();
        for child in &mut new.children {
            self.apply(element, old_children.next(), child, in_svg);
        }
        for surplus in old_children {
            remove(element, &surplus.0);
        }
        // After the children, since a list's value must be one of its options.
        for (name, value) in &new.properties {
            if get(element, name) != *value {
                set(element, name, value);
            }
        }
        for (name, _) in &new.handlers {
            if !self.events.contains(name) {
                self.events.push(name);
            }
        }
    }
}

fn same_sort(old: &Kind, new: &Kind) -> bool {
    matches!((old, new), (Kind::Text(_), Kind::Text(_))) || old == new
}

fn create(kind: &Kind, in_svg: bool) -> web_sys::Node {
    match kind {
        Kind::Text(words) => document().create_text_node(words).into(),
        Kind::Foreign(node) => node.clone(),
        Kind::Element { tag, .. } if in_svg => {
            document().create_element_ns(Some(SVG), tag).unwrap_throw().into()
        }
        Kind::Element { tag, .. } => document().create_element(tag).unwrap_throw().into(),
    }
}

fn remove<M>(parent: &web_sys::Node, old: &Parts<M>) {
    let Some(live) = &old.live else { return };
    if matches!(old.kind, Kind::Element { tag: "dialog", .. }) {
        // Closing gives the focus back to where it came from; removing alone does not.
        live.unchecked_ref::<HtmlDialogElement>().close();
    }
    // Fails, rightly, for a foreign node that has already moved to its new place.
    let _ = parent.remove_child(live);
}

/// The innermost handler of `name` events on the way to `target`.
pub(crate) fn handler_for<M>(
    node: &Node<M>,
    name: &str,
    target: &web_sys::Node,
) -> Option<Handler<M>> {
    if !node.0.live.as_ref()?.contains(Some(target)) {
        return None;
    }
    let inner = node.0.children.iter().find_map(|child| handler_for(child, name, target));
    inner.or_else(|| Some(node.0.handlers.iter().find(|(kind, _)| *kind == name)?.1.clone()))
}
