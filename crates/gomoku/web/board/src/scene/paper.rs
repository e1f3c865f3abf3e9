//! X and O, drawn by hand in the squares of an exercise book.

use super::Frame;
use gomoku::{Color, Point};
use portable_rng::Rng;
use web_kit::scene::Ink;

pub(super) const PAPER: Ink =
    Ink("var(--minestone-board, var(--light, #fdfbf2) var(--dark, #262b35))");
const RULING: Ink = Ink("var(--minestone-board-lines, var(--light, #a9c4de) var(--dark, #465468))");
pub(super) const LETTERING: Ink = Ink("var(--light, #586a80) var(--dark, #9fadc0)");
pub(super) const CROSS: Ink = Ink("var(--minestone-x, var(--light, #1f47a8) var(--dark, #8db8ff))");
pub(super) const NOUGHT: Ink =
    Ink("var(--minestone-o, var(--light, #c62f33) var(--dark, #ff9488))");

const CORNER: f32 = 4.0;
/// An O is drawn in steps of 15°, and runs a little past its start.
const STEP_COSINE: f32 = 0.965_926;
const STEP_SINE: f32 = 0.258_819;
const STEPS: u16 = 26;

impl Frame {
    pub(super) fn ruled_paper(&mut self) {
        let sheet = self.view.board_rect();
        self.scene.round_rect(sheet, CORNER, PAPER);
        if self.has_coordinates {
            self.scene.round_rect(sheet.inset(0.5), CORNER, RULING).stroked(1.0).faded(0.6);
        }
        self.grid(self.cells(), 1.0, RULING);
    }

    pub(super) fn pencil_mark(&mut self, at: Point, color: Color, opacity: f32) {
        // Seeded by the square, so that each mark is its own and never changes.
        let mut rng = Rng::new(u64::from(at.x) << 8 | u64::from(at.y));
        let mut wobble = || rng.unit() as f32 - 0.5;
        let (centre, reach) = (self.centre(at), self.radius * 0.62);
        let width = (self.cell * 0.085).max(1.4);
        if color == Color::Black {
            for slant in [1.0, -1.0] {
                let stroke = [-1.0, 0.0, 1.0].map(|along: f32| {
                    let slip = reach * (0.1 + 0.14 * along.abs());
                    centre.moved(
                        along * slant * reach * 0.92 + wobble() * slip,
                        along * reach + wobble() * slip,
                    )
                });
                self.scene.path(&stroke, width, CROSS).faded(opacity);
            }
            return;
        }
        let (mut across, mut down) = (0.5, -0.866);
        let (squash, lean) = (1.0 + wobble() * 0.12, wobble() * 0.16);
        let step = |step: u16| {
            let turned = across * STEP_COSINE + down * STEP_SINE;
            down = down * STEP_COSINE - across * STEP_SINE;
            across = turned;
            let spiral = reach * (1.14 - 0.16 * f32::from(step) / f32::from(STEPS));
            centre.moved((across * squash + down * lean) * spiral, down * spiral)
        };
        let ring: Vec<_> = (0..=STEPS).map(step).collect();
        self.scene.path(&ring, width, NOUGHT).faded(opacity);
    }
}
