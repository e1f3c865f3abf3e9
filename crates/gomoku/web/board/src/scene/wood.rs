//! Slate and shell stones on a straight-grained board, lit from the upper left.

use super::Frame;
use gomoku::{Color, Point, Settings};
use portable_rng::Rng;
use web_kit::geometry::Rect;
use web_kit::scene::{Ink, Paint, Spread};

pub(super) const WOOD: Ink =
    Ink("var(--minestone-board, var(--light, #e9c382) var(--dark, #6f5233))");
const LINES: Ink = Ink("var(--minestone-board-lines, var(--light, #5c4019) var(--dark, #2a1c0c))");
pub(super) const LETTERING: Ink =
    Ink("var(--minestone-board-lines, var(--light, #5c4019) var(--dark, #ecdcbf))");
pub(super) const BLACK: Ink = Ink("var(--minestone-black, #000)");
pub(super) const WHITE: Ink = Ink("var(--minestone-white, #fefefe)");
const GRAIN: Ink = Ink("var(--light, #8a5314) var(--dark, #2a1705)");
const PALE_GRAIN: Ink = Ink("var(--light, #fff3d6) var(--dark, #b08d5e)");
const OUTLINE: Ink = Ink("#3b2c18");

const DAYLIGHT: &[(f32, Ink)] = &[
    (0.0, Ink("var(--light, #fff6df4d) var(--dark, #fff6df17)")),
    (0.5, Ink("#c9913f00")),
    (1.0, Ink("#7a410b2e")),
];
const SHADOW: &[(f32, Ink)] = &[(0.7, Ink("#2b170273")), (1.0, Ink("#2b170200"))];
const SLATE_SHINE: &[(f32, Ink)] =
    &[(0.0, Ink("#ffffff70")), (0.45, Ink("#ffffff26")), (1.0, Ink("#ffffff00"))];
const SHELL_SHADE: &[(f32, Ink)] = &[(0.55, Ink("#6b604c00")), (1.0, Ink("#6b604c4d"))];

const CORNER: f32 = 8.0;
const GRAIN_LINES: u16 = 70;
const GRAIN_BENDS: u16 = 8;
/// Any seed gives wood; this keeps it the same piece.
const GRAIN_SEED: u64 = 11;

impl Frame {
    pub(super) fn wooden_board(&mut self, settings: Settings) {
        let board = self.view.board_rect();
        self.scene.round_rect(board, CORNER, WOOD);
        self.grain(board);
        let light = Spread::Linear { from: board.at(0.0, 0.0), to: board.at(1.0, 1.0) };
        self.scene.round_rect(board, CORNER, Paint::gradient(light, DAYLIGHT));
        self.scene.round_rect(board.inset(1.0), CORNER - 1.0, GRAIN).stroked(2.0).faded(0.3);
        let border = if self.cell < 26.0 { 1.5 } else { 2.0 };
        self.grid(self.cells().inset(self.cell / 2.0), border, LINES);
        for at in star_points(settings) {
            self.scene.circle(self.centre(at), (self.cell * 0.09).max(2.0), LINES);
        }
    }

    /// Lines that wander together, as the rings of one tree do.
    fn grain(&mut self, board: Rect) {
        let mut rng = Rng::new(GRAIN_SEED);
        let mut random = || rng.unit() as f32;
        let mut drift = [0.0; GRAIN_BENDS as usize + 1];
        let area =
            Rect { x: board.x + CORNER, width: board.width - 2.0 * CORNER, ..board.inset(2.0) };
        for line in 0..GRAIN_LINES {
            let across = (f32::from(line) + random()) / f32::from(GRAIN_LINES);
            let bend = |(place, drift): (u16, &mut f32)| {
                *drift = *drift * 0.94 + (random() - 0.5) * 0.003;
                area.at(
                    (across + *drift).clamp(0.0, 1.0),
                    f32::from(place) / f32::from(GRAIN_BENDS),
                )
            };
            let path: Vec<_> = (0..).zip(&mut drift).map(bend).collect();
            let (ink, strength) = if line % 3 == 0 { (PALE_GRAIN, 0.16) } else { (GRAIN, 0.075) };
            let width = 0.6 + random() * (board.width / 200.0).min(3.4);
            self.scene.path(&path, width, ink).faded(strength * (0.35 + random() * 0.65));
        }
    }

    pub(super) fn polished_stone(&mut self, at: Point, color: Color, opacity: f32) {
        let (centre, radius) = (self.centre(at), self.radius);
        let glow = |light, centre, radius, stops| {
            Paint::gradient(Spread::Radial { light, centre, radius }, stops)
        };
        if opacity == 1.0 {
            let (under, reach) = (centre.moved(radius * 0.09, radius * 0.15), radius * 1.14);
            self.scene.circle(under, reach, glow(under, under, reach, SHADOW));
        }
        let light = centre.moved(-radius * 0.38, -radius * 0.42);
        if color == Color::Black {
            self.scene.circle(centre, radius, BLACK).faded(opacity);
            self.scene
                .circle(centre, radius, glow(light, light, radius * 0.62, SLATE_SHINE))
                .faded(opacity);
        } else {
            self.scene.circle(centre, radius, WHITE).faded(opacity.sqrt());
            let lit = centre.moved(-radius * 0.2, -radius * 0.22);
            self.scene
                .circle(centre, radius, glow(lit, lit, radius * 1.3, SHELL_SHADE))
                .faded(opacity);
        }
        self.scene.circle(centre, radius - 0.4, OUTLINE).stroked(0.8).faded(opacity * 0.65);
    }
}

/// The centre if there is one, and a point in from each corner if the board has room.
fn star_points(settings: Settings) -> Vec<Point> {
    let (width, height) = (settings.width(), settings.height());
    let mut points = Vec::new();
    if width.min(height) >= 9 {
        let inset = if width.min(height) >= 13 { 3 } else { 2 };
        for y in [inset, height - 1 - inset] {
            points.extend([inset, width - 1 - inset].map(|x| Point::new(x, y)));
        }
    }
    if width % 2 == 1 && height % 2 == 1 {
        points.push(settings.center());
    }
    points
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_board_has_the_five_traditional_star_points() {
        let settings = Settings::default();
        assert_eq!(settings.names(&star_points(settings)), "d12 l12 d4 l4 h8");
    }
}
