//! From a record to SGF.

use crate::{Outcome, Record};
use gomoku::{Color, MoveTree, NodeId, Point};
use std::fmt::Write;

/// Moves to a line of the file.
const LINE_MOVES: usize = 12;

impl Record {
    /// The whole record. Several of these, one after the other, are a collection.
    pub fn to_sgf(&self) -> String {
        let settings = self.tree.settings();
        let mut text = String::from("(;FF[4]GM[4]CA[UTF-8]");
        match (settings.width(), settings.height()) {
            (width, height) if width == height => _ = write!(text, "SZ[{width}]"),
            (width, height) => _ = write!(text, "SZ[{width}:{height}]"),
        }
        property(&mut text, "RU", settings.rule().name());
        if settings.win_length() != 5 {
            _ = write!(text, "LEN[{}]", settings.win_length());
        }
        property(&mut text, "GN", &self.title);
        property(&mut text, "EV", &self.event);
        property(&mut text, "DT", &self.date);
        property(&mut text, "PB", &self.black);
        property(&mut text, "PW", &self.white);
        property(&mut text, "RE", &self.outcome.map(result).unwrap_or_default());
        property(&mut text, "C", self.tree.comment(NodeId::ROOT));
        moves(&mut text, &self.tree, self.ends_after.map(|_| self.last_node()));
        text + ")\n"
    }
}

/// A game that `ends_at` a position with replies goes on there with an empty first variation.
fn moves(text: &mut String, tree: &MoveTree, ends_at: Option<NodeId>) {
    // The depths at which variations are open.
    let mut open: Vec<usize> = Vec::new();
    for node in tree.walk() {
        let (Some(at), Some(parent)) = (tree.point(node), tree.parent(node)) else { continue };
        let depth = tree.depth(node);
        while open.pop_if(|&mut start| start >= depth).is_some() {
            text.push(')');
        }
        let is_past_the_end = ends_at == Some(parent);
        if is_past_the_end && tree.children(parent).next() == Some(node) {
            text.push_str("\n(;)");
        }
        if is_past_the_end || tree.children(parent).nth(1).is_some() {
            open.push(depth);
            text.push_str("\n(");
        } else if depth % LINE_MOVES == 1 {
            text.push('\n');
        }
        let [x, y] = letters(at);
        _ = write!(text, ";{}[{x}{y}]", letter(Color::after(depth - 1)));
        property(text, "C", tree.comment(node));
    }
    text.extend(open.iter().map(|_| ')'));
}

fn property(text: &mut String, name: &str, value: &str) {
    if !value.is_empty() {
        _ = write!(text, "{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"));
    }
}

pub(crate) fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won(winner) => format!("{}+", letter(winner)),
        Outcome::Resigned(loser) => format!("{}+R", letter(loser.opponent())),
        Outcome::TimedOut(loser) => format!("{}+T", letter(loser.opponent())),
        Outcome::Forfeited(loser) => format!("{}+F", letter(loser.opponent())),
        Outcome::Draw => "0".into(),
    }
}

fn letter(color: Color) -> char {
    if color == Color::Black { 'B' } else { 'W' }
}

pub(super) fn letters(at: Point) -> [char; 2] {
    [at.x, at.y].map(|index| char::from(b'a' + index))
}
