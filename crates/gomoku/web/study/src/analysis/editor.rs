//! Setting stones down in any order.

use crate::message::{Action, Message};
use gomoku::{Board, Color, Game, Point};
use gomoku_board::{Look, text};
use web_kit::dom::widgets::{bare_button, button, segments};
use web_kit::dom::{Node, el};

web_kit::messages! {
    in "editor";
    pub(super) SET_UP;
    pub(super) CLEAR;
    HOW;
    ERASE;
    DONE;
    COUNT(black, black_stones, white, white_stones);
    UNEVEN(black, white);
    UNREACHABLE;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    Uneven,
    Unreachable,
}

pub(super) struct Editor {
    board: Board,
    /// In the order placed, so that a game that is only added to keeps its moves.
    stones: Vec<Point>,
    /// Kept, since it is asked for at every frame.
    game: Result<Game, Flaw>,
    pub(super) brush: Option<Color>,
}

impl Editor {
    pub(super) fn new(game: &Game) -> Self {
        let (board, stones) = (game.board().clone(), game.moves().to_vec());
        Self { board, stones, game: Ok(game.clone()), brush: Some(game.to_move()) }
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn game(&self) -> Result<Game, Flaw> {
        self.game.clone()
    }

    pub(super) fn clear(&mut self) {
        *self = Self::new(&Game::new(self.board.settings()));
    }

    pub(super) fn touch(&mut self, at: Point) {
        let old = self.board.remove(at);
        self.stones.retain(|&stone| stone != at);
        if let Some(color) = self.brush.filter(|&color| Some(color) != old) {
            self.stones.extend(self.board.place(at, color).ok().map(|()| at));
        }
        self.game = self.play_in_turn();
    }

    pub(super) fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.stones.iter().filter_map(|&at| Some((at, self.board.get(at)?)))
    }

    fn stones_of(&self, color: Color) -> Vec<Point> {
        self.stones.iter().copied().filter(|&at| self.board.get(at) == Some(color)).collect()
    }

    /// A stone that would end the game waits: six in a row can be reached without five.
    fn play_in_turn(&self) -> Result<Game, Flaw> {
        let mut waiting = [Color::Black, Color::White].map(|color| self.stones_of(color));
        if !matches!(waiting[0].len().checked_sub(waiting[1].len()), Some(0 | 1)) {
            return Err(Flaw::Uneven);
        }
        let mut game = Game::new(self.board.settings());
        for turn in 0..self.stones.len() {
            let (own, is_last) = (&mut waiting[turn % 2], turn + 1 == self.stones.len());
            let goes_on = |at| is_last || !game.board().wins_at(at, game.to_move());
            let place = own.iter().position(|&at| game.check(at).is_ok() && goes_on(at));
            game.play(own.remove(place.ok_or(Flaw::Unreachable)?)).or(Err(Flaw::Unreachable))?;
        }
        Ok(game)
    }

    pub(super) fn status(&self, look: Look) -> String {
        let [black, white] = [Color::Black, Color::White].map(|color| text::side(color, look));
        let blacks = self.stones_of(Color::Black).len();
        let count = COUNT.fill(&[&black, &blacks, &white, &(self.stones.len() - blacks)]);
        let outcome = match &self.game {
            Ok(game) => text::headline(game, look),
            Err(Flaw::Uneven) => UNEVEN.fill(&[&black, &white]),
            Err(Flaw::Unreachable) => UNREACHABLE.get().into(),
        };
        format!("{count} {outcome}")
    }

    pub(super) fn panel(&self, look: Look) -> Node<Message> {
        let brushes = [Some(Color::Black), Some(Color::White), None].map(|brush| {
            bare_button(Action::Brush(brush).into())
                .state("aria-pressed", brush == self.brush)
                .maybe(brush.filter(|_| look == Look::Wood).map(|color| look.token(color)))
                .text(brush.map_or(ERASE.get(), |color| text::side(color, look)))
        });
        let done = button(DONE, Action::FinishEditing.into()).class("primary");
        let actions = el("div.actions")
            .child(done.state("aria-disabled", self.game.is_err()))
            .child(button(CLEAR, Action::Clear.into()))
            .child(button(web_kit::text::CANCEL, Action::CancelEditing.into()));
        el("section.mode")
            .child(segments(SET_UP).children(brushes))
            .child(actions)
            .child(el("p.card").text(self.status(look)))
            .child(el("p.muted").text(HOW))
    }
}
