//! What the review, the analysis board and the puzzles have in common.

use crate::element::Message;
use gomoku::{Board, Color, Cursor, Game, NodeId, PlayError, Point};
use gomoku_board::{Look, Marks, Step};
use protocol::engine::{Ask, Reply, Request};
use web_kit::dom::Node;

pub(crate) trait Mode {
    fn game(&self) -> &Game;

    fn board(&self) -> &Board {
        self.game().board()
    }

    fn marks(&self) -> Marks;

    /// Whether a first tap on `at` should only preview a stone.
    fn previews(&self, at: Point) -> bool {
        self.game().check(at).is_ok()
    }

    /// The player chose a point of the board.
    fn choose(&mut self, at: Point) -> Result<(), PlayError>;

    fn act(&mut self, action: Action);

    /// The work in hand is dropped as soon as this changes.
    fn need(&self) -> Option<Need>;

    /// A report or, if `is_last`, the answer to the present [`Need`].
    fn hear(&mut self, reply: Reply, is_last: bool);

    /// The pause of the present [`Need`] is over.
    fn wake(&mut self) {}

    /// The position with its lines, for a closer look on the analysis board.
    fn to_analyse(&self) -> Cursor {
        Cursor::after(self.game())
    }

    /// Read out whenever it changes.
    fn speech(&self, look: Look) -> String;

    /// The controls beside or below the board.
    fn panel(&self, around: Around) -> Node<Message>;
}

/// What a panel knows of the element that holds it.
#[derive(Clone, Copy)]
pub(crate) struct Around {
    pub(crate) look: Look,
    /// Whether the main board can take this position.
    pub(crate) can_play: bool,
}

/// What a control asks for. A mode ignores the actions of the others.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Step(Step),
    GoTo(NodeId),
    /// To the position of the game, or of the solution, with this many stones.
    GoToStones(usize),
    /// Starts on the line of a key moment, or on one of the best lines.
    Follow(usize),

    Hover(Option<usize>),
    ToggleEngine,
    Deepen,
    Type(String),
    LoadTyped,
    Load(String),
    Clear,
    Edit,
    /// None rubs out.
    Brush(Option<Color>),
    FinishEditing,
    CancelEditing,

    OpenPuzzle(usize),
    OpenGrade(u8),
    NextPuzzle,
    Hint,
    ShowSolution,
    TakeBack,
    Restart,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Need {
    pub(crate) delay_ms: u32,
    pub(crate) work: Work,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Work {
    Ask(Request),
    /// The stones on the board tell one pause from the next.
    Wake {
        stones: usize,
    },
}

impl Need {
    pub(crate) fn ask(game: &Game, ask: Ask, delay_ms: u32) -> Self {
        let request = Request { settings: game.settings(), moves: game.to_text(), ask };
        Self { delay_ms, work: Work::Ask(request) }
    }

    pub(crate) fn pause(game: &Game, delay_ms: u32) -> Self {
        Self { delay_ms, work: Work::Wake { stones: game.moves().len() } }
    }
}
