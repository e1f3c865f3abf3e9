//! The card below a finished board.

use crate::message::{Dialog, Message, Panel};
use crate::state::State;
use crate::text;
use minesweeper::{Marks, Statistics, Status};
use web_kit::dom::widgets::{button, tool};
use web_kit::dom::{Node, el, icons};
use web_kit::i18n::{Text, decimal};

pub(super) fn view(element: &State) -> Node<Message> {
    let is_won = element.status() == Status::Won;
    let result = element.result.as_ref();
    let headline = el("div.grow.headline")
        .child(el("strong").text(if is_won { text::WON } else { text::LOST }))
        .child_if(result.is_some_and(|result| result.is_best), || {
            el("span.badge").text(text::NEW_BEST)
        });
    let more = el("div.row")
        .child(tool(icons::RESTART, text::RETRY, Message::Retry))
        .child(tool(icons::PLAY, text::REPLAY, Message::Open(Dialog::Panel(Panel::Replay))))
        .child(tool(icons::LINK, web_kit::text::SHARE, Message::Share));
    let mark = mark(element.session.record.occasion.marks).filter(|_| is_won);
    el("div.card.stack.result")
        .class_if("won", is_won)
        .child(
            el("div.row")
                .child(headline)
                .child(button(web_kit::text::PLAY_AGAIN, Message::NewGame).class("primary")),
        )
        .maybe(element.coach.verdict().map(|verdict| el("p").text(verdict)))
        .maybe(result.map(|result| figures(&result.statistics, is_won)))
        .maybe(mark.map(|mark| el("p.muted").text(mark)))
        .child(more)
}

fn mark(marks: Marks) -> Option<Text> {
    let reasons = [
        (marks.hinted, text::MARK_HINTED),
        (marks.known_board, text::MARK_KNOWN),
        (marks.paused, text::MARK_PAUSED),
    ];
    reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
}

fn figures(statistics: &Statistics, is_won: bool) -> Node<Message> {
    let thousandths = |value: u32| decimal(f64::from(value) / 1000.0, 3);
    let seconds = |ms: u32| text::IN_SECONDS.fill(&[&thousandths(ms)]);
    let (board, clicks) = (statistics.board, statistics.clicks);
    let bbbv = if is_won {
        board.bbbv.to_string()
    } else {
        format!("{}/{}", statistics.bbbv_solved, board.bbbv)
    };
    let figure = |name: &'static str, value: Option<String>| {
        el("div")
            .child(el("dt").text(name))
            .child(el("dd").text(value.unwrap_or_else(|| "–".into())))
    };
    let count = |name: Text, value: u32| figure(name.get(), Some(value.to_string()));
    el("dl.figures")
        .child(figure(text::TIME.get(), Some(seconds(statistics.time_ms))))
        .child(figure("3BV", Some(bbbv)))
        .child(figure("3BV/s", statistics.milli_bbbv_per_second().map(thousandths)))
        .child(figure(
            text::EFFICIENCY.get(),
            statistics.efficiency_percent().map(|share| format!("{share}%")),
        ))
        .child_if(!is_won, || {
            figure(text::ESTIMATED_TIME.get(), statistics.estimated_time_ms().map(seconds))
        })
        .child(count(text::LEFT_CLICKS, clicks.left))
        .child(count(text::RIGHT_CLICKS, clicks.right))
        .child(count(text::CHORDS, clicks.chords))
        .child(count(text::OPENINGS, board.openings))
        .child(count(text::ISLANDS, board.islands))
}
