//! The words and positions of the rules page.

use super::diagram::Diagram;
use gomoku::Rule::{self, Caro, CaroExact, Freestyle, Renju, Standard};
use gomoku_board::text::{UNDO, opening, rule_name};
use web_kit::i18n::Text;
use web_kit::text::{HINT, NEW_GAME};

web_kit::messages! {
    in "rules";
    BASICS;
    AIM;
    POINTING;
    FIVE;
    OPEN_THREE;
    FOUR_THREE;

    FREESTYLE_RULE;
    STANDARD_RULE;
    SIX_WINS;
    SIX_IDLE;

    RENJU_RULE;
    RENJU_DETAIL;
    DOUBLE_THREE;
    DOUBLE_FOUR;
    OVERLINE;
    CRAMPED;

    CARO_RULE;
    CARO_EXACT_RULE;
    BLOCKED;
    HALF_BLOCKED;

    SWAP2_RULE;
    FIRST_THREE;
    TWO_MORE;

    pub(super) KEYBOARD;
    MOVE_CURSOR;
    PLACE;
    STEP;
    REDO;
    ZOOM;
}

pub(super) const KEYS: [(&str, Text); 8] = [
    ("← ↑ → ↓", MOVE_CURSOR),
    ("Enter", PLACE),
    ("[ ]", STEP),
    ("U", UNDO),
    ("R", REDO),
    ("H", HINT),
    ("N", NEW_GAME),
    ("+ −", ZOOM),
];

pub(super) struct Section {
    pub(super) title: Text,
    pub(super) paragraphs: &'static [Text],
    pub(super) diagrams: &'static [Diagram],
}

const fn diagram(rule: Rule, caption: Text, rows: &'static [&'static str]) -> Diagram {
    Diagram { rule, rows, caption }
}

const SIX: &[&str] = &["..O.O...", ".XXXXXX.", "..OO.O.."];

#[rustfmt::skip]
pub(super) const SECTIONS: &[Section] = &[
    Section { title: BASICS, paragraphs: &[AIM, POINTING], diagrams: &[
        diagram(Freestyle, FIVE, &[".......", ".....X.", "..O.X..", "..OXO..", "..X.O..", ".X.....", "......."]),
        diagram(Freestyle, OPEN_THREE, &[".......", ".......", "...O...", ".*XXX*.", "....O..", ".......", "......."]),
        diagram(Freestyle, FOUR_THREE, &[".......", "..O....", "OXXX*..", "..O.X..", "...OX..", ".....O.", "......."]),
    ] },
    Section { title: rule_name(Freestyle), paragraphs: &[FREESTYLE_RULE], diagrams: &[diagram(Freestyle, SIX_WINS, SIX)] },
    Section { title: rule_name(Standard), paragraphs: &[STANDARD_RULE], diagrams: &[diagram(Standard, SIX_IDLE, SIX)] },
    Section { title: rule_name(Renju), paragraphs: &[RENJU_RULE, RENJU_DETAIL], diagrams: &[
        diagram(Renju, DOUBLE_THREE, &[".......", ".......", "....X..", "....X..", "..XX...", ".......", "......."]),
        diagram(Renju, CRAMPED, &[".......", ".......", "....X..", "....X..", "O.XX*.O", ".......", "......."]),
        diagram(Renju, DOUBLE_FOUR, &[".......", "X.X.X.X", "......."]),
        diagram(Renju, OVERLINE, &[".......", "XXX.XX.", "......."]),
    ] },
    Section { title: rule_name(Caro), paragraphs: &[CARO_RULE], diagrams: &[
        diagram(Caro, BLOCKED, &["..O.....", "OXXXXXO.", "...OO..."]),
        diagram(Caro, HALF_BLOCKED, &["..O.....", "OXXXXX.O", "...O...."]),
        diagram(Caro, SIX_WINS, &["..O.O...", "OXXXXXXO", "...O...."]),
    ] },
    Section { title: rule_name(CaroExact), paragraphs: &[CARO_EXACT_RULE], diagrams: &[diagram(CaroExact, SIX_IDLE, SIX)] },
    Section { title: opening::SWAP2_NAME, paragraphs: &[SWAP2_RULE], diagrams: &[
        diagram(Freestyle, FIRST_THREE, &[".......", ".1.....", "...2...", ".....3.", "......."]),
        diagram(Freestyle, TWO_MORE, &[".......", ".1..5..", "...2...", "..4..3.", "......."]),
    ] },
];
