//! The refits of the same models under each way of redrawing the data that a view needs.

use super::refits::{Redraw, Refits, Subject};
use super::tally::Parts;

#[derive(PartialEq)]
pub struct Plan {
    pub subject: Subject,
    pub redraws: Vec<Redraw>,
}

pub struct Study(Vec<Refits>);

impl Study {
    pub fn new(plan: &Plan) -> Self {
        let refits = |&redraw| Refits::new(&plan.subject, redraw);
        Self(plan.redraws.iter().map(refits).collect())
    }

    pub fn want(&mut self, fresh: usize, resamples: usize) {
        for refits in &mut self.0 {
            refits.wanted = match refits.redraw {
                Redraw::Fresh => fresh,
                Redraw::Rows | Redraw::Residuals => resamples,
            };
        }
    }

    pub fn progress(&self) -> f64 {
        self.0.iter().map(Refits::progress).sum::<f64>() / self.0.len() as f64
    }

    /// Takes the one furthest behind, so that the curves fill in together.
    pub fn advance(&mut self) {
        let all = self.0.iter_mut();
        if let Some(refits) = all.min_by(|a, b| a.progress().total_cmp(&b.progress())) {
            refits.advance();
        }
    }

    pub fn of(&self, redraw: Redraw) -> Option<&Refits> {
        self.0.iter().find(|refits| refits.redraw == redraw)
    }

    /// For each model, from the data sets so far.
    pub fn parts(&self, redraw: Redraw) -> Vec<Parts> {
        self.of(redraw).map(Refits::parts).unwrap_or_default()
    }

    /// The first model's parts, once every data set is in.
    pub fn finished(&self, redraw: Redraw) -> Option<Parts> {
        self.of(redraw)?.finished()
    }
}
