//! What a room says. The translations are model-written.

web_kit::messages! {
    pub(crate) PLAYERS: "Players", "对局双方", "Người chơi";
    pub(crate) OPPONENT: "Opponent", "对手", "Đối thủ";
    pub(crate) PLAYER: "Player {0}", "玩家{0}", "Người chơi {0}";
    pub(crate) FREE_SEAT: "Free seat", "空位", "Chỗ trống";
    pub(crate) CONNECTED: "Connected", "在线", "Trực tuyến";
    pub(crate) AWAY: "Disconnected", "已掉线", "Mất kết nối";
    pub(crate) WINS: "Wins: {0}", "{0} 胜", "Thắng: {0}";
    pub(crate) WATCHERS: "Watching: {0}", "观战：{0} 人", "Người xem: {0}";
    pub(crate) TIME_LEFT: "Time left: {0}", "剩余时间：{0}", "Thời gian còn lại: {0}";
    pub(crate) PROGRESS: "Cleared by {0}", "{0}的进度", "Tiến độ của {0}";
    pub(crate) IS_HERE: "{0} is here.", "{0}已进入房间。", "{0} đã vào phòng.";
    pub(crate) IS_AWAY: "{0} is disconnected.", "{0}已掉线。", "{0} đã mất kết nối.";
    pub(crate) LOSES_IN: "{0} is disconnected, and loses unless back within {1}.", "{0}已掉线，{1} 内未返回将判负。", "{0} đã mất kết nối và sẽ thua nếu không quay lại trong {1}.";

    pub(crate) NICKNAME: "Nickname", "昵称", "Biệt danh";
    pub(crate) CHANGE_NAME: "{0}: change your nickname", "{0}：修改昵称", "{0}: đổi biệt danh";
    pub(crate) NAME_HINT: "Optional. Everyone in the room sees it.", "可不填。房间里的所有人都能看到。", "Không bắt buộc. Mọi người trong phòng đều thấy.";
    pub(crate) SAVE: "Save", "保存", "Lưu";

    pub(crate) INVITE: "Invite", "邀请", "Mời";
    pub(crate) INVITE_LINK: "Invite link", "邀请链接", "Link mời";
    pub(crate) SEND_LINK: "Send the link, or let your friend scan the code. The game starts when they arrive.", "把链接发给好友，或让好友扫码。好友进入后对局自动开始。", "Hãy gửi link hoặc cho bạn của bạn quét mã. Ván chơi bắt đầu khi họ vào phòng.";
    pub(crate) SEND_TO_WATCHERS: "Both seats are taken, so anyone else who opens this link watches.", "两个座位都已有人，其他人打开此链接即可观战。", "Hai chỗ đã có người, nên ai khác mở link này sẽ vào xem.";
    pub(crate) QR_CODE: "QR code of the invite link", "邀请链接的二维码", "Mã QR của link mời";
    pub(crate) ONLY_THIS_COMPUTER: "This link works only on this computer. For a friend on your network, start Minestone with {0}", "此链接只能在本机打开。要邀请同一网络中的好友，请在启动 Minestone 时加上 {0}", "Link này chỉ mở được trên máy này. Để mời bạn cùng mạng, hãy chạy Minestone với {0}";
    pub(crate) CLOCK: "Clock", "计时", "Đồng hồ";
    pub(crate) NO_CLOCK: "No clock", "不计时", "Không dùng";
    pub(crate) TIME_CONTROL: "{0} min + {1} s", "{0} 分 + {1} 秒", "{0} phút + {1} giây";
    pub(crate) WHO_STARTS: "Who starts", "先手", "Đi trước";
    pub(crate) CLOSE_ROOM: "Close the room", "关闭房间", "Đóng phòng";

    pub(crate) CONNECTING: "Entering the room…", "正在进入房间…", "Đang vào phòng…";
    pub(crate) WAITING_FOR_FRIEND: "Waiting for your friend", "等待好友加入", "Đang chờ đối thủ";
    pub(crate) WAITING_FOR_BOTH: "Starts when both are here", "双方到齐后开始", "Bắt đầu khi đủ hai người";
    pub(crate) GET_READY: "Get ready", "准备", "Chuẩn bị";
    pub(crate) RACE_IS_ON: "The race is on", "比赛进行中", "Cuộc đua đang diễn ra";
    pub(crate) RACE_RULES: "Both have the same board, and it needs no guess. The first to clear it wins; a mine loses.", "双方棋盘相同，无需猜雷。先扫完者获胜，踩雷即告负。", "Hai bên cùng một bàn, không cần đoán. Ai mở hết trước thì thắng; trúng mìn là thua.";
    pub(crate) BOARDS_HIDDEN: "The boards are shown when the race is over.", "比赛结束后才会显示棋盘。", "Bàn chơi sẽ hiện khi cuộc đua kết thúc.";
    pub(crate) WHOSE_BOARD: "Whose board is shown", "显示谁的棋盘", "Đang xem bàn của ai";
    pub(crate) ONLY_WATCHING: "You are watching.", "你正在观战。", "Bạn đang xem trận.";
    pub(crate) NOT_STARTED: "The game has not started yet.", "对局尚未开始。", "Ván chơi chưa bắt đầu.";
    pub(crate) NOT_YOUR_TURN: "It is not your turn.", "还没轮到你。", "Chưa tới lượt bạn.";
    pub(crate) GAME_OVER: "The game is over.", "对局已结束。", "Ván chơi đã kết thúc.";

    pub(crate) TAKE_BACK: "Take back", "悔棋", "Xin đi lại";
    pub(crate) OFFER_DRAW: "Offer draw", "求和", "Xin hòa";
    pub(crate) REMATCH: "Rematch", "再来一局", "Tái đấu";
    pub(crate) ACCEPT: "Accept", "同意", "Đồng ý";
    pub(crate) DECLINE: "Decline", "拒绝", "Từ chối";
    pub(crate) DECLINED: "The offer was declined.", "请求被拒绝了。", "Lời đề nghị đã bị từ chối.";
    pub(crate) WITHDRAWN: "The offer was withdrawn.", "请求已撤回。", "Lời đề nghị đã được rút lại.";
    pub(crate) WITHDRAW: "Withdraw", "撤回", "Rút lại";
    pub(crate) REALLY_RESIGN: "Give up this game?", "确定要认输吗？", "Bạn muốn xin thua ván này?";
    pub(crate) OFFERS_DRAW: "{0} offers a draw.", "{0}请求和棋。", "{0} xin hòa.";
    pub(crate) ASKS_TAKE_BACK: "{0} asks to take back a move.", "{0}请求悔棋。", "{0} xin đi lại.";
    pub(crate) OFFERS_REMATCH: "{0} wants a rematch.", "{0}想再来一局。", "{0} muốn tái đấu.";
    pub(crate) YOU_OFFER_DRAW: "You offered a draw.", "你已请求和棋。", "Bạn đã xin hòa.";
    pub(crate) YOU_ASK_TAKE_BACK: "You asked to take back a move.", "你已请求悔棋。", "Bạn đã xin đi lại.";
    pub(crate) YOU_OFFER_REMATCH: "You asked for a rematch.", "你已邀请再来一局。", "Bạn đã mời tái đấu.";

    pub(crate) TAKEN_BACK: "The move was taken back.", "已悔棋。", "Nước đi đã được rút lại.";

    pub(crate) DRAW_AGREED: "Both agreed to a draw.", "双方同意和棋。", "Hai bên đồng ý hòa.";
    pub(crate) YOU_RESIGNED: "You resigned.", "你已认输。", "Bạn đã xin thua.";
    pub(crate) YOUR_TIME_RAN_OUT: "You ran out of time.", "你已超时。", "Bạn đã hết giờ.";
    pub(crate) TIME_RAN_OUT: "{0} ran out of time.", "{0}超时。", "{0} đã hết giờ.";
    pub(crate) YOU_STAYED_AWAY: "You were away for too long.", "你掉线时间过长。", "Bạn đã vắng mặt quá lâu.";
    pub(crate) STAYED_AWAY: "{0} was away for too long.", "{0}掉线时间过长。", "{0} đã vắng mặt quá lâu.";
    pub(crate) YOU_HIT_A_MINE: "You hit a mine.", "你踩雷了。", "Bạn đã trúng mìn.";
    pub(crate) HIT_A_MINE: "{0} hit a mine.", "{0}踩雷了。", "{0} đã trúng mìn.";
    pub(crate) YOU_CLEARED: "You cleared the board in {1} s.", "你用时 {1} 秒扫完。", "Bạn đã mở hết bàn trong {1} giây.";
    pub(crate) CLEARED: "{0} cleared the board in {1} s.", "{0}用时 {1} 秒扫完。", "{0} đã mở hết bàn trong {1} giây.";

    pub(crate) SAY: "Say", "快捷语", "Nhắn";
    pub(crate) SAYS: "{0}: {1}", "{0}：{1}", "{0}: {1}";
    pub(crate) HELLO: "Hello!", "你好！", "Xin chào!";
    pub(crate) GOOD_LUCK: "Good luck!", "祝你好运！", "Chúc may mắn!";
    pub(crate) NICE_MOVE: "Nice one!", "漂亮！", "Hay quá!";
    pub(crate) OOPS: "Oops!", "哎呀！", "Ối!";
    pub(crate) GOOD_GAME: "Good game!", "这局真精彩！", "Ván hay lắm!";
    pub(crate) THANKS: "Thanks!", "谢谢！", "Cảm ơn!";

    pub(crate) RECONNECTING: "Connection lost. Trying again… Your seat is kept.", "连接已断开，正在重连…座位会为你保留。", "Mất kết nối. Đang kết nối lại… Chỗ của bạn vẫn được giữ.";
    pub(crate) NO_SERVER: "The room cannot be reached: playing a friend needs a Minestone server, and none answers. This page keeps trying.", "无法进入房间：好友对战需要 Minestone 服务器，但当前没有服务器响应。本页会继续重试。", "Không vào được phòng: chơi với bạn cần máy chủ Minestone, nhưng không có máy chủ nào trả lời. Trang này sẽ tiếp tục thử lại.";
    pub(crate) UNKNOWN_ROOM: "This room was not found. The link may be incomplete, or the room has expired or was closed.", "找不到这个房间。链接可能不完整，或者房间已过期或已关闭。", "Không tìm thấy phòng này. Có thể link bị thiếu, hoặc phòng đã hết hạn hay đã đóng.";
    pub(crate) CLOSED: "The room was closed.", "房间已关闭。", "Phòng đã đóng.";
    pub(crate) EXPIRED: "The room has expired.", "房间已过期。", "Phòng đã hết hạn.";
    pub(crate) FULL: "The room is full: both seats and every watcher’s place are taken.", "房间已满：座位和观战名额都已占满。", "Phòng đã đầy: hết cả chỗ chơi lẫn chỗ xem.";
    pub(crate) REPLACED: "This game is open in too many tabs. Go on in another, or reload this one.", "这局游戏打开的标签页过多。请在其他标签页继续，或刷新本页。", "Ván này đang mở ở quá nhiều thẻ. Hãy chơi tiếp ở thẻ khác hoặc tải lại thẻ này.";
    pub(crate) MISMATCH: "This page and the server do not understand each other. Close your Minestone tabs and open the link again.", "本页与服务器版本不一致。请关闭所有 Minestone 标签页后重新打开链接。", "Trang này và máy chủ không khớp phiên bản. Hãy đóng các thẻ Minestone rồi mở lại link.";
    pub(crate) TOO_FAST: "That was too fast for the server. Slow down a little.", "操作过于频繁，请稍慢一些。", "Thao tác quá nhanh. Hãy chậm lại một chút.";
    pub(crate) NOT_SAVED: "The server could not save that, so it did not count. Nothing else is lost; try again shortly.", "服务器未能保存这次操作，因此未生效。其他内容没有丢失，请稍后重试。", "Máy chủ không lưu được nên thao tác đó chưa được tính. Không mất gì khác; hãy thử lại sau ít phút.";
    pub(crate) TOO_MANY_FLAGS: "You have changed too many flags in this race. You can still open cells.", "本局插旗次数已达上限，但仍可翻开格子。", "Bạn đã đổi cờ quá nhiều lần trong ván này. Bạn vẫn có thể mở ô.";
    pub(crate) TOO_LATE: "That is not possible now.", "现在无法这样操作。", "Bây giờ không thể làm việc đó.";
    pub(crate) BACK_TO_GOMOKU: "Back to Gomoku", "返回五子棋", "Về Cờ caro";
    pub(crate) BACK_TO_MINESWEEPER: "Back to Minesweeper", "返回扫雷", "Về Dò mìn";
}
