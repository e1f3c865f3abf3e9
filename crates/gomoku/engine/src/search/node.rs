//! One node of the principal-variation search.

use super::{
    MAX_PLY, Searcher,
    order::Moves,
    score::{INFINITE, WIN, further, is_loss, is_proved, is_win},
    table::{Bound, Entry},
    tuning::*,
};
use crate::{net::layout::LOGIT_ONE, pattern::Threat, position::Cell};

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: i32,
    pub expects_cut: bool,
}

impl Node {
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn child(self, depth: i32) -> Self {
        let expects_cut = !self.expects_cut && !self.is_principal();
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, expects_cut }
    }

    /// Asks only whether a move beats alpha.
    fn scout(self, depth: i32) -> Self {
        Self { beta: self.alpha + 1, ..self }.child(depth)
    }

    /// The most plies that a win may take if it is to beat alpha.
    fn plies_to_win(self) -> i32 {
        (WIN - self.ply - self.alpha - 2) | 1
    }

    fn loss_in(self, plies: i32) -> i32 {
        -(WIN - self.ply - plies)
    }
}

/// The depth that a node's later moves lose, which grows with the policy's surprise at them.
#[derive(Clone, Copy)]
pub(super) struct Reductions {
    base: i32,
    /// In sixteenths of the unit of depth.
    per_nat: i32,
}

impl Reductions {
    pub(super) fn new(node: Node, estimate: i32, is_forced: bool) -> Self {
        let shortfall = (node.alpha - estimate).clamp(-LARGEST_SHORTFALL, LARGEST_SHORTFALL);
        let base = if node.is_principal() {
            -PRINCIPAL_RELIEF
        } else {
            i32::from(node.expects_cut) * CUT_REDUCTION + shortfall * SHORTFALL_REDUCTION / 100
        };
        let per_nat = if is_forced { DEFENCE_REDUCTION_PER_NAT } else { REDUCTION_PER_NAT };
        let growth = (node.depth / PLY).clamp(0, DEEPEST_GROWTH) * REDUCTION_GROWTH;
        Self { base, per_nat: 16 * per_nat + growth }
    }

    pub(super) fn of(self, surprise: i32) -> i32 {
        (self.base + surprise.min(32 * LOGIT_ONE) * self.per_nat / (16 * LOGIT_ONE)).max(0)
    }

    pub(super) fn surprise_for(self, reduction: i32) -> i32 {
        (reduction - self.base) * 16 * LOGIT_ONE / self.per_nat
    }
}

impl Searcher<'_> {
    /// The score of the position. It means nothing if the search has been stopped.
    pub(super) fn search(&mut self, node: Node) -> i32 {
        // In renju a win of three plies may hide behind one of five: a four whose block is forbidden.
        if let Some(win) = self.position.quick_win()
            && (win.plies < 5 || node.plies_to_win() != 3)
        {
            return WIN - node.ply - win.plies;
        }
        if self.position.faces_four() {
            return self.answer_four(node);
        }
        if self.position.is_full() {
            return 0;
        }
        let faces_three = self.position.can_make(self.position.side() ^ 1, Threat::OpenFour);
        if node.depth <= -i32::from(faces_three) * THREE_EXTENSION || node.ply >= MAX_PLY {
            return self.leaf(node);
        }
        // Nothing here can be quicker than a win that is already known.
        if node.alpha >= WIN - node.ply - 3 {
            return node.alpha;
        }
        if node.beta < node.loss_in(4) {
            return node.beta;
        }
        let known = self.shared.table.get(self.position.key());
        let known = known.map(|entry| Entry { score: further(entry.score, node.ply), ..entry });
        if let Some(score) = known.and_then(|entry| settled_score(entry, node)) {
            return score;
        }
        let evaluation = self.evaluate();
        let estimate = estimate(evaluation, known);
        if let Some(score) = self.cut_short(node, estimate, known.is_some()) {
            return score;
        }
        let hint = known.and_then(|entry| entry.best);
        // The defences to a four-three will not do if the question is who lasts even that long.
        let needs_all = node.loss_in(4) < node.beta && node.beta <= node.loss_in(6);
        let mut moves = self.open_moves(hint, self.killers[node.ply as usize], needs_all);
        let (score, best) = self.try_moves(node, &mut moves, estimate);
        self.close_moves(&moves);
        // A bound that the evaluation lies beyond says nothing of its error.
        let was_wrong =
            (score < node.beta || score > evaluation) && (score > node.alpha || score < evaluation);
        if was_wrong && !self.is_stopped {
            self.corrections.learn(&self.position, score - evaluation, node.depth);
        }
        self.remember(node, score, best.or(hint));
        score
    }

    /// A forced reply uses up no depth.
    fn answer_four(&mut self, mut node: Node) -> i32 {
        let start = self.cells.len();
        self.position.push_defences(&mut self.cells);
        let mut best = node.loss_in(2);
        for index in start..self.cells.len() {
            let cell = self.cells[index];
            if best < node.beta && !self.position.is_forbidden(cell) {
                self.logits.resize(self.cells.len(), 0);
                best = best.max(self.search_after(cell, node.child(node.depth)));
                node.alpha = node.alpha.max(best);
            }
        }
        self.cells.truncate(start);
        self.logits.truncate(start);
        best
    }

    fn leaf(&mut self, node: Node) -> i32 {
        let estimate = self.evaluate();
        if estimate >= node.beta {
            return estimate;
        }
        self.win_by_fours(LEAF_FOURS).map_or(estimate, |win| WIN - node.ply - win.plies)
    }

    /// A score for a node whose moves are not worth listing.
    fn cut_short(&mut self, node: Node, estimate: i32, was_searched: bool) -> Option<i32> {
        let may_guess = !node.is_principal() && !is_proved(node.beta);
        let margin = |fixed: i32, per_ply: i32| fixed + per_ply * node.depth / PLY;
        if may_guess && estimate - margin(FUTILITY_MARGIN, FUTILITY_PER_PLY) >= node.beta {
            return Some(estimate);
        }
        if !was_searched && let Some(win) = self.win_by_fours(LEAF_FOURS) {
            let score = WIN - node.ply - win.plies;
            if score > node.alpha {
                self.remember(Node { beta: score, ..node }, score, Some(win.cell));
                return Some(score);
            }
        }
        (may_guess && estimate + margin(RAZOR_MARGIN, RAZOR_PER_PLY) <= node.alpha)
            .then_some(estimate)
    }

    fn try_moves(
        &mut self,
        mut node: Node,
        moves: &mut Moves,
        estimate: i32,
    ) -> (i32, Option<Cell>) {
        let is_forced = moves.others_lose_in.is_some();
        let cost = if is_forced { DEFENCE_COST } else { QUIET_COST };
        let depth = node.depth - cost - moves.doubt * DOUBT_COST_PER_NAT / LOGIT_ONE;
        let reductions = Reductions::new(node, estimate, is_forced);
        let most_surprise = reductions.surprise_for(depth + PRUNING_DEPTH);
        let mut best = moves.others_lose_in.map_or(-INFINITE, |plies| node.loss_in(plies));
        let mut best_cell = None;
        let mut tried = 0;
        let weakest = self.position.weakest_start(node.plies_to_win());
        // While every move so far loses, none may be skipped: that is what makes a loss proved.
        while let Some(next) =
            self.next_move(moves, if is_loss(best) { i32::MAX } else { most_surprise })
        {
            if !self.position.makes(self.position.side(), next.cell, weakest) {
                best = best.max(node.alpha);
                continue;
            }
            let is_four = self.position.makes(self.position.side(), next.cell, Threat::Four);
            let depth = depth + i32::from(is_four) * FOUR_EXTENSION;
            let lateness = tried.min(LATEST_MOVE) * REDUCTION_PER_MOVE;
            let reduction = (tried > 0).then(|| reductions.of(next.surprise) + lateness);
            let score = self.search_move(next.cell, node, depth, reduction);
            if self.is_stopped {
                return (0, None);
            }
            tried += 1;
            best = best.max(score);
            if score >= node.beta {
                self.reward_last_move(moves, node.depth, node.ply);
                return (score, Some(next.cell));
            }
            if score > node.alpha {
                node.alpha = score;
                best_cell = Some(next.cell);
            }
            if is_win(node.alpha) && best_cell.is_some() && depth < 2 * PLY {
                break;
            }
        }
        // With only forbidden points left, the game is drawn.
        (if best == -INFINITE { 0 } else { best }, best_cell)
    }

    /// Searches one move: in full if it has no `reduction`, else first with a smaller effort.
    pub(super) fn search_move(
        &mut self,
        cell: Cell,
        node: Node,
        depth: i32,
        reduction: Option<i32>,
    ) -> i32 {
        if depth > 0 {
            self.shared.table.prefetch(self.position.key_after(cell));
        }
        let Some(reduction) = reduction else { return self.search_after(cell, node.child(depth)) };
        self.play(cell);
        let mut score = -self.search(Node { expects_cut: true, ..node.scout(depth - reduction) });
        let is_open = |score| score > node.alpha && !is_win(score);
        if is_open(score) && reduction > 0 && depth > 0 && !self.is_stopped {
            score = -self.search(node.scout(depth));
        }
        if score > node.alpha && score < node.beta && !self.is_stopped {
            let exact = -self.search(node.child(depth));
            score = if is_win(score) { score.max(exact) } else { exact };
        }
        self.position.undo();
        score
    }

    fn search_after(&mut self, cell: Cell, child: Node) -> i32 {
        self.play(cell);
        let score = -self.search(child);
        self.position.undo();
        score
    }

    fn remember(&self, node: Node, score: i32, best: Option<Cell>) {
        let bound = match score {
            _ if self.is_stopped => return,
            _ if score >= node.beta => Bound::AtLeast,
            _ if score <= node.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let entry = Entry { score: further(score, -node.ply), depth: node.depth, best, bound };
        self.shared.table.put(self.position.key(), entry);
    }
}

/// The evaluation, unless an earlier search has shown it to be wrong.
fn estimate(evaluation: i32, known: Option<Entry>) -> i32 {
    known
        .filter(|entry| !is_proved(entry.score))
        .filter(|entry| entry.is_at_least(evaluation) || entry.is_at_most(evaluation))
        .map_or(evaluation, |entry| entry.score)
}

/// What the table knows, if that answers the node. A proof holds at any depth.
fn settled_score(entry: Entry, node: Node) -> Option<i32> {
    let is_deep_enough = entry.depth >= node.depth && !node.is_principal();
    let cuts = entry.is_at_least(node.beta) && (is_deep_enough || is_win(entry.score));
    let fails = entry.is_at_most(node.alpha) && (is_deep_enough || is_loss(entry.score));
    let is_inside = node.alpha < entry.score && entry.score < node.beta;
    let is_proof = is_win(entry.score) && entry.bound != Bound::AtMost
        || is_loss(entry.score) && entry.bound != Bound::AtLeast;
    (cuts || fails || is_inside && is_proof && entry.depth >= node.depth).then_some(entry.score)
}
