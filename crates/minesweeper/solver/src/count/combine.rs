//! Joins the parts and the interior through the count of mines.
//!
//! Parts are multiplied in pairs up a tree, so that memory stays near the sum of their lengths.

use super::Chance;
use super::number::{Count, binomial};
use super::sweep::Node;

#[derive(Clone, Debug)]
pub(crate) struct Combiner<C> {
    /// The parts, then their products: node `parts + n` joins the nodes `2n` and `2n + 1`.
    nodes: Vec<Node>,
    parts: usize,
    /// For each node and number of mines, the layouts of its own cells.
    inside: Vec<C>,
    /// For each node and number of mines, the layouts of all other cells.
    outside: Vec<C>,
}

impl<C: Count> Combiner<C> {
    pub(crate) fn new() -> Self {
        Self { nodes: Vec::new(), parts: 0, inside: Vec::new(), outside: Vec::new() }
    }

    pub(crate) fn clear(&mut self) {
        self.nodes.clear();
        self.inside.clear();
    }

    /// Adds a part's layouts, for `least` mines and upwards.
    pub(crate) fn add(&mut self, least: u32, layouts: &[C]) {
        self.nodes.push(Node { least, start: self.inside.len() as u32, len: layouts.len() as u32 });
        self.inside.extend_from_slice(layouts);
    }

    /// The ways to fill the rest of the board, for each number of mines in a part.
    pub(crate) fn outside(&self, part: usize) -> &[C] {
        &self.outside[self.nodes[part].range()]
    }

    /// Returns the number of whole layouts and the interior's chance, or `None` if there is none.
    pub(crate) fn combine(&mut self, interior: u32, mines: i32) -> Option<(C, Chance)> {
        if self.nodes.is_empty() {
            self.add(0, &[C::ONE]);
        }
        self.parts = self.nodes.len();
        for pair in 0..self.parts - 1 {
            self.multiply(self.nodes[2 * pair], self.nodes[2 * pair + 1]);
        }
        let root = self.nodes[self.nodes.len() - 1];
        self.outside.clear();
        self.outside.resize(self.inside.len(), C::ZERO);
        let most_left = u32::try_from(mines - root.least as i32).ok()?;
        self.fill_interior(root, interior, most_left);

        let sides = self.inside[root.range()].iter().zip(&self.outside[root.range()]);
        let layouts = sides.map(|(&inside, &outside)| inside * outside);
        let total = layouts.clone().fold(C::ZERO, |sum, count| sum + count);
        if total.is_zero() {
            return None;
        }
        let by_mines = (0..=most_left).rev().zip(layouts).filter(|&(left, _)| left <= interior);
        let chance = Chance::of_group(interior, by_mines);
        for pair in (0..self.parts - 1).rev() {
            let (left, right) = (self.nodes[2 * pair], self.nodes[2 * pair + 1]);
            self.hand_down(self.nodes[self.parts + pair], left, right);
            self.hand_down(self.nodes[self.parts + pair], right, left);
        }
        Some((total, chance))
    }

    fn multiply(&mut self, left: Node, right: Node) {
        let start = self.inside.len();
        let len = left.len + right.len - 1;
        self.nodes.push(Node { least: left.least + right.least, start: start as u32, len });
        self.inside.resize(start + len as usize, C::ZERO);
        let (factors, product) = self.inside.split_at_mut(start);
        for (shift, &one) in factors[left.range()].iter().enumerate() {
            for (sum, &other) in product[shift..].iter_mut().zip(&factors[right.range()]) {
                *sum = *sum + one * other;
            }
        }
    }

    /// The ways to lay in the interior whatever mines the frontier leaves.
    fn fill_interior(&mut self, root: Node, interior: u32, most_left: u32) {
        let mut ways = binomial::<C>(interior, most_left.min(interior));
        for (outside, left) in self.outside[root.range()].iter_mut().zip((0..=most_left).rev()) {
            if left <= interior {
                *outside = ways;
                ways = ways.times(f64::from(left) / f64::from(interior - left + 1));
            }
        }
    }

    fn hand_down(&mut self, parent: Node, child: Node, sibling: Node) {
        for (shift, index) in child.range().enumerate() {
            let beyond = &self.outside[parent.range()][shift..];
            let pairs = self.inside[sibling.range()].iter().zip(beyond);
            self.outside[index] = pairs.fold(C::ZERO, |sum, (&one, &other)| sum + one * other);
        }
    }
}
