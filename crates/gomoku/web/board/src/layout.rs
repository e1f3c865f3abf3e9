//! How large the board is drawn. `site/glue/parts/reserve.js` foresees it, and must change with it.

use gomoku::Settings;
use web_kit::geometry::Size;
use web_kit::surface::{Geometry, Margin};

/// A stone's radius as a share of the cell, which leaves a hair between neighbours.
pub(crate) const STONE_SHARE: f32 = 0.46;
const LARGEST_CELL: f32 = 60.0;
const SMALLEST_CELL: f32 = 10.0;
/// With cells smaller than this, the sides without coordinates give up their margin.
const ROOMY_CELL: f32 = 26.0;
const BARE_MARGIN: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sizing {
    /// As large as the room allows, with coordinates.
    #[default]
    Fit,
    /// A given distance between lines, with coordinates.
    Cell { cell: f32, radius: f32 },
    /// A given canvas. The first line is one stone radius from its edge.
    Canvas { size: Size, cell: f32, radius: f32 },
    /// A given distance between lines, with no coordinates.
    Diagram { cell: f32 },
}

impl Sizing {
    pub(crate) fn geometry(self, settings: Settings, space: Size, ratio: f32) -> Geometry {
        let (cols, rows) = (settings.width().into(), settings.height().into());
        let bare = |cell| Geometry { cols, rows, cell, margin: Margin::all(BARE_MARGIN) };
        match self {
            Self::Fit => fitted(cols, rows, space, ratio),
            Self::Cell { cell, .. } => with_coordinates(cols, rows, cell),
            Self::Diagram { cell } => bare(cell),
            Self::Canvas { size, cell, radius } => {
                let near = radius - cell / 2.0;
                let far = |length: f32, lines: u16| {
                    let spare = length - near - f32::from(lines) * cell;
                    // The player may have chosen another board than the canvas was given for.
                    if (near - 0.01..near + cell).contains(&spare) { spare } else { near }
                };
                let (right, bottom) = (far(size.width, cols), far(size.height, rows));
                Geometry { margin: Margin { left: near, top: near, right, bottom }, ..bare(cell) }
            }
        }
    }

    /// The canvas's width, unless that depends on the room.
    pub fn fixed_width(self, settings: Settings) -> Option<f32> {
        (self != Self::Fit).then(|| self.geometry(settings, Size::default(), 1.0).size().width)
    }

    pub(crate) fn stone_share(self) -> f32 {
        match self {
            Self::Cell { cell, radius } | Self::Canvas { cell, radius, .. } => radius / cell,
            Self::Fit | Self::Diagram { .. } => STONE_SHARE,
        }
    }

    pub(crate) fn has_coordinates(self) -> bool {
        matches!(self, Self::Fit | Self::Cell { .. })
    }
}

/// The width of the strip that holds the coordinates.
pub(crate) fn coordinate_strip(cell: f32) -> f32 {
    (cell * 0.5).round().clamp(13.0, 22.0)
}

fn with_coordinates(cols: u16, rows: u16, cell: f32) -> Geometry {
    let strip = coordinate_strip(cell);
    let bare = if cell < ROOMY_CELL { BARE_MARGIN } else { strip };
    Geometry {
        cols,
        rows,
        cell,
        margin: Margin { left: strip, top: bare, right: bare, bottom: strip },
    }
}

/// Cells are whole device pixels, so that all the lines are equally far apart.
fn fitted(cols: u16, rows: u16, space: Size, ratio: f32) -> Geometry {
    let sized = |pixels: u16| with_coordinates(cols, rows, f32::from(pixels) / ratio);
    let fits =
        |board: &Geometry| board.size().width <= space.width && board.size().height <= space.height;
    let (least, most) = ((SMALLEST_CELL * ratio).ceil() as u16, (LARGEST_CELL * ratio) as u16);
    (least..=most).rev().map(sized).find(fits).unwrap_or(sized(least))
}

#[cfg(test)]
mod tests {
    use super::*;
    use gomoku::Rule;
    use web_kit::geometry::{cell, point, size};
    use web_kit::surface::Viewport;

    #[test]
    fn a_given_canvas_keeps_its_size_and_a_margin_of_one_radius() {
        let sizing = Sizing::Canvas { size: size(400.0, 400.0), cell: 30.0, radius: 13.0 };
        let settings = Settings::new(13, 13, Rule::Freestyle, 5).unwrap();
        let space = size(900.0, 900.0);
        let view = Viewport::new(sizing.geometry(settings, space, 1.0), space, 1.0);
        assert_eq!(view.size(), size(400.0, 400.0));
        assert_eq!(view.cell_rect(cell(0, 12)).centre(), point(13.0, 373.0));
    }

    #[test]
    fn every_board_fits_a_small_phone_whole() {
        for side in Settings::SIDES {
            let settings = Settings::new(side, side, Rule::Freestyle, 3).unwrap();
            let drawn = Sizing::Fit.geometry(settings, size(344.0, 400.0), 1.5).size();
            assert!((220.0..=344.0).contains(&drawn.width), "{side}: {drawn:?}");
        }
    }
}
