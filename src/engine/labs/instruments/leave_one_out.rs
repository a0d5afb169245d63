//! Training error, and the error when each row is left out, or each x with all its rows.

use super::scores::Score;
use crate::job::{Step, Task};
use crate::labs::models::{Family, LeaveOut};
use overfit_math::folds::kept_rows;
use overfit_math::polynomial::{Points, Residuals};
use overfit_math::stats::{mean, variance};
use std::rc::Rc;

const ROWS_PER_SLICE: usize = 256;
/// With fewer distinct x, leaving one out leaves no shape to fit.
const FEWEST_X: usize = 3;

/// Whether a row that is left out may leave a twin at the same x behind, and so flatter a wild curve.
pub(super) fn has_repeats(points: &Points) -> bool {
    (FEWEST_X..points.len()).contains(&points.distinct_x().len())
}

/// A score for each member of the family, with only these errors filled in.
pub fn leave_one_out(points: Rc<Points>, family: Family, keeps_losses: bool) -> Task<Vec<Score>> {
    Task::later(move || {
        let shortcut = family.model.estimator().leave_out(&points, &family.stages);
        let groups = if has_repeats(&points) {
            points.groups()
        } else {
            Vec::new()
        };
        let sums = Sums {
            losses_by_x: vec![0.0; if keeps_losses { groups.len() } else { 0 }],
            ..Sums::default()
        };
        let mut pass = Pass {
            sums: vec![sums; family.stages.len()],
            groups,
            source: shortcut.unwrap_or_else(|| Box::new(Refits::new(&points, family))),
            points,
            keeps_losses,
            has_refitted: false,
            done: 0,
        };
        Task::in_slices(move || pass.advance())
    })
}

/// Goes through the rows, and then through the groups of rows with one x.
struct Pass {
    points: Rc<Points>,
    source: Box<dyn LeaveOut>,
    /// Empty where no x repeats.
    groups: Vec<Vec<usize>>,
    keeps_losses: bool,
    has_refitted: bool,
    done: usize,
    sums: Vec<Sums>,
}

/// Of squared errors.
#[derive(Clone, Default)]
struct Sums {
    train: f64,
    loo: f64,
    loo_x: f64,
    /// These two are empty unless they are wanted.
    losses: Vec<f64>,
    losses_by_x: Vec<f64>,
}

impl Sums {
    /// `loss` is the mean over the `rows` at one x.
    fn add_x(&mut self, group: usize, rows: usize, loss: f64) {
        self.loo_x += rows as f64 * loss;
        if let Some(kept) = self.losses_by_x.get_mut(group) {
            *kept = loss;
        }
    }
}

impl Pass {
    fn advance(&mut self) -> Step<Vec<Score>> {
        let rows = self.points.len();
        let all = rows + self.groups.len();
        for item in (self.done..all).take(ROWS_PER_SLICE) {
            self.done += 1;
            let was_slow = match item.checked_sub(rows) {
                None => self.add_row(item),
                Some(group) => self.add_group(group),
            };
            if was_slow {
                break;
            }
        }
        match self.done == all {
            true => Step::Done(self.sums.iter().map(|sums| self.score(sums)).collect()),
            false => Step::At(self.done as f64 / all as f64),
        }
    }

    fn add_row(&mut self, row: usize) -> bool {
        let Residuals {
            train,
            held_out,
            refitted,
        } = self.source.row(row);
        let (group, _) = self.points.row(row);
        let is_alone = self.groups.get(group).is_some_and(|rows| rows.len() == 1);
        for ((sums, train), held_out) in self.sums.iter_mut().zip(train).zip(held_out) {
            let loss = held_out * held_out;
            sums.train += train * train;
            sums.loo += loss;
            if is_alone {
                sums.add_x(group, 1, loss);
            }
            sums.losses.extend(self.keeps_losses.then_some(loss));
        }
        self.has_refitted |= refitted;
        refitted
    }

    fn add_group(&mut self, group: usize) -> bool {
        let y = Vec::from_iter(self.groups[group].iter().map(|&row| self.points.row(row).1));
        if y.len() > 1 {
            for (sums, miss) in self.sums.iter_mut().zip(self.source.without_x(group)) {
                sums.add_x(group, y.len(), variance(&y) + miss * miss);
            }
        }
        y.len() > 1 && self.has_refitted
    }

    fn score(&self, sums: &Sums) -> Score {
        let rmse = |sum: f64| (sum / self.points.len() as f64).sqrt();
        Score {
            train: rmse(sums.train),
            loo: rmse(sums.loo),
            loo_x: (!self.groups.is_empty()).then(|| rmse(sums.loo_x)),
            freedom: self.source.freedom(),
            is_stand_in: self.source.is_stand_in(),
            losses: sums.losses[..].into(),
            losses_by_x: sums.losses_by_x[..].into(),
            ..Score::unknown()
        }
    }
}

/// For a model with no shortcut.
struct Refits {
    points: Rc<Points>,
    family: Family,
    /// For each member, its fit to all the rows at each distinct x.
    fitted: Vec<Vec<f64>>,
}

impl Refits {
    fn new(points: &Rc<Points>, family: Family) -> Self {
        let fitted = family.fit_all(points)(points.distinct_x());
        Self {
            points: points.clone(),
            family,
            fitted,
        }
    }

    /// For each member, `y` less its prediction at the x of `rows` when they are left out.
    fn misses(&self, rows: &[usize], y: f64) -> Vec<f64> {
        let refit = self
            .family
            .fit(&self.points, &kept_rows(rows, self.points.len()));
        refit(&[self.points.point(rows[0]).0])
            .iter()
            .map(|values| y - values[0])
            .collect()
    }
}

impl LeaveOut for Refits {
    fn row(&self, row: usize) -> Residuals {
        let (group, y) = self.points.row(row);
        Residuals {
            train: self.fitted.iter().map(|values| y - values[group]).collect(),
            held_out: self.misses(&[row], y),
            refitted: true,
        }
    }

    fn without_x(&self, group: usize) -> Vec<f64> {
        let all = (0..self.points.len()).map(|row| (row, self.points.row(row)));
        let (rows, y): (Vec<usize>, Vec<f64>) = all
            .filter(|(_, at)| at.0 == group)
            .map(|(row, at)| (row, at.1))
            .unzip();
        self.misses(&rows, mean(&y))
    }
}
