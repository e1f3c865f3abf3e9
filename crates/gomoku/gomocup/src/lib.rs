//! The Gomoku engine behind the Gomocup protocol, as Piskvork and other managers speak it.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod brain;
mod info;
mod input;
mod table;

use brain::Brain;
use gomoku_engine::Engine;
use std::io::{self, Read, Write};

/// Answers commands until `END` or the end of the input.
pub fn run(
    engine: Engine,
    input: impl Read + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    let (lines, interrupt) = input::read_in_background(input);
    let mut brain = Brain::new(engine, interrupt);
    for line in lines {
        if input::is_end(&line.text) {
            break;
        }
        if let Some(reply) = brain.on_line(&line.text, line.arrived) {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
    }
    Ok(())
}

/// A table small enough for any memory limit. It grows once the limits are known.
pub const FIRST_TABLE_BYTES: usize = 1 << 20;
