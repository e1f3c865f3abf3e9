//! The words and positions of the rules page. The translations are model-written.

use super::diagram::Diagram;
use gomoku::Rule::{self, Caro, CaroExact, Freestyle, Renju, Standard};
use gomoku_board::text::{UNDO, opening, rule_name};
use web_kit::i18n::Text;
use web_kit::text::{HINT, NEW_GAME};

web_kit::messages! {
    BASICS: "Five in a row", "五子连珠", "Năm quân liên tiếp";
    AIM: "Black moves first. Take turns to put a stone on an empty point. The first to make an unbroken line of five, across, down or diagonally, wins. A full board is a draw.", "黑方先行，双方轮流在空点上落子。先在横、竖或斜方向连成五子的一方获胜；棋盘下满则为和棋。", "Đen (X) đi trước. Hai bên lần lượt đặt quân vào chỗ trống. Ai có năm quân liên tiếp theo hàng ngang, dọc hoặc chéo trước thì thắng. Bàn kín thì hòa.";
    POINTING: "Click a point to play it. On a touch screen, tap once to preview and again to confirm; pinch to zoom and drag to pan.", "点击即可落子。在触屏上，点一次预览，再点一次确认；双指缩放，拖动平移。", "Nhấp vào một điểm để đi. Trên màn hình cảm ứng, chạm một lần để xem trước, chạm lần nữa để xác nhận; chụm để thu phóng, kéo để di chuyển.";
    FIVE: "Five in a row wins.", "五连，获胜。", "Năm quân liên tiếp: thắng.";
    OPEN_THREE: "An open three. Block it now, or it becomes a four that is open at both ends.", "活三。必须立即阻挡，否则会变成两端都能成五的活四。", "Ba mở. Phải chặn ngay, nếu không nó thành bốn mở hai đầu.";
    FOUR_THREE: "A four and a three at once. Only one of them can be blocked.", "同时形成四和三，对方只能挡住其中一个。", "Nước đôi 4-3. Đối thủ chỉ chặn được một trong hai.";

    FREESTYLE_RULE: "Five or more in a row wins. This is the everyday game.", "连成五子或更多即获胜，是最常见的玩法。", "Năm quân liên tiếp trở lên là thắng. Đây là cách chơi đơn giản nhất.";
    STANDARD_RULE: "Exactly five wins. A longer row is allowed, and does nothing.", "恰好五子才获胜。可以走出长连，但不算赢。", "Đúng năm quân mới thắng. Hàng dài hơn vẫn hợp lệ nhưng không tính.";
    SIX_WINS: "Six wins too.", "六连同样获胜。", "Sáu quân cũng thắng.";
    SIX_IDLE: "Six does not count.", "六连不算赢。", "Sáu quân không tính.";

    RENJU_RULE: "To offset the first move, Black must win with exactly five, and may not make two open threes, two fours, or six or more with one stone. White has no limits and also wins with six.", "为抵消先行优势，黑方必须恰好连成五子才获胜，且一手棋不得同时形成两个活三、两个四，也不得形成长连。白方没有限制，长连也算赢。", "Để bù lợi thế đi trước, Đen phải thắng bằng đúng năm quân và không được dùng một nước tạo hai ba mở, hai hàng bốn, hay hàng từ sáu quân. Trắng không bị cấm gì và thắng cả với sáu quân.";
    RENJU_DETAIL: "A move that makes five is always allowed. A three counts only if it can become an open four by a legal move. Forbidden points are marked and cannot be played; in a record, such a move loses.", "能连成五的一手总是合法的。只有能以合法着法变成活四的三才算活三。禁手点会被标出且不能落子；在棋谱中，走禁手即判负。", "Nước tạo thành năm luôn hợp lệ. Hàng ba chỉ được tính khi có thể thành bốn mở bằng một nước hợp lệ. Các điểm cấm được đánh dấu và không thể đi; trong biên bản, đi nước cấm là thua.";
    DOUBLE_THREE: "Forbidden: double three.", "三三禁手。", "Cấm: nước đôi 3-3.";
    DOUBLE_FOUR: "Forbidden: double four, even on one line.", "四四禁手，在同一条线上也算。", "Cấm: nước đôi 4-4, kể cả trên cùng một hàng.";
    OVERLINE: "Forbidden: overline.", "长连禁手。", "Cấm: hàng quá 5 quân.";
    CRAMPED: "Allowed: one of the threes has no room to grow.", "合法：其中一个三没有发展空间。", "Hợp lệ: một trong hai hàng ba không còn chỗ phát triển.";

    CARO_RULE: "The Vietnamese pencil game. A five does not win if the opponent’s marks touch both of its ends. The edge never blocks. Six or more always wins.", "越南的纸笔玩法（Caro）。五连的两端都紧挨着对方棋子时不算赢；棋盘边缘不算堵。六连及以上总是获胜。", "Hàng năm quân bị quân đối phương chặn sát cả hai đầu thì không thắng. Mép bàn không tính là chặn. Từ sáu quân trở lên luôn thắng.";
    CARO_EXACT_RULE: "As above, but only exactly five wins.", "同上，但只有恰好五子才获胜。", "Như trên, nhưng phải đúng năm quân mới thắng.";
    BLOCKED: "Blocked at both ends: play goes on.", "两端被堵，对局继续。", "Bị chặn hai đầu: ván cờ tiếp tục.";
    HALF_BLOCKED: "With one end free, it wins.", "有一端未被堵，获胜。", "Còn một đầu trống: thắng.";

    SWAP2_RULE: "Moving first is a big advantage, so tournaments open like this. Player 1 places three stones: black, white, black. Player 2 takes Black, takes White, or places two more stones and lets player 1 choose. Whoever has White then moves. Turn it on under “Rules and board”.", "先行优势很大，因此比赛采用这种开局。玩家 1 先摆三子：黑、白、黑。玩家 2 可以执黑、执白，或再摆两子并让玩家 1 选择。之后由白方落子。可在“规则与棋盘”中开启。", "Đi trước là lợi thế lớn nên các giải đấu khai cuộc như sau. Người 1 đặt ba quân: đen, trắng, đen. Người 2 chọn Đen, chọn Trắng, hoặc đặt thêm hai quân rồi để người 1 chọn. Sau đó bên Trắng đi. Bật trong “Luật và bàn cờ”.";
    FIRST_THREE: "Player 1 places three.", "玩家 1 摆三子。", "Người 1 đặt ba quân.";
    TWO_MORE: "Player 2 may add two.", "玩家 2 可以再摆两子。", "Người 2 có thể thêm hai quân.";

    pub(super) KEYBOARD: "Keyboard", "键盘", "Bàn phím";
    MOVE_CURSOR: "On the board, move the cursor. Elsewhere, step through moves and variations.", "在棋盘上移动光标；在棋盘外浏览着法和变化。", "Trên bàn cờ: di chuyển con trỏ. Ở ngoài: xem từng nước và các biến.";
    PLACE: "Place a stone", "落子", "Đặt quân";
    STEP: "Previous or next move", "上一手、下一手", "Nước trước, nước sau";
    REDO: "Redo", "重做", "Đi tiếp";
    ZOOM: "Zoom", "缩放", "Thu phóng";
}

pub(super) const KEYS: [(&str, Text); 8] = [
    ("← ↑ → ↓", MOVE_CURSOR),
    ("Enter", PLACE),
    ("[ ]", STEP),
    ("U", UNDO),
    ("R", REDO),
    ("H", HINT),
    ("N", NEW_GAME),
    ("+ −", ZOOM),
];

pub(super) struct Section {
    pub(super) title: Text,
    pub(super) paragraphs: &'static [Text],
    pub(super) diagrams: &'static [Diagram],
}

const fn diagram(rule: Rule, caption: Text, rows: &'static [&'static str]) -> Diagram {
    Diagram { rule, rows, caption }
}

const SIX: &[&str] = &["..O.O...", ".XXXXXX.", "..OO.O.."];

#[rustfmt::skip]
pub(super) const SECTIONS: &[Section] = &[
    Section { title: BASICS, paragraphs: &[AIM, POINTING], diagrams: &[
        diagram(Freestyle, FIVE, &[".......", ".....X.", "..O.X..", "..OXO..", "..X.O..", ".X.....", "......."]),
        diagram(Freestyle, OPEN_THREE, &[".......", ".......", "...O...", ".*XXX*.", "....O..", ".......", "......."]),
        diagram(Freestyle, FOUR_THREE, &[".......", "..O....", "OXXX*..", "..O.X..", "...OX..", ".....O.", "......."]),
    ] },
    Section { title: rule_name(Freestyle), paragraphs: &[FREESTYLE_RULE], diagrams: &[diagram(Freestyle, SIX_WINS, SIX)] },
    Section { title: rule_name(Standard), paragraphs: &[STANDARD_RULE], diagrams: &[diagram(Standard, SIX_IDLE, SIX)] },
    Section { title: rule_name(Renju), paragraphs: &[RENJU_RULE, RENJU_DETAIL], diagrams: &[
        diagram(Renju, DOUBLE_THREE, &[".......", ".......", "....X..", "....X..", "..XX...", ".......", "......."]),
        diagram(Renju, CRAMPED, &[".......", ".......", "....X..", "....X..", "O.XX*.O", ".......", "......."]),
        diagram(Renju, DOUBLE_FOUR, &[".......", "X.X.X.X", "......."]),
        diagram(Renju, OVERLINE, &[".......", "XXX.XX.", "......."]),
    ] },
    Section { title: rule_name(Caro), paragraphs: &[CARO_RULE], diagrams: &[
        diagram(Caro, BLOCKED, &["..O.....", "OXXXXXO.", "...OO..."]),
        diagram(Caro, HALF_BLOCKED, &["..O.....", "OXXXXX.O", "...O...."]),
        diagram(Caro, SIX_WINS, &["..O.O...", "OXXXXXXO", "...O...."]),
    ] },
    Section { title: rule_name(CaroExact), paragraphs: &[CARO_EXACT_RULE], diagrams: &[diagram(CaroExact, SIX_IDLE, SIX)] },
    Section { title: opening::SWAP2_NAME, paragraphs: &[SWAP2_RULE], diagrams: &[
        diagram(Freestyle, FIRST_THREE, &[".......", ".1.....", "...2...", ".....3.", "......."]),
        diagram(Freestyle, TWO_MORE, &[".......", ".1..5..", "...2...", "..4..3.", "......."]),
    ] },
];
