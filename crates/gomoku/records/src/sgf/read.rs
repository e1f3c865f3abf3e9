//! From SGF nodes to a tree of moves.

use super::name::Name;
use super::syntax::{Located, Node, Property, Scanner, Token};
use crate::options::{Stated, parse_size};
use crate::record::name;
use crate::{Fault, Options, Outcome, Record, error::excerpt};
use crate::{MAX_COMMENT, MAX_COMMENTS, MAX_MOVES, MAX_NESTING};
use gomoku::{Color, Cursor, NodeId, Point};

/// The board of a file with no `SZ`.
const USUAL_SIZE: (u32, u32) = (15, 15);

/// One game as it is played out, and what that has cost.
pub(super) struct Reader<'a> {
    cursor: Cursor,
    /// Repeats included, which the tree does not count.
    stones: usize,
    stones_left_in_file: &'a mut usize,
    /// Characters and lines.
    comments: [usize; 2],
}

impl<'a> Reader<'a> {
    /// Reads from just after a game's opening bracket to just after its closing one.
    pub(super) fn game(
        scanner: &mut Scanner,
        options: Options,
        stones_left_in_file: &'a mut usize,
    ) -> Result<Record, Located> {
        let start = scanner.offset - 1;
        scanner.token();
        let root = scanner.node()?;
        let heading = heading(root, options)?;
        let cursor = Cursor::new(heading.tree.settings());
        let mut reader = Self { cursor, stones: 0, stones_left_in_file, comments: [0; 2] };
        reader.play_node(root)?;
        let main_line = reader.play_variations(scanner, start)?;
        let tree = reader.cursor.into_tree();
        let ends_after = Some(main_line).filter(|&it| it < tree.depth(tree.line_end(NodeId::ROOT)));
        Ok(Record { tree, ends_after, ..heading })
    }

    /// Returns the length of the first line of play.
    fn play_variations(&mut self, scanner: &mut Scanner, start: usize) -> Result<usize, Located> {
        // For each open variation, the number of stones that it starts from.
        let (mut branches, mut main_line) = (Vec::new(), None);
        loop {
            let stones = self.cursor.game().moves().len();
            match scanner.token().ok_or((start, Fault::Unclosed('(')))? {
                Token::Node => self.play_node(scanner.node()?)?,
                Token::Open if branches.len() == MAX_NESTING => {
                    return Err((scanner.offset, Fault::TooDeep));
                }
                Token::Open => branches.push(stones),
                Token::Close => {
                    let main_line = *main_line.get_or_insert(stones);
                    let Some(branch) = branches.pop() else { return Ok(main_line) };
                    self.cursor.back_to(branch);
                }
            }
        }
    }

    fn play_node(&mut self, node: Node) -> Result<(), Located> {
        if node.has_setup {
            self.set_up(node).map_err(|fault| (node.offset(), fault))?;
        }
        if node.moves > 1 {
            // A game run together in one node: each comment is about the position where it stands.
            return node.properties().try_for_each(|property| self.apply(property));
        }
        node.last_move.map_or(Ok(()), |property| self.apply(property))?;
        if node.has_comment {
            let mut comments = node.properties().filter(|property| property.name == Name::Comment);
            comments.try_for_each(|comment| self.apply(comment))?;
        }
        Ok(())
    }

    fn apply(&mut self, property: Property) -> Result<(), Located> {
        let outcome = match property.name {
            Name::Move(color) => self.play_move(color, property.raw),
            Name::Comment => self.note_comment(&property.text()),
            _ => Ok(()),
        };
        outcome.map_err(|fault| (property.offset, fault))
    }

    fn note_comment(&mut self, text: &str) -> Result<(), Fault> {
        if text.is_empty() {
            return Ok(());
        }
        let comment = self.cursor.comment_mut();
        if !comment.is_empty() {
            comment.push('\n');
        }
        comment.push_str(text);
        self.comments[0] += text.chars().count();
        self.comments[1] += text.lines().count();
        if comment.len() > MAX_COMMENT && comment.chars().count() > MAX_COMMENT {
            Err(Fault::LongComment)
        } else if self.comments[0] > MAX_COMMENTS[0] || self.comments[1] > MAX_COMMENTS[1] {
            Err(Fault::TooManyComments)
        } else {
            Ok(())
        }
    }

    fn play_move(&mut self, color: Color, raw: &str) -> Result<(), Fault> {
        let raw = raw.trim_ascii();
        let game = self.cursor.game();
        // A pass is skipped: at the end it does no harm, and before that the turns will not alternate.
        if raw.is_empty() || (raw == "tt" && !game.settings().contains(point(game, raw)?)) {
            return Ok(());
        }
        if color != game.to_move() {
            return Err(Fault::OutOfTurn {
                number: game.moves().len() + 1,
                expected: game.to_move(),
            });
        }
        self.place(point(game, raw)?)
    }

    fn place(&mut self, at: Point) -> Result<(), Fault> {
        let number = self.cursor.game().moves().len() + 1;
        self.cursor.play_or_forfeit(at).map_err(|error| {
            let word = super::write::letters(at).iter().collect();
            Fault::Move { number, word, fault: error.into() }
        })?;
        self.stones += 1;
        if self.stones > MAX_MOVES { Err(Fault::TooManyMoves) } else { self.spend(1) }
    }

    fn spend(&mut self, stones: usize) -> Result<(), Fault> {
        let left = self.stones_left_in_file.checked_sub(stones);
        *self.stones_left_in_file = left.ok_or(Fault::TooManyStones)?;
        Ok(())
    }

    /// Plays a node's setup stones in turn, since a game is always a list of moves.
    fn set_up(&mut self, node: Node) -> Result<(), Fault> {
        let mut stones = [Vec::new(), Vec::new()];
        let mut to_move = None;
        for property in node.properties() {
            if let Name::Add(color) = property.name {
                add_points(&mut stones[color as usize], &self.cursor, property.raw)?;
            } else if property.name == Name::Erase {
                return Err(Fault::Setup);
            } else if property.name == Name::ToMove {
                let is_white = matches!(property.raw.trim(), "W" | "w" | "2");
                to_move = Some(if is_white { Color::White } else { Color::Black });
            }
        }
        if stones.iter().all(Vec::is_empty) {
            return Ok(());
        }
        while let waiting @ [_, ..] = &stones[self.cursor.game().to_move() as usize][..] {
            // In renju, a stone that is forbidden now may be legal after the others.
            let next = waiting.iter().position(|&at| self.cursor.game().check(at).is_ok());
            self.spend(next.map_or(waiting.len(), |passed| passed + 1))?;
            let at = stones[self.cursor.game().to_move() as usize].remove(next.unwrap_or(0));
            self.place(at)?;
        }
        let turn_is_right = to_move.is_none_or(|color| color == self.cursor.game().to_move());
        if stones.iter().all(Vec::is_empty) && turn_is_right { Ok(()) } else { Err(Fault::Setup) }
    }
}

/// All that the root says, on an empty board.
fn heading(root: Node, options: Options) -> Result<Record, Located> {
    let mut stated = Stated { size: Some(USUAL_SIZE), ..Stated::default() };
    let mut offset = root.offset();
    for property in root.properties() {
        if property.name == Name::Size {
            offset = property.offset;
            stated.size = Some(parse_size(property.raw).map_err(|fault| (offset, fault))?);
        } else if property.name == Name::Rule {
            stated.rule = property.raw;
        } else if property.name == Name::WinLength {
            let bad = |_| (property.offset, Fault::NotASize(excerpt(property.raw)));
            stated.win_length = Some(plain_text::narrow(property.raw).trim().parse().map_err(bad)?);
        }
    }
    let mut record = options.empty_record(stated).map_err(|fault| (offset, fault))?;
    for property in root.properties() {
        let words = || name(&property.text()).map_err(|fault| (property.offset, fault));
        match property.name {
            Name::Player(Color::Black) => record.black = words()?,
            Name::Player(Color::White) => record.white = words()?,
            Name::Title => record.title = words()?,
            Name::Event => record.event = words()?,
            Name::Date => record.date = words()?,
            Name::Result => record.outcome = outcome(property.raw),
            _ => {}
        }
    }
    Ok(record)
}

pub(crate) fn outcome(result: &str) -> Option<Outcome> {
    let result = result.trim().to_ascii_lowercase();
    let (winner, how) = match result.as_bytes() {
        [b'b', b'+', how @ ..] => (Color::Black, how),
        [b'w', b'+', how @ ..] => (Color::White, how),
        b"0" | b"draw" => return Some(Outcome::Draw),
        _ => return None,
    };
    Some(match how.first() {
        Some(b'r') => Outcome::Resigned(winner.opponent()),
        Some(b't') => Outcome::TimedOut(winner.opponent()),
        Some(b'f') => Outcome::Forfeited(winner.opponent()),
        _ => Outcome::Won(winner),
    })
}

fn point(game: &gomoku::Game, raw: &str) -> Result<Point, Fault> {
    let index = |letter: &u8| letter.to_ascii_lowercase() - b'a';
    match raw.trim_ascii().as_bytes() {
        [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
            Ok(Point::new(index(x), index(y)))
        }
        _ => Err(Fault::Spelling {
            number: game.moves().len() + 1,
            word: excerpt(raw),
            example: "hh",
        }),
    }
}

/// Adds one point, or the rectangle `aa:cc`.
fn add_points(points: &mut Vec<Point>, cursor: &Cursor, raw: &str) -> Result<(), Fault> {
    if raw.trim().is_empty() {
        return Ok(());
    }
    let (first, last) = raw.split_once(':').unwrap_or((raw, raw));
    let (first, last) = (point(cursor.game(), first)?, point(cursor.game(), last)?);
    for y in first.y.min(last.y)..=first.y.max(last.y) {
        points.extend((first.x.min(last.x)..=first.x.max(last.x)).map(|x| Point::new(x, y)));
    }
    if points.len() > cursor.game().settings().area() { Err(Fault::Setup) } else { Ok(()) }
}
