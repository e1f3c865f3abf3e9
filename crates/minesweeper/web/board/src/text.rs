//! Words for a board and its cells.

use minesweeper::{Cell, Point, Preset, Size, View};
use web_kit::i18n::Text;

web_kit::messages! {
    pub BOARD: "Minesweeper board", "扫雷棋盘", "Bàn dò mìn";
    pub MINES_LEFT: "Mines left: {0}", "剩余雷数：{0}", "Số mìn còn lại: {0}";
    pub SECONDS: "Time: {0} s", "用时：{0} 秒", "Thời gian: {0} giây";
    pub(crate) TAP_MODE: "What a tap does", "点按的作用", "Tác dụng khi chạm";
    pub DIG: "Open", "翻开", "Mở ô";
    pub FLAG: "Flag", "插旗", "Cắm cờ";
    pub CUSTOM: "Custom", "自定义", "Tùy chỉnh";
    pub(crate) OFF_BOARD: "x must be a whole number from 0 to {0}, and y from 0 to {1}.", "x 必须是 0 到 {0} 之间的整数，y 必须是 0 到 {1} 之间的整数。", "x phải là số nguyên từ 0 đến {0}, và y từ 0 đến {1}.";
    BEGINNER: "Beginner", "初级", "Sơ cấp";
    INTERMEDIATE: "Intermediate", "中级", "Trung cấp";
    EXPERT: "Expert", "高级", "Cao cấp";
    EASY: "Easy", "简单", "Dễ";
    NORMAL: "Normal", "普通", "Trung bình";
    HARD: "Hard", "困难", "Khó";
    CELL: "Row {0}, column {1}: {2}", "第 {0} 行，第 {1} 列：{2}", "Hàng {0}, cột {1}: {2}";
    SENTENCE: "{0}.", "{0}。", "{0}.";
    CLOSED: "closed", "未翻开", "chưa mở";
    QUESTION: "question mark", "问号", "dấu hỏi";
    FLAGGED: "flagged", "已插旗", "đã cắm cờ";
    EMPTY: "empty", "空白", "trống";
    MINE: "mine", "地雷", "mìn";
    HIT: "the mine that was hit", "踩中的地雷", "quả mìn đã nổ";
    WRONG_FLAG: "wrong flag", "插错的旗", "cờ cắm sai";
}

pub fn preset_name(preset: Preset) -> Text {
    match preset {
        Preset::Beginner => BEGINNER,
        Preset::Intermediate => INTERMEDIATE,
        Preset::Expert => EXPERT,
        Preset::Easy => EASY,
        Preset::Normal => NORMAL,
        Preset::Hard => HARD,
        _ => CUSTOM,
    }
}

/// `Expert`, or `20×12/50` for a size that has no name.
pub fn size_name(size: Size) -> String {
    Preset::of(size).map_or_else(|| measurements(size), |preset| preset_name(preset).get().into())
}

pub fn measurements(size: Size) -> String {
    format!("{}×{}/{}", size.grid().cols(), size.grid().rows(), size.mines())
}

/// What a screen reader says of a cell.
pub fn cell_label(view: &View, at: Point) -> String {
    let state = match view.get(at).unwrap_or(Cell::Closed) {
        Cell::Open(clue @ 1..) => return label(at, &clue),
        Cell::Open(0) => EMPTY,
        Cell::Closed => CLOSED,
        Cell::Question => QUESTION,
        Cell::Flagged => FLAGGED,
        Cell::Mine => MINE,
        Cell::Hit => HIT,
        Cell::WrongFlag => WRONG_FLAG,
    };
    label(at, &state)
}

pub fn cell_sentence(view: &View, at: Point) -> String {
    SENTENCE.fill(&[&cell_label(view, at)])
}

/// A cell's place, followed by `state`.
pub fn label(at: Point, state: &dyn std::fmt::Display) -> String {
    CELL.fill(&[&(at.y + 1), &(at.x + 1), state])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_has_a_name_of_its_own() {
        for &preset in Preset::ALL {
            assert_eq!(preset_name(preset).get().to_lowercase(), preset.name());
        }
    }
}
