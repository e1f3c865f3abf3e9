//! `minestone mines …`

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self, _json: bool) -> anyhow::Result<()> {
        match self {}
    }
}
