//! The `minestone` binary, run as its users run it.

mod export;
mod manual;
mod mines_boards;
mod run;
mod serve;
