//! The element as the site's own pages load it, with nothing for teaching.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn mount(host: web_kit::web_sys::HtmlElement, glue: web_kit::Glue) -> web_kit::Mounted {
    gomoku_play::mount(host, glue)
}
