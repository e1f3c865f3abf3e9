//! The analysis board's controls, marks and words.

use super::{Editor, Form, Message};
use crate::{errors, text};
use minesweeper::{Cell, Point};
use minesweeper_advice::worker::Answer;
use minesweeper_advice::{Impossible, Odds};
use minesweeper_coach::sentences::{join, place};
use minesweeper_coach::{marks, text as coach_text};
use web_kit::dom::icons::Icon;
use web_kit::dom::widgets::{alert, button, icon_button, tool};
use web_kit::dom::{Node, el, icons};
use web_kit::scene::Scene;
use web_kit::surface::Viewport;

const CLOSED: Icon = Icon("M5 5h14v14H5zM5 13l8-8M5 19L19 5M11 19l8-8");
const CLIPBOARD: Icon = Icon("M9 3h6v4H9zM9 5H5v16h14V5h-4");

impl Editor {
    pub(super) fn odds(&self) -> Option<&Odds> {
        if let Some(Some(Answer::Odds(odds))) = &self.answer { Some(odds) } else { None }
    }

    fn is_blank(&self) -> bool {
        self.view.cells().iter().all(|cell| cell.clue().is_none())
    }

    /// The best move, or what to do next.
    pub(super) fn summary(&self) -> Option<String> {
        if let Some(at) = self.awaited {
            return Some(text::ENTER_NUMBER.fill(&[&place(at)]));
        }
        let odds = self.odds().filter(|_| !self.is_blank())?;
        let best = match odds.best.and_then(|at| Some((place(at), odds.per_cent(at)?))) {
            Some((place, 0)) => text::BEST_IS_SAFE.fill(&[&place]),
            Some((place, risk)) => coach_text::BEST_GUESS.fill(&[&place, &risk]),
            None => text::ONLY_MINES.fill(&[]),
        };
        Some(if odds.exact { best } else { join(best, coach_text::ESTIMATED.get()) })
    }

    pub(crate) fn controls(&self) -> Node<Message> {
        let odds = tool(icons::PER_CENT, coach_text::ODDS, Message::ToggleOdds)
            .state("aria-pressed", self.shows_odds);
        el("div.row.centre")
            .child(
                tool(icons::HINT, web_kit::text::HINT, Message::Hint)
                    .flag("disabled", self.odds().is_none()),
            )
            .child(odds.class("compact"))
            .child(tool(icons::GRID, text::SIZE, Message::Form(Form::OpenSize)).class("compact"))
            .child(
                tool(CLIPBOARD, text::PASTE_OR_COPY, Message::Form(Form::OpenText))
                    .class("compact"),
            )
    }

    pub(crate) fn brushes(&self) -> Node<Message> {
        let pressed = |node: Node<Message>, cell| node.state("aria-pressed", self.brush == cell);
        let pictured =
            [(CLOSED, text::CLOSED, Cell::Closed), (icons::FLAG, text::FLAG, Cell::Flagged)];
        let number = |number: u8| {
            pressed(
                button(number.to_string(), Message::Brush(Cell::Open(number))).class("square"),
                Cell::Open(number),
            )
        };
        el("div.brushes")
            .attr("role", "group")
            .attr("aria-label", text::BRUSH)
            .children(pictured.map(|(icon, label, cell)| {
                pressed(icon_button(icon, label, Message::Brush(cell)), cell)
            }))
            .children((0..=8).map(number))
    }

    pub(crate) fn cards(&self) -> Node<Message> {
        let card = match &self.answer {
            Some(Some(Answer::Impossible(error))) => alert(errors::impossible(*error)).key(1),
            Some(None) => alert(web_kit::text::WORKER_FAILED).key(1),
            _ => self
                .coach
                .card(&self.view)
                .map_or_else(|| self.summary_card(), |card| card.map(Message::Coach).key(2)),
        };
        el("div.stack")
            .child(card)
            .child_if(self.offers_last, || {
                el("div.row.centre")
                    .child(button(web_kit::text::LAST_ANALYSIS, Message::LastAnalysis))
            })
            .maybe(self.dialog.as_ref().map(|dialog| dialog.node().map(Message::Form)))
    }

    fn summary_card(&self) -> Node<Message> {
        let card = el("div.card.say");
        match self.summary() {
            Some(summary) => card
                .child(el("p").text(summary))
                .child_if(self.shows_odds, || el("p.muted").text(text::LEGEND)),
            None if self.is_blank() => card.child(el("p").text(text::HOW_TO_EDIT)),
            None => card.child(el("p").text(coach_text::THINKING)),
        }
    }

    /// The odds would give a hint's answer away, and would be all alike on a blank board.
    fn shown_odds(&self) -> Option<&Odds> {
        self.odds().filter(|_| self.shows_odds && !self.coach.shows_hint() && !self.is_blank())
    }

    pub(crate) fn mark(&self, scene: &mut Scene, viewport: &Viewport) {
        if let Some(odds) = self.shown_odds() {
            marks::odds(scene, viewport, &self.view, odds);
        }
        let outlined = match &self.answer {
            Some(Some(Answer::Impossible(Impossible::Number(at)))) => Some(*at),
            _ => self.awaited.or(self.shown_odds().and_then(|odds| odds.best)),
        };
        marks::each(scene, viewport, outlined.as_slice(), marks::outline);
        self.coach.mark(scene, viewport, &self.view, true);
    }

    pub(crate) fn label(&self, at: Point) -> String {
        let label = self.coach.label(&self.view, at);
        match self
            .odds()
            .filter(|_| self.shows_odds && !self.coach.shows_hint())
            .and_then(|odds| marks::odds_label(&self.view, odds, at))
        {
            Some(odds) => format!("{label}, {odds}"),
            None => label,
        }
    }
}
