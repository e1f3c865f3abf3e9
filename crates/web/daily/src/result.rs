//! An attempt in words, and as lines to share that give nothing of the board away.

use crate::element::STREAK;
use daily::{Attempt, Date, Outcome};
use web_history::Game;
use web_kit::i18n::decimal;

web_kit::messages! {
    in "result";
    BEGUN;
    CLEARED(seconds);
    HIT(percent);
    SOLVED(moves);
    FAILED;
    HINTED(result);
    MINESWEEPER(day);
    GOMOKU(day);
}

const SQUARES: usize = 10;

pub(crate) fn sentence(game: Game, attempt: Attempt) -> String {
    let figure = attempt.figure;
    let result = match (attempt.outcome, game) {
        (Outcome::Begun, _) => return BEGUN.to_string(),
        (Outcome::Won, Game::Minesweeper) => CLEARED.fill(&[&decimal(f64::from(figure) / 1e3, 1)]),
        (Outcome::Lost, Game::Minesweeper) => HIT.fill(&[&figure]),
        (Outcome::Won, Game::Gomoku) => SOLVED.fill(&[&figure]),
        (Outcome::Lost, Game::Gomoku) => FAILED.to_string(),
    };
    if attempt.had_hints { HINTED.fill(&[&result]) } else { result }
}

pub(crate) fn to_share(
    game: Game,
    (day, attempt): (Date, Attempt),
    streak: u32,
    link: &str,
) -> String {
    let figure = attempt.figure as usize;
    let (title, picture) = match (game, attempt.outcome) {
        (Game::Minesweeper, Outcome::Won) => (MINESWEEPER, "🟩".repeat(SQUARES)),
        (Game::Minesweeper, _) => {
            let cleared = (figure * SQUARES / 100).min(SQUARES - 1);
            (MINESWEEPER, "🟩".repeat(cleared) + "💥" + &"⬜".repeat(SQUARES - 1 - cleared))
        }
        (Game::Gomoku, Outcome::Won) => (GOMOKU, "⚫".repeat(figure.min(SQUARES)) + "✅"),
        (Game::Gomoku, _) => (GOMOKU, "⚫❌".into()),
    };
    let streak =
        if streak > 0 { format!(" · {}", STREAK.fill(&[&streak])) } else { String::new() };
    format!("{}\n{picture}\n{}{streak}\n{link}", title.fill(&[&day]), sentence(game, attempt))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_loss_tells_how_far_it_got_and_no_more() {
        let played = (Date::from_days(20_812), Attempt::from_text("1 lost 34 hinted").unwrap());
        assert_eq!(
            to_share(Game::Minesweeper, played, 3, "link"),
            "Minestone daily Minesweeper, 2026-12-25\n🟩🟩🟩💥⬜⬜⬜⬜⬜⬜\n\
             Hit a mine at 34%, with hints · Streak: 3 days\nlink"
        );
    }
}
