//! Everything that can happen to the element.

use crate::setup_form::Edit;
use gomoku::{NodeId, Point};
use gomoku_board::{Look, Preferences};
use gomoku_session::{Action, Computer};
use web_kit::i18n::Text;
use web_kit::surface::Input;
use web_kit::wasm_bindgen::JsValue;

#[derive(Clone)]
pub(crate) enum Message {
    Board(Input),
    Zoom(f32),
    Place(Point),
    Choose(Action),
    Undo,
    Redo,
    GoTo(NodeId),
    Resign,
    NewGame,
    PreviousGame,
    SetComputer(Option<Computer>),
    /// Has the computer move after browsing, or after its worker failed.
    PlayOn,
    Hint,
    EngineReplied,
    Invite,
    Prefer(Preferences),
    PreferLook(Option<Look>),
    Open(Dialog),
    Close,
    Edit(Edit),
    Start,
    /// A session's text, from the library.
    OpenSession(String),
    /// A list of moves, from the study.
    OpenMoves(String),
    DataImported,
    Problem(Text),
    Dismiss,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Dialog {
    Menu,
    Setup,
    Settings,
    Rules,
    Share,
    /// With the dropped `File` or the pasted string, if any.
    Records(JsValue),
    History,
    Data,
    Review,
    Analysis,
    Puzzles,
}
