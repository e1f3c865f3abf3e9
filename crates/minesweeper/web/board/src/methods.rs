//! The element's methods that act on a cell, which are the same alone and in a race.

use crate::{point_of, text};
use minesweeper::{Action, Grid};
use web_kit::surface::cell_named;

/// What the method `name` does, if it is one of these; an error if its cell is off the board.
pub fn action_named(name: &str, arguments: &[f64], grid: Grid) -> Option<Result<Action, String>> {
    let action = match name {
        "open" => Action::Open,
        "flag" => Action::Flag,
        "chord" => Action::Chord,
        _ => return None,
    };
    let at = cell_named(arguments, grid.cols(), grid.rows())
        .ok_or_else(|| text::OFF_BOARD.fill(&[&(grid.cols() - 1), &(grid.rows() - 1)]));
    Some(at.map(|at| action(point_of(at))))
}
