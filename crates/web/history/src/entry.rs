//! One finished game as bytes: its head, then its body.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Minesweeper = 0,
    Gomoku = 1,
}

impl Game {
    /// What its keys begin with.
    pub const fn name(self) -> &'static str {
        ["minesweeper", "gomoku"][self as usize]
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub head: Head<'a>,
    pub body: &'a [u8],
    pub whole: &'a [u8],
}

/// All that a list needs to know of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Head<'a> {
    pub game: Game,
    /// A second entry with the same id is not added.
    pub id: u64,
    /// The games whose scores can be compared. At most 255 bytes.
    pub category: &'a str,
    /// What counts towards the category's best, the lower the better.
    pub score: Option<u32>,
    /// At most 65,535 bytes, and better a few dozen: a history loads them all.
    pub summary: &'a [u8],
}

const NO_SCORE: u32 = u32::MAX;

impl<'a> Head<'a> {
    /// `None` if the category or the summary is too long.
    pub fn encode(&self) -> Option<Vec<u8>> {
        let mut bytes = vec![self.game as u8];
        bytes.extend_from_slice(&self.id.to_le_bytes());
        bytes.extend_from_slice(&self.score.unwrap_or(NO_SCORE).to_le_bytes());
        bytes.push(self.category.len().try_into().ok()?);
        bytes.extend_from_slice(self.category.as_bytes());
        bytes.extend_from_slice(&u16::try_from(self.summary.len()).ok()?.to_le_bytes());
        bytes.extend_from_slice(self.summary);
        Some(bytes)
    }

    /// The head at the start of `bytes`, and what follows it.
    pub fn split(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (game, rest) = match bytes {
            [0, rest @ ..] => (Game::Minesweeper, rest),
            [1, rest @ ..] => (Game::Gomoku, rest),
            _ => return None,
        };
        let (id, rest) = rest.split_first_chunk()?;
        let (score, rest) = rest.split_first_chunk()?;
        let (length, rest) = rest.split_first()?;
        let (category, rest) = rest.split_at_checked((*length).into())?;
        let (length, rest) = rest.split_first_chunk()?;
        let (summary, rest) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
        let head = Self {
            game,
            id: u64::from_le_bytes(*id),
            category: str::from_utf8(category).ok()?,
            score: Some(u32::from_le_bytes(*score)).filter(|score| *score != NO_SCORE),
            summary,
        };
        Some((head, rest))
    }
}
