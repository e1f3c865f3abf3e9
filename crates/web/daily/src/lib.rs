//! `<minestone-daily>`: the streak, the result to share and the calendar of either game's daily.
//!
//! A game shows it through [`web_history::attempts::card`]. With `brief`, as on the home page, it is
//! one line about today.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod calendar;
mod element;
mod result;

web_kit::export_component!(element::Daily);
