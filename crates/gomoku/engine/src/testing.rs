//! Random games and a naive prover, both on the referee alone. Unit and integration tests share it.

use gomoku::{Board, Color, Game, Point, Rule, Settings};
use portable_rng::Rng;

/// Every rule set at five in a row, and other lengths on odd boards.
pub(crate) fn assorted_settings() -> Vec<Settings> {
    let sizes = [
        (9, 9, 5),
        (26, 7, 5),
        (3, 26, 5),
        (5, 4, 3),
        (7, 6, 4),
        (10, 11, 6),
        (12, 3, 9),
        (26, 26, 26),
    ];
    let all = Rule::ALL.iter().copied().flat_map(|rule| {
        sizes.map(|(width, height, length)| Settings::new(width, height, rule, length))
    });
    all.flatten().collect()
}

/// An unfinished game of up to `stones`. Each colour tends to extend its lines, so threats abound.
pub(crate) fn random_game(settings: Settings, stones: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(settings);
    for _ in 0..20 * stones {
        let count = game.moves().len();
        if count == stones {
            break;
        }
        let anywhere = Point::new(
            rng.below(settings.width().into()) as u8,
            rng.below(settings.height().into()) as u8,
        );
        let at = if count < 2 || rng.below(4) == 0 {
            anywhere
        } else {
            let own = game.moves()[count - 2 - 2 * rng.below(count as u32 / 2) as usize];
            let distance = 1 + rng.below(5) as i8 / 3;
            let mut step = |from: u8| from.wrapping_add_signed((rng.below(3) as i8 - 1) * distance);
            Point::new(step(own.x), step(own.y))
        };
        if game.play(at).is_ok() && game.is_over() {
            game.undo();
        }
    }
    game
}

pub(crate) fn legal_moves(board: &Board, color: Color) -> Vec<Point> {
    board.vacant_points().filter(|&at| color == Color::White || board.foul(at).is_none()).collect()
}

/// Whether `color`, to move, can make five within `plies` against every defence.
pub(crate) fn wins_within(board: &mut Board, color: Color, plies: u32) -> bool {
    if board.vacant_points().any(|at| board.wins_at(at, color)) {
        return true;
    }
    plies >= 3
        && legal_moves(board, color).into_iter().any(|at| move_wins_within(board, at, color, plies))
}

pub(crate) fn move_wins_within(board: &mut Board, at: Point, color: Color, plies: u32) -> bool {
    if board.wins_at(at, color) {
        return true;
    }
    plies >= 3
        && with_stone(board, at, color, |board| loses_within(board, color.opponent(), plies - 1))
}

/// Whether every move of `color`, to move, lets the opponent make five within `plies`.
pub(crate) fn loses_within(board: &mut Board, color: Color, plies: u32) -> bool {
    let mut moves = legal_moves(board, color);
    // Blocks first, which only saves time.
    moves.sort_by_cached_key(|&at| !board.wins_at(at, color.opponent()));
    !moves.is_empty()
        && !moves.iter().any(|&at| board.wins_at(at, color))
        && moves.into_iter().all(|at| {
            with_stone(board, at, color, |board| wins_within(board, color.opponent(), plies - 1))
        })
}

pub(crate) fn with_stone<T>(
    board: &mut Board,
    at: Point,
    color: Color,
    work: impl FnOnce(&mut Board) -> T,
) -> T {
    board.place(at, color).unwrap();
    let result = work(board);
    board.remove(at);
    result
}
