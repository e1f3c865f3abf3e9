//! The controls around a board, described as data and patched into the page.

pub mod icons;
mod node;
pub(crate) mod patch;
pub mod widgets;

pub use node::{Node, el, nothing, text};
