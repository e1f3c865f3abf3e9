//! What a move looks and sounds like, beyond its stone.

use crate::pointer::cell_of;
use crate::{BoardView, Look};
use gomoku::{Color, Game, Point};
use web_kit::Services;
use web_kit::geometry::{Rect, rect};
use web_kit::sound::{self, Tune};

/// Each side's own knock, so that the ear can tell whose turn it is.
const STONES: [Tune; 2] = [&[[820.0, 170.0, 0.07]], &[[1050.0, 230.0, 0.07]]];
const TOKENS: [[&str; 2]; 2] = [
    ["land token wood black", "land token wood white"],
    ["land token paper black", "land token paper white"],
];

impl BoardView {
    /// The last stone of `game` lands, and any five that it makes is drawn through.
    pub fn show_move(&self, game: &Game, cx: &Services) {
        let Some(at) = game.last_move() else { return };
        let view = self.surface().viewport();
        let centre = |at: Point| view.cell_rect(cell_of(at)).centre();
        let side = usize::from(game.board().get(at) == Some(Color::White));
        let share = if self.look == Look::Paper { 0.7 } else { 1.0 };
        let radius = view.cell_size() * self.sizing.stone_share() * share;
        self.surface().flash(TOKENS[self.look as usize][side], Rect::around(centre(at), radius), 0);
        for run in game.winning_runs() {
            let [from, to] = [run.first, run.last()].map(centre);
            let turn = match (to.x > from.x, to.x < from.x, to.y != from.y) {
                (true, _, is_slanted) => i32::from(is_slanted),
                (_, true, is_slanted) => 4 - i32::from(is_slanted),
                _ => 2,
            };
            let stroke = rect(from.x, from.y - radius / 3.0, from.distance(to), radius / 1.5);
            self.surface().flash("strike", stroke, if to.y < from.y { -turn } else { turn });
        }
        sound::play(STONES[side], cx);
    }
}
