//! Positions as the analysis board holds them: numbers, flags and closed cells only.

use minesweeper::{Cell, Field, Grid, Mines, PositionError, SettingsError, View};

/// A lost game comes without the mines that the loss showed.
pub(crate) fn read(text: &str) -> Result<View, PositionError> {
    let view: View = text.parse()?;
    Ok(copy(&view, view.grid(), view.mine_count()))
}

/// From the fields of a form: columns, rows and mines. The cells that still fit are kept.
pub(crate) fn resize(view: &View, fields: &[String; 3]) -> Result<View, SettingsError> {
    let [cols, rows, mines] =
        fields.each_ref().map(|field| field.trim_ascii().parse().unwrap_or(u32::MAX));
    let grid = Grid::new(cols, rows)?;
    let max = grid.cells() as u32;
    if mines > max {
        return Err(SettingsError::Range { field: Field::Mines, min: 0, max });
    }
    Ok(copy(view, grid, mines))
}

fn copy(from: &View, grid: Grid, mines: u32) -> View {
    let mut view = View::closed(grid, Mines::Count(mines));
    for at in grid.points() {
        match from.get(at) {
            Some(open @ Cell::Open(_)) => view.set(at, open),
            Some(Cell::Flagged | Cell::WrongFlag) => view.set(at, Cell::Flagged),
            _ => {}
        }
    }
    view
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_game_comes_without_its_mines() {
        assert_eq!(read("3x2/2\n2X!\n*..").unwrap().to_string(), "3x2/2\n2.F\n...");
    }

    #[test]
    fn resizing_keeps_the_cells_that_fit_and_refuses_more_mines_than_cells() {
        let view = read("3x2/1\n1F1\n111").unwrap();
        let resized = |fields: [&str; 3]| {
            resize(&view, &fields.map(String::from)).map(|view| view.to_string())
        };
        assert_eq!(resized(["2", " 3", "2"]), Ok("2x3/2\n1F\n11\n..".into()));
        assert_eq!(
            resized(["2", "2", "5"]),
            Err(SettingsError::Range { field: Field::Mines, min: 0, max: 4 })
        );
    }
}
