//! A description of HTML. Text is only ever set as text, never parsed.

use crate::platform::get;
use std::borrow::Cow;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::Event;

pub(crate) const URGENT: &str = "data-urgent";

pub(crate) type Words = Cow<'static, str>;
pub(crate) type Handler<M> = Rc<dyn Fn(&Event) -> Option<M>>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Element {
        tag: &'static str,
        key: u64,
    },
    Text(Words),
    /// An element that something else keeps up to date, such as a board.
    Foreign(web_sys::Node),
}

/// Children are matched by position, so hold the place of an absent one with [`Node::child_if`],
/// [`Node::maybe`] or [`nothing`].
pub struct Node<M>(pub(crate) Box<Parts<M>>);

// Boxed, because a builder that moves a large struct through every call bloats the module.
pub(crate) struct Parts<M> {
    pub(crate) kind: Kind,
    pub(crate) attributes: Vec<(&'static str, Words)>,
    pub(crate) properties: Vec<(&'static str, JsValue)>,
    pub(crate) handlers: Vec<(&'static str, Handler<M>)>,
    pub(crate) children: Vec<Node<M>>,
    pub(crate) live: Option<web_sys::Node>,
}

/// An element, with classes after dots: `el("div.row.wide")`.
pub fn el<M>(selector: &'static str) -> Node<M> {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    let node = Node::of(Kind::Element { tag, key: 0 });
    if classes.is_empty() {
        return node;
    }
    node.with_attribute(
        "class",
        String::from_iter(classes.chars().map(|c| if c == '.' { ' ' } else { c })).into(),
    )
}

pub fn text<M>(words: impl Into<Words>) -> Node<M> {
    Node::of(Kind::Text(words.into()))
}

pub fn nothing<M>() -> Node<M> {
    text("")
}

impl<M> Node<M> {
    #[inline(never)]
    pub(crate) fn of(kind: Kind) -> Self {
        let (attributes, properties, handlers, children) = Default::default();
        Self(Box::new(Parts { kind, attributes, properties, handlers, children, live: None }))
    }

    pub(crate) fn foreign(node: web_sys::Node) -> Self {
        Self::of(Kind::Foreign(node))
    }

    /// `style` works too, under any content security policy.
    pub fn attr(self, name: &'static str, value: impl Into<Words>) -> Self {
        self.with_attribute(name, value.into())
    }

    #[inline(never)]
    fn with_attribute(mut self, name: &'static str, value: Words) -> Self {
        match self.0.attributes.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) if name == "class" => *old = format!("{old} {value}").into(),
            Some((_, old)) => *old = value,
            None => self.0.attributes.push((name, value)),
        }
        self
    }

    pub fn class(self, name: &'static str) -> Self {
        self.attr("class", name)
    }

    /// The name by which a page can style it, with `::part`.
    pub fn part(self, name: &'static str) -> Self {
        self.attr("part", name)
    }

    pub fn class_if(self, name: &'static str, on: bool) -> Self {
        if on { self.class(name) } else { self }
    }

    /// An attribute that is on by being there, such as `disabled`.
    pub fn flag(self, name: &'static str, on: bool) -> Self {
        if on { self.attr(name, "") } else { self }
    }

    /// A button that a double press must not press twice.
    pub fn once(self) -> Self {
        self.attr("data-once", "")
    }

    /// It is scrolled into view when it appears, and its buttons wait a moment.
    pub fn urgent(self) -> Self {
        self.attr(URGENT, "")
    }

    /// An ARIA state, such as `aria-pressed`.
    pub fn state(self, name: &'static str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    /// A JavaScript property, written whenever the page's differs.
    pub fn property(mut self, name: &'static str, value: JsValue) -> Self {
        self.0.properties.push((name, value));
        self
    }

    /// What a field holds. Keep it current with [`Node::on_input`].
    pub fn value(self, value: &str) -> Self {
        self.property("value", value.into())
    }

    /// An element whose key changed is made anew instead of patched.
    pub fn key(mut self, new: u64) -> Self {
        if let Kind::Element { key, .. } = &mut self.0.kind {
            *key = new;
        }
        self
    }

    #[inline(never)]
    pub fn child(mut self, child: Self) -> Self {
        self.0.children.push(child);
        self
    }

    pub fn maybe(self, child: Option<Self>) -> Self {
        self.child(child.unwrap_or_else(nothing))
    }

    pub fn child_if(self, shown: bool, child: impl FnOnce() -> Self) -> Self {
        self.maybe(shown.then(child))
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    pub fn text(self, words: impl Into<Words>) -> Self {
        self.child(text(words))
    }

    /// All the text inside, for tests.
    pub fn text_content(&self) -> String {
        match &self.0.kind {
            Kind::Text(words) => words.to_string(),
            _ => self.0.children.iter().map(Self::text_content).collect(),
        }
    }

    #[inline(never)]
    fn with_handler(mut self, name: &'static str, handler: Handler<M>) -> Self {
        self.0.handlers.push((name, handler));
        self
    }
}

impl<M: 'static> Node<M> {
    /// Handles `name` events from this element and those inside it.
    pub fn on(self, name: &'static str, handle: impl Fn(&Event) -> Option<M> + 'static) -> Self {
        self.with_handler(name, Rc::new(handle))
    }

    pub fn on_click(self, message: M) -> Self
    where
        M: Clone,
    {
        self.on("click", move |_| Some(message.clone()))
    }

    /// For each edit of a field, slider or list, with its value.
    pub fn on_input(self, message: impl Fn(String) -> M + 'static) -> Self {
        self.on("input", move |event| target_property(event, "value").as_string().map(&message))
    }

    /// For a form, which then stays on the page.
    pub fn on_submit(self, message: M) -> Self
    where
        M: Clone,
    {
        self.flag("novalidate", true).on("submit", move |event| {
            event.prevent_default();
            Some(message.clone())
        })
    }

    /// For what an element inside says through [`crate::Context::tell_parent`].
    pub fn on_told(self, name: &'static str, message: fn(String) -> M) -> Self {
        self.on(name, move |event| get(event, "detail").as_string().map(message))
    }

    /// Fits a part with its own messages into a larger view.
    pub fn map<N: 'static>(self, wrap: fn(M) -> N) -> Node<N> {
        let Parts { kind, attributes, properties, handlers, children, .. } = *self.0;
        let mut mapped = Node::of(kind);
        mapped.0.attributes = attributes;
        mapped.0.properties = properties;
        for (name, handle) in handlers {
            mapped = mapped.on(name, move |event| handle(event).map(wrap));
        }
        mapped.children(children.into_iter().map(|child| child.map(wrap)))
    }
}

pub(crate) fn target_property(event: &Event, name: &str) -> JsValue {
    get(&get(event, "target"), name)
}
