//! Words that several modes use. The translations are model-written.

web_kit::messages! {
    pub(crate) TRY_AGAIN: "Try again", "重试", "Thử lại";
    pub(crate) ANALYSE: "Analyse", "分析", "Phân tích";
    pub(crate) PLAY_FROM_HERE: "Play from here", "从这里接着下", "Chơi từ đây";
}
