//! `minestone mines …`

mod generate;
mod replay;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Deal boards
    Generate(generate::Args),
    /// Read a replay or a board from another program
    #[command(after_help = "Example:\n  minestone mines replay game.avf --evf game.evf")]
    Replay(replay::Args),
}

impl Command {
    pub(crate) fn run(self, json: bool) -> anyhow::Result<()> {
        match self {
            Self::Generate(args) => args.run(json),
            Self::Replay(args) => args.run(json),
        }
    }
}
