//! The engine's advice, in words. The translations are model-written.

use gomoku::{Point, Settings};
use web_kit::i18n::Text;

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

const REASONS: [(&str, Text); 15] = [
    ("make-five", MAKE_FIVE),
    ("block-four", BLOCK_FOUR),
    ("open-four", OPEN_FOUR),
    ("double-four", DOUBLE_FOUR),
    ("four-three", FOUR_THREE),
    ("double-three", DOUBLE_THREE),
    ("forced-win", FORCED_WIN),
    ("block-open-three", BLOCK_OPEN_THREE),
    ("prevent-double-four", PREVENT_DOUBLE_FOUR),
    ("prevent-four-three", PREVENT_FOUR_THREE),
    ("prevent-double-three", PREVENT_DOUBLE_THREE),
    ("four", FOUR),
    ("open-three", OPEN_THREE),
    ("build", BUILD),
    ("obstruct", OBSTRUCT),
];

#[derive(Debug, PartialEq)]
pub(crate) struct Reason(Text);

impl Reason {
    pub(crate) fn named(name: &str) -> Option<Self> {
        REASONS.iter().find(|(known, _)| *known == name).map(|&(_, words)| Self(words))
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) at: Point,
    pub(crate) reason: Reason,
    /// Those that the sentence is about.
    pub(crate) stones: Vec<Point>,
    /// In plies, if proved.
    pub(crate) win_in: Option<u32>,
}

impl Hint {
    pub(crate) fn sentence(&self, settings: Settings) -> String {
        let own_moves = self.win_in.map(|plies| plies.div_ceil(2)).filter(|&moves| moves > 1);
        let promise = own_moves.map(|moves| WINS_IN.fill(&[&moves])).unwrap_or_default();
        self.reason.0.fill(&[&settings.name(self.at)]) + &promise
    }
}
