//! A game's settings and mines as bytes.

use super::bytes::{DecodeError, Decoded, Reader, Writer, damaged};
use crate::layout::MINE;
use crate::{Density, Game, Grid, Layout, Mines, Point, Settings, Size, Start, WinRule};

const NOT_DEALT: u8 = 0;
const DEALT: u8 = 1;
const GIVEN: u8 = 2;

impl Writer {
    pub(super) fn settings(&mut self, settings: Settings) {
        let (by_density, amount) = match settings.size.mines() {
            Mines::Count(count) => (false, count),
            Mines::Density(density) => (true, density.hundredths()),
        };
        let Settings { size, start, win_rule } = settings;
        self.bits(&[by_density, start == Start::Safe, win_rule == WinRule::Flags]);
        self.number(size.grid().cols().into());
        self.number(size.grid().rows().into());
        self.number(amount);
    }

    pub(super) fn point(&mut self, grid: Grid, at: Point) {
        self.number(grid.index(at) as u32);
    }

    /// A dealt board is written as its seed, so a million cells take no more room than nine.
    pub(super) fn board(&mut self, game: &Game) {
        self.settings(game.settings());
        self.long(game.seed());
        match (game.secret_layout(), game.dealt_at()) {
            (None, _) => self.byte(NOT_DEALT),
            (Some(layout), Some(first)) => {
                self.byte(DEALT);
                self.point(layout.grid(), first);
            }
            (Some(layout), None) => {
                self.byte(GIVEN);
                for eight in layout.counts().chunks(8) {
                    let with_bit = |byte, &count| byte << 1 | u8::from(count >= MINE);
                    self.byte(eight.iter().rev().fold(0, with_bit));
                }
            }
        }
    }
}

impl Reader<'_> {
    pub(super) fn settings(&mut self) -> Decoded<Settings> {
        let [by_density, safe, flags, ..] = self.bits()?;
        let (cols, rows, amount) = (self.number()?, self.number()?, self.number()?);
        let mines = if by_density {
            Mines::Density(Density::from_hundredths(amount).map_err(damaged)?)
        } else {
            Mines::Count(amount)
        };
        Ok(Settings {
            size: Size::new(cols, rows, mines).map_err(damaged)?,
            start: if safe { Start::Safe } else { Start::Opening },
            win_rule: if flags { WinRule::Flags } else { WinRule::Clear },
        })
    }

    pub(super) fn point(&mut self, grid: Grid) -> Decoded<Point> {
        let index = self.number()? as usize;
        (index < grid.cells()).then(|| grid.point(index)).ok_or(DecodeError::Damaged)
    }

    /// A game with no action played.
    pub(super) fn board(&mut self) -> Decoded<Game> {
        let mut game = Game::new(self.settings()?, self.long()?);
        let grid = game.view().grid();
        match self.byte()? {
            NOT_DEALT => {}
            DEALT => game.deal_at(self.point(grid)?),
            GIVEN => game.lay(self.layout(grid)?).map_err(damaged)?,
            _ => return Err(DecodeError::Damaged),
        }
        Ok(game)
    }

    fn layout(&mut self, grid: Grid) -> Decoded<Layout> {
        let mut layout = Layout::empty(grid);
        let mut byte = 0;
        for index in 0..grid.cells() {
            byte = if index % 8 == 0 { self.byte()? } else { byte >> 1 };
            if byte & 1 == 1 {
                layout.add_mine(index);
            }
        }
        layout.checked().map_err(damaged)
    }
}
