//! From SGF nodes to a tree of moves.

use super::name::Name;
use super::syntax::{Located, Node, Property, Scanner, Token, find_game};
use crate::options::{Stated, parse_size, rule_named};
use crate::record::one_line;
use crate::{Fault, Options, Outcome, Record, RecordError, error::excerpt, numbered_lines};
use crate::{MAX_GAMES, MAX_MOVES, MAX_NESTING};
use gomoku::{Color, Cursor, Point, Settings};

/// The board of a file with no `SZ`.
const USUAL_SIZE: (u32, u32) = (15, 15);

pub(crate) fn read(text: &str, options: Options) -> Result<Vec<Record>, RecordError> {
    let mut records = Vec::new();
    let mut offset = 0;
    while let Some(open) = find_game(text, offset) {
        if records.len() == MAX_GAMES {
            return Err(Fault::TooManyGames.into());
        }
        let mut scanner = Scanner::new(text, open + 1);
        let record = read_game(&mut scanner, options).map_err(|(offset, fault)| RecordError {
            game: (!records.is_empty()).then_some(records.len() + 1),
            ..fault.on_line(line_at(text, offset))
        })?;
        records.push(record);
        offset = scanner.offset;
    }
    Ok(records)
}

fn line_at(text: &str, offset: usize) -> usize {
    // The mark keeps a line that starts at `offset` from being skipped as blank.
    numbered_lines(&format!("{}.", &text[..offset])).last().map_or(1, |(number, _)| number)
}

/// Reads from just after a game's opening bracket to just after its closing one.
fn read_game(scanner: &mut Scanner, options: Options) -> Result<Record, Located> {
    let start = scanner.offset - 1;
    scanner.token();
    let root = scanner.node()?;
    let mut cursor = Cursor::new(settings(root, options)?);
    play_node(&mut cursor, root)?;
    // For each open variation, the number of stones that it starts from.
    let mut branches = Vec::new();
    loop {
        match scanner.token().ok_or((start, Fault::Unclosed('(')))? {
            Token::Node => play_node(&mut cursor, scanner.node()?)?,
            Token::Open if branches.len() == MAX_NESTING => {
                return Err((scanner.offset, Fault::TooDeep));
            }
            Token::Open => branches.push(cursor.game().moves().len()),
            Token::Close => match branches.pop() {
                Some(stones) => cursor.back_to(stones),
                None => return Ok(described(Record::new(cursor.into_tree()), root)),
            },
        }
    }
}

fn settings(root: Node, options: Options) -> Result<Settings, Located> {
    let mut stated = Stated { size: Some(USUAL_SIZE), ..Stated::default() };
    let mut offset = root.offset();
    for property in root.properties() {
        if property.name == Name::Size {
            offset = property.offset;
            stated.size = Some(parse_size(property.raw).map_err(|fault| (offset, fault))?);
        } else if property.name == Name::Rule {
            stated.rule = rule_named(property.raw);
        } else if property.name == Name::WinLength {
            let bad = |_| (property.offset, Fault::NotASize(excerpt(property.raw)));
            stated.win_length = Some(property.raw.trim().parse().map_err(bad)?);
        }
    }
    options.resolve(stated).map_err(|fault| (offset, fault))
}

fn described(mut record: Record, root: Node) -> Record {
    for property in root.properties() {
        let words = || one_line(&property.text());
        match property.name {
            Name::Player(Color::Black) => record.black = words(),
            Name::Player(Color::White) => record.white = words(),
            Name::Title => record.title = words(),
            Name::Event => record.event = words(),
            Name::Date => record.date = words(),
            Name::Result => record.outcome = outcome(property.raw),
            _ => {}
        }
    }
    record
}

fn outcome(result: &str) -> Option<Outcome> {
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
        _ => Outcome::Won(winner),
    })
}

fn play_node(cursor: &mut Cursor, node: Node) -> Result<(), Located> {
    if node.has_setup {
        set_up(cursor, node).map_err(|fault| (node.offset(), fault))?;
    }
    if node.moves > 1 {
        // A game run together in one node: each comment is about the position where it stands.
        return node.properties().try_for_each(|property| apply(cursor, property));
    }
    node.last_move.map_or(Ok(()), |property| apply(cursor, property))?;
    if node.has_comment {
        let comments = node.properties().filter(|property| property.name == Name::Comment);
        comments.for_each(|comment| note_comment(cursor, &comment.text()));
    }
    Ok(())
}

fn apply(cursor: &mut Cursor, property: Property) -> Result<(), Located> {
    match property.name {
        Name::Move(color) => {
            play_move(cursor, color, property.raw).map_err(|fault| (property.offset, fault))?
        }
        Name::Comment => note_comment(cursor, &property.text()),
        _ => {}
    }
    Ok(())
}

fn note_comment(cursor: &mut Cursor, text: &str) {
    let comment = cursor.comment_mut();
    if !comment.is_empty() && !text.is_empty() {
        comment.push('\n');
    }
    comment.push_str(text);
}

fn play_move(cursor: &mut Cursor, color: Color, raw: &str) -> Result<(), Fault> {
    let raw = raw.trim_ascii();
    let game = cursor.game();
    // A pass is skipped: at the end it does no harm, and before that the turns will not alternate.
    if raw.is_empty() || (raw == "tt" && !game.settings().contains(point(game, raw)?)) {
        return Ok(());
    }
    if color != game.to_move() {
        return Err(Fault::OutOfTurn { number: game.moves().len() + 1, expected: game.to_move() });
    }
    place(cursor, point(game, raw)?)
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

fn place(cursor: &mut Cursor, at: Point) -> Result<(), Fault> {
    let number = cursor.game().moves().len() + 1;
    cursor.play_or_forfeit(at).map_err(|error| {
        let word = super::write::letters(at).iter().collect();
        Fault::Move { number, word, fault: error.into() }
    })?;
    if cursor.tree().move_count() > MAX_MOVES { Err(Fault::TooManyMoves) } else { Ok(()) }
}

/// Plays a node's setup stones in turn, since a game is always a list of moves.
fn set_up(cursor: &mut Cursor, node: Node) -> Result<(), Fault> {
    let mut stones = [Vec::new(), Vec::new()];
    let mut to_move = None;
    for property in node.properties() {
        if let Name::Add(color) = property.name {
            add_points(&mut stones[color as usize], cursor, property.raw)?;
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
    while let waiting @ [_, ..] = &stones[cursor.game().to_move() as usize][..] {
        // In renju, a stone that is forbidden now may be legal after the others.
        let next = waiting.iter().position(|&at| cursor.game().check(at).is_ok()).unwrap_or(0);
        let at = stones[cursor.game().to_move() as usize].remove(next);
        place(cursor, at)?;
    }
    let turn_is_right = to_move.is_none_or(|color| color == cursor.game().to_move());
    if stones.iter().all(Vec::is_empty) && turn_is_right { Ok(()) } else { Err(Fault::Setup) }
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
