//! A plain list of moves, perhaps under a title.

use crate::{Fault, Options, Record, RecordError, numbered_lines};
use gomoku::Game;

pub(crate) fn read(text: &str, options: Options) -> Result<Record, RecordError> {
    // A picture or another binary file has something like a move in it by chance.
    if text.contains('\0') {
        return Err(Fault::NoGame.into());
    }
    let record = options.empty_record(Default::default())?;
    let mut game = Game::new(record.tree.settings());
    let text = plain_text::narrow(text);
    let lines = numbered_lines(&text).filter(|(_, line)| !line.starts_with('#'));
    for (number, line) in lines.skip_while(|(_, line)| is_title(line)) {
        game.play_text(without_turn_number(line))
            .map_err(|error| Fault::from(error).on_line(number))?;
    }
    if game.moves().is_empty() {
        return Err(Fault::NoGame.into());
    }
    Ok(record.with_moves(&game))
}

/// A line with a word like a move is no title, so that a slip in the first move is reported.
fn is_title(line: &str) -> bool {
    let is_like_a_move = |word: &str| {
        let column = word.trim_end_matches(|c: char| c.is_ascii_digit());
        let starts_with_point = matches!(word.as_bytes(), [b'A'..=b'z', b'0'..=b'9', ..]);
        starts_with_point || (column.len() == 2 && column.len() < word.len() && is_letters(column))
    };
    !line.split(|c: char| !c.is_ascii_alphanumeric()).any(is_like_a_move)
}

fn is_letters(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// Tables number their rows without a full stop.
fn without_turn_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let moves = rest.trim_start_matches([' ', '\t', ',', ';']);
    if moves.len() < rest.len() && moves.starts_with(char::is_alphabetic) { moves } else { line }
}
