//! The engine's advice, in words.

use gomoku::Settings;
use gomoku_advice::{Hint, Reason};

web_kit::messages! {
    in "hint";
    MAKE_FIVE(point);
    BLOCK_FOUR(point);
    OPEN_FOUR(point);
    DOUBLE_FOUR(point);
    FOUR_THREE(point);
    DOUBLE_THREE(point);
    FORCED_WIN(point);
    BLOCK_OPEN_THREE(point);
    PREVENT_DOUBLE_FOUR(point);
    PREVENT_FOUR_THREE(point);
    PREVENT_DOUBLE_THREE(point);
    FOUR(point);
    OPEN_THREE(point);
    BUILD(point);
    OBSTRUCT(point);
    WINS_IN(moves);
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
    let advice = words.fill(&[&settings.name(hint.point)]);
    match own_moves {
        Some(moves) => web_kit::text::TWO_SENTENCES.fill(&[&advice, &WINS_IN.fill(&[&moves])]),
        None => advice,
    }
}
