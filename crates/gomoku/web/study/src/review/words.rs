//! The review in plain words. The translations are model-written.

use super::Review;
use super::moments::{Kind, Moment};
use crate::mode::Mode;
use crate::score;
use gomoku::{Color, Status};
use gomoku_board::{Look, text};
use web_kit::i18n::Lang;

web_kit::messages! {
    START: "Start of the game", "开局", "Đầu ván";
    MOVE: "Move {0}: {1} played {2}", "第 {0} 手：{1}下在 {2}", "Nước {0}: {1} đi {2}";
    OTHER_LINE: "Variation: {0} plays {1}", "变化：{0}下在 {1}", "Biến: {0} đi {1}";
    INSTEAD: "This line leaves the game at move {0}.", "这个变化从第 {0} 手起与实战不同。", "Biến này khác ván đấu từ nước {0}.";
    LOST_GAME: "This move lost the game.", "这一手导致输棋。", "Nước này làm thua ván cờ.";
    WORST_MOVE: "This was the decisive mistake.", "这一手是关键失误。", "Đây là sai lầm quyết định.";
    MISTAKE: "A mistake.", "这是一步失误。", "Một nước sai.";
    BETTER: "{0} was better.", "下在 {0} 更好。", "Đi {0} thì tốt hơn.";
    MISSED_FIVE: "{0} could have won at once at {1}.", "{0}本可以下在 {1} 立即获胜。", "{0} lẽ ra thắng ngay nếu đi {1}.";
    MISSED_WIN: "{0} missed a forced win in {2} moves, starting at {1}.", "{0}错过了从 {1} 开始的 {2} 手必胜。", "{0} bỏ lỡ đường thắng chắc trong {2} nước, bắt đầu ở {1}.";
    RESULT: "{0}.", "{0}。", "{0}.";
    LOSING_MOVE: "Losing move", "败着", "Nước thua";
    DECISIVE_MISTAKE: "Decisive mistake", "关键失误", "Sai lầm quyết định";
    MISSED_WIN_IN: "Missed win in {0}", "错过 {0} 手胜", "Lỡ thắng trong {0} nước";
}

impl Review {
    pub(super) fn heading(&self, look: Look) -> String {
        let game = self.game();
        let Some(at) = game.last_move() else { return START.get().into() };
        let (side, name) = (text::side(game.to_move().opponent(), look), game.settings().name(at));
        if self.is_on_game() {
            MOVE.fill(&[&game.moves().len(), &side, &name])
        } else {
            OTHER_LINE.fill(&[&side, &name])
        }
    }

    /// What was wrong with the move just shown, and how the game stands after it.
    pub(super) fn commentary(&self, look: Look) -> String {
        let mut sentences = self.criticism(look);
        let is_end = self.is_on_game() && self.stones() == self.played.moves().len();
        let game = if is_end { &self.played } else { self.game() };
        if let Some(ending) = text::ending(game, look) {
            sentences.extend([RESULT.fill(&[&text::headline(game, look)]), ending]);
        } else if self.is_on_game() {
            sentences.extend(self.scores[self.stones()].map(|it| score::sentence(it, look)));
        } else {
            sentences.push(INSTEAD.fill(&[&(self.stones() + 1)]));
        }
        sentences.join(if Lang::current() == Lang::Chinese { "" } else { " " })
    }

    fn criticism(&self, look: Look) -> Vec<String> {
        let name = |at| self.played.settings().name(at);
        let find = |kind| self.moments_here().map(|(_, it)| it).find(|it| it.kind == kind);
        let (missed, losing) = (find(Kind::MissedWin), find(Kind::LosingMove));
        let blame = losing.map(|it| if self.has_lost(it) { LOST_GAME } else { WORST_MOVE });
        let (blame, advice) = match (missed, losing, self.correction()) {
            (Some(win), ..) => {
                let sentence = if win.line.len() == 1 { MISSED_FIVE } else { MISSED_WIN };
                let side = text::side(Color::after(win.index), look);
                (blame, sentence.fill(&[&side, &name(win.line[0]), &win.line.len().div_ceil(2)]))
            }
            (_, Some(losing), _) => (blame, BETTER.fill(&[&name(losing.line[0])])),
            (.., Some(better)) => (Some(MISTAKE), BETTER.fill(&[&name(better)])),
            _ => return Vec::new(),
        };
        blame.map(|blame| blame.get().into()).into_iter().chain([advice]).collect()
    }

    /// A few words for the list of key moments.
    pub(super) fn title(&self, moment: &Moment) -> String {
        match moment.kind {
            Kind::MissedWin => MISSED_WIN_IN.fill(&[&moment.line.len().div_ceil(2)]),
            Kind::LosingMove if self.has_lost(moment) => LOSING_MOVE.get().into(),
            Kind::LosingMove => DECISIVE_MISTAKE.get().into(),
        }
    }

    /// The engine also blames a move in a game that is not over yet.
    fn has_lost(&self, moment: &Moment) -> bool {
        self.played.status() == Status::Won(Color::after(moment.index).opponent())
    }
}
