//! `minestone gomoku …`

mod input;
mod inspect;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Judge a record or a list of moves, and draw the board
    Inspect(inspect::Args),
}

impl Command {
    pub(crate) fn run(self, json: bool) -> anyhow::Result<()> {
        match self {
            Self::Inspect(args) => args.run(json),
        }
    }
}
