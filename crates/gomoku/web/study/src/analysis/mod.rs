//! The analysis board: any position, its variations, and the engine's best lines.

mod chances;
mod draft;
mod editor;
mod panel;
#[cfg(test)]
mod tests;

use crate::lines;
use crate::message::{Action, Message};
use crate::mode::{Job, Mode, PanelOptions};
use editor::Editor;
use gomoku::{Board, Color, Cursor, Game, MovesError, NodeId, PlayError, Point};
use gomoku_advice::worker::{Answer, Task};
use gomoku_advice::{Line, Share};
use gomoku_board::{Look, Marks};
use web_kit::dom::Node;
use web_kit::dom::widgets::button;

const LINES: u32 = 3;
/// Bounded, so that a board left open does not drain a battery. More is for the player to ask.
const USUAL_MS: u32 = 6_000;
/// Interrupting the worker means starting another, so it waits until the stepping stops.
const SETTLE_MS: u32 = 150;
/// The moves of a line that are written out, and shown on the board under the pointer.
const SHOWN_PLIES: usize = 12;

pub(crate) struct Analysis {
    cursor: Cursor,
    findings: Vec<Finding>,
    is_engine_on: bool,
    /// Whether this position is to be searched until the player stops it.
    is_deepening: bool,
    hovered_line: Option<usize>,
    /// The move list while the player is changing it.
    typed: Option<String>,
    typing_error: Option<MovesError>,
    editor: Option<Editor>,
    draft: draft::Draft,
}

/// The deepest that a position has been searched.
struct Finding {
    node: NodeId,
    best: gomoku_advice::Analysis,
    /// The longest search that ran to its end.
    finished: Option<Effort>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effort {
    Usual,
    Unlimited,
}

impl Analysis {
    pub(crate) fn new(cursor: Cursor) -> Self {
        Self {
            cursor,
            findings: Vec::new(),
            is_engine_on: true,
            is_deepening: false,
            hovered_line: None,
            typed: None,
            typing_error: None,
            editor: None,
            draft: Default::default(),
        }
    }

    fn finding(&self) -> Option<&Finding> {
        self.findings.iter().find(|it| self.is_engine_on && it.node == self.cursor.node())
    }

    fn lines(&self) -> &[Line] {
        self.finding().map_or(&[], |finding| &finding.best.lines)
    }

    fn line_points(&self, place: usize) -> Vec<Point> {
        self.lines().get(place).map(|line| line.moves.clone()).unwrap_or_default()
    }

    fn effort(&self) -> Effort {
        if self.is_deepening { Effort::Unlimited } else { Effort::Usual }
    }

    fn is_thinking(&self) -> bool {
        let is_wanted = self.is_engine_on && self.editor.is_none() && !self.game().is_over();
        is_wanted && self.finding().is_none_or(|finding| finding.finished < Some(self.effort()))
    }

    /// Changes the position, and forgets what belonged to the old one.
    fn travel<T>(&mut self, way: impl FnOnce(&mut Cursor) -> T) -> T {
        self.is_deepening = false;
        self.hovered_line = None;
        self.typed = None;
        self.typing_error = None;
        way(&mut self.cursor)
    }

    /// The lines entered so far stay, as variations.
    fn show(&mut self, game: &Game) {
        self.editor = None;
        self.travel(|cursor| {
            cursor.back_to(0);
            lines::play_all(cursor, game.moves());
            cursor.promote();
        });
    }

    fn load(&mut self, moves: &str) {
        match Game::from_text(self.game().settings(), moves) {
            Ok(game) => self.show(&game),
            Err(error) => self.typing_error = Some(error),
        }
    }

    fn edit(&mut self, action: &Action) {
        let Some(editor) = &mut self.editor else { return };
        match *action {
            Action::Brush(brush) => editor.brush = brush,
            Action::Clear => editor.clear(),
            Action::CancelEditing => self.editor = None,
            Action::FinishEditing => {
                if let Ok(game) = editor.game() {
                    self.show(&game);
                }
            }
            _ => {}
        }
    }
}

impl Mode for Analysis {
    fn game(&self) -> &Game {
        self.cursor.game()
    }

    fn board(&self) -> &Board {
        self.editor.as_ref().map_or(self.game().board(), Editor::board)
    }

    fn marks(&self) -> Marks {
        if let Some(editor) = &self.editor {
            return Marks { next: editor.brush, ..Marks::default() };
        }
        let (mut marks, game) = (Marks::of(self.game()), self.game());
        if let Some(place) = self.hovered_line {
            marks.numbered = self.line_points(place).into_iter().take(SHOWN_PLIES).collect();
            let colors = (game.moves().len()..).map(Color::after);
            marks.phantoms = marks.numbered.iter().copied().zip(colors).collect();
            return marks;
        }
        for (place, line) in self.lines().iter().enumerate() {
            let rating = panel::Rating::of(place, line, game.to_move());
            let first = self.line_points(place).first().copied();
            marks.labels.extend(first.map(|at| (at, rating.on_board, rating.tone)));
        }
        marks
    }

    fn previews(&self, at: Point) -> bool {
        self.editor.is_none() && self.game().check(at).is_ok()
    }

    fn choose(&mut self, at: Point) -> Result<(), PlayError> {
        match &mut self.editor {
            Some(editor) => editor.touch(at),
            None => _ = self.travel(|cursor| cursor.play(at))?,
        }
        Ok(())
    }

    fn act(&mut self, action: Action) {
        if self.editor.is_some() {
            return self.edit(&action);
        }
        match action {
            Action::Step(step) => {
                if let Some(node) = step.target(&self.cursor) {
                    self.act(Action::GoTo(node));
                }
            }
            Action::GoTo(node) => self.travel(|cursor| cursor.go_to(node)),
            Action::Follow(place) => {
                let line = self.line_points(place);
                self.travel(|cursor| lines::start_on(cursor, &line));
            }
            Action::Hover(place) => self.hovered_line = place,
            Action::ToggleEngine => {
                self.is_engine_on ^= true;
                self.is_deepening = false;
            }
            Action::Deepen(is_wanted) => self.is_deepening = is_wanted,
            Action::Type(moves) => {
                self.typed = Some(moves);
                self.typing_error = None;
            }
            Action::LoadTyped => self.typed.clone().iter().for_each(|moves| self.load(moves)),
            Action::Load(moves) => self.load(&moves),
            Action::Clear => {
                let empty = Self::new(Cursor::new(self.game().settings()));
                let draft = std::mem::take(&mut self.draft);
                *self = Self { is_engine_on: self.is_engine_on, draft, ..empty };
            }
            Action::LastAnalysis => self.open_last(),
            Action::Edit => self.editor = Some(Editor::new(self.game())),
            _ => {}
        }
    }

    fn keep(&mut self) {
        self.keep_draft();
    }

    fn job(&self) -> Option<Job> {
        let time_ms = (!self.is_deepening).then_some(USUAL_MS);
        let task = Task::Analysis { lines: LINES, time_ms, share: Share::ALL };
        self.is_thinking().then(|| Job::request(self.game(), task, SETTLE_MS))
    }

    fn on_answer(&mut self, answer: Answer, is_last: bool) {
        let Answer::Analysis(best) = answer else { return };
        let (node, finished) = (self.cursor.node(), is_last.then(|| self.effort()));
        let Some(known) = self.findings.iter_mut().find(|known| known.node == node) else {
            return self.findings.push(Finding { node, best, finished });
        };
        known.finished = known.finished.max(finished);
        // A search that starts again climbs through depths that were shown already.
        if is_last || best.depth > known.best.depth || best.nodes > known.best.nodes {
            known.best = best;
        }
    }

    fn speech(&self, look: Look) -> String {
        match &self.editor {
            Some(editor) => editor.status(look),
            None => panel::speech(self, look),
        }
    }

    fn panel(&self, options: PanelOptions) -> Node<Message> {
        match &self.editor {
            Some(editor) => editor.panel(options.look),
            None if self.draft.offers_last => panel::view(self, options)
                .child(button(web_kit::text::LAST_ANALYSIS, Action::LastAnalysis.into())),
            None => panel::view(self, options),
        }
    }
}
