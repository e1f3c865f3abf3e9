//! What a replay draws over its board: the pointer, its path and its clicks.

use super::playback::Playback;
use minesweeper::{Action, Cursor, Point};
use minesweeper_board::cell_of;
use web_kit::geometry::{self, cell};
use web_kit::scene::{Ink, Scene};
use web_kit::surface::Viewport;

const PATH: Ink = Ink("#d81b8c");
const FLAG_CLICK: Ink = Ink("#005fcc");
const BLACK: Ink = Ink("#000");
const WHITE: Ink = Ink("#fff");

const TRAIL_MS: u32 = 1500;
const RIPPLE_MS: u32 = 350;
/// A longer path is thinned evenly, so that a frame's cost has a bound.
const MOST_PATH_POINTS: usize = 4000;
/// On smaller cells the path is thinner, or it would hide their numbers.
const FULL_WIDTH_CELL: f32 = 32.0;
const MOST_RIPPLES: usize = 8;

/// The cells that the held buttons press in.
pub(super) fn sunk(playback: &Playback) -> Vec<Point> {
    let sample = playback.path().last().filter(|_| !playback.is_at_end());
    let Some((at, held)) = sample.and_then(|sample| Some((sample.cell()?, sample.buttons))) else {
        return Vec::new();
    };
    let grid = playback.game.view().grid();
    let is_chord = grid.contains(at) && (held.middle || (held.left && held.right));
    let around = grid.neighbours(at).filter(|_| is_chord);
    around.chain((is_chord || held.left).then_some(at)).collect()
}

/// A dot on each mine that is still hidden.
pub(super) fn mines(scene: &mut Scene, viewport: &Viewport, playback: &Playback) {
    let (cols, rows) = viewport.visible();
    for at in rows.flat_map(|y| cols.clone().map(move |x| Point::new(x, y))) {
        if hides_mine(playback, at) {
            let area = viewport.cell_rect(cell_of(at));
            scene.circle(area.centre(), area.width * 0.24, WHITE);
            scene.circle(area.centre(), area.width * 0.19, BLACK);
        }
    }
}

pub(super) fn hides_mine(playback: &Playback, at: Point) -> bool {
    playback.replay.layout.is_mine(at)
        && playback.game.view().get(at).is_some_and(|cell| cell.can_open())
}

pub(super) fn pointer(
    scene: &mut Scene,
    viewport: &Viewport,
    playback: &Playback,
    whole_path: bool,
) {
    let path = playback.path();
    if whole_path {
        trace(scene, viewport, path, 1.5, 0.6);
    }
    let since_ms = playback.clock_ms().saturating_sub(TRAIL_MS);
    let recent = path.partition_point(|sample| sample.time_ms < since_ms).saturating_sub(1);
    trace(scene, viewport, &path[recent..], 2.5, 0.9);
    ripples(scene, viewport, playback);
    if let Some(tip) = path.last().and_then(|sample| place(viewport, sample)) {
        const ARROW: [(f32, f32); 7] =
            [(0., 0.), (0., 16.), (4., 12.), (7., 18.), (9.5, 17.), (6.8, 11.), (12., 11.)];
        let arrow = ARROW.map(|(across, down)| tip.moved(across, down));
        scene.polygon(&arrow, BLACK).stroked(2.0);
        scene.polygon(&arrow, WHITE);
    }
}

/// `None` off the board, where some programs record a made-up place.
fn place(viewport: &Viewport, sample: &Cursor) -> Option<geometry::Point> {
    sample.cell().filter(|at| at.x < viewport.cols() && at.y < viewport.rows())?;
    let cells = |steps: i16| (f32::from(steps) + 0.5) / f32::from(Cursor::CELL);
    Some(viewport.cell_rect(cell(0, 0)).at(cells(sample.x), cells(sample.y)))
}

fn trace(scene: &mut Scene, viewport: &Viewport, path: &[Cursor], width: f32, opacity: f32) {
    let kept = path.iter().step_by(path.len() / MOST_PATH_POINTS + 1);
    let points: Vec<_> = kept.filter_map(|sample| place(viewport, sample)).collect();
    if points.len() > 1 {
        let fineness = (viewport.cell_size() / FULL_WIDTH_CELL).clamp(0.5, 1.0);
        scene.path(&points, width * fineness, PATH).faded(opacity);
    }
}

/// A growing ring for an opening click, and a square for a flag.
fn ripples(scene: &mut Scene, viewport: &Viewport, playback: &Playback) {
    for step in playback.game.log().iter().rev().take(MOST_RIPPLES) {
        let age = playback.clock_ms().saturating_sub(step.time_ms) as f32 / RIPPLE_MS as f32;
        if age >= 1.0 {
            return;
        }
        let area = viewport.cell_rect(cell_of(step.action.at()));
        let shape = match step.action {
            Action::Open(_) => scene.circle(area.centre(), area.width * (0.5 + 0.3 * age), PATH),
            Action::Chord(_) => scene.circle(area.centre(), area.width * (1.0 + 0.5 * age), PATH),
            _ => scene.rect(area.inset(-area.width * 0.3 * age), FLAG_CLICK),
        };
        shape.stroked(2.0).faded(1.0 - age);
    }
}
