//! The two looks of a board.

mod classic;
mod flat;
mod glyphs;

use crate::preferences::Preferences;
use minesweeper::{Cell, Point, View};
use std::ops::Range;
use web_kit::Services;
use web_kit::geometry::{Rect, cell};
use web_kit::scene::{Ink, Scene};
use web_kit::surface::Viewport;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Classic,
    Flat,
}

impl Theme {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Flat];
    pub const NAMES: [&str; 2] = minesweeper_session::attributes::THEMES;

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// A dialog is given its game's look, and a page takes the player's.
    pub fn of_view(cx: &Services) -> Self {
        let named = |theme: &Self| cx.attribute("theme").as_deref() == Some(theme.name());
        let chosen = || Some(Preferences::load(&cx.slot()).ok()?.theme);
        let given = Self::ALL.into_iter().find(named);
        given.or_else(|| cx.is_page().then(chosen)?).unwrap_or_default()
    }
}

/// The cells of `view` that are in `viewport`, with the `sunk` ones pressed in.
pub fn board_scene(view: &View, viewport: &Viewport, theme: Theme, sunk: &[Point]) -> Scene {
    let (cols, rows) = viewport.visible();
    let mut scene = Scene::default();
    if cols.is_empty() || rows.is_empty() {
        return scene;
    }
    let window = Window { view, viewport, sunk, cols, rows };
    match theme {
        Theme::Classic => classic::draw(&mut scene, &window),
        Theme::Flat => flat::draw(&mut scene, &window),
    }
    scene
}

/// The part of a board that is in view.
struct Window<'a> {
    view: &'a View,
    viewport: &'a Viewport,
    sunk: &'a [Point],
    cols: Range<u16>,
    rows: Range<u16>,
}

#[derive(Clone, Copy)]
struct Tile {
    area: Rect,
    cell: Cell,
    is_raised: bool,
}

/// With more cells than this in view, tiles are drawn as stripes instead of one by one.
const MOST_DETAILED_TILES: usize = 1000;

impl Window<'_> {
    fn is_crowded(&self) -> bool {
        self.cols.len() * self.rows.len() > MOST_DETAILED_TILES
    }

    fn area(&self) -> Rect {
        let corner = |x, y| self.viewport.cell_rect(cell(x, y));
        corner(self.cols.start, self.rows.start).union(corner(self.cols.end - 1, self.rows.end - 1))
    }

    fn each_tile(&self, visit: &mut dyn FnMut(Tile)) {
        let first = self.viewport.cell_rect(cell(0, 0));
        for y in self.rows.clone() {
            for x in self.cols.clone() {
                let at = Point::new(x, y);
                let cell = self.view.get(at).unwrap_or(Cell::Closed);
                let is_raised =
                    cell == Cell::Flagged || (cell.can_open() && !self.sunk.contains(&at));
                let (x, y) =
                    (first.x + f32::from(x) * first.width, first.y + f32::from(y) * first.width);
                visit(Tile { area: Rect { x, y, ..first }, cell, is_raised });
            }
        }
    }

    /// Each unbroken row of cells that are not raised, and each such column.
    fn level_runs(&self) -> (Vec<Rect>, Vec<Rect>) {
        let (mut across, mut down) = (Vec::<Rect>::new(), Vec::<Rect>::new());
        // The run that each column's last cell is in, and the one that the last cell is in.
        let (mut above, mut left) = (vec![None; self.cols.len()], None);
        let mut column = 0;
        self.each_tile(&mut |Tile { area, is_raised, .. }| {
            let join = |runs: &mut Vec<Rect>, run: Option<usize>| {
                let run = run.unwrap_or_else(|| {
                    runs.push(area);
                    runs.len() - 1
                });
                runs[run].width = area.right() - runs[run].x;
                runs[run].height = area.bottom() - runs[run].y;
                run
            };
            left = (!is_raised).then(|| join(&mut across, left.filter(|_| column > 0)));
            above[column] = (!is_raised).then(|| join(&mut down, above[column]));
            column = (column + 1) % above.len();
        });
        (across, down)
    }

    /// A line `offset` into every row and every column.
    fn stripes(&self, scene: &mut Scene, offset: f32, width: f32, ink: Ink) {
        let area = self.area();
        for y in self.rows.clone() {
            let y = self.viewport.cell_rect(cell(0, y)).y + offset;
            scene.rect(Rect { y, height: width, ..area }, ink);
        }
        for x in self.cols.clone() {
            let x = self.viewport.cell_rect(cell(x, 0)).x + offset;
            scene.rect(Rect { x, width, ..area }, ink);
        }
    }

    /// `pixels` as a whole number of device pixels, at least one.
    fn crisp(&self, pixels: f32) -> f32 {
        (pixels * self.viewport.ratio()).round().max(1.0) / self.viewport.ratio()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper::{Grid, Mines};
    use web_kit::geometry::size;
    use web_kit::surface::{Geometry, Margin};

    fn scene_of(view: &View, theme: Theme) -> Scene {
        let (cols, rows) = (view.grid().cols(), view.grid().rows());
        let geometry = Geometry { cols, rows, cell: 30.0, margin: Margin::default() };
        board_scene(view, &Viewport::new(geometry, size(600.0, 600.0), 1.0), theme, &[])
    }

    #[test]
    fn only_the_cells_in_view_are_drawn() {
        let closed = |side| View::closed(Grid::new(side, side).unwrap(), Mines::Count(1));
        for theme in Theme::ALL {
            assert_eq!(scene_of(&closed(1000), theme), scene_of(&closed(20), theme));
        }
    }

    #[test]
    fn every_kind_of_cell_differs_by_shape_and_not_only_by_colour() {
        use Cell::*;
        for theme in Theme::ALL {
            let forms =
                [Closed, Question, Flagged, Open(1), Open(8), Mine, Hit, WrongFlag].map(|cell| {
                    let mut view = View::closed(Grid::new(2, 2).unwrap(), Mines::Count(1));
                    view.set(Point::new(0, 0), cell);
                    scene_of(&view, theme)
                        .shapes
                        .into_iter()
                        .map(|shape| shape.form)
                        .collect::<Vec<_>>()
                });
            for (place, form) in forms.iter().enumerate() {
                assert!(!forms[..place].contains(form), "{theme:?}, kind {place}");
            }
        }
    }
}
