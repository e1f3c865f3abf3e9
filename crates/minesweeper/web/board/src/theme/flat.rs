//! Plain squares: violet when closed, near white when open.

use super::glyphs::{self, digit_inks};
use super::{Tile, Window};
use minesweeper::Cell;
use web_kit::scene::{Ink, Scene};

const CLOSED: Ink = Ink("var(--minestone-closed,#3b1a8f)");
const OPEN: Ink = Ink("var(--minestone-open,#f5f5f5)");
const GRID: Ink = Ink("var(--minestone-grid,#cbc4e0)");
const FLAG: Ink = Ink("var(--minestone-flag,#ff0)");
const MINE: Ink = Ink("var(--minestone-mine,#f00)");
const HIT: Ink = Ink("var(--minestone-hit,#2b0b0b)");
const WRONG: Ink = Ink("var(--minestone-wrong,#f00)");
const DIGITS: [Ink; 8] = digit_inks!(1: "#333", 2: "#333", 3: "#333", 4: "#333", 5: "#333", 6: "#333", 7: "#333", 8: "#333");
const DIGIT_SIZE: f32 = 0.6;

pub(super) fn draw(scene: &mut Scene, window: &Window) {
    scene.rect(window.area(), CLOSED);
    for run in window.level_runs().0 {
        scene.rect(run, OPEN);
    }
    window.stripes(scene, 0.0, window.crisp(window.viewport.cell_size() / 36.0), GRID);
    window.each_tile(&mut |tile| content(scene, tile));
}

fn content(scene: &mut Scene, Tile { area, cell, is_raised }: Tile) {
    let size = area.width * DIGIT_SIZE;
    match cell {
        Cell::Closed | Cell::Open(0) => {}
        Cell::Open(clue) => glyphs::digit(scene, area.centre(), size, clue, &DIGITS),
        Cell::Question => {
            _ = scene.text(area.centre(), size, "?", if is_raised { OPEN } else { CLOSED }).bold()
        }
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
