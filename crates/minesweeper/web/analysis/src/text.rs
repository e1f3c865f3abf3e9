//! The element's words. The translations are model-written.

web_kit::messages! {
    pub(crate) VIEW: "View", "视图", "Chế độ xem";
    pub(crate) ANALYSE: "Analyse", "分析", "Phân tích";
    pub(crate) WATCH: "Watch the solver", "看电脑扫雷", "Xem máy chơi";

    pub(crate) BRUSH: "What a click puts in a cell", "点击格子时放入的内容", "Nội dung đặt vào ô khi bấm";
    pub(crate) CLOSED: "Closed cell", "未翻开的格子", "Ô chưa mở";
    pub(crate) FLAG: "Flag", "旗子", "Cờ";
    pub(crate) SIZE: "Size", "尺寸", "Kích thước";
    pub(crate) PASTE_OR_COPY: "Paste or copy", "粘贴或复制", "Dán hoặc chép";
    pub(crate) MINES: "Mines", "雷数", "Số mìn";
    pub(crate) APPLY: "Apply", "应用", "Áp dụng";
    pub(crate) CLEAR: "Clear the board", "清空棋盘", "Xóa bàn";
    pub(crate) COPY: "Copy", "复制", "Sao chép";
    pub(crate) POSITION: "Position", "局面", "Thế cờ";
    pub(crate) TEXT_FORM: "First columns x rows / mines, then a line for each row: 0 to 8 for an open cell, a dot for a closed one, F for a flag.", "第一行写“列数x行数/雷数”，之后每行对应棋盘的一行：0 到 8 表示已翻开，点表示未翻开，F 表示旗子。", "Dòng đầu là số cột x số hàng / số mìn, sau đó mỗi hàng một dòng: 0 đến 8 cho ô đã mở, dấu chấm cho ô chưa mở, F cho cờ.";
    pub(crate) HOW_TO_EDIT: "Pick a number and click cells to set up a position, or paste one. On the board, the keys 0 to 8, F and Delete work too.", "选一个数字再点击格子来摆出局面，也可以直接粘贴。在棋盘上还可以按 0 到 8、F 和 Delete。", "Chọn một số rồi bấm vào ô để bày thế cờ, hoặc dán một thế cờ. Trên bàn cũng dùng được các phím 0 đến 8, F và Delete.";
    pub(crate) LEGEND: "Figures are the chance of a mine, in per cent. A tick is safe, a triangle a mine.", "小数字是有雷的概率（百分比）。打勾表示安全，三角表示有雷。", "Các số nhỏ là xác suất có mìn, tính theo phần trăm. Dấu tích là an toàn, tam giác là mìn.";
    pub(crate) BEST_IS_SAFE: "The best move is {0}, which is safe.", "最佳走法是{0}，那里是安全的。", "Nước tốt nhất là ô ở {0}, ô này an toàn.";
    pub(crate) ONLY_MINES: "Every closed cell is a mine.", "所有未翻开的格子都是雷。", "Mọi ô chưa mở đều là mìn.";
    pub(crate) ENTER_NUMBER: "Now put in the number that {0} shows.", "现在请填入{0}显示的数字。", "Bây giờ hãy điền số hiện ra ở {0}.";

    pub(crate) BAD_NUMBER: "Impossible: no mines can satisfy the outlined number at {0} and those around it.", "局面不成立：{0}虚线框里的数字与周围的数字无法同时满足。", "Không thể xảy ra: không cách đặt mìn nào thỏa mãn số trong viền nét đứt ở {0} cùng các số quanh nó.";
    pub(crate) TOO_FEW_MINES: "Impossible: the numbers need at least {1} mines, but the board has {0}. Change that under Size.", "局面不成立：这些数字至少需要 {1} 颗雷，但棋盘只有 {0} 颗。可在“尺寸”中修改。", "Không thể xảy ra: các số cần ít nhất {1} quả mìn, nhưng bàn chỉ có {0}. Hãy sửa ở mục Kích thước.";
    pub(crate) TOO_MANY_MINES: "Impossible: the board has {0} mines, but the numbers leave room for {1}. Change that under Size.", "局面不成立：棋盘有 {0} 颗雷，但这些数字最多只容得下 {1} 颗。可在“尺寸”中修改。", "Không thể xảy ra: bàn có {0} quả mìn, nhưng các số chỉ chừa chỗ cho {1}. Hãy sửa ở mục Kích thước.";
    pub(crate) WRONG_COUNT: "Impossible: no layout of exactly {0} mines satisfies the numbers.", "局面不成立：恰好 {0} 颗雷无法满足这些数字。", "Không thể xảy ra: không cách đặt đúng {0} quả mìn nào thỏa mãn các số.";

    pub(crate) AT_LINE: "Line {0}: {1}", "第 {0} 行：{1}", "Dòng {0}: {1}";
    pub(crate) BAD_HEADER: "A position starts with its size, such as 30x16/99.", "局面须以尺寸开头，例如 30x16/99。", "Thế cờ phải bắt đầu bằng kích thước, ví dụ 30x16/99.";
    pub(crate) BAD_SIZE: "{0} must look like 30x16/99.", "{0} 的格式应为 30x16/99。", "{0} phải có dạng 30x16/99.";
    pub(crate) NEEDS_COUNT: "A position needs a count of mines, not a density.", "局面需要雷数，而不是密度。", "Thế cờ cần số mìn chứ không phải mật độ.";
    pub(crate) ROW_LENGTH: "The row has {0} cells, but the board has {1} columns.", "这一行有 {0} 格，但棋盘有 {1} 列。", "Hàng này có {0} ô, nhưng bàn có {1} cột.";
    pub(crate) BAD_CHARACTER: "“{1}” in column {0} is not 0 to 8, a dot or F.", "第 {0} 列的“{1}”不是 0 到 8、点或 F。", "“{1}” ở cột {0} không phải là 0 đến 8, dấu chấm hay F.";
    pub(crate) MISSING_ROWS: "The position ends after {0} of its {1} rows.", "局面应有 {1} 行，但只有 {0} 行。", "Thế cờ chỉ có {0} trong số {1} hàng.";
    pub(crate) EXTRA_ROWS: "There is more text after the last row.", "最后一行之后还有多余的内容。", "Còn nội dung thừa sau hàng cuối.";

    pub(crate) PLAY: "Play", "播放", "Chạy";
    pub(crate) PAUSE: "Pause", "暂停", "Tạm dừng";
    pub(crate) STEP: "Step", "单步", "Từng bước";
    pub(crate) SPEED: "Speed", "速度", "Tốc độ";
    pub(crate) SLOW: "Slow", "慢速", "Chậm";
    pub(crate) NORMAL: "Normal", "中速", "Vừa";
    pub(crate) FAST: "Fast", "快速", "Nhanh";
    pub(crate) BOARD: "Board", "棋盘", "Bàn";
    pub(crate) HOW_TO_WATCH: "Press Play, or go one step at a time. The solver sees only what you see.", "点“播放”，或一步一步地看。电脑看到的和你一样多。", "Bấm Chạy, hoặc xem từng bước. Máy chỉ thấy những gì bạn thấy.";
    pub(crate) SOLVER_WON: "The solver cleared the board.", "电脑扫清了棋盘。", "Máy đã dò hết mìn.";
    pub(crate) SOLVER_LOST: "The solver had to guess, and hit a mine.", "电脑不得不猜，结果踩到了雷。", "Máy buộc phải đoán và đã trúng mìn.";
    pub(crate) TALLY: "Guesses in this game: {0}. Games won: {1} of {2}.", "本局猜测 {0} 次。共 {2} 局，胜 {1} 局。", "Số lần đoán trong ván: {0}. Thắng {1} trên {2} ván.";
}
