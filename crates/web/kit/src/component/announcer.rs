//! The live region that a screen reader speaks.

use crate::platform::{Timer, append, set_attribute};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use web_sys::HtmlElement;

/// New text makes the browser lay the page out again, which must not hold up the move's picture.
const DELAY_MS: u32 = 30;
/// A script that makes a thousand moves at once needs only the last few read out.
const MOST_BYTES: usize = 600;

pub(super) struct Announcer {
    region: HtmlElement,
    unspoken: Rc<RefCell<String>>,
    timer: Cell<Option<Timer>>,
}

impl Announcer {
    pub(super) fn new(parent: &HtmlElement) -> Self {
        let region = append(parent, "div", "unseen");
        set_attribute(&region, "role", "status");
        set_attribute(&region, "aria-live", "polite");
        Self { region, unspoken: Rc::default(), timer: Cell::default() }
    }

    pub(super) fn add(&self, sentence: &str) {
        let mut unspoken = self.unspoken.borrow_mut();
        if unspoken.is_empty() {
            let (region, unspoken) = (self.region.clone(), self.unspoken.clone());
            self.timer.set(Some(Timer::after(DELAY_MS, move || {
                region.set_text_content(Some(unspoken.take().trim_ascii_end()));
            })));
        } else if unspoken.len() > MOST_BYTES {
            unspoken.clear();
        }
        unspoken.push_str(sentence);
        unspoken.push(' ');
    }
}
