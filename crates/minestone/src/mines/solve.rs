//! `minestone mines solve`

use super::lines::Lines;
use anyhow::{Context, ensure};
use minesweeper::{Point, PositionReader, View};
use minesweeper_solver::{Analysis, analyse};
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Positions, each a size such as 3x2/1 and then a line for each row; `-` is standard input
    file: PathBuf,
    /// Do not choose a guess when no cell is safe
    #[arg(long)]
    no_best: bool,
}

#[derive(serde::Serialize)]
struct Solution {
    p: Vec<Vec<Option<f64>>>,
    safe: Vec<[u16; 2]>,
    mines: Vec<[u16; 2]>,
    best: Option<[u16; 2]>,
    exact: bool,
}

impl Args {
    pub(crate) fn run(self, json: bool) -> anyhow::Result<()> {
        if self.file.as_os_str() == "-" {
            return self.answer_each(io::stdin(), json);
        }
        let name = || self.file.display().to_string();
        self.answer_each(File::open(&self.file).with_context(name)?, json).with_context(name)
    }

    fn answer_each(&self, input: impl Read, json: bool) -> anyhow::Result<()> {
        let (mut lines, mut reader) =
            (Lines::new(BufReader::new(input)), PositionReader::default());
        let mut out = BufWriter::new(io::stdout().lock());
        let mut answered = 0;
        while let Some(line) = lines.next_line()? {
            let Some(view) = reader.line(&line)? else { continue };
            answered += 1;
            let analysis = analyse(&view).with_context(|| {
                format!("position {answered}, which ends at line {}, is impossible", lines.number())
            })?;
            let best = if self.no_best { analysis.safe().next() } else { analysis.best_move() };
            if json {
                writeln!(
                    out,
                    "{}",
                    serde_json::to_string(&Solution::new(&view, &analysis, best))?
                )?;
            } else {
                write!(out, "{}", if answered > 1 { "\n" } else { "" })?;
                describe(&mut out, &view, &analysis, best)?;
            }
            // A program that plays through this one waits for the answer before it writes more.
            out.flush()?;
        }
        reader.finish()?;
        ensure!(answered > 0, "there is no position; one starts with its size, such as 30x16/99");
        Ok(())
    }
}

impl Solution {
    fn new(view: &View, analysis: &Analysis, best: Option<Point>) -> Self {
        let pair = |at: Point| [at.x, at.y];
        let row =
            |y| (0..view.grid().cols()).map(|x| analysis.probability(Point::new(x, y))).collect();
        Self {
            p: (0..view.grid().rows()).map(row).collect(),
            safe: analysis.safe().map(pair).collect(),
            mines: analysis.mines().map(pair).collect(),
            best: best.map(pair),
            exact: analysis.is_exact(),
        }
    }
}

fn describe(
    out: &mut impl Write,
    view: &View,
    analysis: &Analysis,
    best: Option<Point>,
) -> io::Result<()> {
    for at in view.grid().points() {
        let symbol = match analysis.probability(at) {
            None => view.get(at).and_then(|cell| cell.clue()).unwrap_or(0).to_string(),
            Some(0.0) => "ok".into(),
            Some(1.0) => "*".into(),
            Some(chance) => format!("{:.0}%", (100.0 * chance).clamp(1.0, 99.0)),
        };
        write!(out, "{symbol:>4}{}", if at.x + 1 == view.grid().cols() { "\n" } else { "" })?;
    }
    writeln!(
        out,
        "Proved safe (ok): {}. Proved mines (*): {}.",
        analysis.safe().count(),
        analysis.mines().count()
    )?;
    if !analysis.is_exact() {
        writeln!(out, "The position is past the work budget, so the chances are estimates.")?;
    }
    match best.and_then(|at| Some((at, analysis.probability(at)?))) {
        Some((Point { x, y }, 0.0)) => writeln!(out, "Best move: {x},{y}, which is safe."),
        Some((Point { x, y }, risk)) => {
            writeln!(out, "Best guess: {x},{y}, with a {:.1}% chance of a mine.", 100.0 * risk)
        }
        None => Ok(()),
    }
}
