//! An element's logic: messages change its state, and its state gives its view.

mod announcer;
mod context;
mod detail;
mod glue;
mod notices;
mod runtime;

pub use context::{Context, Sender, Services};
pub use detail::Detail;
pub use glue::{Glue, Mounted};
pub use runtime::mount;

use crate::dom::Node;
use crate::platform::files::FileKind;
use wasm_bindgen::JsValue;

/// News from the page.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Notice {
    /// These attributes changed, together.
    Attributes(Vec<String>),
    /// The tab was hidden or is closing, or the element is being removed: save now.
    Hidden,
    Shown,
    /// Another tab has written to `localStorage`.
    Stored,
    /// A key went down in the element, or anywhere on a page that it owns, outside fields and
    /// dialogs. Keys that the board used do not come here.
    Key(web_sys::KeyboardEvent),
    /// One file of the component's own kind.
    Dropped(web_sys::File),
    /// An array of any other files or texts, for a [`crate::dom::widgets::sorter`].
    Unsorted(JsValue),
    Pasted(String),
    /// The page's link to Analysis was pressed, and the game is to take its position there.
    Analyse,
}

/// After each batch of messages the runtime calls `arrange`, `view` and `paint`, in that order.
pub trait Component: 'static {
    type Message: 'static;

    /// Style sheets, added after the kit's own.
    const STYLES: &'static [&'static str];

    /// The kind of file that it opens itself. A game with one is also told of every other kind.
    const FILES: Option<FileKind> = None;

    fn new(cx: &Context<Self::Message>) -> Self;

    fn update(&mut self, message: Self::Message, cx: &Context<Self::Message>);

    fn notice(&mut self, _notice: Notice, _cx: &Context<Self::Message>) {}

    /// The place to size boards to [`Context::space`].
    fn arrange(&mut self, _cx: &Context<Self::Message>) {}

    fn view(&self, cx: &Context<Self::Message>) -> Node<Self::Message>;

    fn paint(&mut self, _cx: &Context<Self::Message>) {}

    /// The element's `ready` promise is kept once this is true.
    fn is_ready(&self) -> bool {
        true
    }

    /// Reads a property of the element, or answers `cellRect`.
    fn read(&self, _name: &str, _arguments: &[f64]) -> JsValue {
        JsValue::UNDEFINED
    }

    /// Runs a method of the element. An error is thrown as a `RangeError`.
    fn call(
        &mut self,
        _name: &str,
        _arguments: &[f64],
        _cx: &Context<Self::Message>,
    ) -> Result<JsValue, String> {
        Ok(JsValue::UNDEFINED)
    }
}

/// Makes `$component` this module's element. With several, choose in a `mount` of your own.
#[macro_export]
macro_rules! export_component {
    ($component:ty) => {
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn mount(host: $crate::web_sys::HtmlElement, glue: $crate::Glue) -> $crate::Mounted {
            $crate::mount::<$component>(host, glue)
        }
    };
}
