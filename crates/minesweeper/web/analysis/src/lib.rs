//! `<minestone-mines-analysis>`: a board to set up and analyse, and the solver at play.
//!
//! | Attribute | Value |
//! |---|---|
//! | `view` | `edit` (default) or `watch` |
//! | `position` | a position in its text form, to start the analysis from |
//! | `size` | the empty board to start from, and the board that the solver plays |
//! | `theme` | `classic` or `flat` |
//! | `seed` | the solver's first board |

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod editor;
mod element;
mod errors;
mod position;
mod text;
mod watch;

web_kit::export_component!(element::Element);
