//! The board as a screen reader meets it: an ARIA grid of the cells in view.

use super::Viewport;
use crate::geometry::{Cell, cell};
use crate::platform::{append, set_attribute, set_pixels};
use std::ops::Range;
use web_sys::HtmlElement;

/// The most cells a side that are exposed. Beyond it, those nearest the cursor are.
const MOST_A_SIDE: u16 = 40;

pub(super) struct AriaGrid {
    pub(super) element: HtmlElement,
    name: &'static str,
    shown: Option<(Viewport, Range<u16>, Range<u16>)>,
    /// Row by row, with the label that each has.
    cells: Vec<(HtmlElement, String)>,
    active: String,
}

impl AriaGrid {
    pub(super) fn new(parent: &HtmlElement) -> Self {
        let element = append(parent, "div", "grid");
        set_attribute(&element, "role", "grid");
        element.set_tab_index(0);
        Self { element, name: "", shown: None, cells: Vec::new(), active: String::new() }
    }

    pub(super) fn update(
        &mut self,
        view: &Viewport,
        cursor: Cell,
        name: &'static str,
        label: &dyn Fn(Cell) -> String,
    ) {
        if std::mem::replace(&mut self.name, name) != name {
            set_attribute(&self.element, "aria-label", name);
        }
        let (cols, rows) = view.visible();
        let (cols, rows) = (window(cols, cursor.x), window(rows, cursor.y));
        let wanted = Some((*view, cols.clone(), rows.clone()));
        let old = std::mem::replace(&mut self.shown, wanted);
        if old != self.shown {
            self.place(view, cell(cols.start, rows.start));
        }
        if old.is_none_or(|(_, old_cols, old_rows)| old_cols != cols || old_rows != rows) {
            self.rebuild(&cols, &rows);
        }
        let places = rows.clone().flat_map(|y| cols.clone().map(move |x| cell(x, y)));
        for (at, (element, known)) in places.zip(&mut self.cells) {
            let label = label(at);
            if *known != label {
                set_attribute(element, "aria-label", &label);
                *known = label;
            }
        }
        let nearest =
            |place: u16, span: Range<u16>| place.min(span.end.saturating_sub(1)).max(span.start);
        let active = id(cell(nearest(cursor.x, cols), nearest(cursor.y, rows)));
        if self.active != active {
            set_attribute(&self.element, "aria-activedescendant", &active);
            self.active = active;
        }
    }

    /// Lays the cells over their pictures, for readers that explore by touch.
    fn place(&self, view: &Viewport, first: Cell) {
        let corner = view.cell_rect(first);
        set_pixels(&self.element, "--x", corner.x);
        set_pixels(&self.element, "--y", corner.y);
        set_pixels(&self.element, "--cell", corner.width);
        set_attribute(&self.element, "aria-colcount", &view.cols().to_string());
        set_attribute(&self.element, "aria-rowcount", &view.rows().to_string());
    }

    fn rebuild(&mut self, cols: &Range<u16>, rows: &Range<u16>) {
        self.element.set_text_content(None);
        self.cells.clear();
        for y in rows.clone() {
            let row = append(&self.element, "div", "");
            set_attribute(&row, "role", "row");
            set_attribute(&row, "aria-rowindex", &(y + 1).to_string());
            for x in cols.clone() {
                let element = append(&row, "div", "");
                set_attribute(&element, "role", "gridcell");
                set_attribute(&element, "aria-colindex", &(x + 1).to_string());
                element.set_id(&id(cell(x, y)));
                self.cells.push((element, String::new()));
            }
        }
    }
}

fn id(at: Cell) -> String {
    format!("cell-{}-{}", at.x, at.y)
}

pub(super) fn cell_of(id: &str) -> Option<Cell> {
    let (x, y) = id.strip_prefix("cell-")?.split_once('-')?;
    Some(cell(x.parse().ok()?, y.parse().ok()?))
}

fn window(visible: Range<u16>, cursor: u16) -> Range<u16> {
    // It moves in strides, so that most cursor moves leave the cells as they are.
    let stride = MOST_A_SIDE / 4;
    let around_cursor = (cursor / stride * stride).saturating_sub(MOST_A_SIDE / 2);
    let start = around_cursor.min(visible.end.saturating_sub(MOST_A_SIDE)).max(visible.start);
    start..visible.end.min(start + MOST_A_SIDE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exposed_cells_are_in_view_and_hold_the_cursor() {
        assert_eq!(window(0..30, 29), 0..30);
        for cursor in 100..190 {
            let exposed = window(100..190, cursor);
            assert!(exposed.contains(&cursor) && exposed.start >= 100 && exposed.end <= 190);
            assert_eq!(exposed.len(), 40);
        }
    }
}
