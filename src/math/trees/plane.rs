//! Classification trees on two inputs. A leaf gives the share of class 1 among its rows.

use super::cut::{Cut, best_cut, pooled};
use super::tree::Tree;
use crate::random::Stream;
use crate::sorting::sorted_by;

/// Points with classes, sorted once for all the trees that are grown on them.
pub struct PlaneRows {
    points: Vec<[f64; 2]>,
    classes: Vec<bool>,
    /// The rows in order of each input.
    orders: [Vec<usize>; 2],
}

struct Growth<'a> {
    rows: &'a PlaneRows,
    counts: Vec<f64>,
    draws: Option<&'a mut Stream>,
    tree: Tree,
}

/// A node's best cut along one input.
struct Candidate {
    input: usize,
    cut: Cut,
    /// The values on either side of it.
    between: [f64; 2],
}

impl PlaneRows {
    pub fn new(points: &[[f64; 2]], classes: &[bool]) -> Self {
        let rows = Vec::from_iter(0..points.len());
        Self {
            orders: [0, 1].map(|input| sorted_by(&rows, |&row| points[row][input])),
            points: points.to_vec(),
            classes: classes.to_vec(),
        }
    }

    /// A row counts as often as it is listed, and some are. With `draws`, as in a forest, each split
    /// draws one input, and takes the other only if that one does not vary.
    pub fn tree(&self, rows: &[usize], depth: usize, draws: Option<&mut Stream>) -> Tree {
        let mut counts = vec![0.0; self.points.len()];
        rows.iter().for_each(|&row| counts[row] += 1.0);
        let mut orders = self.orders.clone();
        for order in &mut orders {
            order.retain(|&row| counts[row] > 0.0);
        }
        let tree = Tree { nodes: Vec::new() };
        let mut growth = Growth {
            rows: self,
            counts,
            draws,
            tree,
        };
        growth.grow(orders, depth);
        growth.tree
    }
}

impl Growth<'_> {
    fn grow(&mut self, orders: [Vec<usize>; 2], depth: usize) {
        let (count, ones) = self.tally(&orders[0]);
        let node = self.tree.push(ones / count);
        let is_mixed = 0.0 < ones && ones < count;
        if depth > 0
            && is_mixed
            && let Some(Candidate { input, between, .. }) = self.choose(&orders)
        {
            let goes_left = |&row: &usize| self.rows.points[row][input] <= between[0];
            let [first, second]: [(Vec<_>, Vec<_>); 2] =
                orders.map(|order| order.into_iter().partition(goes_left));
            self.grow([first.0, second.0], depth - 1);
            self.tree.split(node, input, between);
            self.grow([first.1, second.1], depth - 1);
        }
    }

    fn choose(&mut self, orders: &[Vec<usize>; 2]) -> Option<Candidate> {
        let drawn = self.draws.as_mut().map(|draws| draws.index(2));
        let along = |input: usize| self.candidate(input, &orders[input]);
        match drawn {
            Some(input) => along(input).or_else(|| along(1 - input)),
            None => {
                let first = along(0);
                let is_better =
                    |second: &Candidate| second.cut.beats(first.as_ref().map(|first| first.cut));
                along(1).filter(is_better).or(first)
            }
        }
    }

    fn candidate(&self, input: usize, order: &[usize]) -> Option<Candidate> {
        let value = |row: usize| self.rows.points[row][input];
        let groups = || order.chunk_by(|&a, &b| value(a) == value(b));
        let tallies = groups().map(|rows| self.tally(rows));
        let (counts, means): (Vec<f64>, Vec<f64>) =
            tallies.map(|(count, ones)| (count, ones / count)).unzip();
        let cut = best_cut(&counts, &means, pooled(&counts, &means))?;
        let left: usize = groups().take(cut.left).map(<[usize]>::len).sum();
        let between = [value(order[left - 1]), value(order[left])];
        Some(Candidate {
            input,
            cut,
            between,
        })
    }

    /// How many these rows count for, and how many of those are of class 1.
    fn tally(&self, rows: &[usize]) -> (f64, f64) {
        rows.iter().fold((0.0, 0.0), |(count, ones), &row| {
            let weight = self.counts[row];
            (
                count + weight,
                ones + weight * f64::from(self.rows.classes[row]),
            )
        })
    }
}
