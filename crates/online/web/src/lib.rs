//! Either game's element when it has a `room` attribute: playing a friend, or watching.
//!
//! The server is the referee. This module shows its latest snapshot and sends it requests.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod clocks;
mod duel;
mod element;
mod history;
mod identity;
mod link;
mod live_snapshot;
mod news;
mod qr;
mod race;
mod state;
mod text;
mod update;
mod view;
mod way_back;
mod wording;

use protocol::room::{Action, Phrase};
use web_kit::surface::Input;

type Cx = web_kit::Context<Message>;
type Html = web_kit::dom::Node<Message>;

#[derive(Clone)]
enum Message {
    Link(link::Signal),
    /// Where the local network reaches this site.
    Network(String),
    Unsorted(Option<wasm_bindgen::JsValue>),
    Board(Input),
    Act(Action),
    Say(Phrase),
    /// A clock's next second is due.
    Tick,
    Hush(protocol::room::Seat),
    Open(Dialog),
    CloseDialog,
    DismissProblem,
    TypeName(String),
    SaveName,
    ChooseClock(usize),
    ChooseOpener(usize),
    CopyLink,
    Copied(bool),
    ShareLink,
    FlagMode(bool),
    Zoom(f32),
    Browse(gomoku::NodeId),
    ShowBoardOf(protocol::room::Seat),
}

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Name,
    Phrases,
    Invite,
    Resign,
    Review,
}

web_kit::export_component!(state::State);
