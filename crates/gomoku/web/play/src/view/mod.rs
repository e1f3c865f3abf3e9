//! The controls around the board.

mod dialogs;
mod layout;
mod players;
mod status;

use crate::message::{Cx, Dialog, Message};
use crate::state::{Note, Play};
use crate::text;
use gomoku_board::{Marks, Tone, move_list, text as board_text};
use gomoku_session::{Computer, ThreatKind};
use web_kit::dom::widgets::{bare_button, button, segments, tool};
use web_kit::dom::{Node, el, icons};

use web_kit::text as kit_text;

impl Play {
    pub(crate) fn whole_view(&self, cx: &Cx) -> Node<Message> {
        let has_moves = self.session.cursor().tree().move_count() > 0;
        let extras = el("div.row.extras")
            .child(tool(icons::FRIENDS, kit_text::PLAY_A_FRIEND, Message::Invite).class("grow"))
            .maybe(self.board.zoom_buttons(Message::Zoom));
        el("div.game")
            .class_if("beside", self.layout(cx).is_beside)
            .child(self.choosers())
            .child(self.players())
            .child(el("div.table").child(self.board.node()))
            .child(self.status())
            .child(self.tools())
            .child(extras)
            .child_if(has_moves, || move_list(self.session.cursor(), self.look(), Message::GoTo))
            .maybe(self.dialog.as_ref().map(|dialog| self.dialog_view(dialog)))
    }

    fn choosers(&self) -> Node<Message> {
        let setup = self.session.next_setup();
        let called_in = self.called_in(setup.computer.unwrap_or(self.last_computer));
        let opponent = |label, computer: Option<Computer>| {
            let is_chosen = computer.is_some() == setup.computer.is_some();
            button(label, Message::SetComputer(computer)).state("aria-pressed", is_chosen)
        };
        let rule = board_text::rule_name(setup.settings.rule());
        let rules = bare_button(Message::Open(Dialog::Setup))
            .class("rule")
            .attr("aria-label", format!("{rule}: {}", text::SET_UP))
            .attr("title", text::SET_UP)
            .child(icons::GRID.node())
            .child(el("span").text(rule));
        let opponents = segments(text::OPPONENT)
            .child(opponent(board_text::COMPUTER, Some(called_in)))
            .child(opponent(text::TWO_PLAYERS, None));
        el("div.choosers").child(opponents).child(rules)
    }

    fn tools(&self) -> Node<Message> {
        let session = &self.session;
        let tools = [
            (icons::UNDO, board_text::UNDO, Message::Undo, session.can_undo()),
            (icons::REDO, text::REDO, Message::Redo, session.can_redo()),
            (icons::HINT, kit_text::HINT, Message::Hint, crate::computer::can_hint(session)),
            (icons::RESTART, kit_text::NEW_GAME, Message::NewGame, true),
            (icons::MENU, kit_text::MORE, Message::Open(Dialog::Menu), true),
        ];
        // Not `disabled`, which would drop the keyboard's focus as the turn passes.
        el("div.tools").children(tools.map(|(icon, label, message, works)| {
            tool(icon, label, message).state("aria-disabled", !works)
        }))
    }

    pub(crate) fn marks(&self) -> Marks {
        let session = &self.session;
        let game = session.game();
        let mut marks = Marks::of(&game);
        if session.is_computers_turn() || !session.referee().takes_a_stone() {
            marks.next = None;
        }
        if self.preferences.numbers {
            marks.numbered = game.moves().to_vec();
        }
        if let Some(Note::Hint(hint)) = &self.note {
            marks.light(&hint.stones, Tone::Good);
            marks.target(hint.point, Tone::Good);
            return marks;
        }
        for threat in &self.threats {
            let tone = if threat.kind == ThreatKind::Four { Tone::Danger } else { Tone::Warning };
            marks.light(&threat.stones, tone);
        }
        marks
    }
}
