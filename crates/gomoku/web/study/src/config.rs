//! The element's attributes.

use gomoku::{Color, Game};
use gomoku_board::{Look, attributes};
use web_kit::attributes::{Attributes, Invalid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Review,
    Analysis,
    Puzzles,
}

#[derive(Debug)]
pub(crate) struct Config {
    pub(crate) view: View,
    /// With its resignation, if there was one.
    pub(crate) game: Game,
    pub(crate) look: Option<Look>,
    pub(crate) offers_play: bool,
}

impl Config {
    pub(crate) fn read(given: Attributes) -> Result<Self, Invalid> {
        let view = given.choice("view", &["analysis", "review", "puzzles"])?.unwrap_or(0);
        let mut game = attributes::read(given)?.0.game;
        if given.text("resigned").is_some_and(|loser| !loser.is_empty()) {
            let colors = [Color::Black, Color::White];
            let loser = given.choice("resigned", &["black", "white"])?.unwrap_or(0);
            // A game that ended on the board keeps that result.
            _ = game.resign(colors[loser]);
        }
        Ok(Self {
            view: [View::Analysis, View::Review, View::Puzzles][view],
            game,
            look: attributes::look(given)?,
            offers_play: given.switch("no-play")? != Some(true),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gomoku::Status;

    fn read(pairs: &[(&str, &str)]) -> Result<Config, String> {
        let value = |name: &str| Some(pairs.iter().find(|pair| pair.0 == name)?.1.to_owned());
        Config::read(Attributes(&value)).map_err(|refusal| refusal.sentence())
    }

    #[test]
    fn a_resignation_ends_only_a_game_that_was_still_going() {
        let status =
            |moves, loser| read(&[("moves", moves), ("resigned", loser)]).unwrap().game.status();
        assert_eq!(status("h8", "Black"), Status::Won(Color::White));
        assert_eq!(status("h8", ""), Status::Playing);
        assert_eq!(status("a1 b1 a2 b2 a3 b3 a4 b4 a5", "black"), Status::Won(Color::Black));
    }

    #[test]
    fn a_refusal_names_the_attribute_and_its_choices() {
        let refusal = |name| read(&[(name, "red")]).unwrap_err();
        assert_eq!(refusal("resigned"), "resigned must be one of: black, white.");
        assert_eq!(refusal("view"), "view must be one of: analysis, review, puzzles.");
    }
}
