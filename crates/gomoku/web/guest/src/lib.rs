//! The element with all that an author can ask of it.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn mount(host: web_kit::web_sys::HtmlElement, glue: web_kit::Glue) -> web_kit::Mounted {
    web_kit::teaching::include();
    gomoku_play::mount(host, glue)
}
