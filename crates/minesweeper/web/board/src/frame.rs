//! The frame around the cells, with the mine counter, the face and the timer.

use crate::{Theme, text};
use minesweeper::Status;
use web_kit::dom::widgets::bare_button;
use web_kit::dom::{Node, el};
use web_kit::geometry::{Size, size};

/// Below this width the frame is thin. The sizes here are those of `board.css`.
const NARROW: f32 = 520.0;
const HEAD_HEIGHT: f32 = 58.0;
/// All that a board alone has around its cells.
pub(crate) const BARE: Size = size(6.0, 6.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Calm,
    Anxious,
    Won,
    Lost,
}

impl Face {
    pub const fn of(status: Status, is_pressing: bool) -> Self {
        match status {
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
            _ if is_pressing => Self::Anxious,
            _ => Self::Calm,
        }
    }

    const fn features(self) -> &'static str {
        match self {
            Self::Calm => "M8.7 9v1.2M15.3 9v1.2M7.5 14.3q4.5 4.8 9 0",
            Self::Anxious => "M8.7 8v2M15.3 8v2M12 13.6a2.2 2.2 0 1 0 .01 0",
            Self::Won => {
                "M3 9h18M6.5 9.5q2.2 4.4 4.4 0zM13.1 9.5q2.2 4.4 4.4 0zM7.5 10.4h2.4M14.1 10.4h2.4M8 15.3q4 3.8 8 0"
            }
            Self::Lost => "M7 7.8l3 3m0-3l-3 3M14 7.8l3 3m0-3l-3 3M8 17q4-4 8 0",
        }
    }
}

pub struct Head<M> {
    /// `None` while the count is not yet known.
    pub mines_left: Option<i32>,
    pub seconds: u32,
    pub face: Face,
    /// What pressing the face sends. Without it the face is only a picture.
    pub new_game: Option<M>,
}

pub(crate) fn thickness(space_width: f32, has_head: bool) -> Size {
    let edges = if space_width < NARROW { 20.0 } else { 28.0 };
    size(edges, edges + if has_head { HEAD_HEIGHT } else { 0.0 })
}

pub(crate) fn framed<M: Clone + 'static>(
    theme: Theme,
    space_width: f32,
    head: Option<Head<M>>,
    cells: Node<M>,
    cover: Option<Node<M>>,
) -> Node<M> {
    el("div.mines-frame")
        .part("frame")
        .class(theme.name())
        .class_if("thin", space_width < NARROW)
        .maybe(head.map(|head| head_view(head, theme)))
        .child(el("div.mines-cells").child(cells).maybe(cover))
}

fn head_view<M: Clone + 'static>(head: Head<M>, theme: Theme) -> Node<M> {
    let mines_left = head.mines_left.map_or_else(|| "?".into(), |left| left.to_string());
    let picture =
        el("svg")
            .attr("viewBox", "0 0 24 24")
            .attr("aria-hidden", "true")
            .child(el("path.skin").attr("d", "M12 1.5a10.5 10.5 0 1 0 .01 0"))
            // Showing one of four costs no layout, as changing a path would at every press.
            .children([Face::Calm, Face::Anxious, Face::Won, Face::Lost].map(|face| {
                el("path").class_if("away", face != head.face).attr("d", face.features())
            }));
    let face = match head.new_game {
        Some(message) => bare_button(message)
            .attr("aria-label", web_kit::text::NEW_GAME)
            .attr("title", web_kit::text::NEW_GAME),
        None => el("div"),
    };
    let seconds = head.seconds.to_string();
    el("div.mines-head")
        .part("head")
        .child(counter(theme, &mines_left, text::MINES_LEFT.fill(&[&mines_left])))
        .child(face.class("face").child(picture))
        .child(counter(theme, &seconds, text::SECONDS.fill(&[&seconds])).attr("role", "timer"))
}

fn counter<M>(theme: Theme, number: &str, spoken: String) -> Node<M> {
    let shown = match theme {
        Theme::Classic => lamps(number),
        Theme::Flat => el("span").text(number.to_owned()),
    };
    el("div.counter")
        .attr("title", spoken.clone())
        .child(shown.attr("aria-hidden", "true"))
        .child(el("span.unseen").text(spoken))
}

/// A seven-segment display of three digits, or more when the number needs them.
fn lamps<M>(number: &str) -> Node<M> {
    const PITCH: usize = 18;
    /// Clockwise from the top, then the middle: where each starts, and its stroke.
    const SEGMENTS: [(usize, &str); 7] =
        [(7, "3h8"), (17, "5v9"), (17, "18v9"), (7, "29h8"), (5, "18v9"), (5, "5v9"), (7, "16h8")];
    const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
    const DASH: u8 = 0x40;

    let padded = match number.strip_prefix('-') {
        _ if number == "?" => "---".into(),
        Some(digits) => format!("-{digits:0>2}"),
        None => format!("{number:0>3}"),
    };
    let mut paths = [String::new(), String::new()];
    for (place, sign) in padded.bytes().enumerate() {
        let lit = DIGITS.get(usize::from(sign.wrapping_sub(b'0'))).unwrap_or(&DASH);
        for (bit, (x, stroke)) in SEGMENTS.iter().enumerate() {
            paths[usize::from(lit >> bit & 1)] += &format!("M{} {stroke}", place * PITCH + x);
        }
    }
    let ([dim, lit], width) = (paths, padded.len() * PITCH + 4);
    el("svg")
        .attr("viewBox", format!("0 -2 {width} 36"))
        .attr("width", width.to_string())
        .child(el("path.dim").attr("d", dim))
        .child(el("path").attr("d", lit))
}
