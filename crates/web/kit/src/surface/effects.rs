//! Motion over the board. The canvas shows the outcome at once, and these only fade over it, moved
//! by the browser's compositor: so they delay no input, and cost the main thread no frames.

use super::Surface;
use crate::geometry::Rect;
use crate::platform::{append, prefers_reduced_motion, set_pixels};
use crate::{Services, sound};
use web_sys::HtmlElement;

const CONFETTI: u32 = 36;

impl Surface {
    /// Runs the CSS animation of `class` once over `area`, turned by so many eighths of a circle.
    pub fn flash(&self, class: &str, area: Rect, eighths: i32) {
        let Some(effect) = self.add_effect(class, eighths) else { return };
        let Rect { x, y, width, height } = area;
        for (name, pixels) in [("left", x), ("top", y), ("width", width), ("font-size", height)] {
            set_pixels(&effect, name, pixels);
        }
    }

    pub fn show_ending(&self, is_won: bool, cx: &Services) {
        if is_won {
            self.celebrate(false);
        }
        sound::play(if is_won { sound::WIN } else { sound::LOSS }, cx);
    }

    pub fn show_best(&self, cx: &Services) {
        self.celebrate(true);
        sound::play(sound::BEST, cx);
    }

    /// A best gets gold, and more of it.
    fn celebrate(&self, is_best: bool) {
        for number in 0..CONFETTI << u32::from(is_best) {
            self.add_effect(if is_best { "confetti gold" } else { "confetti" }, number as i32);
        }
    }

    /// What belonged to the last game must not hide the next.
    pub fn stop_effects(&self) {
        self.state().effects.set_text_content(None);
    }

    fn add_effect(&self, class: &str, number: i32) -> Option<HtmlElement> {
        let effect =
            (!prefers_reduced_motion()).then(|| append(&self.state().effects, "i", class))?;
        effect.style().set_css_text(&format!("--n:{number}"));
        Some(effect)
    }
}
