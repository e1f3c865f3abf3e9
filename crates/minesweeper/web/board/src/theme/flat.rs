//! Plain squares: violet when closed, near white or near black when open.

use super::glyphs::{self, digit_inks, ink};
use super::{Tile, Window};
use minesweeper::Cell;
use web_kit::scene::{Ink, Scene};

const CLOSED: Ink = ink!("closed", "#3b1a8f", "#5a43b0");
const OPEN: Ink = ink!("open", "#f5f5f5", "#1d1b26");
const GRID: Ink = ink!("grid", "#cbc4e0", "#322c4a");
const FLAG: Ink = Ink("var(--minestone-flag,#ff0)");
const MINE: Ink = ink!("mine", "#f00", "#ff7a70");
const HIT: Ink = ink!("hit", "#2b0b0b", "#fff");
const WRONG: Ink = ink!("wrong", "#f00", "#ff7a70");
const QUESTION: Ink = Ink("#a99be0");
const DIGITS: [Ink; 8] = digit_inks!(1: "#1d5fd0" "#7cbcff", 2: "#18773a" "#6fcf76", 3: "#cc2430" "#ff8585", 4: "#6b2fc4" "#d9a0ff", 5: "#9a4d00" "#f0b84a", 6: "#00747d" "#5fd4d4", 7: "#222" "#f2f2f2", 8: "#62666e" "#aab0b8");
const DIGIT_SIZE: f32 = 0.6;

pub(super) fn draw(scene: &mut Scene, window: &Window) {
    scene.rect(window.area(), CLOSED);
    for run in window.level_runs().0 {
        scene.rect(run, OPEN);
    }
    window.stripes(scene, 0.0, window.crisp(window.viewport.cell_size() / 36.0), GRID);
    window.each_tile(&mut |tile| content(scene, tile));
}

fn content(scene: &mut Scene, Tile { area, cell, .. }: Tile) {
    let size = area.width * DIGIT_SIZE;
    match cell {
        Cell::Closed | Cell::Open(0) => {}
        Cell::Open(clue) => glyphs::digit(scene, area.centre(), size, clue, &DIGITS),
        Cell::Question => _ = scene.text(area.centre(), size, "?", QUESTION).bold(),
        Cell::Flagged => glyphs::flag(scene, area, FLAG, FLAG),
        Cell::Mine => glyphs::mine(scene, area, MINE, OPEN),
        Cell::Hit => {
            scene.rect(area, HIT);
            glyphs::mine(scene, area, MINE, OPEN);
        }
        Cell::WrongFlag => {
            scene.rect(area.inset(area.width * 0.05), CLOSED);
            glyphs::flag(scene, area, FLAG, FLAG);
            glyphs::cross(scene, area, WRONG);
        }
    }
}
