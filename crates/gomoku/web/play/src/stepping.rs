//! Which of the moves are on the board, in a game and in a diagram.

use crate::config::node_at;
use crate::message::{Cx, Message};
use crate::state::Play;
use gomoku::Point;
use web_kit::attributes::Invalid;

impl Play {
    pub(crate) fn shown_moves(&self) -> &[Point] {
        match &self.config.diagram {
            Some(diagram) => diagram.moves.get(..self.diagram_ply).unwrap_or(&diagram.moves),
            None => self.session.cursor().game().moves(),
        }
    }

    /// With no `ply`, to the end.
    pub(crate) fn go_to_ply(&mut self, ply: Option<f64>, cx: &Cx) -> Result<(), Invalid> {
        let diagram = self.config.diagram.as_ref();
        let last = diagram.map_or_else(|| self.session.cursor().line().len(), |it| it.moves.len());
        let wanted = ply.map_or(last, |ply| ply as usize);
        if wanted > last || ply.is_some_and(|ply| ply != wanted as f64) {
            return Err(Invalid::new(web_kit::text::WHOLE_NUMBER_BETWEEN, &[&"ply", &0, &last]));
        }
        if diagram.is_none() {
            node_at(&self.session, wanted).inspect(|&node| self.act(Message::GoTo(node), cx));
        } else if wanted != self.shown_moves().len() {
            self.diagram_ply = wanted;
            self.fire("change", cx);
        }
        Ok(())
    }
}
