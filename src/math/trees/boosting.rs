//! Gradient boosting for squared error: from the mean, each round adds part of a tree that is
//! fitted to the residuals.

use super::cut::pooled;
use super::line::partial_sums;
use super::tree::Tree;
use crate::polynomial::Sample;

pub struct Boosting {
    pub start: f64,
    pub rate: f64,
    pub trees: Vec<Tree>,
    depth: usize,
    /// The sample, with what is still unexplained as its y.
    residuals: Sample,
}

impl Boosting {
    /// The sample is not empty.
    pub fn new(mut sample: Sample, rounds: usize, rate: f64, depth: usize) -> Self {
        let (_, start) = pooled(&sample.count, &sample.mean);
        sample.mean.iter_mut().for_each(|y| *y -= start);
        let mut boosting = Self {
            start,
            rate,
            trees: Vec::with_capacity(rounds),
            depth,
            residuals: sample,
        };
        (0..rounds).for_each(|_| boosting.add_round());
        boosting
    }

    /// The tree of the round after the last.
    pub fn next_tree(&self) -> Tree {
        Tree::on_line(&self.residuals, self.depth)
    }

    fn add_round(&mut self) {
        let tree = self.next_tree();
        let Sample { x, mean, .. } = &mut self.residuals;
        let mut group = 0;
        tree.visit_leaves(self.depth, &mut |leaf| {
            while group < x.len() && x[group] <= leaf.to {
                mean[group] -= self.rate * leaf.mean;
                group += 1;
            }
        });
        self.trees.push(tree);
    }

    /// For each of the increasing `rounds`, the fit at each x after that many.
    pub fn values(&self, rounds: &[usize], x: &[f64]) -> Vec<Vec<f64>> {
        let mut values = partial_sums(&self.trees, rounds, 0.0, x);
        for value in values.iter_mut().flatten() {
            *value = self.start + self.rate * *value;
        }
        values
    }
}
