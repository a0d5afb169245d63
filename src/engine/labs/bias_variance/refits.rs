//! Fits models to one redrawn data set after another, and tallies how the fits vary.

use super::tally::{Parts, Tally};
use crate::data::Dataset;
use crate::figure::Values;
use crate::labs::common::Family;
use crate::labs::common::known_truth::TrueRisk;
use overfit_math::gauss_legendre::UniformAverage;
use overfit_math::polynomial::{Points, Polynomial};
use overfit_math::random::{Stream, resample};
use overfit_math::stats::{extent, mean, mean_squared_error};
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

/// Which models are refitted, to data sets like which.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub data: Rc<Dataset>,
    pub families: Vec<Family>,
    /// Where to keep each fit's curve, if they are drawn.
    pub grid: Option<Values>,
    pub seed: u32,
}

pub struct Refits {
    pub redraw: Redraw,
    /// How many data sets count. More may be in, since data set k is the same whatever this is.
    pub wanted: usize,
    /// Each fit on the grid.
    curves: Vec<Values>,
    /// The same for noiseless y. Evenly spaced data sets share one.
    noiseless_curves: Vec<Values>,
    subject: Subject,
    points: Points,
    risk: Option<TrueRisk>,
    average: UniformAverage,
    /// By family, then by degree.
    tallies: Vec<Vec<Tally>>,
    slices: usize,
}

impl Refits {
    pub fn new(subject: &Subject, redraw: Redraw) -> Self {
        let data = &subject.data;
        let risk = data.source.clone().map(TrueRisk::new);
        let (low, high) = extent(data.x.iter().copied()).unwrap_or_default();
        let average = match &risk {
            Some(risk) => risk.average.clone(),
            None => UniformAverage::over(low, high),
        };
        let noise = data
            .source
            .as_ref()
            .map_or(f64::NAN, |source| source.noise.powi(2));
        let tallies = |family: &Family| vec![Tally::new(noise); family.size()];
        Self {
            redraw,
            wanted: 0,
            curves: Vec::new(),
            noiseless_curves: Vec::new(),
            subject: subject.clone(),
            points: Points::new(&data.x, &data.y),
            risk,
            average,
            tallies: subject.families.iter().map(tallies).collect(),
            slices: 0,
        }
    }

    pub fn progress(&self) -> f64 {
        let needed = self.wanted * self.tallies.len();
        if self.slices < needed {
            self.slices as f64 / needed as f64
        } else {
            1.0
        }
    }

    /// Fits one family to one data set.
    pub fn advance(&mut self) {
        let replicate = self.slices / self.tallies.len();
        let index = self.slices % self.tallies.len();
        let fits = match self.redraw {
            Redraw::Fresh => self.fit_fresh(index, replicate),
            Redraw::Rows => self.fit_rows(index, replicate),
            Redraw::Residuals => self.fit_residuals(index, replicate),
        };
        for (tally, fit) in self.tallies[index].iter_mut().zip(fits) {
            tally.add_fit(&fit, &self.average);
            if let Some(grid) = &self.subject.grid {
                self.curves.push(fit.values(grid).into());
            }
        }
        self.slices += 1;
    }

    fn fit_fresh(&mut self, index: usize, replicate: usize) -> Vec<Polynomial> {
        let Subject { data, seed, .. } = &self.subject;
        let risk = self
            .risk
            .as_ref()
            .expect("only synthetic data are drawn afresh");
        let source = &risk.source;
        let family = &self.subject.families[index];
        let fresh = source.draw(data.len(), *seed, replicate);
        if replicate == 0 || !source.evenly_spaced {
            let noiseless = Points::new(&fresh.x, &source.truth.values(&fresh.x));
            let fits = family.fit(&noiseless.all());
            for (tally, fit) in self.tallies[index].iter_mut().zip(fits) {
                tally.add_noiseless(&fit, risk);
                if let Some(grid) = &self.subject.grid {
                    self.noiseless_curves.push(fit.values(grid).into());
                }
            }
        }
        let mut stream = Stream::new(*seed, "test points", replicate);
        let (from, to) = source.truth.range();
        let x: Vec<f64> = (0..TEST_POINTS).map(|_| stream.uniform(from, to)).collect();
        let y: Vec<f64> = x.iter().map(|&x| source.observe(x, &mut stream)).collect();
        let fits = family.fit(&Points::new(&fresh.x, &fresh.y).all());
        for (tally, fit) in self.tallies[index].iter_mut().zip(&fits) {
            tally.add_test_error(mean_squared_error(&fit.values(&x), &y));
        }
        fits
    }

    fn fit_rows(&self, index: usize, replicate: usize) -> Vec<Polynomial> {
        let rows = resample(self.subject.seed, replicate, self.points.len());
        self.subject.families[index].fit(&self.points.sample(&rows))
    }

    fn fit_residuals(&mut self, index: usize, replicate: usize) -> Vec<Polynomial> {
        if replicate == 0 {
            self.collect_residuals(index);
        }
        let family = &self.subject.families[index];
        let refit = |(degree, tally): (usize, &Tally)| {
            let mut stream = Stream::new(self.subject.seed, "residual bootstrap", replicate);
            // A fit through every point leaves no residuals, and so no estimate.
            let mut draw = || {
                let drawn = tally.residuals.get(stream.index(tally.residuals.len()));
                drawn.unwrap_or(&f64::NAN)
            };
            let y: Vec<f64> = tally.fitted.iter().map(|fitted| fitted + draw()).collect();
            let points = Points::new(&self.subject.data.x, &y);
            points.all().fit(degree, family.penalty)
        };
        let degrees = family.degrees.clone();
        degrees.zip(&self.tallies[index]).map(refit).collect()
    }

    /// A fit leans towards its own points, so each residual is divided by sqrt(1 - leverage).
    fn collect_residuals(&mut self, index: usize) {
        let data = &self.subject.data;
        let family = &self.subject.families[index];
        let tallies = &mut self.tallies[index];
        let fits = family.factorise(&self.points.all());
        for (&x, y) in data.x.iter().zip(&*data.y) {
            let by_degree = &fits.by_degree(x)[family.degrees.clone()];
            for (tally, &(fitted, leverage)) in tallies.iter_mut().zip(by_degree) {
                tally.fitted.push(fitted);
                if leverage < 1.0 - 1e-9 {
                    tally.residuals.push((y - fitted) / (1.0 - leverage).sqrt());
                }
            }
        }
        for tally in tallies {
            let centre = mean(&tally.residuals);
            for residual in &mut tally.residuals {
                *residual -= centre;
            }
        }
    }

    pub fn curves(&self) -> &[Values] {
        &self.curves[..self.wanted.min(self.curves.len())]
    }

    pub fn noiseless_curves(&self) -> &[Values] {
        &self.noiseless_curves[..self.wanted.min(self.noiseless_curves.len())]
    }

    /// For each model, from the data sets so far.
    pub fn parts(&self) -> Vec<Parts> {
        let parts = |tally: &Tally| tally.parts(self.wanted);
        self.tallies.iter().flatten().map(parts).collect()
    }

    /// The first model's parts, once every data set is in.
    pub fn finished(&self) -> Option<Parts> {
        (self.progress() >= 1.0).then(|| self.parts()[0])
    }
}
