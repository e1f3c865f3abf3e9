//! Lists the layouts of up to 64 cells, each as a bit for every cell.

use crate::board::{Board, Spot, State};
use crate::count::{Frontier, INTERIOR, Part};

pub(crate) const MOST_CELLS: usize = 64;
/// Layouts of the first groups may outnumber the whole ones by this much before listing gives up.
const MOST_DEAD_ENDS: usize = 16;

/// Some cells, group by group, and every way to lay their mines.
pub(crate) struct Listing {
    pub(crate) cells: Vec<Spot>,
    pub(crate) layouts: Vec<u64>,
}

impl Listing {
    /// Lists the `expected` layouts of `mines` mines in these parts, and in the interior if asked.
    pub(crate) fn new(
        board: &Board,
        frontier: &Frontier,
        parts: &[Part],
        with_interior: bool,
        (mines, expected): (u32, usize),
    ) -> Option<Self> {
        let steps = parts.iter().flat_map(|part| &frontier.steps[part.steps.clone()]);
        let groups: Vec<usize> =
            steps.map(|step| step.group).chain(with_interior.then_some(INTERIOR)).collect();
        let cells: Vec<Spot> =
            groups.iter().flat_map(|&group| cells_of(board, frontier, group)).collect();
        if cells.len() > MOST_CELLS {
            return None;
        }
        let mut listing = Self { cells, layouts: vec![0] };
        let mut placed = 0;
        for group in
            groups.into_iter().map(|group| frontier.groups[group]).filter(|group| group.size > 0)
        {
            let clues = group.clues.as_slice().iter().map(|&clue| frontier.clues[clue as usize]);
            let mut rules = vec![(low_bits(listing.cells.len() as u32), mines)];
            rules.extend(clues.map(|clue| (listing.around(board, clue.spot), clue.need.into())));
            listing.extend(placed, group.size, &rules, expected * MOST_DEAD_ENDS)?;
            placed += group.size;
        }
        Some(listing)
    }

    /// The listed cells that touch `spot`.
    pub(crate) fn around(&self, board: &Board, spot: Spot) -> u64 {
        let place = |near| self.cells.iter().position(|&cell| cell == near);
        board.unknown_around(spot).filter_map(place).map(|bit| 1 << bit).sum()
    }

    /// Lays the next group in every way that leaves room for each rule's cells to hold its mines.
    fn extend(&mut self, placed: u32, size: u32, rules: &[(u64, u32)], limit: usize) -> Option<()> {
        let later = !low_bits(placed + size);
        let rooms: Vec<u32> = rules.iter().map(|(cells, _)| (cells & later).count_ones()).collect();
        let mut extended = Vec::with_capacity(self.layouts.len() * 2);
        for &layout in &self.layouts {
            let (mut least, mut most) = (0, size);
            for (&(cells, mines), &room) in rules.iter().zip(&rooms) {
                let need = mines - (layout & cells).count_ones();
                least = least.max(need.saturating_sub(room));
                most = most.min(need);
            }
            for mines in least..most + 1 {
                extended.extend(choices(size, mines).map(|choice| layout | choice << placed));
            }
            (extended.len() <= limit).then_some(())?;
        }
        self.layouts = extended;
        Some(())
    }
}

pub(crate) fn cells_of(board: &Board, frontier: &Frontier, group: usize) -> Vec<Spot> {
    let is_member = |&spot: &Spot| frontier.group(spot) == group;
    match frontier.groups[group].clues.as_slice().first() {
        Some(&clue) => {
            board.unknown_around(frontier.clues[clue as usize].spot).filter(is_member).collect()
        }
        None => board.spots(State::Unknown).filter(is_member).collect(),
    }
}

pub(crate) fn low_bits(count: u32) -> u64 {
    u64::MAX.checked_shr(64 - count).unwrap_or(0)
}

/// Every mask of `size` bits with `set` of them set.
fn choices(size: u32, set: u32) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(low_bits(set)), move |&mask| {
        let carried = mask.checked_add(mask & mask.wrapping_neg()).filter(|_| mask != 0)?;
        let next = carried | (mask ^ carried) >> 2 >> mask.trailing_zeros();
        (next <= low_bits(size)).then_some(next)
    })
}
