//! Black's expected score, move by move. It is also the slider that steps through the game.

use super::Review;
use super::moments::Kind;
use crate::message::{Action, Message};
use crate::score;
use gomoku::Color;
use gomoku_board::{Look, text};
use std::fmt::Write;
use web_kit::dom::{Node, el};
use web_kit::i18n::decimal;
use web_kit::platform::get;
use web_kit::web_sys::Event;

web_kit::messages! {
    in "review";
    CHART;
}

pub(super) fn view(review: &Review, look: Look) -> Node<Message> {
    let last = review.scores.len() - 1;
    let left = |stones: usize| decimal(100.0 * stones as f64 / last.max(1) as f64, 2);
    let dots = review.moments().iter().filter_map(|moment| {
        let stones = moment.index + 1;
        let height = score::percent(review.scores[stones]?, Color::Black);
        let dot = el("i.dot").class_if("losing", moment.kind == Kind::LosingMove);
        Some(dot.attr("style", format!("left:{}%;bottom:{height}%", left(stones))))
    });
    let slider = el("input")
        .attr("type", "range")
        .attr("max", last.to_string())
        .attr("aria-label", CHART)
        .attr("aria-valuetext", review.heading(look))
        .value(&review.stones().to_string())
        .on_input(|value| Action::GoToStones(value.parse().unwrap_or(0)).into());
    el("div.chart")
        .class(Look::NAMES[look as usize])
        .attr("title", CHART)
        .on("pointerdown", move |event| pointed_at(event, last))
        .on("pointermove", move |event| pointed_at(event, last))
        .child(areas(&review.scores))
        .children([Color::White, Color::Black].map(|color| legend(color, look)))
        .child(el("i.now").attr("style", format!("left:{}%", left(review.stones()))))
        .child(slider)
        .children(dots)
}

fn legend(color: Color, look: Look) -> Node<Message> {
    el("small").class(color.name()).state("aria-hidden", true).text(text::side(color, look))
}

/// Each side's colour fills its share of the height. What is not scored yet stays blank.
fn areas(scores: &[Option<i32>]) -> Node<Message> {
    let (first, last) = (scores.iter().take_while(|it| it.is_none()).count(), scores.len() - 1);
    let mut curve = String::new();
    for (stones, score) in scores.iter().enumerate().filter_map(|(at, it)| Some((at, (*it)?))) {
        let _ = write!(curve, "L{stones} {}", score::percent(score, Color::White));
    }
    let area = |edge: u32| format!("M{} {edge}{curve}V{edge}z", first.min(last));
    el("svg")
        .attr("viewBox", format!("0 0 {} 100", last.max(1)))
        .attr("preserveAspectRatio", "none")
        .state("aria-hidden", true)
        .child(el("path.for-white").attr("d", area(0)))
        .child(el("path.for-black").attr("d", area(100)))
        .child(el("path.even").attr("d", format!("M0 50H{}", last.max(1))))
}

/// Not left to the slider, which on some phones moves only by its thumb.
fn pointed_at(event: &Event, last: usize) -> Option<Message> {
    let width = get(&get(event, "target"), "clientWidth").as_f64()?;
    let stones = (get(event, "offsetX").as_f64()? / width * last as f64).round() as usize;
    (get(event, "buttons") == 1).then(|| Action::GoToStones(stones.min(last)).into())
}
