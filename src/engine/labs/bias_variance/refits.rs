//! Fits a family of models to one redrawn data set after another, and tallies how the fits vary.

use super::tally::{Parts, Tally};
use crate::data::Dataset;
use crate::figure::Values;
use crate::job::{Each, Task};
use crate::labs::common::known_truth::{TrueRisk, average_over};
use crate::labs::instruments::{Score, bootstrap, leave_one_out};
use crate::labs::models::Family;
use overfit_math::gauss_legendre::UniformAverage;
use overfit_math::polynomial::Points;
use overfit_math::random::Stream;
use overfit_math::stats::{extent, mean, mean_squared_error};
use std::cell::RefCell;
use std::rc::Rc;

/// Drawn anew for each data set.
const TEST_POINTS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Redraw {
    /// From the source itself.
    Fresh,
    /// Rows with replacement.
    Rows,
    /// The fit, plus its residuals drawn with replacement.
    Residuals,
}

/// The data that are redrawn, and where fits are compared.
pub struct Subject {
    data: Rc<Dataset>,
    points: Rc<Points>,
    risk: Option<TrueRisk>,
    average: UniformAverage,
    /// Where to keep each fit's curve, if they are drawn.
    grid: Option<Values>,
    seed: u32,
}

/// What one more data set has brought.
pub struct Refit {
    /// For each member of the family, from this data set and those before it.
    pub parts: Vec<Parts>,
    /// The first member's, on the grid.
    pub curve: Option<Values>,
    /// The same for noiseless y, if the fit is linear. Evenly spaced data sets share one.
    pub noiseless: Option<Values>,
}

impl Subject {
    pub fn new(data: &Rc<Dataset>, is_smooth: bool, grid: Option<Values>, seed: u32) -> Self {
        let risk = data
            .source
            .clone()
            .map(|source| TrueRisk::new(source, is_smooth));
        let (low, high) = extent(data.x.iter().copied()).unwrap_or_default();
        let average = risk.as_ref().map_or_else(
            || average_over(low, high, is_smooth),
            |risk| risk.average.clone(),
        );
        Self {
            data: data.clone(),
            points: Rc::new(Points::new(&data.x, &data.y)),
            risk,
            average,
            grid,
            seed,
        }
    }

    fn on_grid(&self, fit: &dyn Fn(&[f64]) -> Vec<Vec<f64>>) -> Option<Values> {
        self.grid
            .as_ref()
            .map(|grid| fit(grid).swap_remove(0).into())
    }

    /// For a bootstrap, which can tell only the variance.
    fn tally(&self, tallies: &mut [Tally], fit: &dyn Fn(&[f64]) -> Vec<Vec<f64>>) -> Refit {
        let add = |(tally, curve): (&mut Tally, Vec<f64>)| tally.add_fit(&curve, &self.average);
        let parts = tallies
            .iter_mut()
            .zip(fit(&self.average.x))
            .map(add)
            .collect();
        Refit {
            parts,
            curve: self.on_grid(fit),
            noiseless: None,
        }
    }

    fn fit_fresh(&self, family: &Family, tallies: &mut [Tally], replicate: usize) -> Refit {
        let risk = self
            .risk
            .as_ref()
            .expect("only synthetic data are drawn afresh");
        let source = &risk.source;
        let fresh = source.draw(self.data.len(), self.seed, replicate);
        let mut noiseless = None;
        if family.model.kind.is_linear && (replicate == 0 || !source.evenly_spaced) {
            let fit = family.fit_all(&Points::new(&fresh.x, &source.truth.values(&fresh.x)));
            tallies
                .iter_mut()
                .zip(fit(risk.nodes()))
                .for_each(|(tally, curve)| tally.add_noiseless(&curve));
            noiseless = self.on_grid(&fit);
        }
        let mut stream = Stream::new(self.seed, "test points", replicate);
        let (from, to) = source.truth.range();
        let x: Vec<f64> = (0..TEST_POINTS).map(|_| stream.uniform(from, to)).collect();
        let y: Vec<f64> = x.iter().map(|&x| source.observe(x, &mut stream)).collect();
        let fit = family.fit_all(&Points::new(&fresh.x, &fresh.y));
        let (curves, on_own, on_new) = (fit(risk.nodes()), fit(&fresh.x), fit(&x));
        let add = |(member, tally): (usize, &mut Tally)| {
            let train = mean_squared_error(&on_own[member], &fresh.y);
            tally.add_fresh_fit(
                &curves[member],
                train,
                mean_squared_error(&on_new[member], &y),
                risk,
            )
        };
        Refit {
            parts: tallies.iter_mut().enumerate().map(add).collect(),
            curve: self.on_grid(&fit),
            noiseless,
        }
    }

    fn fit_residuals(
        &self,
        family: &Family,
        tallies: &mut [Tally],
        starts: &[Start],
        replicate: usize,
    ) -> Refit {
        let refit = |(member, start): (usize, &Start)| {
            let mut stream = Stream::new(self.seed, "residual bootstrap", replicate);
            // A fit through every point leaves no residuals, and so no estimate.
            let mut draw = || {
                start
                    .residuals
                    .get(stream.index(start.residuals.len()))
                    .unwrap_or(&f64::NAN)
            };
            let y: Vec<f64> = start.fitted.iter().map(|fitted| fitted + draw()).collect();
            family
                .member(member)
                .fit_all(&Points::new(&self.data.x, &y))
        };
        let fits = Vec::from_iter(starts.iter().enumerate().map(refit));
        self.tally(tallies, &|x| fits.iter().map(|fit| fit.values(x)).collect())
    }
}

/// What the residual bootstrap of one model starts from.
struct Start {
    fitted: Vec<f64>,
    residuals: Vec<f64>,
}

impl Start {
    /// A fit leans towards its own points, so each residual is enlarged to the geometric mean of itself
    /// and its leave-one-out residual. For a linear fit, that divides it by sqrt(1 - leverage).
    fn new(y: &[f64], fitted: Vec<f64>, score: &Score) -> Self {
        let enlarged = |((y, fitted), loss): ((&f64, &f64), &f64)| {
            let (residual, left_out) = (y - fitted, loss.sqrt());
            (residual.abs() >= 1e-9 * left_out)
                .then(|| (residual.abs() * left_out).sqrt().copysign(residual))
        };
        let mut residuals = Vec::from_iter(
            y.iter()
                .zip(&fitted)
                .zip(&*score.losses)
                .filter_map(enlarged),
        );
        let centre = mean(&residuals);
        residuals
            .iter_mut()
            .for_each(|residual| *residual -= centre);
        Self { fitted, residuals }
    }
}

/// Data set k is the same whatever the count, which starts at 0.
pub fn refits(subject: &Rc<Subject>, family: Family, redraw: Redraw) -> Each<Refit> {
    let subject = subject.clone();
    let mut tallies = vec![Tally::default(); family.stages.len()];
    match redraw {
        Redraw::Fresh => Each::new(0, move |replicate| {
            Task::ready(subject.fit_fresh(&family, &mut tallies, replicate))
        }),
        Redraw::Rows => bootstrap(subject.seed, subject.points.len(), move |rows| {
            Task::ready(subject.tally(&mut tallies, &family.fit(&subject.points, &rows)))
        }),
        Redraw::Residuals => {
            let starts = Rc::new(starts(subject.clone(), family.clone()));
            let shared = Rc::new((subject, family, RefCell::new(tallies)));
            Each::new(0, move |replicate| {
                let (starts, shared) = (starts.clone(), shared.clone());
                Task::waiting_for(starts.clone()).map(move |()| {
                    let (subject, family, tallies) = &*shared;
                    subject.fit_residuals(
                        family,
                        &mut tallies.borrow_mut(),
                        starts.finish(),
                        replicate,
                    )
                })
            })
        }
    }
}

fn starts(subject: Rc<Subject>, family: Family) -> Task<Vec<Start>> {
    leave_one_out(subject.points.clone(), family.clone(), true).map(move |scores| {
        let fitted = family.fit_all(&subject.points)(&subject.data.x);
        let start = |(fitted, score)| Start::new(&subject.data.y, fitted, score);
        fitted.into_iter().zip(&scores).map(start).collect()
    })
}
