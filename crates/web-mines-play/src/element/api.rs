//! The element's public properties and methods.

use super::{Context, Element};
use crate::text;
use minesweeper::Action;
use wasm_bindgen::JsValue;
use web_kit::surface::cell_named;
use web_mines_board::point_of;

pub(super) fn read(element: &Element, name: &str, arguments: &[f64]) -> JsValue {
    match name {
        "status" => element.status().name().into(),
        "position" => element.view().to_string().into(),
        "cellRect" => element.board.surface.cell_rect(arguments),
        _ => JsValue::UNDEFINED,
    }
}

pub(super) fn call(
    element: &mut Element,
    name: &str,
    arguments: &[f64],
    cx: &Context,
) -> Result<(), String> {
    let action = match name {
        "open" => Action::Open,
        "flag" => Action::Flag,
        "chord" => Action::Chord,
        _ => {
            element.new_game(cx);
            return Ok(());
        }
    };
    let grid = element.view().grid();
    let at = cell_named(arguments, grid.cols(), grid.rows())
        .ok_or_else(|| text::OFF_BOARD.fill(&[&(grid.cols() - 1), &(grid.rows() - 1)]))?;
    element.act(action(point_of(at)), cx);
    Ok(())
}
