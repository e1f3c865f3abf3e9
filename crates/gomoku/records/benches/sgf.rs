//! The time to read and judge SGF collections of growing size.

use gomoku::{Game, Point, Rule, Settings};
use gomoku_records::{Options, Record, read};
use portable_rng::Rng;
use std::time::Instant;

const MOVES: usize = 60;

/// Renju, because every black move must then be checked for fouls.
fn random_record(rng: &mut Rng) -> String {
    let mut game = Game::new(Settings::with_rule(Rule::Renju));
    while game.moves().len() < MOVES && !game.is_over() {
        _ = game.play(Point::new(2 + rng.below(11) as u8, 2 + rng.below(11) as u8));
    }
    let mut record = Record::of(&game);
    record.black = "First player".into();
    record.white = "Second player".into();
    record.to_sgf()
}

fn main() {
    let mut rng = Rng::new(1);
    for games in [1_000, 10_000, 40_000] {
        let text: String = (0..games).map(|_| random_record(&mut rng)).collect();
        let run = |_| {
            let start = Instant::now();
            assert_eq!(read(&text, Options::default()).map(|records| records.len()), Ok(games));
            start.elapsed().as_secs_f64()
        };
        let seconds = (0..3).map(run).fold(f64::INFINITY, f64::min);
        let megabytes = text.len() as f64 / 1e6;
        let (milliseconds, rate) = (seconds * 1e3, megabytes / seconds);
        println!("{games} games, {megabytes:.1} MB: {milliseconds:.0} ms, {rate:.0} MB/s");
    }
}
