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
    ABOUT: "Your games are kept in this browser only. One file holds the history of both games, your settings and any game in progress: keep it as a backup, or import it on another device.", "你的对局只保存在这个浏览器里。一个文件即可包含两款游戏的历史记录、设置和未完成的对局，可用作备份，也可导入其他设备。", "Các ván của bạn chỉ được lưu trong trình duyệt này. Một tệp chứa lịch sử của cả hai trò chơi, cài đặt và ván đang chơi: hãy giữ làm bản sao lưu hoặc nhập vào thiết bị khác.";
    EXPORT: "Export all data", "导出全部数据", "Xuất toàn bộ dữ liệu";
    IMPORT: "Import a file", "导入文件", "Nhập từ tệp";
    WORKING: "Working…", "正在处理…", "Đang xử lý…";
    EXPORTED: "Games exported: {0}.", "已导出 {0} 局。", "Đã xuất {0} ván.";
    IMPORTED: "Games added: {0}. Already here: {1}. Settings and saves taken over: {2}.", "新增 {0} 局，已有 {1} 局，更新了 {2} 项设置和存档。", "Đã thêm {0} ván, {1} ván đã có sẵn. Đã cập nhật {2} cài đặt và ván lưu.";
    RELOAD: "Reload the page to use them.", "刷新页面后生效。", "Hãy tải lại trang để dùng chúng.";
    SAVE_KEPT: "The game in progress on this device was kept.", "本机未完成的对局已保留。", "Ván đang chơi trên thiết bị này được giữ nguyên.";
    UNCHANGED: "Nothing was changed.", "未做任何更改。", "Không có gì bị thay đổi.";
    FOREIGN: "This is not a file of Minestone data.", "这不是 Minestone 数据文件。", "Đây không phải tệp dữ liệu Minestone.";
    FILE_DAMAGED: "The file is incomplete or damaged.", "文件不完整或已损坏。", "Tệp không đầy đủ hoặc bị hỏng.";
    FILE_NEWER: "The file needs a newer version of Minestone.", "该文件需要更新版本的 Minestone。", "Tệp cần phiên bản Minestone mới hơn.";
    BLOCKED: "This browser blocks storage, so no history can be kept.", "浏览器禁止了存储，无法保存历史记录。", "Trình duyệt chặn bộ nhớ nên không thể lưu lịch sử.";
    FULL: "This browser’s storage is full.", "浏览器存储空间已满。", "Bộ nhớ trình duyệt đã đầy.";
    DAMAGED: "Some of the stored history is damaged and could not be read.", "部分历史记录已损坏，无法读取。", "Một phần lịch sử đã lưu bị hỏng và không đọc được.";
    NEWER: "The history was written by a newer version of Minestone. Reload the page.", "历史记录由更新版本的 Minestone 写入，请刷新页面。", "Lịch sử được ghi bởi phiên bản Minestone mới hơn. Hãy tải lại trang.";
    DELETE: "Delete Minesweeper history…", "删除扫雷历史记录…", "Xóa lịch sử Dò mìn…";
    DELETE_WARNING: "This deletes every Minesweeper game and best time in this browser, and cannot be undone.", "这会删除此浏览器中所有扫雷对局和最佳成绩，且无法撤销。", "Thao tác này xóa mọi ván Dò mìn và kỷ lục trong trình duyệt này, và không thể hoàn tác.";
    DELETE_NOW: "Delete", "删除", "Xóa";
    DELETED: "The history was deleted.", "历史记录已删除。", "Đã xóa lịch sử.";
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
