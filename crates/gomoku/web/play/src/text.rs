//! The element's own messages. The translations are model-written.

web_kit::messages! {
    pub(crate) OPPONENT: "Opponent", "对手", "Đối thủ";
    pub(crate) TWO_PLAYERS: "Two players", "双人", "Hai người";
    pub(crate) PLAYER: "Player {0}", "玩家 {0}", "Người {0}";
    pub(crate) COMPUTERS_LEVEL: "Computer’s level", "电脑等级", "Cấp độ của máy";
    pub(crate) SCORE: "Score ", "比分 ", "Tỉ số ";
    pub(crate) DRAWN: "{0} drawn", "{0} 和", "{0} hòa";
    pub(crate) REDO: "Redo", "重做", "Đi tiếp";
    pub(crate) THINKING: "The computer is thinking", "电脑思考中", "Máy đang suy nghĩ";
    pub(crate) COMPUTERS_TURN: "The computer’s turn", "轮到电脑", "Tới lượt máy";
    pub(crate) LET_IT_MOVE: "Let it move", "让电脑落子", "Cho máy đi";
    pub(crate) YOU_LOSE: "You lose", "你输了", "Bạn thua";
    pub(crate) FINDING_HINT: "Looking for a good move…", "正在寻找好棋…", "Đang tìm nước đi hay…";
    pub(crate) THREATENS_TO_WIN: "{0} threatens to win at {1}.", "{0}下一手在 {1} 即可获胜。", "{0} dọa thắng ở {1}.";
    pub(crate) HAS_OPEN_THREE: "{0} has an open three, which grows at {1}.", "{0}有活三，可在 {1} 成活四。", "{0} có ba mở, có thể nối dài ở {1}.";
    pub(crate) RECORD_SAYS: "Result in the record: {0}", "棋谱记载的结果：{0}", "Kết quả theo biên bản: {0}";
    pub(crate) PREVIOUS_GAME: "Back to last game", "回到上一局", "Về ván trước";

    pub(crate) SET_UP: "Rules and board", "规则与棋盘", "Luật và bàn cờ";
    pub(crate) START: "Start game", "开始对局", "Bắt đầu";
    pub(crate) YOUR_SIDE: "Your side", "你执", "Bên của bạn";
    pub(crate) I_PLACE: "I place three", "我先摆子", "Tôi đặt ba quân";
    pub(crate) I_CHOOSE: "I choose", "我来选择", "Tôi chọn bên";

    pub(crate) LOOK: "Look", "外观", "Giao diện";
    pub(crate) LOOK_BY_RULE: "Paper for caro, else wood", "随规则自动选择", "Tự chọn theo luật";
    pub(crate) WOOD: "Wood and stones", "木质棋盘", "Bàn gỗ và quân cờ";
    pub(crate) PAPER: "Pencil and paper", "纸笔（X 和 O）", "Giấy ô li (X và O)";
    pub(crate) MOVE_NUMBERS: "Move numbers on the stones", "在棋子上显示手数", "Hiện số thứ tự nước đi";
    pub(crate) SHOW_THREATS: "Show threats as they arise", "即时显示威胁", "Hiện các nước đe dọa";
    pub(crate) CONFIRM_TAPS: "On touch, confirm with a second tap", "触屏落子二次确认", "Chạm lần hai để xác nhận";

    pub(crate) ANALYSIS: "Analysis board", "分析棋盘", "Bàn phân tích";
    pub(crate) PUZZLES: "Puzzles", "习题", "Thế cờ";
    pub(crate) SHARE_OR_SAVE: "Share or save", "分享或保存", "Chia sẻ hoặc lưu";
    pub(crate) OPEN_RECORD: "Open a record", "打开棋谱", "Mở biên bản";
    pub(crate) YOUR_DATA: "Export or import data", "导出或导入数据", "Xuất hoặc nhập dữ liệu";

    pub(crate) SAVE_NEWER: "The saved game is from a newer Minestone, so a new one was started.", "已保存的对局来自更新版本的 Minestone，已开始新游戏。", "Ván đã lưu thuộc bản Minestone mới hơn nên đã bắt đầu ván mới.";
    pub(crate) GAME_UNREADABLE: "That game could not be read.", "无法读取该对局。", "Không đọc được ván đó.";
    pub(crate) NOT_IN_HISTORY: "The browser’s storage refused this game, so it is not in your history.", "浏览器存储不可用，本局未能加入历史记录。", "Bộ nhớ trình duyệt từ chối nên ván này không được lưu vào lịch sử.";
}
