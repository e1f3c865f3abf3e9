//! A small position with a caption.

use gomoku::{Board, Color, Point, Rule, Settings};
use gomoku_board::{Marks, Tone};
use web_kit::i18n::Text;

pub(super) struct Diagram {
    pub(super) rule: Rule,
    /// `X` and `O` are stones, `*` is a point to look at, and digits are numbered stones in turn.
    pub(super) rows: &'static [&'static str],
    pub(super) caption: Text,
}

impl Diagram {
    pub(super) fn settings(&self) -> Settings {
        Settings::new(self.rows[0].len() as u32, self.rows.len() as u32, self.rule, 5)
            .unwrap_or_default()
    }

    /// Wins and forbidden points are the referee's findings, so a diagram cannot disagree with it.
    pub(super) fn position(&self) -> (Board, Marks) {
        let (mut board, mut marks) = (Board::new(self.settings()), Marks::default());
        let sign = |at: Point| self.rows[usize::from(at.y)].as_bytes()[usize::from(at.x)];
        for at in self.settings().points() {
            match sign(at) {
                b'X' | b'1' | b'3' | b'5' => _ = board.place(at, Color::Black),
                b'O' | b'2' | b'4' => _ = board.place(at, Color::White),
                b'*' => marks.target(at, Tone::Good),
                _ => {}
            }
        }
        let wins = |at| board.winning_runs(at, board.get(at)?).next();
        marks.wins.extend(self.settings().points().find_map(wins));
        marks.forbidden = board.forbidden_points();
        marks.numbered = (b'1'..=b'5')
            .filter_map(|digit| self.settings().points().find(|&at| sign(at) == digit))
            .collect();
        (board, marks)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_referee_finds_in_each_diagram_what_its_caption_says() {
        for diagram in crate::rules::diagrams() {
            let (caption, (_, marks)) = (diagram.caption.get().to_lowercase(), diagram.position());
            assert_eq!(marks.wins.len(), usize::from(caption.contains("wins")), "{caption}");
            let fouls: Vec<_> =
                marks.forbidden.iter().map(|(_, foul)| format!("forbidden: {foul}")).collect();
            assert_eq!(fouls.len(), usize::from(caption.starts_with("forbidden")), "{caption}");
            assert!(fouls.iter().all(|foul| caption.starts_with(foul)), "{caption}");
        }
    }
}
