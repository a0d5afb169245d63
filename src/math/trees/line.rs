//! Regression trees on one input, where a node is a range of the sorted rows and a tree is a staircase.

use super::cut::{best_cut, pooled};
use super::tree::Tree;
use crate::polynomial::Sample;
use crate::stats::ascending_order;

/// One step of the staircase.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub node: usize,
    /// It holds the x above `from` and up to `to`. The outermost ends are infinite.
    pub from: f64,
    pub to: f64,
    pub mean: f64,
}

impl Tree {
    /// The sample is not empty.
    pub fn on_line(sample: &Sample, depth: usize) -> Self {
        let nodes = Vec::with_capacity(2 * sample.x.len().min(1 << depth));
        let mut tree = Self { nodes };
        tree.grow(&sample.x, &sample.count, &sample.mean, depth);
        tree
    }

    fn grow(&mut self, x: &[f64], counts: &[f64], means: &[f64], depth: usize) {
        let whole = pooled(counts, means);
        let node = self.push(whole.1);
        // Means that differ only by rounding depend on the order of the rows.
        let rounding = whole.0 * (16.0 * f64::EPSILON * whole.1).powi(2);
        if depth > 0
            && let Some(cut) = best_cut(counts, means, whole).filter(|cut| cut.gain > rounding)
        {
            let at = cut.left;
            self.grow(&x[..at], &counts[..at], &means[..at], depth - 1);
            self.split(node, 0, [x[at - 1], x[at]]);
            self.grow(&x[at..], &counts[at..], &means[at..], depth - 1);
        }
    }

    /// Visits the leaves from left to right, of the tree as it was at `depth`.
    pub fn visit_leaves(&self, depth: usize, visit: &mut impl FnMut(Leaf)) {
        self.visit_under(0, depth, [f64::NEG_INFINITY, f64::INFINITY], visit);
    }

    fn visit_under(
        &self,
        node: usize,
        depth: usize,
        [from, to]: [f64; 2],
        visit: &mut impl FnMut(Leaf),
    ) {
        match self.nodes[node].split.filter(|_| depth > 0) {
            Some(split) => {
                self.visit_under(node + 1, depth - 1, [from, split.threshold], visit);
                self.visit_under(split.right, depth - 1, [split.threshold, to], visit);
            }
            None => visit(Leaf {
                node,
                from,
                to,
                mean: self.nodes[node].mean,
            }),
        }
    }

    pub fn leaves(&self, depth: usize) -> Vec<Leaf> {
        let mut leaves = Vec::with_capacity(self.nodes.len().div_ceil(2));
        self.visit_leaves(depth, &mut |leaf| leaves.push(leaf));
        leaves
    }

    /// A deep tree holds every shallower one, so any `depth` up to its own can be asked for.
    pub fn values(&self, depth: usize, x: &[f64]) -> Vec<f64> {
        let leaves = self.leaves(depth);
        let mut leaf = leaves[0];
        let at = |&x: &f64| {
            // On a grid, most x share the leaf of the one before.
            if x <= leaf.from || x > leaf.to {
                leaf = leaves[leaves.partition_point(|leaf| leaf.to < x)];
            }
            if x.is_nan() { x } else { leaf.mean }
        };
        x.iter().map(at).collect()
    }
}

/// For each of the increasing `counts`, the sum of that many trees at each x, with `origin` taken
/// from each tree. Only the jumps are added, so a tree costs no more on a fine grid.
pub(super) fn partial_sums(
    trees: &[Tree],
    counts: &[usize],
    origin: f64,
    x: &[f64],
) -> Vec<Vec<f64>> {
    let mut order = ascending_order(x);
    order.retain(|&place| !x[place].is_nan());
    let sorted: Vec<f64> = order.iter().map(|&place| x[place]).collect();
    let mut jumps = vec![0.0; sorted.len() + 1];
    let mut added = 0;
    let sum_of_first = |&count: &usize| {
        for tree in &trees[added..count] {
            let mut level = origin;
            tree.visit_leaves(usize::MAX, &mut |leaf| {
                jumps[sorted.partition_point(|&x| x <= leaf.from)] += leaf.mean - level;
                level = leaf.mean;
            });
        }
        added = count;
        let mut sums = vec![f64::NAN; x.len()];
        let mut sum = 0.0;
        for (&place, jump) in order.iter().zip(&jumps) {
            sum += jump;
            sums[place] = sum;
        }
        sums
    };
    counts.iter().map(sum_of_first).collect()
}
