//! The engine plays itself from random openings.

use super::record::{Record, Turn};
use gomoku::{Color, Game, Point, Rule, Settings};
use gomoku_engine::{Engine, Limits, Line, Setup, training};
use portable_rng::Rng;

/// An opening is dealt again if a short search scores it beyond this.
const BALANCED_WITHIN: i32 = 250;
const OPENING_TRIES: u32 = 12;
/// How often a move is drawn from the policy instead: the search mostly judges positions that
/// good play never reaches, so the network has to see some.
const EXPLORATION: f64 = 0.1;
/// Most games stop at this move, since the time is better spent on new openings.
const SHORT_GAME: usize = 56;
/// The share that go on to their end and stop exploring, since only that shows what is drawn.
const PLAYED_OUT: f64 = 0.3;
const EXPLORATION_TEMPERATURE: f64 = 1.5;
/// Later moves get a quarter of the nodes: they teach little but whether the game is drawn.
pub(super) const LONG_GAME: usize = 100;
/// A game ends once the win is this close, since such wins are found with no network.
const CERTAIN_WITHIN: u32 = 5;

pub(crate) const TABLE_BYTES: usize = 1 << 19;

/// A game to learn from.
pub(super) fn play(engine: &mut Engine, nodes: u64, rng: &mut Rng) -> Record {
    let earnest_from = (rng.unit() < PLAYED_OUT).then(|| rng.below(SHORT_GAME as u32) as usize);
    play_watched(engine, nodes, earnest_from, rng, &mut |_, _| {})
}

/// A game with no exploring from the move `earnest_from` on, or else a short one. `watch` sees each
/// search's best line.
pub(crate) fn play_watched(
    engine: &mut Engine,
    nodes: u64,
    earnest_from: Option<usize>,
    rng: &mut Rng,
    watch: &mut dyn FnMut(Color, &Line),
) -> Record {
    engine.forget();
    let mut game = even_opening(engine, draw_settings(rng), nodes / 4, rng);
    let mut turns: Vec<_> =
        game.moves().iter().map(|&played| Turn { played, searched: None }).collect();
    let mut black_result = 0;
    while earnest_from.is_some() || turns.len() < SHORT_GAME {
        let setup = Setup::from(&game);
        let limits = Limits::nodes(if turns.len() < LONG_GAME { nodes } else { nodes.div_ceil(4) });
        let analysis = engine.best_move(&setup, limits, &|| 0);
        let Some(line) = analysis.lines.first() else { break };
        if line.win_in().is_some_and(|plies| plies <= CERTAIN_WITHIN) {
            black_result = if game.to_move() == Color::Black { 1 } else { -1 };
            break;
        }
        // A forced move is not searched, so its score teaches nothing.
        let searched = (analysis.nodes > 0).then_some((line.moves[0], line.score));
        searched.inspect(|_| watch(game.to_move(), line));
        let explores = earnest_from.is_none_or(|first| turns.len() < first)
            && rng.unit() < EXPLORATION
            && line.win_in().is_none();
        let played =
            explores.then(|| draw_move(engine, &setup, rng)).flatten().unwrap_or(line.moves[0]);
        turns.push(Turn { played, searched });
        game.play(played).expect("the engine plays legal moves");
    }
    let earnest_from = earnest_from.filter(|&first| first < turns.len());
    Record { settings: game.settings(), black_result, turns, earnest_from }
}

fn draw_move(engine: &mut Engine, setup: &Setup, rng: &mut Rng) -> Option<Point> {
    let (_, moves) = training::first_impression(engine, setup);
    let weight = |surprise: f64| libm::exp(-surprise / EXPLORATION_TEMPERATURE);
    let mut left = rng.unit() * moves.iter().map(|&(_, surprise)| weight(surprise)).sum::<f64>();
    let drawn = moves.iter().find(|&&(_, surprise)| {
        left -= weight(surprise);
        left <= 0.0
    });
    drawn.map(|&(at, _)| at)
}

fn draw_settings(rng: &mut Rng) -> Settings {
    let rule = match rng.below(25) {
        0..10 => Rule::Freestyle,
        10..18 => Rule::Renju,
        18..23 => Rule::Standard,
        23 => Rule::Caro,
        _ => Rule::CaroExact,
    };
    let side = if rule != Rule::Renju && rng.below(20) == 0 { 20 } else { 15 };
    Settings::new(side, side, rule, 5).expect("a valid board")
}

/// A random opening that a search of `nodes` finds about even, if a few tries give one.
pub(crate) fn even_opening(
    engine: &mut Engine,
    settings: Settings,
    nodes: u64,
    rng: &mut Rng,
) -> Game {
    let mut game = random_opening(settings, rng);
    for _ in 1..OPENING_TRIES {
        let analysis = engine.best_move(&Setup::from(&game), Limits::nodes(nodes), &|| 0);
        if analysis.lines.first().is_some_and(|line| line.score.abs() <= BALANCED_WITHIN) {
            break;
        }
        game = random_opening(settings, rng);
    }
    game
}

/// Two to seven stones scattered round a random point.
fn random_opening(settings: Settings, rng: &mut Rng) -> Game {
    let mut coordinate = |side: u8| (2 + rng.below(u32::from(side).saturating_sub(4))) as i32;
    let (x, y) = (coordinate(settings.width()), coordinate(settings.height()));
    let (stones, spread) = (2 + rng.below(6) as usize, 2 + rng.below(3));
    let mut game = Game::new(settings);
    while game.moves().len() < stones {
        let mut near =
            |center: i32| (center + rng.below(2 * spread + 1) as i32 - spread as i32) as u8;
        // A point that is taken or off the board is simply drawn again.
        _ = game.play(Point::new(near(x), near(y)));
    }
    game
}
