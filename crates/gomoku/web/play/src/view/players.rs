//! Who plays which side, whose turn it is, and the score.

use crate::message::Message;
use crate::state::Play;
use crate::text;
use gomoku::Color;
use gomoku_board::{Look, text as board_text};
use gomoku_session::{Computer, Opening, Seat};
use web_kit::dom::{Node, el};

impl Play {
    pub(crate) fn player_name(&self, seat: Seat) -> String {
        let (setup, heading, color) =
            (self.session.setup(), &self.session.heading, self.session.referee().color_of(seat));
        let recorded = if color == Color::Black { &heading.black } else { &heading.white };
        match setup.computer {
            Some(computer) if computer.seat == seat => board_text::COMPUTER.get().into(),
            Some(_) => board_text::YOU.get().into(),
            None if !recorded.is_empty() => recorded.clone(),
            None if setup.opening != Opening::Free || self.look() == Look::Paper => {
                text::PLAYER.fill(&[&(seat as u8 + 1)])
            }
            None => board_text::side(color, self.look()).into(),
        }
    }

    pub(super) fn players(&self) -> Node<Message> {
        let (home, score) = (self.session.setup().home_seat(), self.session.score());
        let tally = el("div.score")
            .child(el("span.unseen").text(text::SCORE))
            .child(el("b").text(format!("{} : {}", score.home, score.away)))
            .child_if(score.drawn > 0, || el("small").text(text::DRAWN.fill(&[&score.drawn])));
        el("div.players").child(self.player(home)).child(tally).child(self.player(home.other()))
    }

    fn player(&self, seat: Seat) -> Node<Message> {
        let (session, look) = (&self.session, self.look());
        let referee = session.referee();
        let color = referee.opening_turn().is_none().then(|| referee.color_of(seat));
        let name = self.player_name(seat);
        let side = color.map(|color| board_text::side(color, look)).filter(|&side| side != name);
        let is_home = seat == session.setup().home_seat();
        el("div.player")
            .class_if("to-move", referee.to_act() == seat && !session.is_over())
            .maybe(color.map(|color| look.token(color)))
            .child(if is_home { el("span.name").text(name) } else { self.opponents(name) })
            .maybe(side.map(|side| el("span.unseen").text(side)))
    }

    /// The other player's name is also the list to choose them from.
    fn opponents(&self, name: String) -> Node<Message> {
        let level = self.session.next_setup().computer.map(|computer| computer.level);
        let is_person = self.session.setup().computer.is_none();
        // The second player of a record keeps their name, whoever is to play the next game.
        let chosen = level.filter(|_| !is_person || !self.session.is_record);
        let option = |level: u8| {
            el("option").attr("value", level.to_string()).text(board_text::LEVEL.fill(&[&level]))
        };
        let person = if is_person { name } else { text::TWO_PLAYERS.get().into() };
        let levels = el("optgroup").attr("label", board_text::COMPUTER);
        el("select")
            .attr("aria-label", text::OPPONENT)
            .child(el("option").attr("value", "human").text(person))
            .child(levels.children(Computer::LEVELS.map(option)))
            .value(&chosen.map_or("human".into(), |level| level.to_string()))
            .on_input(|level| Message::SetOpponent(level.parse().ok()))
    }
}
