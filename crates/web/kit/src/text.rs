//! Messages that more than one element shows.

crate::messages! {
    pub CLOSE: "Close", "关闭", "Đóng";
    pub CANCEL: "Cancel", "取消", "Hủy";
    pub NEW_GAME: "New game", "新游戏", "Ván mới";
    pub PLAY_AGAIN: "Play again", "再来一局", "Ván khác";
    pub MORE: "More", "更多", "Thêm";
    pub SETTINGS: "Settings", "设置", "Cài đặt";
    pub HOW_TO_PLAY: "How to play", "玩法说明", "Cách chơi";
    pub HISTORY: "History", "历史记录", "Lịch sử";
    pub HINT: "Hint", "提示", "Gợi ý";
    pub SHARE: "Share", "分享", "Chia sẻ";
    pub COPY_LINK: "Copy link", "复制链接", "Sao chép link";
    pub COPIED: "Copied.", "已复制。", "Đã sao chép.";
    pub NOT_COPIED: "Could not copy. Select the text and copy it yourself.", "无法复制，请选中文字后手动复制。", "Không sao chép được. Hãy chọn đoạn chữ rồi tự sao chép.";
    pub COLUMNS: "Columns", "列数", "Số cột";
    pub ROWS: "Rows", "行数", "Số hàng";
    pub ZOOM_IN: "Zoom in", "放大", "Phóng to";
    pub ZOOM_OUT: "Zoom out", "缩小", "Thu nhỏ";
    pub PLAY_A_FRIEND: "Play a friend", "好友对战", "Chơi với bạn";
    pub WHOLE_NUMBER_BETWEEN: "{0} must be a whole number from {1} to {2}.", "{0} 必须是 {1} 到 {2} 之间的整数。", "{0} phải là số nguyên từ {1} đến {2}.";
    pub ONE_OF: "{0} must be one of: {1}.", "{0} 必须是以下之一：{1}。", "{0} phải là một trong: {1}.";
    pub STORAGE_BLOCKED: "This browser blocks storage, so your game and settings will not be kept.", "浏览器禁止了存储，当前对局和设置不会被保存。", "Trình duyệt chặn bộ nhớ nên ván chơi và cài đặt sẽ không được lưu.";
    pub STORAGE_FULL: "This browser’s storage is full, so your game and settings could not be kept.", "浏览器存储空间已满，当前对局和设置未能保存。", "Bộ nhớ trình duyệt đã đầy nên không lưu được ván chơi và cài đặt.";
    pub SAVE_DAMAGED: "The saved game could not be read, so a new one was started.", "无法读取已保存的对局，已开始新游戏。", "Không đọc được ván đã lưu nên đã bắt đầu ván mới.";
    pub FILE_TOO_LARGE: "The file is larger than the limit of {0} MB.", "文件超过了 {0} MB 的上限。", "Tệp vượt quá giới hạn {0} MB.";
    pub FILE_UNREADABLE: "The browser could not read the file.", "浏览器无法读取该文件。", "Trình duyệt không đọc được tệp.";
    pub WORKER_FAILED: "This part of the game could not be loaded. Check your connection and try again.", "该功能加载失败，请检查网络后重试。", "Không tải được phần này của trò chơi. Hãy kiểm tra kết nối rồi thử lại.";
    pub FRIEND_NEEDS_SERVER: "Playing a friend needs a Minestone server, and none answers here. You can still play on this device.", "好友对战需要 Minestone 服务器，但当前没有服务器响应。你仍可在本机游玩。", "Chơi với bạn cần máy chủ Minestone, nhưng hiện không có máy chủ nào trả lời. Bạn vẫn có thể chơi trên thiết bị này.";
    pub FRIEND_BAD_SETTINGS: "These settings cannot be played with a friend. Choose a smaller or standard board.", "当前设置不能用于好友对战，请选择较小或标准的棋盘。", "Không thể chơi với bạn bằng cài đặt này. Hãy chọn bàn nhỏ hơn hoặc bàn tiêu chuẩn.";
    pub FRIEND_BUSY: "The server cannot open another room now. Try again later.", "服务器暂时无法创建更多房间，请稍后再试。", "Máy chủ hiện không thể mở thêm phòng. Hãy thử lại sau.";
}
