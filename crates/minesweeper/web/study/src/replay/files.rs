//! Where a replay comes from, and the files that it is saved as.

use crate::data::archive_sentence;
use crate::figures::thousandths;
use minesweeper::{DecodeError, Record};
use minesweeper_replay::{Fault, Format, MAX_MEGABYTES, ReadError, Replay};
use web_history::{ArchiveError, Game};
use web_kit::platform::files::{self, FileError};
use web_sys::{File, TextDecoder, TextDecoderOptions};

web_kit::messages! {
    EMPTY: "The file is empty.", "文件是空的。", "Tệp trống.";
    FOREIGN: "This is not an AVF, RMV, EVF, MVF or MBF file.", "这不是 AVF、RMV、EVF、MVF 或 MBF 文件。", "Đây không phải tệp AVF, RMV, EVF, MVF hay MBF.";
    TRUNCATED: "This {0} file is truncated: it ends too early.", "该 {0} 文件不完整，提前结束了。", "Tệp {0} này bị cắt cụt: nó kết thúc quá sớm.";
    VERSION: "This {0} file has version {1}, which is not supported.", "该 {0} 文件的版本为 {1}，暂不支持。", "Tệp {0} này có phiên bản {1}, chưa được hỗ trợ.";
    BOARD: "This {0} file holds an impossible board.", "该 {0} 文件中的棋盘无效。", "Tệp {0} này chứa một bàn không hợp lệ.";
    DAMAGED: "This {0} file is damaged at byte {1}.", "该 {0} 文件在第 {1} 字节处损坏。", "Tệp {0} này bị hỏng ở byte {1}.";
    TOO_WIDE: "EVF and MBF hold boards of at most 255×255.", "EVF 和 MBF 最大只支持 255×255 的棋盘。", "EVF và MBF chỉ chứa được bàn tối đa 255×255.";
}

#[derive(Clone)]
pub(crate) enum Source {
    /// The id of a game in the history.
    Stored(u64),
    /// A record's text form.
    Text(String),
    File(File),
}

#[derive(Clone, Copy)]
pub(crate) enum Problem {
    Archive(ArchiveError),
    Unread(FileError),
    Refused(ReadError),
    TooWideToSave,
}

impl Problem {
    pub(super) fn sentence(self) -> String {
        match self {
            Self::Archive(error) => archive_sentence(error).to_string(),
            Self::Unread(error) => error.sentence(),
            Self::TooWideToSave => TOO_WIDE.to_string(),
            Self::Refused(ReadError::Empty) => EMPTY.to_string(),
            Self::Refused(ReadError::TooLarge) => {
                FileError::TooLarge { megabytes: MAX_MEGABYTES }.sentence()
            }
            Self::Refused(ReadError::Bad { format, fault }) => match fault {
                Fault::Truncated => TRUNCATED.fill(&[&format.name()]),
                Fault::Version(version) => VERSION.fill(&[&format.name(), &version]),
                Fault::Board(_) => BOARD.fill(&[&format.name()]),
                Fault::Damaged(offset) => DAMAGED.fill(&[&format.name(), &offset]),
                _ => FOREIGN.to_string(),
            },
            Self::Refused(_) => FOREIGN.to_string(),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Opened {
    pub(super) replay: Replay,
    pub(super) player: String,
    pub(super) no_guess: bool,
}

pub(super) fn open(source: Source, done: impl FnOnce(Result<Opened, Problem>) + 'static) {
    match source {
        Source::Text(text) => done(of_record(Record::from_text(&text))),
        Source::Stored(id) => web_history::body(Game::Minesweeper, id, |body| {
            done(body.map_err(Problem::Archive).and_then(|body| of_record(Record::decode(&body))));
        }),
        Source::File(file) => files::read(&file, MAX_MEGABYTES, |bytes| {
            done(bytes.map_err(Problem::Unread).and_then(|bytes| of_file(&bytes)));
        }),
    }
}

fn of_record(record: Result<Record, DecodeError>) -> Result<Opened, Problem> {
    let damaged = Problem::Archive(ArchiveError::Damaged);
    let record = record.map_err(|error| match error {
        DecodeError::Newer(_) => Problem::Archive(ArchiveError::Newer),
        _ => damaged,
    })?;
    let no_guess = record.occasion.no_guess;
    Ok(Opened { replay: Replay::of(record).ok_or(damaged)?, player: String::new(), no_guess })
}

fn of_file(bytes: &[u8]) -> Result<Opened, Problem> {
    let replay = minesweeper_replay::read(bytes).map_err(Problem::Refused)?;
    Ok(Opened { player: replay.player.text(decode_gbk), replay, no_guess: false })
}

fn decode_gbk(bytes: &[u8]) -> Option<String> {
    let strictly = TextDecoderOptions::new();
    strictly.set_fatal(true);
    TextDecoder::new_with_label_and_options("gbk", &strictly).ok()?.decode_with_u8_array(bytes).ok()
}

pub(super) fn save(replay: &Replay, player: &str, format: Format) -> Result<(), Problem> {
    let grid = replay.layout.grid();
    let board = format!("{}x{}-{}", grid.cols(), grid.rows(), replay.layout.mine_count());
    let (name, bytes) = match format {
        Format::Mbf => (format!("{board}.mbf"), replay.to_mbf()),
        _ => (format!("{board}-{}s.evf", thousandths(replay.time_ms)), replay.to_evf(player)),
    };
    files::download(&name, "application/octet-stream", &bytes.map_err(|_| Problem::TooWideToSave)?);
    Ok(())
}
