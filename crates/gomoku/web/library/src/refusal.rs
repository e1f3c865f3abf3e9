//! Why a record was refused, in the reader's language. The translations are model-written.

use gomoku::{MovesFault, SettingsError};
use gomoku_board::{Look, attributes, text as board_text};
use gomoku_records::{Fault, MAX_BYTES, MAX_GAMES, MAX_MOVES, MAX_NESTING, RecordError};
use web_kit::text as kit_text;

web_kit::messages! {
    IN_GAME: "Game {0}, line {1}: {2}", "第 {0} 局，第 {1} 行：{2}", "Ván {0}, dòng {1}: {2}";
    ON_LINE: "Line {0}: {1}", "第 {0} 行：{1}", "Dòng {0}: {1}";
    NO_GAME: "No game was found. Expected SGF, PSQ or a list of moves such as h8 i9 j7.", "没有找到对局。需要 SGF、PSQ 或形如 h8 i9 j7 的着法列表。", "Không tìm thấy ván nào. Cần SGF, PSQ hoặc danh sách nước đi như h8 i9 j7.";
    TOO_MANY_GAMES: "There are more than {0} games.", "对局数超过了 {0}。", "Có hơn {0} ván.";
    TOO_MANY_MOVES: "The game has more than {0} moves in its variations.", "该局各变化的着法总数超过了 {0}。", "Ván này có hơn {0} nước trong các biến.";
    TOO_DEEP: "Variations are nested more than {0} deep.", "变化的嵌套超过了 {0} 层。", "Các biến lồng nhau quá {0} tầng.";
    NOT_A_SIZE: "“{0}” is not a size.", "“{0}”不是有效的尺寸。", "“{0}” không phải kích thước.";
    SPELLING: "Move {0} ({1}) is not a point written like {2}.", "第 {0} 手（{1}）不是形如 {2} 的点。", "Nước {0} ({1}) không phải một điểm viết như {2}.";
    OFF_BOARD: "Move {0} ({1}) is off the board. A record that gives no size is read on the board in play.", "第 {0} 手（{1}）超出了棋盘。未注明大小的棋谱按当前棋盘读取。", "Nước {0} ({1}) nằm ngoài bàn cờ. Biên bản không ghi cỡ bàn được đọc theo bàn đang chơi.";
    OCCUPIED: "Move {0} ({1}) is on a point that is already taken.", "第 {0} 手（{1}）落在已有棋子的点上。", "Nước {0} ({1}) đi vào điểm đã có quân.";
    GAME_OVER: "Move {0} ({1}) comes after the end of the game. Is the rule right?", "第 {0} 手（{1}）出现在对局结束之后。规则是否选对了？", "Nước {0} ({1}) đi sau khi ván đã kết thúc. Luật đã chọn đúng chưa?";
    OUT_OF_TURN: "Move {0} must be played by {1}: turns alternate and nobody passes.", "第 {0} 手应由{1}落子：双方须轮流落子，不能停着。", "Nước {0} phải do {1} đi: hai bên lần lượt đi và không được bỏ lượt.";
    SETUP: "The setup stones could not have been played in turn, Black first.", "预置的棋子无法按黑先白后的顺序摆出。", "Các quân xếp sẵn không thể đi lần lượt với Đen đi trước.";
    UNCLOSED: "This “{0}” is never closed.", "这个“{0}”没有闭合。", "Dấu “{0}” này chưa được đóng.";
    UNEXPECTED: "“{0}” was not expected here.", "此处不应出现“{0}”。", "Không thể có “{0}” ở đây.";
}

pub(crate) fn sentence(error: &RecordError) -> String {
    let cause = cause(&error.fault);
    match (error.game, error.line) {
        (Some(game), Some(line)) => IN_GAME.fill(&[&game, &line, &cause]),
        (None, Some(line)) => ON_LINE.fill(&[&line, &cause]),
        (_, None) => cause,
    }
}

fn cause(fault: &Fault) -> String {
    match fault {
        Fault::TooLarge => kit_text::FILE_TOO_LARGE.fill(&[&(MAX_BYTES >> 20)]),
        Fault::TooManyGames => TOO_MANY_GAMES.fill(&[&MAX_GAMES]),
        Fault::TooManyMoves => TOO_MANY_MOVES.fill(&[&MAX_MOVES]),
        Fault::TooDeep => TOO_DEEP.fill(&[&MAX_NESTING]),
        Fault::Settings(error) => bad_settings(*error),
        Fault::NotASize(value) => NOT_A_SIZE.fill(&[value]),
        Fault::Move { number, word, fault } => match fault {
            MovesFault::OffBoard => OFF_BOARD.fill(&[number, word]),
            MovesFault::Occupied => OCCUPIED.fill(&[number, word]),
            MovesFault::GameOver => GAME_OVER.fill(&[number, word]),
            _ => SPELLING.fill(&[number, word, &"h8"]),
        },
        Fault::Spelling { number, word, example } => SPELLING.fill(&[number, word, example]),
        Fault::OutOfTurn { number, expected } => {
            OUT_OF_TURN.fill(&[number, &board_text::side(*expected, Look::Wood)])
        }
        Fault::Setup => SETUP.get().into(),
        Fault::Unclosed(bracket) => UNCLOSED.fill(&[bracket]),
        Fault::Unexpected(word) => UNEXPECTED.fill(&[word]),
        _ => NO_GAME.get().into(),
    }
}

fn bad_settings(error: SettingsError) -> String {
    let fields = [kit_text::COLUMNS, kit_text::ROWS, board_text::WIN_LENGTH];
    attributes::settings_refusal(error, fields.map(|field| field.get())).sentence()
}
