mod deal;
mod oracle;
mod records;
mod rules;
mod statistics;
mod text_forms;

use minesweeper::{Action, Game, Mines, Point, Settings, Size, Start, WinRule};
use portable_rng::Rng;

const fn at(x: u16, y: u16) -> Point {
    Point::new(x, y)
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

/// A game on `layout` after `actions`, one a second.
fn played(layout: &str, win_rule: WinRule, actions: &[Action]) -> Game {
    let mut game = Game::with_layout(layout.parse().unwrap(), win_rule);
    for (second, &action) in (0..).zip(actions) {
        game.play(action, second * 1000).unwrap();
    }
    game
}

/// Small boards of any shape, mostly sparse enough for floods.
fn random_settings(rng: &mut Rng) -> Settings {
    let (cols, rows) = (1 + rng.below(12), 2 + rng.below(9));
    let most = (cols * rows - 1).div_ceil([1, 6, 12][rng.below(3) as usize]);
    let mines = match rng.below(4) {
        0 => "12.5%".parse().unwrap(),
        _ => Mines::Count(1 + rng.below(most)),
    };
    Settings {
        size: Size::new(cols, rows, mines).unwrap(),
        start: Start::ALL[rng.below(2) as usize],
        win_rule: WinRule::ALL[rng.below(2) as usize],
    }
}

/// Mostly sensible, so that games last, with enough blunders that some are lost.
fn random_action(game: &Game, rng: &mut Rng) -> Action {
    let grid = game.view().grid();
    let at = grid.point(rng.below(grid.cells() as u32) as usize);
    let is_mine = game.secret_layout().is_some_and(|layout| layout.is_mine(at));
    match rng.below(40) {
        0 => Action::Open(at),
        1..=4 => Action::Flag(at),
        5..=8 => Action::FlagOrQuestion(at),
        9..=20 => Action::Chord(at),
        _ if is_mine => Action::Flag(at),
        _ => Action::Open(at),
    }
}

fn random_game(rng: &mut Rng) -> Game {
    let mut game = Game::new(random_settings(rng), rng.next_u64());
    for _ in 0..rng.below(200) {
        let _over = game.play(random_action(&game, rng), game.last_action_ms() + rng.below(900));
    }
    game
}
