//! Narrows either game's History by result and by date.

use daily::Date;
use web_kit::dom::widgets::{field, select};
use web_kit::dom::{Node, el};
use web_kit::i18n::Text;
use web_kit::platform::local_date;

web_kit::messages! {
    in "filter";
    RESULT;
    ANY;
    FROM;
    UNTIL;
    pub NO_MATCH;
}

#[derive(Clone)]
pub enum Message {
    Result(Option<usize>),
    /// The first day or the last by its place, as its field gives it.
    Day(usize, String),
}

#[derive(Default)]
pub struct Filter {
    /// A place among the results that the view was given.
    result: Option<usize>,
    days: [Option<Date>; 2],
}

impl Filter {
    pub fn update(&mut self, message: Message) {
        match message {
            Message::Result(result) => self.result = result,
            Message::Day(place, text) => self.days[place] = Date::read(&text),
        }
    }

    pub fn admits(&self, result: usize, unix_ms: u64) -> bool {
        let [first, last] = self.days;
        self.result.is_none_or(|wanted| wanted == result)
            && first.is_none_or(|first| first <= local_date(unix_ms))
            && last.is_none_or(|last| local_date(unix_ms) <= last)
    }

    pub fn view(&self, results: &[Text]) -> Node<Message> {
        let names: Vec<_> = [ANY].iter().chain(results).map(|&name| name.into()).collect();
        let result = select(&names, self.result.map_or(0, |place| place + 1), |place| {
            Message::Result(place.checked_sub(1))
        });
        // No `value`: writing one would wipe a date that is half typed.
        let day = |(place, label): (usize, Text)| {
            let input = el("input").attr("type", "date");
            field(label, input.on_input(move |text| Message::Day(place, text)))
        };
        el("div.filter")
            .child(field(RESULT, result))
            .children([FROM, UNTIL].into_iter().enumerate().map(day))
    }
}
