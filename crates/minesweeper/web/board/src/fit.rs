//! How large the cells are. `site/glue/parts/reserve.js` foresees it, and must change with it.

use crate::Theme;
use minesweeper::Grid;
use web_kit::attributes::Offer;
use web_kit::geometry::{Size, size};
use web_kit::surface::{Geometry, Margin};

/// The flat theme fits its board into a square of this side.
const FLAT_SIDE: f32 = 630.0;
const LARGEST_CELL: f32 = 44.0;
/// A short window scrolls rather than leaving only a strip of the board.
const LEAST_ROOM: Size = size(60.0, 176.0);
/// A window this narrow is treated as a phone, whatever points at it.
const PHONE_WIDTH: f32 = 480.0;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub(crate) theme: Theme,
    pub(crate) cell_size: Option<u16>,
    pub(crate) is_touched: bool,
    pub(crate) offer: Offer,
}

/// The board's geometry, and the most that its canvas may take.
pub(crate) fn fit(grid: Grid, space: Size, options: Options, ratio: f32) -> (Geometry, Size) {
    let (cols, rows) = (f32::from(grid.cols()), f32::from(grid.rows()));
    let mut space = size(space.width.max(LEAST_ROOM.width), space.height.max(LEAST_ROOM.height));
    let is_phone = options.is_touched || space.width < PHONE_WIDTH;
    let cell = if let Some(asked) = options.cell_size {
        // A size that was asked for is kept, and the page scrolls, up to twice the room.
        space.height *= if rows * f32::from(asked) <= 2.0 * space.height { 2.0 } else { 1.0 };
        asked.into()
    } else {
        let Offer { is_bare, is_readonly } = options.offer;
        let fills = options.theme == Theme::Flat && !is_bare;
        let largest = if fills { FLAT_SIDE / cols.max(rows) } else { LARGEST_CELL };
        let smallest = match (options.theme, is_phone) {
            _ if is_readonly => 8.0,
            _ if is_bare => 16.0,
            (Theme::Classic, true) => 25.0,
            (Theme::Classic, false) => 18.0,
            (Theme::Flat, true) => 20.0,
            (Theme::Flat, false) => 12.0,
        };
        let fitting = (space.width / cols).min(space.height / rows).min(largest);
        // Rather than cells too small to hit, the board is cut off, and pans.
        let comfortable = if is_phone || is_bare { 32.0 } else { 28.0 };
        ((if fitting >= smallest { fitting } else { comfortable }) * ratio).floor() / ratio
    };
    (Geometry { cols: grid.cols(), rows: grid.rows(), cell, margin: Margin::default() }, space)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(cols: u32, rows: u32, space: Size, theme: Theme, cell_size: Option<u16>) -> f32 {
        let options = Options { theme, cell_size, is_touched: false, offer: Offer::default() };
        fit(Grid::new(cols, rows).unwrap(), space, options, 1.0).0.cell
    }

    #[test]
    fn flat_cells_fill_a_630_pixel_square_or_the_space() {
        assert_eq!(cell(10, 7, size(1200.0, 900.0), Theme::Flat, None), 63.0);
        assert_eq!(cell(7, 15, size(1200.0, 900.0), Theme::Flat, None), 42.0);
        assert_eq!(cell(10, 10, size(330.0, 900.0), Theme::Flat, None), 33.0);
    }

    #[test]
    fn expert_fits_a_desktop_and_keeps_finger_sized_cells_on_a_phone() {
        assert_eq!(cell(30, 16, size(1200.0, 480.0), Theme::Classic, None), 30.0);
        assert_eq!(cell(30, 16, size(330.0, 480.0), Theme::Classic, None), 32.0);
    }

    #[test]
    fn a_cell_size_that_was_asked_for_is_kept() {
        assert_eq!(cell(30, 16, size(330.0, 300.0), Theme::Flat, Some(16)), 16.0);
    }
}
