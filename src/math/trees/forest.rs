//! The mean of trees on bootstrap resamples. With one input, that is plain bagging.

use super::line::partial_sums;
use super::tree::Tree;
use crate::folds::kept_rows;
use crate::polynomial::Points;

pub struct Forest {
    pub trees: Vec<Tree>,
}

impl Forest {
    /// A tree for each list of rows. There is at least one.
    pub fn new(points: &Points, resamples: impl Iterator<Item = Vec<usize>>, depth: usize) -> Self {
        let trees = resamples.map(|rows| Tree::on_line(&points.sample(&rows), depth));
        Self {
            trees: trees.collect(),
        }
    }

    /// For each of the increasing `counts`, the mean of that many trees at each x.
    pub fn means(&self, counts: &[usize], x: &[f64]) -> Vec<Vec<f64>> {
        let origin = self.trees[0].nodes[0].mean;
        let mut means = partial_sums(&self.trees, counts, origin, x);
        for (sums, &count) in means.iter_mut().zip(counts) {
            sums.iter_mut()
                .for_each(|sum| *sum = origin + *sum / count as f64);
        }
        means
    }

    /// The RMSE when each row is predicted by the trees whose resamples lack it. Rows that every
    /// tree drew do not count, so it is NaN if there are no others.
    pub fn out_of_bag_rmse(
        &self,
        points: &Points,
        resamples: impl Iterator<Item = Vec<usize>>,
    ) -> f64 {
        let mut misses = vec![(0.0, 0.0); points.len()];
        for (tree, drawn) in self.trees.iter().zip(resamples) {
            for row in kept_rows(&drawn, points.len()) {
                let (x, y) = points.point(row);
                misses[row].0 += tree.value(&[x]) - y;
                misses[row].1 += 1.0;
            }
        }
        misses.retain(|&(_, trees)| trees > 0.0);
        let squares = misses
            .iter()
            .map(|&(sum, trees): &(f64, f64)| (sum / trees).powi(2));
        (squares.sum::<f64>() / misses.len() as f64).sqrt()
    }
}
