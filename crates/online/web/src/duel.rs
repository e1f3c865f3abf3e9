//! The Gomoku board of a room.

use crate::seen::Seen;
use crate::{Cx, Message, text};
use gomoku::{Color, Game, Point, Status, Swap2Choice};
use gomoku_board::{BoardView, Marks, Preferences, attributes, text as board_text};
use protocol::room::{Action, Duel, Phase, Seat};
use web_kit::attributes::Attributes;

pub(crate) struct DuelBoard {
    pub(crate) view: BoardView,
    pub(crate) game: Game,
    preferences: Preferences,
}

impl DuelBoard {
    pub(crate) fn new(duel: &Duel, cx: &Cx) -> Self {
        let (view, game) = (BoardView::new(cx, Message::Board), Game::new(duel.settings));
        let mut board = Self { view, game, preferences: Preferences::load() };
        board.restyle(cx);
        board
    }

    pub(crate) fn restyle(&mut self, cx: &Cx) {
        let asked = attributes::look(Attributes(&|name| cx.attribute(name))).ok().flatten();
        self.view.look = asked.unwrap_or(self.preferences.look_for(self.game.settings().rule()));
        self.view.one_tap = self.preferences.one_tap;
    }

    /// Returns whether the stones changed.
    pub(crate) fn follow(&mut self, duel: &Duel) -> bool {
        let game = Game::from_text(duel.settings, &duel.moves).ok();
        let Some(game) = game.filter(|game| *game != self.game) else { return false };
        self.game = game;
        self.view.clear_preview();
        true
    }

    pub(crate) fn choices(&self, seen: &Seen) -> &'static [Swap2Choice] {
        let opening = seen.duel().and_then(|duel| duel.opening).filter(|_| seen.is_your_turn());
        opening.map_or(&[], |opening| opening.choices(self.game.moves().len()))
    }

    /// Says at once, and in the same words as on one device, why a stone cannot go there.
    pub(crate) fn check(&self, at: Point, seen: &Seen) -> Result<(), String> {
        let objection = match seen.room.phase {
            _ if seen.room.you.is_none() => text::ONLY_WATCHING,
            Phase::Over(_) => text::GAME_OVER,
            Phase::Waiting => text::NOT_STARTED,
            _ if !seen.is_your_turn() => text::NOT_YOUR_TURN,
            _ if !self.choices(seen).is_empty() => board_text::swap2::CHOOSE_FIRST,
            _ => {
                let explain =
                    |error| board_text::refusal(error, self.game.settings(), self.view.look);
                return self.game.check(at).map_err(explain);
            }
        };
        Err(objection.get().into())
    }

    /// A stone that is on its way to the server is drawn faintly.
    pub(crate) fn paint(&self, seen: &Seen, sent: Option<Point>) {
        let mut marks = Marks::of(&self.game);
        if !seen.is_your_turn() || sent.is_some() || !self.choices(seen).is_empty() {
            marks.next = None;
        }
        if seen.outcome().is_some() {
            marks.forbidden.clear();
        }
        if self.preferences.numbers {
            marks.numbered = self.game.moves().to_vec();
        }
        marks.phantoms.extend(sent.map(|at| (at, self.game.to_move())));
        self.view.paint(self.game.board(), &marks);
    }
}

pub(crate) fn stone_of(action: &Action) -> Option<Point> {
    if let Action::Play(x, y) = *action { Some(Point::new(x as u8, y as u8)) } else { None }
}

pub(crate) fn color_of(seat: Seat, black: Seat) -> Color {
    if seat == black { Color::Black } else { Color::White }
}

/// A game that ends during Swap2 has no colours yet; whoever opened it counts as Black.
pub(crate) fn status(seen: &Seen, duel: &Duel) -> Status {
    let black = duel.black.unwrap_or(duel.options.opener);
    match seen.outcome().map(|outcome| outcome.winner) {
        None => Status::Playing,
        Some(None) => Status::Draw,
        Some(Some(winner)) => Status::Won(color_of(winner, black)),
    }
}
