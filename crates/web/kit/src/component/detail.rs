//! What a public event tells.

use crate::geometry::Cell;
use crate::platform::set;

/// It can be added to until the component is at rest, which is when its event is fired.
pub struct Detail {
    pub(super) object: js_sys::Object,
    pub(super) is_by_script: bool,
}

impl Detail {
    pub fn text(&self, name: &str, value: &str) -> &Self {
        set(&self.object, name, &value.into());
        self
    }

    pub fn number(&self, name: &str, value: impl Into<f64>) -> &Self {
        set(&self.object, name, &value.into().into());
        self
    }

    /// The cell that caused the event, and whether the player or a script chose it.
    pub fn cell(&self, at: Cell) -> &Self {
        let by = if self.is_by_script { "script" } else { "player" };
        self.number("x", at.x).number("y", at.y).text("by", by)
    }
}
