//! `minestone mines …`

mod generate;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Deal boards
    Generate(generate::Args),
}

impl Command {
    pub(crate) fn run(self, json: bool) -> anyhow::Result<()> {
        match self {
            Self::Generate(args) => args.run(json),
        }
    }
}
