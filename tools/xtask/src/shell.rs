//! Running other programs.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask lies in the workspace")
}

/// A program with its arguments, given as words, to run in the workspace's root.
pub(crate) fn command(words: &str) -> Command {
    let mut words = words.split(' ');
    let program = words.next().unwrap_or_default();
    let is_batch_file = cfg!(windows) && ["npm", "npx"].contains(&program);
    let mut command = Command::new(format!("{program}{}", if is_batch_file { ".cmd" } else { "" }));
    command.args(words).current_dir(root());
    site_builder::forget_own_package(&mut command);
    command
}

/// The files of `folder` with this extension, in order. A missing folder has none.
pub(crate) fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    files.sort();
    files
}

pub(crate) trait Run {
    /// Runs to the end, and fails if the program does.
    fn run(&mut self) -> Result<()>;
    /// The same, returning what the program printed.
    fn read(&mut self) -> Result<String>;
    /// Whether the program is there and succeeds, asked in silence.
    fn succeeds(&mut self) -> bool;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.stdout(Stdio::inherit()).read().map(drop)
    }

    fn read(&mut self) -> Result<String> {
        let words = std::iter::once(self.get_program()).chain(self.get_args());
        let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        let output = self.stdin(Stdio::inherit()).stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start `{line}`"))?;
        ensure!(output.status.success(), "`{line}` failed");
        Ok(String::from_utf8(output.stdout)?)
    }

    fn succeeds(&mut self) -> bool {
        self.output().is_ok_and(|output| output.status.success())
    }
}
