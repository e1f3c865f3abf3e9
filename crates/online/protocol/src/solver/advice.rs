//! Hints, judgements and refusals on the wire. A float goes as its bits.

use super::wire::{Reader, Writer};
use super::{Hint, Impossible, Judgement, Play, Reason, Verdict};
use minesweeper::Point;

const PLAYS: [Play; 3] = [Play::Open, Play::Flag, Play::Unflag];
const VERDICTS: [Verdict; 4] =
    [Verdict::Safe, Verdict::ForcedGuess, Verdict::NeedlessGuess, Verdict::ProvableMine];

impl Writer {
    pub(super) fn hint(&mut self, hint: &Hint) -> &mut Self {
        self.numbers(&match hint.reason {
            Reason::FirstClick => [0, 0, 0],
            Reason::WrongFlag => [1, 0, 0],
            Reason::TooManyFlags => [2, 0, 0],
            Reason::Satisfied => [3, 0, 0],
            Reason::Full => [4, 0, 0],
            Reason::Subset { need } => [5, need.into(), 0],
            Reason::Overlap { need, shared } => [6, need.into(), shared.into()],
            Reason::OneTwoOne => [7, 0, 0],
            Reason::OneTwoTwoOne => [8, 0, 0],
            Reason::Chain => [9, 0, 0],
            Reason::MinesLeft { left } => [10, left, 0],
            Reason::Guess { risk, exact } => [11, risk.to_bits(), exact.into()],
        });
        self.points(&hint.numbers).points(&hint.known_mines).points(&hint.safe).points(&hint.mines);
        self.number(hint.play as u32).point(hint.target)
    }

    pub(super) fn judgement(&mut self, (action, judged): &(u32, Judgement)) -> &mut Self {
        self.numbers(&[*action, judged.verdict as u32]).point(judged.cell);
        self.numbers(&[judged.risk.to_bits(), judged.least_risk.to_bits(), judged.exact.into()]);
        self.points(&judged.safe_instead)
    }

    pub(super) fn impossible(&mut self, error: Impossible) -> &mut Self {
        self.numbers(&match error {
            Impossible::Number(at) => [0, at.x.into(), at.y.into()],
            Impossible::TooFewMines { mines, least } => [1, mines, least],
            Impossible::TooManyMines { mines, most } => [2, mines, most],
            Impossible::MineCount { mines } => [3, mines, 0],
        })
    }
}

impl Reader<'_> {
    pub(super) fn hint(&mut self) -> Option<Hint> {
        let reason = match (self.number()?, self.number()?, self.number()?) {
            (0, ..) => Reason::FirstClick,
            (1, ..) => Reason::WrongFlag,
            (2, ..) => Reason::TooManyFlags,
            (3, ..) => Reason::Satisfied,
            (4, ..) => Reason::Full,
            (5, need, _) => Reason::Subset { need: need as u8 },
            (6, need, shared) => Reason::Overlap { need: need as u8, shared: shared as u8 },
            (7, ..) => Reason::OneTwoOne,
            (8, ..) => Reason::OneTwoTwoOne,
            (9, ..) => Reason::Chain,
            (10, left, _) => Reason::MinesLeft { left },
            (11, risk, exact) => Reason::Guess { risk: f32::from_bits(risk), exact: exact == 1 },
            _ => return None,
        };
        Some(Hint {
            reason,
            numbers: self.points()?,
            known_mines: self.points()?,
            safe: self.points()?,
            mines: self.points()?,
            play: *PLAYS.get(self.number()? as usize)?,
            target: self.point()?,
        })
    }

    pub(super) fn judgement(&mut self) -> Option<(u32, Judgement)> {
        let action = self.number()?;
        let judgement = Judgement {
            verdict: *VERDICTS.get(self.number()? as usize)?,
            cell: self.point()?,
            risk: f32::from_bits(self.number()?),
            least_risk: f32::from_bits(self.number()?),
            exact: self.flag()?,
            safe_instead: self.points()?,
        };
        Some((action, judgement))
    }

    pub(super) fn impossible(&mut self) -> Option<Impossible> {
        Some(match (self.number()?, self.number()?, self.number()?) {
            (0, x, y) => Impossible::Number(Point::new(x as u16, y as u16)),
            (1, mines, least) => Impossible::TooFewMines { mines, least },
            (2, mines, most) => Impossible::TooManyMines { mines, most },
            (3, mines, _) => Impossible::MineCount { mines },
            _ => return None,
        })
    }
}
