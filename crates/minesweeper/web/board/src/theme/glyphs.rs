//! The pictures in a cell. Each theme brings its own inks.

use web_kit::geometry::{Point, Rect, rect};
use web_kit::scene::{Ink, Scene};

/// A custom property's colour, or else the theme's for light or for dark.
macro_rules! ink {
    ($name:literal, $light:literal, $dark:literal) => {
        Ink(concat!(
            "var(--minestone-",
            $name,
            ",var(--light,",
            $light,
            ") var(--dark,",
            $dark,
            "))"
        ))
    };
}

/// An ink for each digit: its own custom property, else the one for all digits, else the theme's.
macro_rules! digit_inks {
    ($($digit:literal: $light:literal $dark:literal),*) => {
        [$(Ink(concat!(
            "var(--minestone-digit-", $digit, ",var(--minestone-digit,var(--light,", $light, ") var(--dark,", $dark, ")))"
        ))),*]
    };
}
pub(super) use {digit_inks, ink};

pub(super) fn digit(scene: &mut Scene, centre: Point, size: f32, clue: u8, inks: &[Ink; 8]) {
    let place = usize::from(clue.clamp(1, 8) - 1);
    scene.text(centre, size, &"12345678"[place..=place], inks[place]).bold();
}

pub(super) fn flag(scene: &mut Scene, cell: Rect, cloth: Ink, foot: Ink) {
    scene.rect(part(cell, 0.52, 0.22, 0.07, 0.5), foot);
    scene.rect(part(cell, 0.39, 0.66, 0.3, 0.08), foot);
    scene.rect(part(cell, 0.27, 0.72, 0.5, 0.09), foot);
    scene.polygon(&[cell.at(0.59, 0.16), cell.at(0.59, 0.56), cell.at(0.21, 0.36)], cloth);
}

pub(super) fn mine(scene: &mut Scene, cell: Rect, body: Ink, glint: Ink) {
    for (x, y) in [(0.5, 0.14), (0.14, 0.5), (0.26, 0.26), (0.74, 0.26)] {
        scene.path(&[cell.at(x, y), cell.at(1.0 - x, 1.0 - y)], cell.width * 0.07, body);
    }
    scene.circle(cell.centre(), cell.width * 0.26, body);
    scene.circle(cell.at(0.41, 0.41), cell.width * 0.06, glint);
}

pub(super) fn cross(scene: &mut Scene, cell: Rect, ink: Ink) {
    for x in [0.18, 0.82] {
        scene.path(&[cell.at(x, 0.18), cell.at(1.0 - x, 0.82)], cell.width * 0.08, ink);
    }
}

fn part(cell: Rect, x: f32, y: f32, width: f32, height: f32) -> Rect {
    let corner = cell.at(x, y);
    rect(corner.x, corner.y, width * cell.width, height * cell.height)
}
