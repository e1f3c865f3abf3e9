//! The highlights, arrows and labels that a page's author puts on a board.

use crate::attributes::{Attributes, Invalid};
use crate::geometry::{Cell, cell, rect};
use crate::i18n::Text;
use crate::scene::{Ink, Scene};
use crate::surface::Viewport;
use crate::teaching;
use settings::element::{ARROWS, HIGHLIGHTS, LABELS};

crate::messages! {
    in "mark";
    ORANGE;
    GREEN;
    BLUE;
    RED;
    HIGHLIGHT(cell, colour);
    ARROW_TO(cell, colour, place);
    ARROW_FROM(cell, colour, place);
    LABEL(cell, colour, text);
    UNREADABLE(field, word, form, example);
    ONE_CELL;
    TWO_CELLS;
    CELL_AND_TEXT;
    OFF_BOARD(field, word);
    TOO_MANY(field, most);
}

/// Of each kind.
const MOST: usize = 1000;
const LONGEST_LABEL: usize = 4;
const QUOTED_CHARS: usize = 24;
/// Each [`Kind`] has the one in its own place, unless another is named.
const COLOURS: [(&str, Text, Ink); 4] = [
    ("orange", ORANGE, Ink("#c25700")),
    ("green", GREEN, Ink("#0b8457")),
    ("blue", BLUE, Ink("#2563c9")),
    ("red", RED, Ink("#cf1f2e")),
];
const WHITE: Ink = Ink("#fff");

/// In the order in which they are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Highlight,
    Arrow,
    Label,
}

#[derive(Clone, Debug, PartialEq)]
struct Annotation {
    kind: Kind,
    from: Cell,
    to: Cell,
    colour: usize,
    text: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotations(Vec<Annotation>);

/// Reads a cell that is not written as `x,y`.
pub type Named<'a> = &'a dyn Fn(&str) -> Option<Cell>;

impl Annotations {
    pub fn read(
        given: Attributes,
        (cols, rows): (u16, u16),
        named: Named,
    ) -> Result<Self, Invalid> {
        if !teaching::is_included() {
            return Ok(Self::default());
        }
        let kinds = [
            (Kind::Highlight, HIGHLIGHTS.name, ONE_CELL, ["2,0:red", "c3:red"]),
            (Kind::Arrow, ARROWS.name, TWO_CELLS, ["0,0-2,1:red", "a1-c3:red"]),
            (Kind::Label, LABELS.name, CELL_AND_TEXT, ["2,0:A:red", "c3:A:red"]),
        ];
        let mut all = Vec::new();
        for (kind, field, form, examples) in kinds {
            let example = examples[usize::from(named("a1").is_some())];
            let list = given.text(field).unwrap_or_default();
            let words = list.split_ascii_whitespace().map(|word| word.trim_end_matches([',', ';']));
            for (count, word) in words.filter(|word| !word.is_empty()).enumerate() {
                let quoted = String::from_iter(word.chars().take(QUOTED_CHARS));
                let is_on_board = |at: Cell| at.x < cols && at.y < rows;
                match Annotation::read(kind, word, named) {
                    _ if count == MOST => return Err(Invalid::new(TOO_MANY, &[&field, &MOST])),
                    Some(it) if is_on_board(it.from) && is_on_board(it.to) => all.push(it),
                    Some(_) => return Err(Invalid::new(OFF_BOARD, &[&field, &quoted])),
                    None => {
                        return Err(Invalid::new(UNREADABLE, &[&field, &quoted, &form, &example]));
                    }
                }
            }
        }
        Ok(Self(all))
    }

    #[inline(always)]
    fn all(&self) -> &[Annotation] {
        if teaching::is_included() { &self.0 } else { &[] }
    }

    pub fn draw(&self, scene: &mut Scene, view: &Viewport) {
        let side = view.cell_size();
        for Annotation { kind, from, to, colour, text } in self.all() {
            let (area, ink) = (view.cell_rect(*from), COLOURS[*colour].2);
            let (centre, tip) = (area.centre(), view.cell_rect(*to).centre());
            match kind {
                Kind::Highlight => {
                    let frame = area.inset(side * 0.05);
                    let (radius, width) = (side * 0.14, (side * 0.09).max(1.5));
                    scene.round_rect(frame, radius, ink).faded(0.18);
                    // The white edge sets it off from a board of its own colour.
                    scene.round_rect(frame, radius, WHITE).stroked(width + 1.5).faded(0.7);
                    scene.round_rect(frame, radius, ink).stroked(width);
                }
                Kind::Arrow => {
                    let scale = side / centre.distance(tip);
                    let (across, down) = ((centre.x - tip.x) * scale, (centre.y - tip.y) * scale);
                    let length = 1.0 / scale - 0.25;
                    // In cells: back from the tip, and to one side.
                    let corner = |&(back, aside): &(f32, f32)| {
                        tip.moved(across * back + down * aside, down * back - across * aside)
                    };
                    let half = [(0.08, 0.0), (0.52, 0.26), (0.52, 0.08), (length, 0.08)];
                    let mut outline = Vec::from_iter(half.iter().map(corner));
                    outline.extend(half.iter().rev().map(|it| corner(&(it.0, -it.1))));
                    scene.polygon(&outline, WHITE).stroked(2.0).faded(0.8);
                    scene.polygon(&outline, ink).faded(0.9);
                }
                // A short one leaves the rim of a stone in view, and a long one fills its cell.
                Kind::Label => {
                    let ems: f32 = text.chars().map(width_in_ems).sum();
                    let size = side * (0.84 / ems).min(0.48);
                    let (width, height) =
                        ((size * ems + side * 0.14).max(side * 0.68), side * 0.68);
                    let plate =
                        rect(centre.x - width / 2.0, centre.y - height / 2.0, width, height);
                    scene.round_rect(plate, height * if ems > 1.0 { 0.3 } else { 0.5 }, ink);
                    scene.text(centre, size, text.clone(), WHITE).bold();
                }
            }
        }
    }

    /// Adds what lies on `at` to what a screen reader says of it. `name` tells where a cell is.
    pub fn describe(&self, at: Cell, mut label: String, name: &dyn Fn(Cell) -> String) -> String {
        for it in self.all().iter().filter(|it| it.from == at || it.to == at) {
            let (message, detail) = match it.kind {
                Kind::Highlight => (HIGHLIGHT, String::new()),
                Kind::Arrow if it.from == at => (ARROW_TO, name(it.to)),
                Kind::Arrow => (ARROW_FROM, name(it.from)),
                Kind::Label => (LABEL, it.text.clone()),
            };
            label = message.fill(&[&label, &COLOURS[it.colour].1, &detail]);
        }
        label
    }
}

/// Roughly, in a bold font.
fn width_in_ems(symbol: char) -> f32 {
    if matches!(symbol, 'M' | 'W' | 'm' | 'w' | '%' | '\u{2000}'..) { 1.0 } else { 0.68 }
}

impl Annotation {
    fn read(kind: Kind, word: &str, named: Named) -> Option<Self> {
        let place = |name: &str| match name.split_once(',') {
            Some((x, y)) => Some(cell(x.parse().ok()?, y.parse().ok()?)),
            None => named(name),
        };
        let mut fields = word.split(':');
        let places = fields.next()?;
        let ends = if kind == Kind::Arrow { places.split_once('-')? } else { (places, places) };
        let (from, to) = (place(ends.0)?, place(ends.1)?);
        let text = if kind == Kind::Label { fields.next()? } else { "" };
        let colour = fields.next().map_or(Some(kind as usize), |name| {
            COLOURS.iter().position(|colour| colour.0.eq_ignore_ascii_case(name))
        })?;
        let is_whole = match kind {
            Kind::Highlight => true,
            Kind::Arrow => from != to,
            Kind::Label => (1..=LONGEST_LABEL).contains(&text.chars().count()),
        };
        (is_whole && fields.next().is_none()).then(|| Self {
            kind,
            from,
            to,
            colour,
            text: text.into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Result<Annotations, String> {
        Annotations::read(Attributes(&|name| settings::in_query(query, name)), (3, 2), &|_| None)
            .map_err(|invalid| invalid.sentence())
    }

    #[test]
    fn a_screen_reader_meets_each_at_its_cells() {
        let all = read("highlights=2,0:red&arrows=0,0-2,0&labels=2,0:A").unwrap();
        let said = |x| all.describe(cell(x, 0), "Here".into(), &|at| format!("x{}", at.x));
        assert_eq!(said(0), "Here, green arrow to x2");
        assert_eq!(said(1), "Here");
        assert_eq!(said(2), "Here, red highlight, green arrow from x0, blue label A");
    }

    #[test]
    fn a_list_reads_the_same_however_it_was_typed() {
        assert_eq!(read("highlights=\r\n ２，０：RED, \t1,1 ;"), read("highlights=2,0:red 1,1"));
    }

    #[test]
    fn a_refusal_names_the_attribute_and_the_word() {
        assert_eq!(read("arrows=0,0-3,0").unwrap_err(), "arrows: “0,0-3,0” is off the board.");
        for query in ["labels=0,0", "labels=0,0:LARGE", "arrows=1,1-1,1", "highlights=0,0:pink"] {
            let (field, word) = query.split_once('=').unwrap();
            assert!(read(query).unwrap_err().starts_with(&format!("{field}: “{word}” must be")));
        }
        assert!(read("labels=0,0:LARGE").unwrap_err().contains("up to four characters"));
        let many = |count| read(&format!("highlights={}", "0,0 ".repeat(count)));
        assert!(many(MOST).is_ok() && many(MOST + 1).unwrap_err().contains("1000"));
    }
}
