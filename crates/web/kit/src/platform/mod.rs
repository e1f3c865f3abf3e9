//! The browser's services. Whatever registers with the browser unregisters when dropped.

mod events;
mod file_kind;
pub mod files;
pub mod storage;

pub use events::{Listener, Timer, when_settled};

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: web_sys::Window;

    /// Milliseconds on a clock that never goes back.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_randomly(bytes: &mut [u8]);
}

pub fn window() -> web_sys::Window {
    WINDOW.with(Clone::clone)
}

pub fn document() -> web_sys::Document {
    window().document().unwrap_throw()
}

pub fn is_hidden() -> bool {
    document().hidden() || get(&document(), "visibilityState") == "hidden"
}

/// Milliseconds since 1970.
pub fn unix_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// What a clock and a calendar on the player's wall showed, as milliseconds since 1970.
pub fn local_ms(unix_ms: u64) -> u64 {
    let minutes_behind = js_sys::Date::new(&(unix_ms as f64).into()).get_timezone_offset();
    unix_ms.saturating_add_signed((-minutes_behind * 60_000.0) as i64)
}

pub fn local_date(unix_ms: u64) -> daily::Date {
    daily::Date::from_unix_ms(local_ms(unix_ms))
}

pub fn today() -> daily::Date {
    local_date(unix_ms())
}

pub fn random_seed() -> u64 {
    let mut bytes = [0; 8];
    fill_randomly(&mut bytes);
    u64::from_le_bytes(bytes)
}

pub fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn prefers_reduced_motion() -> bool {
    media_matches("(prefers-reduced-motion: reduce)")
}

/// Whether the main pointer is a finger.
pub fn is_touch_device() -> bool {
    media_matches("(pointer: coarse)")
}

/// Does nothing on devices that cannot vibrate.
pub fn vibrate(milliseconds: u32) {
    let navigator = window().navigator();
    if get(&navigator, "vibrate").is_function() {
        navigator.vibrate_with_duration(milliseconds);
    }
}

/// How many threads the device can run at once, as far as the browser tells.
pub fn cores() -> u32 {
    get(&window().navigator(), "hardwareConcurrency").as_f64().unwrap_or(1.0) as u32
}

/// Whether the device has a share sheet.
pub fn can_share() -> bool {
    get(&window().navigator(), "share").is_function()
}

/// `kind` is `url` or `text`.
pub fn share(kind: &str, content: &str) {
    let (navigator, data) = (window().navigator(), js_sys::Object::new());
    set(&data, kind, &content.into());
    let share = get(&navigator, "share").dyn_into::<js_sys::Function>();
    if let Ok(shown) = share.and_then(|share| share.call1(&navigator, &data)) {
        // Closing the sheet breaks the promise, which is no error.
        when_settled(&shown, |_| {});
    }
}

/// A JavaScript property, or `undefined`.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    // `Reflect.get` would throw, and the bindings never free the slot of a call that threw.
    if !object.is_object() && !object.is_function() {
        return JsValue::UNDEFINED;
    }
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = js_sys::Reflect::set(object, &name.into(), value);
}

pub(crate) fn create(tag: &str, class: &str) -> web_sys::HtmlElement {
    let element = document().create_element(tag).unwrap_throw();
    if !class.is_empty() {
        element.set_class_name(class);
    }
    element.unchecked_into()
}

pub(crate) fn append(parent: &web_sys::Node, tag: &str, class: &str) -> web_sys::HtmlElement {
    let element = create(tag, class);
    let _ = parent.append_child(&element);
    element
}

pub(crate) fn set_attribute(element: &web_sys::Element, name: &str, value: &str) {
    let _ = element.set_attribute(name, value);
}

pub(crate) fn set_pixels(element: &web_sys::HtmlElement, property: &str, pixels: f32) {
    let value = crate::i18n::decimal(pixels.into(), 3) + "px";
    let _ = element.style().set_property(property, &value);
}
