//! What a click looks and sounds like, beyond the cells that it changes.

use crate::{Board, cell_of};
use minesweeper::{Cell, Outcome, Point, View};
use web_kit::Services;
use web_kit::geometry::Rect;
use web_kit::sound::{self, Tune};

/// Fewer cells are a click, and no opening.
const SMALLEST_OPENING: u32 = 9;
/// In cells. Beyond it the wave would be off most screens.
const LONGEST_REACH: f32 = 12.0;

const CLICK: Tune = &[[520.0, 440.0, 0.04]];
const OPENING: Tune = &[[380.0, 760.0, 0.18]];
const FLAG: Tune = &[[700.0, 1000.0, 0.08]];

impl Board {
    /// `view` is the board after the click at `at`.
    pub fn show_outcome(&self, at: Point, outcome: Outcome, view: &View, cx: &Services) {
        let area = self.surface.viewport().cell_rect(cell_of(at));
        let wave = |class, cells: f32| {
            let reach = area.width * cells.min(LONGEST_REACH);
            self.surface.flash(class, Rect::around(area.centre(), reach), 0);
        };
        if outcome.lost {
            wave("ripple blast", 5.0);
        }
        if outcome.won || outcome.lost {
            return self.surface.show_ending(outcome.won, cx);
        }
        let tune = if outcome.opened >= SMALLEST_OPENING {
            wave("ripple", (outcome.opened as f32).sqrt());
            OPENING
        } else if outcome.opened > 0 {
            CLICK
        } else {
            if view.get(at) == Some(Cell::Flagged) {
                self.surface.flash("plant", area, 0);
            }
            FLAG
        };
        sound::play(tune, cx);
    }

    /// Draws the eye to a cell.
    pub fn point_at(&self, at: Point) {
        let area = self.surface.viewport().cell_rect(cell_of(at));
        self.surface.flash("ripple", area.inset(-area.width), 0);
    }
}
