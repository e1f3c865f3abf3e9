//! The coach's words. The translations are model-written.

web_kit::messages! {
    pub ODDS: "Mine odds", "地雷概率", "Xác suất mìn";
    pub NO_GUESS: "No guess", "无猜", "Không cần đoán";
    pub THINKING: "Thinking…", "思考中…", "Đang suy nghĩ…";
    pub ESTIMATED: "This position is too tangled to count exactly, so the odds are estimates.", "局面过于复杂，无法精确计算，概率为估计值。", "Thế cờ quá phức tạp để tính chính xác nên xác suất chỉ là ước lượng.";
    pub NOTHING_LEFT: "There is nothing left to do.", "已经没有可走的了。", "Không còn gì để làm nữa.";
    pub(crate) WHY: "Why?", "为什么？", "Vì sao?";
    pub(crate) SHOW_MOVE: "Show the move", "显示走法", "Xem nước đi";
    pub(crate) PLAY_IT: "Play it", "就这么走", "Đi nước này";

    pub(crate) PLACE: "row {0}, column {1}", "第 {0} 行第 {1} 列", "hàng {0}, cột {1}";
    pub(crate) LOOK: "Look in the frame, near {0}.", "看看方框里，{0}附近。", "Hãy nhìn vào khung, gần {0}.";
    pub(crate) LOOK_AT_FLAGS: "Check your flags in the frame, near {0}.", "检查方框里的旗子，在{0}附近。", "Hãy kiểm tra cờ trong khung, gần {0}.";
    pub(crate) LOOK_AT_COUNTER: "Look at how many mines are left.", "看看还剩多少颗雷。", "Hãy xem còn lại bao nhiêu quả mìn.";
    pub(crate) DO_OPEN: "Open {0}.", "翻开{0}。", "Mở ô ở {0}.";
    pub(crate) DO_FLAG: "Flag {0}.", "在{0}插旗。", "Cắm cờ ở {0}.";
    pub(crate) DO_UNFLAG: "Take the flag off {0}.", "拔掉{0}的旗子。", "Gỡ cờ ở {0}.";

    pub(crate) LEFT: "the left {0}", "左边的 {0} ", "số {0} bên trái";
    pub(crate) RIGHT: "the right {0}", "右边的 {0} ", "số {0} bên phải";
    pub(crate) UPPER: "the upper {0}", "上面的 {0} ", "số {0} phía trên";
    pub(crate) LOWER: "the lower {0}", "下面的 {0} ", "số {0} phía dưới";
    pub(crate) ONE_MINE: "1 mine", "1 颗雷", "1 quả mìn";
    pub(crate) MINES: "{0} mines", "{0} 颗雷", "{0} quả mìn";

    pub(crate) FIRST_CLICK: "The first click is always safe.", "第一下总是安全的。", "Lần mở đầu tiên luôn an toàn.";
    pub(crate) WRONG_FLAG: "The outlined flag is wrong: with a mine there, the lit numbers could not all be right.", "虚线框里的旗插错了：如果那里有雷，高亮的数字就无法全部成立。", "Lá cờ trong viền nét đứt cắm sai: nếu ở đó có mìn thì các số được tô sáng không thể cùng đúng.";
    pub(crate) WRONG_FLAG_BY_COUNT: "The outlined flag is wrong: with a mine there, the numbers and the mine count could not all be right.", "虚线框里的旗插错了：如果那里有雷，数字和总雷数就对不上。", "Lá cờ trong viền nét đứt cắm sai: nếu ở đó có mìn thì các số và tổng số mìn không khớp.";
    pub(crate) TOO_MANY_FLAGS: "The lit {0} has too many flags around it. The outlined one is the most doubtful.", "高亮的 {0} 周围旗子太多了，虚线框里的那面最可疑。", "Quanh số {0} được tô sáng có quá nhiều cờ. Lá cờ trong viền nét đứt đáng ngờ nhất.";
    pub(crate) SATISFIED: "The lit {0} already touches {1}, so its other neighbours are safe.", "高亮的 {0} 周围已经有 {1}，所以其余相邻的格子都安全。", "Số {0} được tô sáng đã chạm đủ {1}, nên các ô còn lại quanh nó đều an toàn.";
    pub(crate) EMPTY: "The lit cell is empty, so all its neighbours are safe.", "高亮的格子是空白，所以它周围都安全。", "Ô được tô sáng là ô trống, nên mọi ô quanh nó đều an toàn.";
    pub(crate) FULL_ONE: "The lit 1 touches only one closed cell, so that cell is a mine.", "高亮的 1 周围只有一个未翻开的格子，所以它就是雷。", "Số 1 được tô sáng chỉ chạm một ô chưa mở, nên ô đó là mìn.";
    pub(crate) FULL: "The lit {0} touches only {0} closed cells, so they are all mines.", "高亮的 {0} 周围只有 {0} 个未翻开的格子，所以它们都是雷。", "Số {0} được tô sáng chỉ chạm {0} ô chưa mở, nên tất cả đều là mìn.";
    pub(crate) SUBSET: "{0} still needs {2}, in cells that {1} touches too. That is all {1} needs, so its other neighbours are safe.", "{0}还差 {2}，只能在它与{1}共有的格子里。{1}也因此满足，所以它其余相邻的格子都安全。", "{0} còn thiếu {2}, chỉ có thể nằm ở các ô chung với {1}. Như vậy {1} cũng đủ mìn, nên các ô còn lại quanh nó đều an toàn.";
    pub(crate) OVERLAP: "{0} still needs {2}, but {1} allows only {3} in the cells they share. So the cells that touch only {0} are mines.", "{0}还差 {2}，但{1}只允许共有的格子里有 {3} 颗，所以只与{0}相邻的格子都是雷。", "{0} còn thiếu {2}, nhưng {1} chỉ cho phép {3} quả ở các ô chung. Vậy các ô chỉ chạm {0} đều là mìn.";
    pub(crate) OVERLAP_SAFE: "Those that touch only {0} are safe.", "只与{0}相邻的格子都安全。", "Các ô chỉ chạm {0} thì an toàn.";
    pub(crate) LESS_KNOWN: "Subtract the mines already found.", "先减去已经找到的雷。", "Hãy trừ đi những quả mìn đã tìm thấy.";
    pub(crate) ONE_TWO_ONE: "The lit numbers make the 1-2-1 pattern: the cells facing the 1s are mines, and the others along that wall are safe.", "高亮的数字构成 1-2-1 定式：两个 1 正对的格子是雷，这一排其余的格子都安全。", "Các số được tô sáng tạo thành mẫu 1-2-1: ô đối diện hai số 1 là mìn, các ô còn lại dọc dãy đó đều an toàn.";
    pub(crate) ONE_TWO_TWO_ONE: "The lit numbers make the 1-2-2-1 pattern: the cells facing the 2s are mines, and the others along that wall are safe.", "高亮的数字构成 1-2-2-1 定式：两个 2 正对的格子是雷，这一排其余的格子都安全。", "Các số được tô sáng tạo thành mẫu 1-2-2-1: ô đối diện hai số 2 là mìn, các ô còn lại dọc dãy đó đều an toàn.";
    pub(crate) CHAIN_SAFE: "Suppose the outlined cell is a mine, and follow the chain of {0} lit numbers: one of them cannot be right. So it is safe.", "假设虚线框里的格子是雷，沿着 {0} 个高亮的数字推下去，总有一个无法成立，所以它是安全的。", "Giả sử ô trong viền nét đứt là mìn rồi lần theo chuỗi {0} số được tô sáng: sẽ có một số không thể đúng. Vậy ô đó an toàn.";
    pub(crate) CHAIN_MINE: "Suppose the outlined cell is safe, and follow the chain of {0} lit numbers: one of them cannot be right. So it is a mine.", "假设虚线框里的格子是安全的，沿着 {0} 个高亮的数字推下去，总有一个无法成立，所以它是雷。", "Giả sử ô trong viền nét đứt an toàn rồi lần theo chuỗi {0} số được tô sáng: sẽ có một số không thể đúng. Vậy ô đó là mìn.";
    pub(crate) NONE_LEFT: "Every mine has been found, so all the other cells are safe.", "所有的雷都找到了，其余格子都安全。", "Đã tìm thấy mọi quả mìn, nên các ô còn lại đều an toàn.";
    pub(crate) ALL_LEFT: "There are just as many closed cells left as mines, so they are all mines.", "剩下的格子和剩下的雷一样多，所以它们都是雷。", "Số ô chưa mở còn lại đúng bằng số mìn, nên tất cả đều là mìn.";
    pub(crate) COUNT_SAFE: "With {0} still to find, the lit numbers leave none for the outlined cell, so it is safe.", "还剩 {0}，满足高亮的数字后，虚线框里的格子不可能有雷，所以它是安全的。", "Còn {0} chưa tìm thấy, và các số được tô sáng không chừa quả nào cho ô trong viền nét đứt, nên ô đó an toàn.";
    pub(crate) COUNT_MINE: "With {0} still to find, the lit numbers work out only if the outlined cell is a mine.", "还剩 {0}，只有虚线框里的格子是雷，高亮的数字才对得上。", "Còn {0} chưa tìm thấy, và các số được tô sáng chỉ khớp khi ô trong viền nét đứt là mìn.";
    pub(crate) MUST_GUESS: "No cell can be proved safe, so a guess is needed.", "无法证明任何格子安全，只能猜了。", "Không thể chứng minh ô nào an toàn, nên phải đoán.";
    pub(crate) NO_PROOF_FOUND: "No safe cell was found, but this position is too tangled to be sure there is none.", "没有找到安全的格子，但局面过于复杂，不能断定没有。", "Không tìm thấy ô an toàn, nhưng thế cờ quá phức tạp để chắc rằng không có.";
    pub BEST_GUESS: "The best guess is {0}, with a {1}% chance of a mine.", "最佳猜测是{0}，有雷的概率为 {1}%。", "Nên đoán ô ở {0}, xác suất có mìn là {1}%.";

    pub(crate) FORCED: "A forced guess: no cell was provably safe. This one had a {0}% chance of a mine.", "这是不得不猜：当时没有可证明安全的格子。这一格有雷的概率为 {0}%。", "Buộc phải đoán: lúc đó không ô nào chắc chắn an toàn. Ô này có {0}% khả năng là mìn.";
    pub(crate) UNSURE: "A guess, with about a {0}% chance of a mine.", "这是一次猜测，有雷的概率约为 {0}%。", "Một lần đoán, với khoảng {0}% khả năng là mìn.";
    pub(crate) SAFEST_WAS: "The safest had {0}%.", "最安全的格子是 {0}%。", "Ô an toàn nhất là {0}%.";
    pub(crate) NEEDLESS: "A needless guess, with a {0}% chance of a mine.", "这次不必猜：这一格有雷的概率为 {0}%。", "Một lần đoán không cần thiết, với {0}% khả năng là mìn.";
    pub(crate) PROVABLE: "That was a provable mine.", "这一格可以推出是雷。", "Có thể suy ra ô đó là mìn.";
    pub(crate) WAS_SAFE: "That cell was provably safe.", "这一格可以证明是安全的。", "Có thể chứng minh ô đó an toàn.";
    pub(crate) SAFE_INSTEAD: "The ticked cells were safe, such as {0}.", "打勾的格子是安全的，例如{0}。", "Các ô có dấu tích là an toàn, ví dụ {0}.";
    pub(crate) ONE_SAFE_INSTEAD: "The ticked cell at {0} was safe.", "{0}打勾的格子是安全的。", "Ô có dấu tích ở {0} là an toàn.";

    pub(crate) IS_SAFE: "safe", "安全", "an toàn";
    pub(crate) IS_MINE: "certainly a mine", "必定是雷", "chắc chắn là mìn";
    pub(crate) CHANCE: "{0}% chance of a mine", "有雷概率 {0}%", "{0}% khả năng là mìn";
    pub(crate) IS_LIT: "lit", "高亮", "được tô sáng";
    pub(crate) IS_OUTLINED: "outlined", "虚线框", "trong viền nét đứt";

    pub(crate) DEALING: "Looking for a board that needs no guess…", "正在生成无猜棋盘…", "Đang tìm bàn không cần đoán…";
    pub(crate) NOT_FOUND: "No board that needs no guess was found with these settings.", "在当前设置下没有找到无猜棋盘。", "Không tìm được bàn không cần đoán với cài đặt này.";
    pub(crate) TOO_DENSE: "From that first click, a board that needs no guess has room for at most {0}.", "从这一格开局，无猜棋盘最多只能放 {0}。", "Nếu mở ô đó trước, bàn không cần đoán chỉ chứa được tối đa {0}.";
    pub(crate) TRY_AGAIN: "Try again", "再试一次", "Thử lại";
    pub(crate) ORDINARY: "Play an ordinary board", "改玩普通棋盘", "Chơi bàn thường";
}
