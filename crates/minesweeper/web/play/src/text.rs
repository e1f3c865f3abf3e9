//! The element's words.

web_kit::messages! {
    pub(crate) BOARD_SIZE: "Board", "难度", "Bàn chơi";
    pub(crate) CUSTOM_CHOICE: "Custom…", "自定义…", "Tùy chỉnh…";
    pub(crate) CUSTOM_TITLE: "Custom board", "自定义棋盘", "Bàn tùy chỉnh";
    pub(crate) MINES: "Mines", "雷数", "Số mìn";
    pub(crate) DENSITY: "Density", "密度", "Mật độ";
    pub(crate) MINES_BY: "Give the mines by", "布雷方式", "Đặt mìn theo";
    pub(crate) BY_COUNT: "By count", "按数量", "Theo số lượng";
    pub(crate) BY_DENSITY: "By density (%)", "按密度（%）", "Theo mật độ (%)";
    pub(crate) DENSITY_NOTE: "Each cell is a mine with this chance, so the count varies.", "每格都以该概率成为地雷，因此雷数不固定。", "Mỗi ô có mìn với xác suất này, nên số mìn sẽ thay đổi.";
    pub(crate) START_GAME: "Start", "开始", "Bắt đầu";
    pub(crate) NO_GUESS: "No guess", "无猜", "Không đoán";
    pub(crate) NO_GUESS_NOTE: "Boards that logic alone can clear", "仅凭推理就能完成的棋盘", "Bàn giải được chỉ bằng suy luận";
    pub(crate) PAUSE: "Pause", "暂停", "Tạm dừng";
    pub(crate) PAUSED: "Paused", "已暂停", "Đang tạm dừng";
    pub(crate) CONTINUE: "Continue", "继续", "Tiếp tục";
    pub(crate) DAILY: "Daily board", "每日棋盘", "Bàn hôm nay";
    pub(crate) DAILY_OF: "Daily board, {0}.", "每日棋盘：{0}。", "Bàn của ngày {0}.";
    pub(crate) START_AT_TICK: "Start at the tick: row {0}, column {1}.", "请从打勾处开始：第 {0} 行，第 {1} 列。", "Hãy bắt đầu từ ô có dấu tích: hàng {0}, cột {1}.";
    pub(crate) RETRY: "Retry this board", "重玩此局", "Chơi lại bàn này";
    pub(crate) REPLAY: "Replay", "回放", "Xem lại";
    pub(crate) OPEN_REPLAY: "Open a replay file", "打开录像文件", "Mở tệp xem lại";
    pub(crate) SHARE_BOARD: "Share this board", "分享此棋盘", "Chia sẻ bàn này";
    pub(crate) SHARE_NOTE: "Whoever opens this link gets the same board.", "打开此链接的人会得到同一个棋盘。", "Ai mở link này cũng nhận được đúng bàn này.";
    pub(crate) LINK: "Link", "链接", "Link";
    pub(crate) LINK_TOO_LONG: "This board is too large for a link.", "棋盘太大，无法生成链接。", "Bàn này quá lớn để tạo link.";
    pub(crate) ANALYSIS: "Analysis board", "分析棋盘", "Bàn phân tích";
    pub(crate) WATCH: "Watch the solver play", "观看求解器游玩", "Xem máy giải";
    pub(crate) YOUR_DATA: "Export or import data", "导出或导入数据", "Xuất hoặc nhập dữ liệu";

    pub(crate) WON: "You won!", "你赢了！", "Bạn thắng!";
    pub(crate) LOST: "You hit a mine.", "你踩到雷了。", "Bạn trúng mìn rồi.";
    pub(crate) NEW_BEST: "New best time", "新纪录", "Kỷ lục mới";
    pub(crate) OPENED: "Cells opened: {0}.", "翻开了 {0} 格。", "Đã mở {0} ô.";
    pub(crate) FLAG_THE_REST: "Every safe cell is open. Flag each mine to win.", "安全格已全部翻开，给每颗雷插旗即可获胜。", "Đã mở hết ô an toàn. Hãy cắm cờ mọi quả mìn để thắng.";
    pub(crate) IN_SECONDS: "{0} s", "{0} 秒", "{0} giây";
    pub(crate) TIME: "Time", "用时", "Thời gian";
    pub(crate) ESTIMATED_TIME: "Estimated time", "预估用时", "Thời gian ước tính";
    pub(crate) EFFICIENCY: "Efficiency", "效率", "Hiệu suất";
    pub(crate) LEFT_CLICKS: "Left clicks", "左键", "Nhấp trái";
    pub(crate) RIGHT_CLICKS: "Right clicks", "右键", "Nhấp phải";
    pub(crate) CHORDS: "Chords", "双击", "Mở nhanh";
    pub(crate) OPENINGS: "Openings", "空", "Vùng trống";
    pub(crate) ISLANDS: "Islands", "岛", "Đảo";
    pub(crate) MARK_PAUSED: "This game was paused, so it sets no record.", "本局曾暂停，不计入纪录。", "Ván này đã tạm dừng nên không tính kỷ lục.";
    pub(crate) MARK_HINTED: "This game used hints, so it sets no record.", "本局使用了提示，不计入纪录。", "Ván này đã dùng gợi ý nên không tính kỷ lục.";
    pub(crate) MARK_KNOWN: "This board was known beforehand, so it sets no record.", "本局是已知棋盘，不计入纪录。", "Bàn này đã biết trước nên không tính kỷ lục.";
    pub(crate) NOT_IN_HISTORY_BLOCKED: "This browser blocks storage, so this game could not be added to your history.", "浏览器禁止了存储，本局未能加入历史记录。", "Trình duyệt chặn bộ nhớ nên không lưu được ván này vào lịch sử.";
    pub(crate) NOT_IN_HISTORY_FULL: "This browser’s storage is full, so this game could not be added to your history.", "浏览器存储空间已满，本局未能加入历史记录。", "Bộ nhớ trình duyệt đã đầy nên không lưu được ván này vào lịch sử.";
    pub(crate) NOT_IN_HISTORY_DAMAGED: "Your history could not be read, so this game was not added to it.", "无法读取历史记录，本局未能加入。", "Không đọc được lịch sử nên ván này chưa được lưu vào đó.";
    pub(crate) PREFERENCES_DAMAGED: "Your settings could not be read, so the usual ones apply.", "无法读取你的设置，已改用默认设置。", "Không đọc được cài đặt của bạn nên đang dùng cài đặt mặc định.";

    pub(crate) THEME: "Look", "外观", "Giao diện";
    pub(crate) CLASSIC: "Classic", "经典", "Cổ điển";
    pub(crate) FLAT: "Flat", "扁平", "Phẳng";
    pub(crate) CELL_SIZE: "Cell size", "格子大小", "Cỡ ô";
    pub(crate) FITTED: "Fit the window", "适应窗口", "Vừa cửa sổ";
    pub(crate) FIRST_CLICK: "The first click", "第一次点击", "Lần nhấp đầu tiên";
    pub(crate) START_OPENING: "Opens an area", "必定翻开一片", "Mở ra một vùng trống";
    pub(crate) START_SAFE: "Is only safe", "仅保证不是雷", "Chỉ chắc chắn an toàn";
    pub(crate) WIN_RULE: "To win", "获胜条件", "Để thắng";
    pub(crate) WIN_CLEAR: "Open every safe cell", "翻开所有安全格", "Mở hết ô an toàn";
    pub(crate) WIN_FLAGS: "Also flag every mine", "还需给所有雷插旗", "Và cắm cờ mọi quả mìn";
    pub(crate) NEXT_GAME_NOTE: "These two apply from the next game.", "以上两项从下一局开始生效。", "Hai mục này áp dụng từ ván sau.";
    pub(crate) CLICK_CHORDS: "A click on a number chords", "单击数字即快速展开", "Nhấp vào số để mở nhanh";
    pub(crate) QUESTION_MARKS: "Question marks", "问号标记", "Dấu hỏi";
    pub(crate) SOUND: "Sound", "音效", "Âm thanh";

    pub(crate) HELP_AIM: "Open every cell that is not a mine. A number tells how many of the eight cells around it are mines. The first click is always safe.", "翻开所有不是地雷的格子。数字表示它周围八格中的雷数。第一次点击总是安全的。", "Hãy mở mọi ô không có mìn. Con số cho biết có bao nhiêu mìn trong tám ô xung quanh. Lần nhấp đầu luôn an toàn.";
    pub(crate) HELP_CHORD: "Flag the mines that you find. Once a number has all its flags, a click on it opens the rest of its neighbours: that is a chord.", "给找到的雷插旗。当数字周围的旗已插够时，点击它即可翻开其余相邻格，这叫快速展开。", "Cắm cờ vào những quả mìn tìm được. Khi một số đã đủ cờ, nhấp vào nó sẽ mở các ô còn lại xung quanh: đó là mở nhanh.";
    pub(crate) MOUSE: "Mouse", "鼠标", "Chuột";
    pub(crate) HELP_MOUSE: "The left button opens and the right one flags. Both together, or the middle one, chord.", "左键翻开，右键插旗；左右键同时按下或按中键可快速展开。", "Nút trái mở ô, nút phải cắm cờ. Nhấn cả hai nút hoặc nút giữa để mở nhanh.";
    pub(crate) TOUCH: "Touch", "触屏", "Cảm ứng";
    pub(crate) HELP_TOUCH: "Tap to open and hold to flag; the switch under the board swaps the two. Drag to move the board and pinch to zoom.", "点按翻开，长按插旗；棋盘下方的开关可互换两者。拖动可平移，双指可缩放。", "Chạm để mở, nhấn giữ để cắm cờ; nút gạt dưới bàn sẽ hoán đổi hai thao tác. Kéo để di chuyển, chụm hai ngón để thu phóng.";
    pub(crate) KEYBOARD: "Keyboard", "键盘", "Bàn phím";
    pub(crate) HELP_KEYBOARD: "Arrows move, Enter or Space opens, F flags, C chords. H gives a hint, O shows the odds, P pauses, + and − zoom, F2 starts a new game.", "方向键移动，回车或空格翻开，F 插旗，C 快速展开，H 提示，O 显示概率，P 暂停，+ 和 − 缩放，F2 开始新游戏。", "Phím mũi tên để di chuyển, Enter hoặc phím cách để mở, F cắm cờ, C mở nhanh, H gợi ý, O hiện xác suất, P tạm dừng, + và − thu phóng, F2 ván mới.";
    pub(crate) HELP_BBBV: "The fewest left clicks that clear a board. Efficiency is the 3BV you solved, divided by all your clicks.", "完成一局所需的最少左键次数。效率 = 已完成的 3BV ÷ 总点击数。", "Số lần nhấp trái ít nhất để giải một bàn. Hiệu suất là 3BV đã giải chia cho tổng số lần nhấp.";

    pub(crate) PER_CENT_BETWEEN: "{0} must be from {1} to {2} per cent.", "{0} 必须在 {1}% 到 {2}% 之间。", "{0} phải từ {1} đến {2} phần trăm.";
    pub(crate) LAYOUT_SHAPE: "layout must be rows of * and . joined by /, from 1 to {0} a side, with at least one mine and one safe cell.", "layout 必须是用 / 连接的若干行 * 和 .，每边 1 到 {0} 格，且至少有一颗雷和一个安全格。", "layout phải gồm các hàng * và . nối bằng /, mỗi cạnh từ 1 đến {0} ô, có ít nhất một mìn và một ô an toàn.";
    pub(crate) LAYOUT_ROW: "layout: row {0} has {1} cells, but the first row has {2}.", "layout：第 {0} 行有 {1} 格，而第一行有 {2} 格。", "layout: hàng {0} có {1} ô, nhưng hàng đầu có {2} ô.";
    pub(crate) LAYOUT_CHARACTER: "layout: row {0}, column {1} holds “{2}”, but must be * or . (a dot).", "layout：第 {0} 行第 {1} 列是“{2}”，但只能是 * 或 .（点）。", "layout: hàng {0}, cột {1} là “{2}”, nhưng phải là * hoặc . (dấu chấm).";
    pub(crate) LINK_DAMAGED: "board: this link is cut short or damaged. Ask for it again.", "board：链接不完整或已损坏，请重新获取。", "board: link bị thiếu hoặc hỏng. Hãy xin lại link.";
    pub(crate) LINK_NEWER: "board: this link needs a newer Minestone. Reload the page to update.", "board：此链接需要更新版本的 Minestone，请刷新页面以更新。", "board: link này cần bản Minestone mới hơn. Hãy tải lại trang để cập nhật.";
}
