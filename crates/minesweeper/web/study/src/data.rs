//! The page that exports, imports and deletes a player's data.

use crate::figures::local_time;
use crate::study::{self, Cx};
use minesweeper_coach::sentences::join;
use web_history::transfer::{self, ImportError, Imported};
use web_history::{ArchiveError, Game};
use web_kit::dom::widgets::{alert, button, file_button, tool};
use web_kit::dom::{Node, el, icons};
use web_kit::i18n::Text;
use web_kit::platform::files::{self, FileError};
use web_kit::{js_sys, text};

web_kit::messages! {
    in "data";
    ABOUT;
    EXPORT;
    IMPORT;
    WORKING;
    EXPORTED(count);
    IMPORTED(added, known, values);
    RELOAD;
    SAVE_KEPT;
    UNCHANGED;
    FOREIGN;
    FILE_DAMAGED;
    FILE_NEWER;
    BLOCKED;
    FULL;
    DAMAGED;
    NEWER;
    DELETE;
    DELETE_WARNING;
    DELETE_NOW;
    DELETED;
}

pub(crate) const FILE_ENDING: &str = ".minestone";
const MAX_MEGABYTES: u32 = 1024;

pub(crate) const fn archive_sentence(error: ArchiveError) -> Text {
    match error {
        ArchiveError::Blocked => BLOCKED,
        ArchiveError::Full => FULL,
        ArchiveError::Damaged => DAMAGED,
        ArchiveError::Newer => NEWER,
    }
}

#[derive(Clone)]
pub(crate) enum Message {
    Export,
    Import(web_sys::File),
    AskToDelete(bool),
    Delete,
    Ended(State),
}

#[derive(Clone, Copy, Default)]
pub(crate) enum State {
    #[default]
    Idle,
    Working,
    Exported(u32, Option<ArchiveError>),
    Imported(Imported),
    Deleted,
    Unread(FileError),
    Refused(ImportError),
}

#[derive(Default)]
pub(crate) struct Data {
    state: State,
    is_asking: bool,
}

impl Data {
    pub(crate) fn update(&mut self, message: Message, cx: &Cx) {
        let sender = cx.sender();
        let end = move |state| {
            sender.send(study::Message::Data(Message::Ended(state)));
            if matches!(state, State::Imported(_) | State::Deleted) {
                sender.send(study::Message::ArchiveChanged);
            }
        };
        match message {
            Message::AskToDelete(is_asking) => return self.ask(is_asking, cx),
            Message::Ended(state) => return self.state = state,
            Message::Export => export(end),
            Message::Import(file) => files::read(&file, MAX_MEGABYTES, |read| match read {
                Ok(bytes) => transfer::import(&bytes, move |outcome| {
                    end(outcome.map_or_else(State::Refused, State::Imported));
                }),
                Err(error) => end(State::Unread(error)),
            }),
            Message::Delete => {
                self.ask(false, cx);
                web_history::clear(Game::Minesweeper, move |outcome| {
                    end(outcome
                        .err()
                        .map(ImportError::Storage)
                        .map_or(State::Deleted, State::Refused));
                });
            }
        }
        self.state = State::Working;
    }

    fn ask(&mut self, is_asking: bool, cx: &Cx) {
        self.is_asking = is_asking;
        cx.focus(".deletion button");
    }

    pub(crate) fn view(&self, can_delete: bool) -> Node<study::Message> {
        let (news, problem) = self.report();
        let buttons = el("div.row")
            .child(tool(icons::DOWNLOAD, EXPORT, Message::Export).class("primary"))
            .child(file_button(IMPORT, "", Message::Import));
        el("div.data.stack")
            .child(el("p").text(ABOUT))
            .child(buttons)
            .child(el("p").attr("role", "status").text(news))
            .maybe(problem.map(alert))
            .child_if(can_delete, || self.deletion())
            .map(study::Message::Data)
    }

    /// What went well, and what did not.
    fn report(&self) -> (String, Option<String>) {
        let refused = |cause: &str| (String::new(), Some(join(cause.into(), UNCHANGED.get())));
        match self.state {
            State::Idle => (String::new(), None),
            State::Working => (WORKING.to_string(), None),
            State::Deleted => (DELETED.to_string(), None),
            State::Exported(games, shortfall) => (
                EXPORTED.fill(&[&games]),
                shortfall.map(|error| archive_sentence(error).to_string()),
            ),
            State::Imported(Imported { new_games, known_games, changed_values, skipped_saves }) => {
                let notes = [(changed_values, RELOAD), (skipped_saves, SAVE_KEPT)];
                let notes = notes.iter().filter(|(count, _)| *count > 0);
                let counts = IMPORTED.fill(&[&new_games, &known_games, &changed_values]);
                (notes.fold(counts, |news, (_, note)| join(news, note.get())), None)
            }
            State::Unread(error) => refused(&error.sentence()),
            State::Refused(ImportError::Foreign) => refused(FOREIGN.get()),
            State::Refused(ImportError::Damaged) => refused(FILE_DAMAGED.get()),
            State::Refused(ImportError::Newer) => refused(FILE_NEWER.get()),
            State::Refused(ImportError::Storage(error)) => refused(archive_sentence(error).get()),
        }
    }

    fn deletion(&self) -> Node<Message> {
        let first = if self.is_asking { text::CANCEL } else { DELETE };
        let buttons = el("div.row")
            .child(button(first, Message::AskToDelete(!self.is_asking)))
            .child_if(self.is_asking, || button(DELETE_NOW, Message::Delete).class("danger"));
        el("div.deletion.stack").child(buttons).child_if(self.is_asking, || alert(DELETE_WARNING))
    }
}

fn export(end: impl FnOnce(State) + 'static) {
    transfer::export(|exported| {
        let (today, _) = local_time(js_sys::Date::now() as u64);
        let name = format!("minestone-{today}{FILE_ENDING}");
        files::download(&name, "application/octet-stream", &exported.file);
        end(State::Exported(exported.games, exported.shortfall));
    });
}
