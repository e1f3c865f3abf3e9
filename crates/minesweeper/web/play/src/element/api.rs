//! The element's public properties and methods.

use super::{Context, Element};
use minesweeper_board::action_named;
use wasm_bindgen::JsValue;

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
    match action_named(name, arguments, element.view().grid()) {
        Some(action) => element.act(action?, cx),
        None => element.new_game(cx),
    }
    Ok(())
}
