//! A month of days to play.

use crate::element::Message;
use daily::{Attempt, Date, Outcome};
use web_kit::dom::widgets::{button, icon_button};
use web_kit::dom::{Node, el, icons};
use web_kit::i18n;

web_kit::messages! {
    in "calendar";
    EARLIER;
    LATER;
    WON(day);
    LOST(day);
}

/// Any Monday.
const MONDAY: u32 = 4;

fn written(day: Date, options: &[(&str, &str)]) -> String {
    i18n::date(day.unix_ms(), &[options, &[("timeZone", "UTC")]].concat())
}

pub(crate) fn view(
    within: Date,
    (today, shown): (Date, Option<Date>),
    attempts: &[(Date, Attempt)],
) -> Node<Message> {
    let first = Date::from_days(within.days() + 1 - within.parts()[2]);
    let is_in_month = |day: &Date| day.parts()[1] == first.parts()[1];
    let days: Vec<_> = (first.days()..).map(Date::from_days).take_while(is_in_month).collect();
    let earlier = Date::from_days(first.days().saturating_sub(1));
    let later = Date::from_days(first.days() + days.len() as u32);
    let head = el("div.spread")
        .child(icon_button(icons::PREVIOUS, EARLIER, Message::Turn(earlier)).class("quiet"))
        .child(el("b").text(written(first, &[("month", "long"), ("year", "numeric")])))
        .child(
            // Not `disabled`, which would drop the focus on reaching this month.
            icon_button(icons::NEXT, LATER, Message::Turn(later.min(today)))
                .class("quiet")
                .state("aria-disabled", later > today),
        );
    let weekday = |number| {
        let name = written(Date::from_days(MONDAY + number), &[("weekday", "narrow")]);
        el("span.muted").state("aria-hidden", true).text(name)
    };
    let choice = |&day: &Date| {
        let name = written(day, &[("dateStyle", "full")]);
        let (class, label) = match attempts.iter().find(|it| it.0 == day).map(|it| it.1.outcome) {
            Some(Outcome::Won) => ("won", WON.fill(&[&name])),
            Some(Outcome::Lost) => ("lost", LOST.fill(&[&name])),
            _ => ("open", name),
        };
        button(day.parts()[2].to_string(), Message::Pick(day))
            .class(class)
            .attr("aria-label", label)
            .attr("style", format!("grid-column:{}", day.weekday() + 1))
            .state("aria-current", Some(day) == shown)
            .flag("disabled", day > today)
    };
    let month = el("div.month").children((0..7).map(weekday)).children(days.iter().map(choice));
    el("div").child(head).child(month)
}
