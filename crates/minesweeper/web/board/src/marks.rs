//! Marks laid over the cells. Each has a shape of its own, so none relies on colour.

use crate::cell_of;
use minesweeper::Point;
use web_kit::scene::{Ink, Scene};
use web_kit::surface::Viewport;

const CURSOR: Ink = Ink("var(--minestone-cursor,#005fcc)");
const LIGHT: Ink = Ink("#ffd21f");
const SAFE: Ink = Ink("#0b7a3b");
const DANGER: Ink = Ink("#c2181b");
const WHITE: Ink = Ink("#fff");

/// A glow on a cell that a sentence speaks of.
pub fn light(scene: &mut Scene, viewport: &Viewport, at: Point) {
    let area = viewport.cell_rect(cell_of(at));
    scene.rect(area, LIGHT).faded(0.3);
    scene.round_rect(area.inset(1.5), 3.0, LIGHT).stroked(3.0);
}

/// A tick in a disc: this cell is safe.
pub fn safe(scene: &mut Scene, viewport: &Viewport, at: Point) {
    let area = viewport.cell_rect(cell_of(at));
    scene.circle(area.centre(), area.width * 0.4, WHITE);
    scene.circle(area.centre(), area.width * 0.35, SAFE);
    scene.path(
        &[area.at(0.33, 0.52), area.at(0.46, 0.64), area.at(0.67, 0.38)],
        area.width * 0.09,
        WHITE,
    );
}

/// An exclamation mark in a triangle: this cell is a mine.
pub fn danger(scene: &mut Scene, viewport: &Viewport, at: Point) {
    let area = viewport.cell_rect(cell_of(at));
    let corners = [area.at(0.5, 0.12), area.at(0.9, 0.84), area.at(0.1, 0.84)];
    scene.polygon(&corners, WHITE).stroked(area.width * 0.1);
    scene.polygon(&corners, DANGER);
    scene.text(area.at(0.5, 0.59), area.width * 0.5, "!", WHITE).bold();
}

pub(crate) fn cursor(scene: &mut Scene, viewport: &Viewport, at: Point) {
    let area = viewport.cell_rect(cell_of(at));
    scene.rect(area.inset(3.0), WHITE).stroked(2.0);
    scene.rect(area.inset(1.0), CURSOR).stroked(3.0);
}

/// A ring wide enough to be seen around the finger that made a long press.
pub(crate) fn halo(scene: &mut Scene, viewport: &Viewport, at: Point) {
    let area = viewport.cell_rect(cell_of(at));
    let radius = area.width.max(44.0);
    scene.circle(area.centre(), radius, WHITE).stroked(9.0).faded(0.85);
    scene.circle(area.centre(), radius, DANGER).stroked(5.0);
}
