//! The cost of a cell on a small and on the largest board: the deal, one click, the statistics.

use minesweeper::{Action, Game, Point, Size};
use std::hint::black_box;
use std::time::{Duration, Instant};

const CELLS_TO_TIME: usize = 20_000_000;

fn main() {
    println!("Best run, in ns a cell\n{:>18} {:>12} {:>12}", "board", "first click", "statistics");
    for size in ["100x100/1", "1000x1000/1", "100x100/20%", "1000x1000/20%"] {
        let size: Size = size.parse().expect("a valid size");
        let cells = size.grid().cells();
        let (mut click, mut statistics) = (Duration::MAX, Duration::MAX);
        for seed in 0..CELLS_TO_TIME / cells {
            let start = Instant::now();
            let mut game = Game::new(size.into(), seed as u64);
            game.play(Action::Open(Point::new(50, 50)), 0).expect("a legal first click");
            let clicked = Instant::now();
            black_box(game.statistics());
            (click, statistics) = (click.min(clicked - start), statistics.min(clicked.elapsed()));
        }
        let [click, statistics] =
            [click, statistics].map(|time| time.as_secs_f64() * 1e9 / cells as f64);
        println!("{:>18} {click:>12.1} {statistics:>12.1}", size.to_string());
    }
}
