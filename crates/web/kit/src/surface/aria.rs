//! The board as a screen reader meets it: an ARIA grid of the cells in view.

use super::Viewport;
use crate::geometry::{Cell, Rect, cell};
use crate::platform::{append, create, set_attribute, set_pixels};
use std::ops::Range;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// The most cells a side that are exposed. Beyond it, those nearest the cursor are.
const MOST_A_SIDE: u16 = 32;

pub(super) struct AriaGrid {
    pub(super) element: HtmlElement,
    name: &'static str,
    view: Option<Viewport>,
    exposed: (Range<u16>, Range<u16>),
    rows: Vec<Row>,
    active: String,
    /// Where the picture has changed since the labels were written.
    stale: Option<Rect>,
}

struct Row {
    element: HtmlElement,
    /// With the label that each has.
    cells: Vec<(HtmlElement, String)>,
}

impl AriaGrid {
    pub(super) fn new(parent: &HtmlElement) -> Self {
        let element = append(parent, "div", "grid");
        set_attribute(&element, "role", "grid");
        element.set_tab_index(0);
        let (name, view, exposed, rows, active, stale) = Default::default();
        Self { element, name, view, exposed, rows, active, stale }
    }

    /// A cell's label changes only with its picture, so the others need not be asked again.
    pub(super) fn outdate(&mut self, area: Rect) {
        self.stale = Some(self.stale.map_or(area, |stale| stale.union(area)));
    }

    pub(super) fn update(
        &mut self,
        view: &Viewport,
        cursor: Cell,
        name: &'static str,
        label: &dyn Fn(Cell) -> String,
    ) {
        let (cols, rows) = view.visible();
        let (cols, rows) = (window(cols, cursor.x), window(rows, cursor.y));
        let has_moved = self.exposed != (cols.clone(), rows.clone());
        if has_moved {
            self.exposed = (cols.clone(), rows.clone());
            self.renumber();
        }
        let is_new_view = self.view.replace(*view) != Some(*view);
        if has_moved || is_new_view {
            self.place(view, cell(cols.start, rows.start));
        }
        if has_moved || is_new_view || self.name != name {
            self.name = name;
            set_attribute(&self.element, "aria-label", name);
            self.outdate(view.board_rect());
        }
        if let Some(stale) = self.stale.take() {
            self.relabel(view.cells_under(stale), label);
        }
        let nearest =
            |place: u16, span: Range<u16>| place.min(span.end.saturating_sub(1)).max(span.start);
        let active = id(cell(nearest(cursor.x, cols), nearest(cursor.y, rows)));
        if self.active != active {
            set_attribute(&self.element, "aria-activedescendant", &active);
            self.active = active;
        }
    }

    fn relabel(&mut self, (cols, rows): (Range<u16>, Range<u16>), label: &dyn Fn(Cell) -> String) {
        for (y, row) in self.exposed.1.clone().zip(&mut self.rows).filter(|(y, _)| rows.contains(y))
        {
            let cells = self.exposed.0.clone().zip(&mut row.cells);
            for (x, (element, known)) in cells.filter(|(x, _)| cols.contains(x)) {
                let label = label(cell(x, y));
                if *known != label {
                    element.unchecked_ref::<Labelled>().set_label(&label);
                    *known = label;
                }
            }
        }
    }

    /// Lays the cells over their pictures, for readers that explore by touch.
    fn place(&self, view: &Viewport, first: Cell) {
        let corner = view.cell_rect(first);
        for row in &self.rows {
            // Set on each row, since an inherited property would restyle every cell.
            set_pixels(&row.element, "left", corner.x);
            set_pixels(&row.element, "top", corner.y);
            set_pixels(&row.element, "width", corner.width * row.cells.len() as f32);
            set_pixels(&row.element, "height", corner.width);
        }
        set_attribute(&self.element, "aria-colcount", &view.cols().to_string());
        set_attribute(&self.element, "aria-rowcount", &view.rows().to_string());
    }

    /// Gives the elements that there are to the cells now exposed, adding or removing a few.
    fn renumber(&mut self) {
        let (cols, rows) = self.exposed.clone();
        // A copy takes no names out of WebAssembly, which for a page of diagrams is much of the work.
        let [row, gridcell] = ["row", "gridcell"].map(|role| {
            let element = create("div", "");
            set_attribute(&element, "role", role);
            element
        });
        let part = |parent: &HtmlElement, model: &HtmlElement| {
            let copy = model.clone_node().and_then(|copy| parent.append_child(&copy));
            copy.unwrap_throw().unchecked_into()
        };
        self.rows.iter().skip(rows.len()).for_each(|row| row.element.remove());
        self.rows.resize_with(rows.len(), || Row {
            element: part(&self.element, &row),
            cells: Vec::new(),
        });
        for (y, Row { element, cells }) in rows.zip(&mut self.rows) {
            set_attribute(element, "aria-rowindex", &(y + 1).to_string());
            cells.iter().skip(cols.len()).for_each(|(element, _)| element.remove());
            cells.resize_with(cols.len(), || (part(element, &gridcell), String::new()));
            for (x, (element, _)) in cols.clone().zip(cells) {
                element.unchecked_ref::<Labelled>().set_column(x + 1);
                element.set_id(&id(cell(x, y)));
            }
        }
    }
}

// Properties in place of `setAttribute`, which would copy the name out of WebAssembly each time.
#[wasm_bindgen]
extern "C" {
    type Labelled;

    #[wasm_bindgen(method, setter, js_name = ariaLabel)]
    fn set_label(this: &Labelled, label: &str);

    #[wasm_bindgen(method, setter, js_name = ariaColIndex)]
    fn set_column(this: &Labelled, column: u16);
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
            assert_eq!(exposed.len(), 32);
        }
    }
}
