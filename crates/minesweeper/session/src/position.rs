//! A position that a game starts from, or that is only shown.

use crate::Session;
use minesweeper::{Action, Cell, Layout, Point, PositionError, PositionFault, Status, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub view: View,
    /// False for rows alone, which do not tell how many mines there are.
    pub counts_mines: bool,
}

/// How a position contradicts its layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// Or its count of mines.
    Size,
    Cell(Point),
}

impl Position {
    /// Reads the text form, or rows alone, joined by `/`, on a board that has `mines`.
    pub fn read(text: &str, mines: Option<u32>) -> Result<Self, PositionError> {
        let text = text.trim_start_matches('\u{feff}').trim_ascii();
        // On one line, `1x1/111` is two rows.
        match text.contains('\n').then(|| text.parse()) {
            None | Some(Err(PositionError { fault: PositionFault::Header, .. })) => {}
            Some(view) => return Ok(Self { view: view?, counts_mines: true }),
        }
        let rows = text.split(['/', '\n', '\r']).map(str::trim_ascii).filter(|row| !row.is_empty());
        let rows = Vec::from_iter(rows);
        let cols = rows.first().map_or(0, |row| row.split_ascii_whitespace().map(str::len).sum());
        let shown = || text.bytes().filter(|symbol| b"Ff*Xx".contains(symbol)).count() as u32;
        let header = format!("{cols}x{}/{}", rows.len(), mines.unwrap_or_else(shown));
        let view = rows.iter().fold(header, |text, row| text + "\n" + row).parse()?;
        Ok(Self { view, counts_mines: mines.is_some() })
    }

    /// A flag may be wrong, as any player's may.
    pub fn check(&self, layout: &Layout) -> Result<(), Misfit> {
        if (self.view.grid(), self.view.mine_count()) != (layout.grid(), layout.mine_count()) {
            return Err(Misfit::Size);
        }
        let contradicts = |&at: &Point| match self.view.get(at) {
            Some(Cell::Open(clue)) => layout.clue(at) != Some(clue),
            Some(Cell::Mine | Cell::Hit) => !layout.is_mine(at),
            Some(Cell::WrongFlag) => layout.is_mine(at),
            _ => false,
        };
        layout.grid().points().find(contradicts).map_or(Ok(()), |at| Err(Misfit::Cell(at)))
    }

    /// As far as the cells tell, with no layout.
    pub fn status(&self) -> Status {
        let cells = self.view.cells();
        let open = cells.iter().filter(|cell| cell.clue().is_some()).count();
        match open {
            _ if cells.contains(&Cell::Hit) => Status::Lost,
            0 => Status::Ready,
            _ if self.counts_mines && open + self.view.mine_count() as usize == cells.len() => {
                Status::Won
            }
            _ => Status::Playing,
        }
    }

    /// Plays what leads to this position in a new `session` of its layout. The clock then rests.
    pub fn set_up(&self, session: &mut Session) {
        let (game, grid) = (&mut session.record.game, self.view.grid());
        let is_lost = self.status() == Status::Lost;
        let is_flagged = |cell| match cell {
            Cell::Mine => !is_lost,
            _ => matches!(cell, Cell::Flagged | Cell::WrongFlag),
        };
        let is_beside_empty =
            |at| grid.neighbours(at).any(|near| self.view.get(near) == Some(Cell::Open(0)));
        for stage in 0..4 {
            for (at, &cell) in grid.points().zip(self.view.cells()) {
                // An empty cell would open its neighbours, so flags hold those that stay closed.
                let is_held = || cell.can_open() && is_beside_empty(at);
                let action = match stage {
                    0 if is_flagged(cell) || is_held() => Action::Flag,
                    1 if cell.clue().is_some() && game.view().get(at) != Some(cell) => Action::Open,
                    2 if is_held() => Action::Flag,
                    3 if cell == Cell::Hit => Action::Open,
                    _ => continue,
                };
                _ = game.play(action(at), 0);
            }
        }
        session.record.occasion.marks.given_position = true;
        session.rest();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper::{Game, Preset, Record, WinRule};
    use portable_rng::Rng;

    fn set_up(position: &Position, layout: Layout) -> Session {
        assert_eq!(position.check(&layout), Ok(()));
        let game = Game::with_layout(layout, WinRule::Clear);
        let mut session = Session::new(Record::new(game, 0), 0.0);
        position.set_up(&mut session);
        session
    }

    #[test]
    fn every_position_of_real_games_is_set_up_exactly() {
        let mut rng = Rng::new(3);
        for seed in 0..60 {
            let mut game = Game::new(Preset::Beginner.into(), seed);
            game.deal_at(Point::new(4, 4));
            let layout = game.secret_layout().unwrap().clone();
            while !game.status().is_over() {
                let at = Point::new(rng.below(9) as u16, rng.below(9) as u16);
                let flags = rng.below(8) < if layout.is_mine(at) { 7 } else { 2 };
                game.play(if flags { Action::Flag(at) } else { Action::Open(at) }, 0).unwrap();
                let position = Position::read(&game.view().to_string(), None).unwrap();
                let session = set_up(&position, layout.clone());
                assert_eq!(session.game().view(), game.view(), "seed {seed}");
                assert_eq!([session.game().status(), position.status()], [game.status(); 2]);
            }
        }
    }

    #[test]
    fn the_clock_rests_until_the_first_move() {
        let position = Position::read(".1./...", Some(1)).unwrap();
        let mut session = set_up(&position, "*../...".parse().unwrap());
        assert_eq!(session.elapsed_ms(60_000.0), 0);
        session.play(Action::Open(Point::new(1, 1)), 60_000.0);
        assert_eq!(session.elapsed_ms(61_500.0), 1500);
    }

    #[test]
    fn rows_read_like_the_text_form_however_they_were_typed() {
        for text in [
            "F10/.10",
            "F10\r.10",
            " f 1 0 /\r\n . 1 0 /",
            "\u{feff}Title\r\n  3x2/1\r\n\r\n  F10\r\n  .10",
        ] {
            assert_eq!(Position::read(text, None).unwrap().view.to_string(), "3x2/1\nF10\n.10");
        }
        assert_eq!(Position::read("1x1/111", None).unwrap().view.to_string(), "3x2/1\n1X1\n111");
    }

    #[test]
    fn a_contradiction_names_its_first_cell() {
        let check =
            |text| Position::read(text, Some(1)).unwrap().check(&"*../...".parse().unwrap());
        assert_eq!(check(".1F/..."), Ok(()));
        for (text, x, y) in
            [("1../...", 0, 0), (".1./.2.", 1, 1), ("..*/...", 2, 0), ("!../...", 0, 0)]
        {
            assert_eq!(check(text), Err(Misfit::Cell(Point::new(x, y))));
        }
        assert_eq!(check("../.."), Err(Misfit::Size));
        assert_eq!(check("3x2/2\n...\n..."), Err(Misfit::Size));
    }
}
