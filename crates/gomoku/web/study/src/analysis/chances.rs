//! The chances of a win for each side and of a draw, as a bar with its figures.

use crate::message::Message;
use gomoku::Color;
use gomoku_advice::Wdl;
use gomoku_board::{Look, text};
use web_kit::dom::{Node, el};

web_kit::messages! {
    in "chances";
    DRAW(percent);
    ALL(black, black_percent, draw_percent, white, white_percent);
    DRAW_LIKELY;
    DEAD;
}

/// From this chance on, the draw says more than who is ahead.
const LIKELY_DRAW: u32 = 600;

/// What to say in place of who is ahead.
pub(super) fn drawn(wdl: Wdl) -> Option<String> {
    let sentence = if wdl.draw == Wdl::WHOLE { DEAD } else { DRAW_LIKELY };
    (wdl.draw >= LIKELY_DRAW).then(|| sentence.get().into())
}

/// With no chances yet it is blank, and keeps its place.
pub(super) fn view(wdl: Option<Wdl>, mover: Color, look: Look) -> Node<Message> {
    let bar = el("div.chances").class_if("paper", look == Look::Paper);
    let Some([win, draw, loss]) = wdl.map(Wdl::percents) else { return bar };
    let (black, white) = if mover == Color::Black { (win, loss) } else { (loss, win) };
    let [black_name, white_name] = [Color::Black, Color::White].map(|it| text::side(it, look));
    let label = ALL.fill(&[&black_name, &black, &draw, &white_name, &white]);
    let figure = |color, percent| el("span").child(look.token(color)).text(format!("{percent}%"));
    bar.attr("role", "img")
        .attr("aria-label", label.clone())
        .attr("title", label)
        .child(el("div").attr("style", format!("--black:{black}%;--white:{white}%")))
        .child(figure(Color::Black, black))
        .child(el("span").text(DRAW.fill(&[&draw])))
        .child(figure(Color::White, white))
}
