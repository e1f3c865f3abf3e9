//! What every Gomoku board says. The translations are model-written.

pub mod opening;

use crate::{Look, Marks};
use gomoku::{Board, Color, Ending, Foul, Game, MovesFault, PlayError, Point, Rule, Settings};
use web_kit::i18n::Text;

web_kit::messages! {
    pub BOARD: "Gomoku board", "五子棋棋盘", "Bàn cờ caro";
    pub MOVES: "Moves", "着法", "Các nước đi";
    pub RULE: "Rule", "规则", "Luật";
    pub UNDO: "Undo", "悔棋", "Đi lại";
    pub RESIGN: "Resign", "认输", "Xin thua";
    pub REVIEW: "Review", "复盘", "Xem lại ván";
    pub YOUR_TURN: "Your turn", "轮到你了", "Tới lượt bạn";
    pub TO_MOVE: "{0} to move", "轮到{0}落子", "Tới lượt {0}";
    pub YOU_WIN: "You win!", "你赢了！", "Bạn thắng!";
    pub WINS: "{0} wins", "{0}获胜", "{0} thắng";
    pub DRAW: "Draw", "和棋", "Hòa";
    pub RESIGNED: "{0} resigned.", "{0}认输。", "{0} xin thua.";
    pub TAP_AGAIN: "Tap again to place the stone.", "再点一次即可落子。", "Chạm lần nữa để đặt quân.";
    pub PLACE: "Place {0}", "落子 {0}", "Đặt {0}";
    pub COMPUTER: "Computer", "电脑", "Máy";
    pub YOU: "You", "你", "Bạn";
    pub LEVEL: "Level {0}", "{0} 级", "Cấp {0}";
    pub WIN_LENGTH: "In a row to win", "获胜连子数", "Số quân để thắng";

    BLACK: "Black", "黑方", "Đen";
    WHITE: "White", "白方", "Trắng";
    FREESTYLE: "Freestyle", "无禁手", "Tự do";
    STANDARD: "Standard", "长连不赢", "Tiêu chuẩn";
    RENJU: "Renju", "连珠（有禁手）", "Renju";
    CARO: "Caro", "两端被堵不赢", "Chặn hai đầu";
    CARO_EXACT: "Caro, exact", "两端被堵、长连均不赢", "Chặn hai đầu, đúng số quân";
    FREESTYLE_GIST: "{0} or more in a row wins.", "连成 {0} 子或更多即获胜。", "{0} quân liên tiếp trở lên là thắng.";
    STANDARD_GIST: "Exactly {0} in a row wins.", "恰好连成 {0} 子才获胜。", "Đúng {0} quân liên tiếp mới thắng.";
    RENJU_GIST: "{0} in a row wins. Black may not make a double three, a double four or an overline.", "连成 {0} 子获胜。黑方不得走三三、四四或长连。", "{0} quân liên tiếp là thắng. Đen không được đi nước đôi 3-3, nước đôi 4-4 hay hàng quá 5 quân.";
    CARO_GIST: "{0} in a row wins unless both ends are blocked. A longer row always wins.", "连成 {0} 子且两端未同时被堵即获胜，更长的连子总是获胜。", "{0} quân liên tiếp là thắng, trừ khi bị chặn hai đầu. Hàng dài hơn luôn thắng.";
    CARO_EXACT_GIST: "Exactly {0} in a row wins, unless both ends are blocked.", "恰好连成 {0} 子且两端未同时被堵才获胜。", "Đúng {0} quân liên tiếp mới thắng, trừ khi bị chặn hai đầu.";
    DOUBLE_THREE: "double three", "三三禁手", "nước đôi 3-3";
    DOUBLE_FOUR: "double four", "四四禁手", "nước đôi 4-4";
    OVERLINE: "overline", "长连禁手", "hàng quá 5 quân";

    EMPTY: "empty", "空", "trống";
    LAST_MOVE: "last move", "最后一手", "nước vừa đi";
    WINNING: "winning line", "获胜连线", "hàng thắng";
    MARKED: "marked", "已标记", "được đánh dấu";
    FORBIDDEN: "forbidden", "禁手", "nước cấm";
    PLAYED: "{0} played {1}.", "{0}落子 {1}。", "{0} đi {1}.";
    IN_A_ROW: "{0} in a row, {1} to {2}.", "{0} 子连线，从 {1} 到 {2}。", "{0} quân liên tiếp, từ {1} đến {2}.";
    FOULED: "{0} played a forbidden move: {1}.", "{0}走了禁手：{1}。", "{0} đi nước cấm: {1}.";
    BOARD_FULL: "The board is full.", "棋盘已下满。", "Bàn cờ đã kín.";
    NO_LEGAL_MOVE: "Only forbidden points are left.", "只剩下禁手点。", "Chỉ còn lại các nước cấm.";
    IS_FORBIDDEN: "{0} is forbidden to {1}: {2}.", "{1}不能下在 {0}：{2}。", "{1} không được đi {0}: {2}.";
    IS_TAKEN: "{0} is taken.", "{0} 已有棋子。", "{0} đã có quân.";
    IS_OVER: "The game is over.", "对局已结束。", "Ván cờ đã kết thúc.";
    IS_OFF_BOARD: "That point is off the board.", "该点不在棋盘上。", "Điểm đó nằm ngoài bàn cờ.";

    pub(crate) RENJU_NEEDS_FIVE: "{0} must be 5 in renju, because its forbidden moves are defined for five in a row.", "连珠规则下，{0} 必须是 5，因为禁手是按五连定义的。", "Với luật Renju, {0} phải là 5, vì các nước cấm được định nghĩa cho hàng 5 quân.";
    pub(crate) FIVE_DOES_NOT_FIT: "{0} must be from 3 to {1}: five in a row does not fit on this board.", "{0} 必须在 3 到 {1} 之间：这个棋盘放不下五连。", "{0} phải từ 3 đến {1}: bàn này không đủ chỗ cho hàng 5 quân.";
    MOVES_NOT_A_POINT: "moves: move {0} ({1}) is not a point from a1 to {2}.", "moves：第 {0} 手（{1}）不是 a1 到 {2} 之间的点。", "moves: nước {0} ({1}) không phải một điểm từ a1 đến {2}.";
    MOVES_OFF_BOARD: "moves: move {0} ({1}) is off the board, which runs from a1 to {2}.", "moves：第 {0} 手（{1}）超出了棋盘范围 a1 到 {2}。", "moves: nước {0} ({1}) nằm ngoài bàn cờ, vốn từ a1 đến {2}.";
    MOVES_OCCUPIED: "moves: move {0} ({1}) is on a point that is already taken.", "moves：第 {0} 手（{1}）落在已有棋子的点上。", "moves: nước {0} ({1}) đi vào điểm đã có quân.";
    MOVES_GAME_OVER: "moves: move {0} ({1}) comes after the end of the game.", "moves：第 {0} 手（{1}）出现在对局结束之后。", "moves: nước {0} ({1}) đi sau khi ván đã kết thúc.";
}

/// Black and White, or X and O.
pub fn side(color: Color, look: Look) -> &'static str {
    match (look, color) {
        (Look::Wood, Color::Black) => BLACK.get(),
        (Look::Wood, Color::White) => WHITE.get(),
        (Look::Paper, Color::Black) => "X",
        (Look::Paper, Color::White) => "O",
    }
}

pub const fn rule_name(rule: Rule) -> Text {
    let names: [Text; Rule::ALL.len()] = [FREESTYLE, STANDARD, RENJU, CARO, CARO_EXACT];
    names[rule as usize]
}

/// How to win, in one or two sentences.
pub fn rule_gist(rule: Rule, win_length: u8) -> String {
    let gists: [Text; Rule::ALL.len()] =
        [FREESTYLE_GIST, STANDARD_GIST, RENJU_GIST, CARO_GIST, CARO_EXACT_GIST];
    gists[rule as usize].fill(&[&win_length])
}

pub fn foul_name(foul: Foul) -> Text {
    match foul {
        Foul::DoubleThree => DOUBLE_THREE,
        Foul::DoubleFour => DOUBLE_FOUR,
        Foul::Overline => OVERLINE,
    }
}

/// Whose turn it is, or the result.
pub fn headline(game: &Game, look: Look) -> String {
    match game.status() {
        gomoku::Status::Playing => TO_MOVE.fill(&[&side(game.to_move(), look)]),
        gomoku::Status::Won(winner) => WINS.fill(&[&side(winner, look)]),
        gomoku::Status::Draw => DRAW.get().into(),
    }
}

/// Why the game ended.
pub fn ending(game: &Game, look: Look) -> Option<String> {
    let settings = game.settings();
    Some(match game.ending()? {
        Ending::Line(_) => {
            let run = *game.winning_runs().first()?;
            IN_A_ROW.fill(&[&run.length, &settings.name(run.first), &settings.name(run.last())])
        }
        Ending::Foul(foul) => FOULED.fill(&[&side(Color::Black, look), &foul_name(foul)]),
        Ending::Resigned(loser) => RESIGNED.fill(&[&side(loser, look)]),
        Ending::NoLegalMove => NO_LEGAL_MOVE.get().into(),
        _ => BOARD_FULL.get().into(),
    })
}

/// The last move, for a screen reader.
pub fn last_move(game: &Game, look: Look) -> Option<String> {
    let name = game.settings().name(game.last_move()?);
    Some(PLAYED.fill(&[&side(game.to_move().opponent(), look), &name]))
}

pub fn refusal(error: PlayError, settings: Settings, look: Look) -> String {
    match error {
        PlayError::Forbidden(at, foul) => {
            IS_FORBIDDEN.fill(&[&settings.name(at), &side(Color::Black, look), &foul_name(foul)])
        }
        PlayError::Occupied(at) => IS_TAKEN.fill(&[&settings.name(at)]),
        PlayError::OffBoard(_) => IS_OFF_BOARD.get().into(),
        PlayError::GameOver => IS_OVER.get().into(),
        _ => error.to_string(),
    }
}

/// Its blanks are the move's number, the move, and the board's last point.
pub(crate) fn bad_moves(fault: MovesFault) -> Text {
    match fault {
        MovesFault::OffBoard => MOVES_OFF_BOARD,
        MovesFault::Occupied => MOVES_OCCUPIED,
        MovesFault::GameOver => MOVES_GAME_OVER,
        _ => MOVES_NOT_A_POINT,
    }
}

/// All that the picture shows at one point.
pub(crate) fn point_label(board: &Board, marks: &Marks, look: Look, at: Point) -> String {
    let label = marks.labels.iter().find(|label| label.0 == at).map(|label| label.1.as_str());
    let is_marked = label.is_some() || marks.lit.iter().any(|&(point, _)| point == at);
    let is_winning = marks.wins.iter().any(|run| run.points().any(|point| point == at));
    let parts = [
        Some(board.get(at).map_or(EMPTY.get(), |color| side(color, look))),
        (marks.last == Some(at)).then(|| LAST_MOVE.get()),
        is_winning.then(|| WINNING.get()),
        marks.foul(at).map(|_| FORBIDDEN.get()),
        marks.foul(at).map(|foul| foul_name(foul).get()),
        is_marked.then(|| MARKED.get()),
        label.filter(|words| !words.is_empty()),
    ];
    parts.into_iter().flatten().fold(board.settings().name(at), |label, part| label + ", " + part)
}
