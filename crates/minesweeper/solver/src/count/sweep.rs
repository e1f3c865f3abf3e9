//! Counts the layouts of a part without listing them.
//!
//! A sweep takes the groups in order and remembers only what each half-seen number still needs.
//! Each such state is a node, which holds its number of layouts for each number of mines so far.

use super::Chance;
use super::frontier::Step;
use super::number::Count;
use std::ops::Range;

/// What an edge costs beside its counts, in units of one multiplication and addition.
const EDGE_WORK: usize = 8;

/// `WAYS[cells][mines]`, for the sizes that a group can have.
const WAYS: [[f64; 9]; 9] = {
    let mut ways = [[0.0; 9]; 9];
    let mut entry = 0;
    while entry < 81 {
        let (cells, mines) = (entry / 9, entry % 9);
        if mines == 0 {
            ways[cells][0] = 1.0;
        } else if cells > 0 {
            ways[cells][mines] = ways[cells - 1][mines - 1] + ways[cells - 1][mines];
        }
        entry += 1;
    }
    ways
};

/// Counts for `least` mines and upwards, which lie at `start..start + len` of an arena.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node {
    pub(crate) least: u32,
    pub(crate) start: u32,
    pub(crate) len: u32,
}

impl Node {
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
    /// Whether this is the first edge of its step.
    opens_step: bool,
}

/// A part that has been swept.
#[derive(Clone, Debug, Default)]
pub(crate) struct Swept {
    /// The node of whole layouts.
    pub(crate) end: Node,
    edges: Range<usize>,
    first_node: usize,
    first_count: usize,
}

pub(crate) enum Stop {
    /// No layout gets past this step.
    Contradiction(usize),
    OverBudget,
}

#[derive(Clone, Debug)]
pub(crate) struct Sweeper<C> {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// For each node, the ways to reach it.
    pub(crate) ahead: Vec<C>,
    /// For each node, the ways to complete the whole board from it.
    behind: Vec<C>,
    /// The states of the latest nodes.
    states: Vec<u128>,
    /// The state that each edge of the next step leads to, with its node and its mines.
    moves: Vec<(u128, u32, u8)>,
    pub(crate) work: usize,
}

impl<C: Count> Sweeper<C> {
    pub(crate) fn new() -> Self {
        let (nodes, edges, ahead, behind, states, moves) = Default::default();
        Self { nodes, edges, ahead, behind, states, moves, work: 0 }
    }

    pub(crate) fn clear(&mut self) {
        self.rewind(&Swept::default());
        self.work = 0;
    }

    /// Forgets this part and those that were swept after it.
    pub(crate) fn rewind(&mut self, part: &Swept) {
        self.nodes.truncate(part.first_node);
        self.edges.truncate(part.edges.start);
        self.ahead.truncate(part.first_count);
    }

    /// Sweeps a part, unless [`Self::work`] would pass `limit`.
    pub(crate) fn sweep(&mut self, steps: &[Step], limit: usize) -> Result<Swept, Stop> {
        let mut part = Swept {
            end: Node { least: 0, start: self.ahead.len() as u32, len: 1 },
            edges: self.edges.len()..0,
            first_node: self.nodes.len(),
            first_count: self.ahead.len(),
        };
        self.nodes.push(part.end);
        self.ahead.push(C::ONE);
        self.states.clear();
        self.states.push(0);
        for (index, step) in steps.iter().enumerate() {
            self.list_moves(step);
            if self.moves.is_empty() || self.work > limit {
                self.rewind(&part);
                let stuck = self.moves.is_empty();
                return Err(if stuck { Stop::Contradiction(index) } else { Stop::OverBudget });
            }
            self.make_moves(step);
        }
        part.end = self.nodes[self.nodes.len() - 1];
        part.edges.end = self.edges.len();
        Ok(part)
    }

    fn list_moves(&mut self, step: &Step) {
        self.moves.clear();
        let first = self.nodes.len() - self.states.len();
        for (node, &state) in (first..).zip(&self.states) {
            let state = state | step.fresh;
            let needs = state.to_le_bytes();
            let (mut least, mut most) = (0, step.size);
            for link in step.links.as_slice() {
                let need = needs[usize::from(link.slot / 2 % 16)] >> (link.slot % 2 * 4) & 0xf;
                least = least.max(need.saturating_sub(link.room));
                most = most.min(need);
            }
            for mines in least..most + 1 {
                self.moves.push((state - step.touched * u128::from(mines), node as u32, mines));
                self.work += EDGE_WORK + self.nodes[node].len as usize;
            }
        }
    }

    /// Adds a node for each distinct state that the moves lead to.
    fn make_moves(&mut self, step: &Step) {
        self.moves.sort_unstable_by_key(|&(state, ..)| state);
        self.states.clear();
        let first_edge = self.edges.len();
        for arrivals in self.moves.chunk_by(|one, other| one.0 == other.0) {
            let (mut least, mut end) = (u32::MAX, 0);
            for &(_, from, mines) in arrivals {
                let from = self.nodes[from as usize];
                least = least.min(from.least + u32::from(mines));
                end = end.max(from.least + from.len + u32::from(mines));
            }
            let to = Node { least, start: self.ahead.len() as u32, len: end - least };
            self.ahead.resize(to.range().end, C::ZERO);
            let (old, new) = self.ahead.split_at_mut(to.start as usize);
            for &(_, from, mines) in arrivals {
                let opens_step = self.edges.len() == first_edge;
                self.edges.push(Edge { from, to: self.nodes.len() as u32, mines, opens_step });
                let from = self.nodes[from as usize];
                let ways = WAYS[usize::from(step.size)][usize::from(mines)];
                let shifted = &mut new[(from.least + u32::from(mines) - least) as usize..];
                for (sum, &count) in shifted.iter_mut().zip(&old[from.range()]) {
                    *sum = *sum + count.times(ways);
                }
            }
            self.nodes.push(to);
            self.states.push(arrivals[0].0);
        }
    }

    /// Makes ready for [`Self::weigh`], once every part is swept.
    pub(crate) fn start_weighing(&mut self) {
        self.behind.clear();
        self.behind.resize(self.ahead.len(), C::ZERO);
    }

    /// Sweeps back, and sets the chance of each group. `outside` holds, for each number of mines
    /// that the part can have, the ways to fill the rest of the board.
    pub(crate) fn weigh(
        &mut self,
        part: &Swept,
        steps: &[Step],
        outside: &[C],
        chances: &mut [Chance],
    ) {
        self.behind[part.end.range()].copy_from_slice(outside);
        let mut edges = self.edges[part.edges.clone()].iter().rev();
        for step in steps.iter().rev() {
            let mut layouts = [C::ZERO; 9];
            for edge in edges.by_ref() {
                let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
                let ways = WAYS[usize::from(step.size)][usize::from(edge.mines)];
                let (earlier, later) = self.behind.split_at_mut(to.start as usize);
                let shifted = &later[(from.least + u32::from(edge.mines) - to.least) as usize..];
                let sides = earlier[from.range()].iter_mut().zip(&self.ahead[from.range()]);
                let sum = &mut layouts[usize::from(edge.mines)];
                for ((behind, &ahead), &onward) in sides.zip(shifted) {
                    let onward = onward.times(ways);
                    *behind = *behind + onward;
                    *sum = *sum + ahead * onward;
                }
                if edge.opens_step {
                    break;
                }
            }
            let by_mines = (0..).zip(layouts[..=step.size.into()].iter().copied());
            chances[step.group] = Chance::of_group(step.size.into(), by_mines);
        }
    }
}
