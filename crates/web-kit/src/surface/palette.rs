//! Turns CSS colours into ones that a canvas takes.
//!
//! A canvas knows nothing of custom properties or of dark mode. So each ink is given to a hidden
//! probe, whose computed colour is the answer and whose CSS transition reports any change.

use crate::platform::{append, window};
use crate::scene::Ink;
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

    pub(super) fn colour(&mut self, ink: Ink) -> &JsValue {
        let is_ink = |known: &(Ink, HtmlElement, JsValue)| known.0 == ink;
        let place = self.colours.iter().position(is_ink).unwrap_or_else(|| {
            let probe = append(&self.probes, "i", "");
            let _ = probe.style().set_property("color", ink.0);
            let colour = computed(&probe, "color").into();
            self.colours.push((ink, probe, colour));
            self.colours.len() - 1
        });
        &self.colours[place].2
    }

    pub(super) fn font(&mut self) -> &str {
        if self.font.is_empty() {
            self.font = computed(&self.probes, "font-family");
        }
        &self.font
    }

    pub(super) fn refresh(&mut self) {
        self.font.clear();
        for (_, probe, colour) in &mut self.colours {
            *colour = computed(probe, "color").into();
        }
    }
}

fn computed(element: &HtmlElement, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
}
