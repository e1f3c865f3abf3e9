//! The cost of a cell on a small and on the largest board: the first click, and the statistics.

use minesweeper::{Action, Game, Point, Size};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Every run covers this many cells, so that other work on the machine hits all sizes alike.
const CELLS_A_RUN: usize = 1_000_000;
const RUNS: usize = 40;

fn main() {
    println!("Best run, in ns a cell\n{:>18} {:>12} {:>12}", "board", "first click", "statistics");
    for name in ["100x100/1", "1000x1000/1", "100x100/20%", "1000x1000/20%"] {
        let size = name.parse().expect("a valid size");
        let runs: Vec<_> = (0..RUNS).map(|_| run(size)).collect();
        let [click, statistics] = [0, 1].map(|part| {
            let best = runs.iter().map(|run| run[part]).min().unwrap_or_default();
            best.as_secs_f64() * 1e9 / CELLS_A_RUN as f64
        });
        println!("{name:>18} {click:>12.1} {statistics:>12.1}");
    }
}

fn run(size: Size) -> [Duration; 2] {
    let (mut click, mut statistics) = (Duration::ZERO, Duration::ZERO);
    for seed in 0..CELLS_A_RUN / size.grid().cells() {
        let start = Instant::now();
        let mut game = Game::new(size.into(), seed as u64);
        game.play(Action::Open(Point::new(50, 50)), 0).expect("a legal first click");
        let clicked = Instant::now();
        black_box(game.statistics());
        click += clicked - start;
        statistics += clicked.elapsed();
    }
    [click, statistics]
}
