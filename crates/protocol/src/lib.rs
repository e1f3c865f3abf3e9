//! Messages between the page, the workers and the server.

pub mod engine;
pub mod room;
pub mod solver;
