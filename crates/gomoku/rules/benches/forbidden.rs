//! The time to find every forbidden point of a 15x15 middle game, beside the naive referee's.

#[expect(dead_code, reason = "the referee also judges wins, which are not timed here")]
#[path = "../tests/it/referee.rs"]
mod referee;

use gomoku::{Color, Game, Point, Rule, Settings};
use portable_rng::Rng;
use referee::Referee;
use std::{hint::black_box, time::Instant};

const RENJU: Settings = Settings::with_rule(Rule::Renju);
const POSITIONS: usize = 500;
const REPEATS: usize = 20;

/// 30 to 70 stones in the middle 11x11, Black to move.
fn middle_game(rng: &mut Rng) -> Game {
    let stones = 30 + 2 * rng.below(21) as usize;
    let mut game = Game::new(RENJU);
    while game.moves().len() < stones {
        let at = Point::new(2 + rng.below(11) as u8, 2 + rng.below(11) as u8);
        if game.play(at).is_ok() && game.is_over() {
            game.undo();
        }
    }
    game
}

/// The best of several runs, which leaves out other programs' share of the machine.
fn microseconds(mut work: impl FnMut() -> usize) -> f64 {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e6
    };
    (0..REPEATS).map(run).fold(f64::INFINITY, f64::min)
}

fn naive_microseconds(game: &Game) -> f64 {
    let mut referee = Referee::new(RENJU);
    for (played, &at) in game.moves().iter().enumerate() {
        referee.place(at, Color::after(played));
    }
    microseconds(|| RENJU.points().filter_map(|at| referee.foul(at)).count())
}

fn report(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{name}: median {median:.1} µs, worst {worst:.1} µs of {} positions", times.len());
}

fn main() {
    let mut rng = Rng::new(1);
    let games: Vec<_> = (0..POSITIONS).map(|_| middle_game(&mut rng)).collect();
    let found: usize = games.iter().map(|game| game.forbidden_points().len()).sum();
    println!("{found} forbidden points in all");
    let fast = |game: &Game| microseconds(|| black_box(game).forbidden_points().len());
    report("forbidden points", games.iter().map(fast).collect());
    report("naive referee", games.iter().take(20).map(naive_microseconds).collect());
}
