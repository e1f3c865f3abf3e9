//! Victory by continuous threats (VCT): the attacker may only threaten, and every defence is tried,
//! counter-fours included. Deepening by two plies at a time finds the shortest such win.

use super::{
    Searcher,
    score::WIN,
    table::{Bound, Entry},
};
use crate::{
    pattern::Threat,
    position::{Cell, QuickWin},
};

/// Keeps this search's entries in the table apart from those of the main search.
const KEY_SALT: u64 = 0x7c3a_91e5_04bd_62f8;
/// A quiet move that threatens a four-three needs this many plies to win.
const SHORTEST_QUIET_WIN: i32 = 7;

impl Searcher<'_> {
    /// The shortest win by threats within `plies`, if one is found within `nodes` more nodes.
    pub(crate) fn win_by_threats(&mut self, plies: i32, nodes: u64) -> Option<QuickWin> {
        self.within(nodes, |searcher| {
            (1..=plies).step_by(2).find_map(|plies| searcher.attack(plies))
        })
    }

    /// If the side to move loses to threats within `plies`, as far as `nodes` more can show: the
    /// defence that lasts longest, and the plies that the winner then needs.
    pub(crate) fn longest_defence(&mut self, plies: i32, nodes: u64) -> Option<QuickWin> {
        self.within(nodes, |searcher| {
            (2..=plies).step_by(2).find_map(|plies| searcher.defend(plies))?;
            let (defences, _) = searcher.candidates();
            let mut cells: Vec<Cell> = defences.iter().map(|defence| defence.cell).collect();
            cells.extend(searcher.position.last_stand().filter(|_| defences.is_empty()));
            let lasts = |cell| {
                let shortest = |searcher: &mut Self| {
                    (1..plies).step_by(2).find_map(|plies| searcher.attack(plies))
                };
                Some(QuickWin { cell, plies: searcher.after(cell, shortest)??.plies })
            };
            let outcomes: Vec<_> = cells.into_iter().map(lasts).collect::<Option<_>>()?;
            outcomes.into_iter().min_by_key(|outcome| -outcome.plies)
        })
    }

    fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.node_limit;
        self.node_limit = limit.min(self.nodes.saturating_add(nodes));
        let result = work(self);
        self.node_limit = limit;
        self.is_stopped = self.nodes >= limit || self.is_out_of_time();
        result
    }

    fn attack(&mut self, plies: i32) -> Option<QuickWin> {
        if let Some(win) = self.position.quick_win() {
            return (win.plies <= plies).then_some(win);
        }
        if plies < 3 || self.is_stopped {
            return None;
        }
        let key = self.position.key() ^ KEY_SALT;
        match self.shared.table.get(key) {
            Some(Entry { best: Some(cell), score, .. }) if WIN - score <= plies => {
                return Some(QuickWin { cell, plies: WIN - score });
            }
            Some(Entry { best: None, depth, .. }) if depth >= plies => return None,
            _ => {}
        }
        let win = self.try_threats(plies);
        if !self.is_stopped {
            let score = win.map_or(0, |win| WIN - win.plies);
            let entry =
                Entry { score, depth: plies, best: win.map(|win| win.cell), bound: Bound::Exact };
            self.shared.table.put(key, entry);
        }
        win
    }

    fn try_threats(&mut self, plies: i32) -> Option<QuickWin> {
        let start = self.cells.len();
        let us = self.position.side();
        let weakest =
            if plies < SHORTEST_QUIET_WIN { Threat::OpenThree } else { Threat::ThreePlus };
        if self.position.push_defences(&mut self.cells).is_none_or(|loses_in| loses_in > 4) {
            self.cells.truncate(start);
            self.cells.extend(self.position.find_all(us, weakest));
        }
        let position = &self.position;
        self.cells[start..]
            .sort_by_key(|&cell| std::cmp::Reverse(position.version(cell).threats[us]));
        let win = (start..self.cells.len()).find_map(|index| {
            let cell = self.cells[index];
            let plies = self.after(cell, |searcher| searcher.defend(plies - 1))?? + 1;
            Some(QuickWin { cell, plies })
        });
        self.cells.truncate(start);
        win
    }

    /// The plies that the longest defence lasts, if none outlasts `plies`.
    fn defend(&mut self, plies: i32) -> Option<i32> {
        if self.position.can_make(self.position.side(), Threat::Five) {
            return None;
        }
        let start = self.cells.len();
        let shortest = self.position.push_defences(&mut self.cells).filter(|&least| least <= plies);
        let longest = shortest.and_then(|shortest| {
            (start..self.cells.len()).try_fold(shortest, |longest, index| {
                match self.after(self.cells[index], |searcher| searcher.attack(plies - 1)) {
                    Some(win) => win.map(|win| longest.max(win.plies + 1)),
                    None => Some(longest),
                }
            })
        });
        self.cells.truncate(start);
        longest
    }

    /// Does `work` with a stone on `cell`, unless that is forbidden.
    pub(crate) fn after<T>(&mut self, cell: Cell, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.position.is_forbidden(cell) {
            return None;
        }
        self.play(cell);
        let result = work(self);
        self.position.undo();
        Some(result)
    }
}
