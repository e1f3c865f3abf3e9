//! The Windows look: grey raised tiles and a colour for each number.

use super::glyphs::{self, digit_inks, ink};
use super::{Tile, Window};
use minesweeper::Cell;
use web_kit::geometry::Rect;
use web_kit::scene::{Ink, Scene};

const CLOSED: Ink = ink!("closed", "#c0c0c0", "#4c535d");
const OPEN: Ink = ink!("open", "#c0c0c0", "#2e333a");
const LIGHT: Ink = ink!("light-edge", "#ececec", "#717a86");
const DARK: Ink = ink!("dark-edge", "#808080", "#23272d");
const GRID: Ink = ink!("grid", "#808080", "#1c1f24");
const FLAG: Ink = ink!("flag", "#f00", "#ff6257");
const MINE: Ink = ink!("mine", "#000", "#dfe3e8");
const HIT: Ink = ink!("hit", "#f00", "#d32a20");
const WRONG: Ink = ink!("wrong", "#ffb3b3", "#7a3434");
const GLINT: Ink = Ink("#fff");
const DIGITS: [Ink; 8] = digit_inks!(1: "#00f" "#7cbcff", 2: "#008000" "#6fcf76", 3: "#f00" "#ff8585", 4: "#000080" "#d9a0ff", 5: "#800000" "#f0b84a", 6: "#008080" "#5fd4d4", 7: "#000" "#f2f2f2", 8: "#808080" "#aab0b8");
const BEVEL: f32 = 0.11;
const DIGIT_SIZE: f32 = 0.72;

pub(super) fn draw(scene: &mut Scene, window: &Window) {
    let side = window.viewport.cell_size();
    let (bevel, hairline) = (window.crisp(side * BEVEL), window.crisp(0.7));
    let is_crowded = window.is_crowded();
    if is_crowded {
        striped_tiles(scene, window, bevel, hairline);
    } else {
        scene.rect(window.area(), OPEN);
        window.stripes(scene, 0.0, hairline, GRID);
    }
    window.each_tile(&mut |tile| {
        if tile.is_raised && !is_crowded {
            let area = tile.area;
            scene.rect(area, LIGHT);
            scene.polygon(&[area.at(1.0, 0.0), area.at(1.0, 1.0), area.at(0.0, 1.0)], DARK);
            scene.rect(area.inset(bevel), CLOSED);
        }
        content(scene, tile, hairline);
    });
}

fn striped_tiles(scene: &mut Scene, window: &Window, bevel: f32, hairline: f32) {
    scene.rect(window.area(), CLOSED);
    window.stripes(scene, 0.0, bevel, LIGHT);
    window.stripes(scene, window.viewport.cell_size() - bevel, bevel, DARK);
    let (across, down) = window.level_runs();
    across.iter().for_each(|&run| _ = scene.rect(run, OPEN));
    across.iter().for_each(|&run| _ = scene.rect(Rect { height: hairline, ..run }, GRID));
    down.iter().for_each(|&run| _ = scene.rect(Rect { width: hairline, ..run }, GRID));
}

fn content(scene: &mut Scene, Tile { area, cell, .. }: Tile, hairline: f32) {
    let side = area.width - hairline;
    let floor = Rect { x: area.x + hairline, y: area.y + hairline, width: side, height: side };
    match cell {
        Cell::Closed | Cell::Open(0) => {}
        Cell::Open(clue) => {
            glyphs::digit(scene, floor.centre(), area.width * DIGIT_SIZE, clue, &DIGITS)
        }
        Cell::Question => _ = scene.text(area.centre(), area.width * DIGIT_SIZE, "?", MINE).bold(),
        Cell::Flagged => glyphs::flag(scene, area, FLAG, MINE),
        Cell::Mine => glyphs::mine(scene, floor, MINE, GLINT),
        Cell::Hit => {
            scene.rect(floor, HIT);
            glyphs::mine(scene, floor, MINE, GLINT);
        }
        Cell::WrongFlag => {
            scene.rect(floor, WRONG);
            glyphs::flag(scene, floor, FLAG, MINE);
            glyphs::cross(scene, floor, MINE);
        }
    }
}
