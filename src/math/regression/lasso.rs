//! Minimises |y - Xw|^2 + alpha * sum of |w_j| for every alpha at once, by following the weights from
//! kink to kink. `design::LassoPath` does so for powers of z, which need 106 bits and rotate every column
//! at every kink. With hundreds of inputs that would take minutes, so here only the active ones are
//! factorised, and each of the others costs one dot product.

use super::standardised::Standardised;
use super::{Path, Solver, normalise, project_out};
use crate::vector::{add_scaled, combine, dot, norm};

/// Paths have two or three. Only rounding on degenerate data could cycle for longer.
const MOST_KINKS_PER_INPUT: usize = 50;
/// A smaller correlation with the residual is rounding.
const UNCORRELATED: f64 = 1e-12;
/// An input this close to the span of the active ones is a copy of them.
const DEPENDENT: f64 = 1e-9;
/// Levels this close are equal, and the earlier input goes first.
const TIE: f64 = 1e-11;

/// A level is alpha / 2. With Q R as the active inputs, their weights solve
/// R w = `projections` - level * `pull`.
pub struct Lasso {
    rows: Standardised,
    /// Each input with a weight, and that weight's sign.
    active: Vec<(usize, f64)>,
    /// The columns of Q.
    basis: Vec<Vec<f64>>,
    /// The columns of R, down to the diagonal.
    triangle: Vec<Vec<f64>>,
    projections: Vec<f64>,
    pull: Vec<f64>,
    /// For each input that is not active, its product with the residual: at level 0, and per unit of level.
    products: Vec<Option<[f64; 2]>>,
    least_product: f64,
    path: LassoPath,
}

struct LassoPath {
    inputs: usize,
    /// At falling levels.
    kinks: Vec<Kink>,
}

struct Kink {
    level: f64,
    weights: Vec<(usize, f64)>,
}

enum Event {
    Join(usize, f64),
    /// A place in `active`.
    Leave(usize),
    End,
}

impl Lasso {
    pub fn new(rows: Standardised) -> Self {
        let product = |input: &Vec<f64>| Some([dot(input, &rows.target), 0.0]);
        Self {
            active: Vec::new(),
            basis: Vec::new(),
            triangle: Vec::new(),
            projections: Vec::new(),
            pull: Vec::new(),
            products: rows.inputs.iter().map(product).collect(),
            least_product: UNCORRELATED * rows.input_length() * norm(&rows.target),
            path: LassoPath {
                inputs: rows.inputs.len(),
                kinks: Vec::new(),
            },
            rows,
        }
    }

    fn solve(&self, right: &[f64]) -> Vec<f64> {
        let mut solution = right.to_vec();
        for (k, column) in self.triangle.iter().enumerate().rev() {
            let known = solution[k] / column[k];
            solution[k] = known;
            add_scaled(&mut solution[..k], -known, column);
        }
        solution
    }

    /// The highest level at which a weight reaches 0, or a product catches up with the penalty.
    fn next_event(&self, unpenalised: &[f64], shrinkage: &[f64]) -> (f64, Event) {
        let leaving = (0..self.active.len())
            .filter(|&k| self.active[k].1 * unpenalised[k] < 0.0)
            .map(|k| (unpenalised[k] / shrinkage[k], Event::Leave(k)));
        let joining = self.products.iter().enumerate().filter_map(|(j, product)| {
            let [at_zero, slope] = product.filter(|[at, _]| at.abs() > self.least_product)?;
            let sign = at_zero.signum();
            Some((at_zero / (sign - slope), Event::Join(j, sign)))
        });
        let higher = |best: (f64, Event), next: (f64, Event)| match next.0 > (1.0 + TIE) * best.0 {
            true => next,
            false => best,
        };
        leaving.chain(joining).fold((0.0, Event::End), higher)
    }

    fn join(&mut self, j: usize, sign: f64) {
        let mut direction = self.rows.inputs[j].clone();
        let mut column = project_out(&mut direction, &self.basis);
        let length = normalise(&mut direction);
        if length <= DEPENDENT * self.rows.input_length() {
            self.products[j] = Some([0.0, dot(&column, &self.pull)]);
            return;
        }
        let pull = (sign - dot(&column, &self.pull)) / length;
        let projection = dot(&direction, &self.rows.target);
        self.products[j] = None;
        self.update_products(&direction, -projection, pull);
        column.push(length);
        self.active.push((j, sign));
        self.basis.push(direction);
        self.triangle.push(column);
        self.projections.push(projection);
        self.pull.push(pull);
    }

    /// Rotates until the last column of Q is the one that only this input needed, and drops that.
    fn leave(&mut self, place: usize) {
        let (j, sign) = self.active.remove(place);
        self.triangle.remove(place);
        let last = self.active.len();
        for k in place..last {
            let (above, below) = (self.triangle[k][k], self.triangle[k][k + 1]);
            let length = above.hypot(below);
            let (cosine, sine) = (above / length, below / length);
            let others = [&mut self.projections, &mut self.pull];
            for values in self.triangle[k..].iter_mut().chain(others) {
                let (above, below) = (values[k], values[k + 1]);
                values[k] = cosine * above + sine * below;
                values[k + 1] = cosine * below - sine * above;
            }
            self.triangle[k].pop();
            let (first, second) = self.basis.split_at_mut(k + 1);
            let earlier = first[k].clone();
            combine(&mut first[k], &second[0], |a, b| cosine * a + sine * b);
            combine(&mut second[0], &earlier, |b, a| cosine * b - sine * a);
        }
        let direction = self.basis.remove(last);
        let (projection, pull) = (self.projections.remove(last), self.pull.remove(last));
        self.products[j] = Some([0.0, sign]);
        self.update_products(&direction, projection, -pull);
    }

    /// For when the residual changes by `direction` times (`at_zero` + level * `slope`).
    fn update_products(&mut self, direction: &[f64], at_zero: f64, slope: f64) {
        for (product, input) in self.products.iter_mut().zip(&self.rows.inputs) {
            if let Some(product) = product {
                let along = dot(input, direction);
                product[0] += along * at_zero;
                product[1] += along * slope;
            }
        }
    }
}

impl Solver for Lasso {
    fn advance(&mut self) -> Option<f64> {
        let unpenalised = self.solve(&self.projections);
        let shrinkage = self.solve(&self.pull);
        let (level, event) = self.next_event(&unpenalised, &shrinkage);
        let kinks = &mut self.path.kinks;
        let level = kinks.last().map_or(level, |last| level.min(last.level));
        let weight = |k: usize| (self.active[k].0, unpenalised[k] - level * shrinkage[k]);
        let weights = (0..self.active.len())
            .filter(|&k| !matches!(event, Event::Leave(place) if place == k))
            .map(weight)
            .collect();
        kinks.push(Kink { level, weights });
        let (count, rank) = (kinks.len(), self.rows.greatest_rank());
        match event {
            Event::Join(j, sign) => self.join(j, sign),
            Event::Leave(place) => self.leave(place),
            Event::End => return None,
        }
        (count <= MOST_KINKS_PER_INPUT * self.path.inputs)
            .then(|| 1.0 - (-(count as f64) / rank as f64).exp())
    }

    fn into_path(self: Box<Self>) -> Box<dyn Path> {
        Box::new(self.path)
    }
}

impl Path for LassoPath {
    /// NaN beyond where a path was given up.
    fn weights(&self, alpha: f64) -> Vec<f64> {
        let level = alpha / 2.0;
        let passed = self.kinks.partition_point(|kink| kink.level > level);
        let Some(low) = self.kinks.get(passed) else {
            return vec![f64::NAN; self.inputs];
        };
        let mut weights = vec![0.0; self.inputs];
        if let Some(high) = self.kinks[..passed].last() {
            let share = (level - low.level) / (high.level - low.level);
            for (kink, share) in [(low, 1.0 - share), (high, share)] {
                for &(j, weight) in &kink.weights {
                    weights[j] += share * weight;
                }
            }
        }
        weights
    }
}
