//! Turns CSS colours into ones that a canvas takes.
//!
//! A canvas knows nothing of custom properties or of dark mode. So each ink is given to a hidden
//! probe, whose computed colour is the answer and whose CSS transition reports any change.

use crate::platform::{append, window};
use crate::scene::{Ink, Paint, Shape};
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

pub(super) struct Palette {
    pub(super) probes: HtmlElement,
    colours: Vec<(Ink, HtmlElement, JsValue)>,
    font: String,
}

impl Palette {
    pub(super) fn new(parent: &HtmlElement) -> Self {
        Self { probes: append(parent, "div", "probes"), colours: Vec::new(), font: String::new() }
    }

    /// Resolves all new inks together, since each separate question makes the browser restyle.
    pub(super) fn learn(&mut self, shapes: &[&Shape]) {
        let known = self.colours.len();
        for shape in shapes {
            match &shape.paint {
                Paint::Solid(ink) => self.add(*ink),
                Paint::Gradient(parts) => parts.1.iter().for_each(|&(_, ink)| self.add(ink)),
            }
        }
        self.resolve_from(known);
    }

    /// `ink` must have been learned.
    pub(super) fn colour(&self, ink: Ink) -> Option<&JsValue> {
        self.colours.iter().find(|known| known.0 == ink).map(|known| &known.2)
    }

    pub(super) fn font(&mut self) -> &str {
        if self.font.is_empty() {
            self.font = computed(&self.probes, "font-family");
        }
        &self.font
    }

    pub(super) fn refresh(&mut self) {
        self.font.clear();
        self.resolve_from(0);
    }

    fn add(&mut self, ink: Ink) {
        if self.colour(ink).is_none() {
            let probe = append(&self.probes, "i", "");
            let _ = probe.style().set_property("color", ink.0);
            self.colours.push((ink, probe, JsValue::UNDEFINED));
        }
    }

    fn resolve_from(&mut self, first: usize) {
        for (_, probe, colour) in &mut self.colours[first..] {
            *colour = computed(probe, "color").into();
        }
    }
}

fn computed(element: &HtmlElement, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
}
