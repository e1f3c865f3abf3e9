//! The engine's advice, in words. The translations are model-written.

use gomoku::Settings;
use gomoku_advice::{Hint, Reason};

web_kit::messages! {
    MAKE_FIVE: "Play {0}: it completes your line and wins.", "下在 {0}：连成一线，立即获胜。", "Hãy đi {0}: nước này hoàn thành hàng và thắng ngay.";
    BLOCK_FOUR: "Block this four at {0}, or you lose next move.", "在 {0} 挡住这个四，否则下一手就输了。", "Hãy chặn hàng bốn này ở {0}, nếu không bạn sẽ thua ngay.";
    OPEN_FOUR: "Play {0}: this makes an open four, which cannot be stopped.", "下在 {0}：形成活四，对方无法阻挡。", "Hãy đi {0}: nước này tạo bốn mở, không thể chặn được.";
    DOUBLE_FOUR: "Play {0}: this makes two fours at once.", "下在 {0}：同时形成两个四。", "Hãy đi {0}: nước này tạo nước đôi 4-4.";
    FOUR_THREE: "Play {0}: this makes a four and a three.", "下在 {0}：形成四三。", "Hãy đi {0}: nước này tạo nước đôi 4-3.";
    DOUBLE_THREE: "Play {0}: this makes two open threes at once.", "下在 {0}：形成双活三。", "Hãy đi {0}: nước này tạo nước đôi 3-3.";
    FORCED_WIN: "Play {0}.", "下在 {0}。", "Hãy đi {0}.";
    BLOCK_OPEN_THREE: "Block this open three at {0}.", "在 {0} 挡住这个活三。", "Hãy chặn ba mở này ở {0}.";
    PREVENT_DOUBLE_FOUR: "Play {0}, before your opponent makes two fours at once.", "下在 {0}，防止对方同时形成两个四。", "Hãy đi {0} để ngăn đối thủ tạo nước đôi 4-4.";
    PREVENT_FOUR_THREE: "Play {0}, before your opponent makes a four and a three.", "下在 {0}，防止对方形成四三。", "Hãy đi {0} để ngăn đối thủ tạo nước đôi 4-3.";
    PREVENT_DOUBLE_THREE: "Play {0}, before your opponent makes two open threes.", "下在 {0}，防止对方形成双活三。", "Hãy đi {0} để ngăn đối thủ tạo nước đôi 3-3.";
    FOUR: "Play {0}: this makes a four, which must be answered.", "下在 {0}：冲四，对方必须应。", "Hãy đi {0}: nước này tạo hàng bốn, buộc đối thủ phải chặn.";
    OPEN_THREE: "Play {0}: this makes an open three.", "下在 {0}：形成活三。", "Hãy đi {0}: nước này tạo ba mở.";
    BUILD: "Play {0} to build your own lines.", "下在 {0}，发展自己的棋形。", "Hãy đi {0} để phát triển thế cờ của bạn.";
    OBSTRUCT: "Play {0} to cut your opponent’s lines.", "下在 {0}，限制对方的棋形。", "Hãy đi {0} để cắt đường của đối thủ.";
    WINS_IN: " You can force a win in {0} moves.", "你可以在 {0} 手内必胜。", " Bạn chắc chắn thắng trong {0} nước.";
}

pub(crate) fn sentence(hint: &Hint, settings: Settings) -> String {
    let words = match hint.reason {
        Reason::MakeFive => MAKE_FIVE,
        Reason::BlockFour => BLOCK_FOUR,
        Reason::OpenFour => OPEN_FOUR,
        Reason::DoubleFour => DOUBLE_FOUR,
        Reason::FourThree => FOUR_THREE,
        Reason::DoubleThree => DOUBLE_THREE,
        Reason::ForcedWin => FORCED_WIN,
        Reason::BlockOpenThree => BLOCK_OPEN_THREE,
        Reason::PreventDoubleFour => PREVENT_DOUBLE_FOUR,
        Reason::PreventFourThree => PREVENT_FOUR_THREE,
        Reason::PreventDoubleThree => PREVENT_DOUBLE_THREE,
        Reason::Four => FOUR,
        Reason::OpenThree => OPEN_THREE,
        Reason::Build => BUILD,
        Reason::Obstruct => OBSTRUCT,
    };
    let own_moves = hint.win_in.map(|plies| plies.div_ceil(2)).filter(|&moves| moves > 1);
    let promise = own_moves.map(|moves| WINS_IN.fill(&[&moves])).unwrap_or_default();
    words.fill(&[&settings.name(hint.point)]) + &promise
}
