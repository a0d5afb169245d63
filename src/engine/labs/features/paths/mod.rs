//! The view of the weights and the errors against alpha.

mod figures;
mod files;
mod study;
mod verdict;

use super::settings::{ALPHA, FOLDS, JUNK, PENALTY, Penalty, alpha_suits_data};
use crate::data::MAX_INPUT_VALUES;
use crate::figure::Ink;
use crate::figure::number::latex;
use crate::job::Jobs;
use crate::labs::instruments::Sweep;
use crate::labs::instruments::error_plot::TRAIN;
use crate::labs::{Button, Context, Download, Readout, Run, Scene, Term, Warning};
use crate::settings::Slider;
use std::rc::Rc;
use study::{Fit, Problem, Study};
use verdict::Verdict;

pub struct Paths {
    study: Rc<Study>,
    sweep: Sweep,
    warnings: Vec<Warning>,
}

/// What is known so far of the fit at the slider's alpha.
struct Now {
    fit: Option<Fit>,
    cross_validated: Option<f64>,
}

impl Paths {
    pub fn new(context: &Context) -> Self {
        let (settings, data) = (&context.settings, &context.data);
        let stops = Slider::of(&ALPHA, settings)
            .expect("alpha has a slider")
            .stops;
        let sweep = Sweep::at(settings, ALPHA.key, stops.into());
        let asked = settings.get(&JUNK);
        let most = (MAX_INPUT_VALUES / data.len()).saturating_sub(data.input_count());
        let warnings = [
            (asked > most).then_some(Warning::TooMuchJunk { asked, most }),
            (!alpha_suits_data(settings)).then_some(Warning::TargetBeyondAlpha),
        ];
        let problem = Problem {
            data: data.clone(),
            junk: asked.min(most),
            penalty: settings.get(&PENALTY),
            folds: settings.get(&FOLDS),
            seed: context.seed(),
            alphas: sweep.places.clone(),
        };
        Self {
            study: context.cache.reuse(problem, Study::new),
            sweep,
            warnings: warnings.into_iter().flatten().collect(),
        }
    }

    fn now(&self) -> Now {
        Now {
            fit: self.study.fit(self.sweep.here),
            cross_validated: self.study.cross_validated(self.sweep.here),
        }
    }

    /// That of the least error, and that of the one-standard-error rule.
    fn chosen_alphas(&self) -> Option<[f64; 2]> {
        let choices = self.study.validation()?.choices();
        Some(choices.map_or([f64::NAN; 2], |places| {
            places.map(|place| self.sweep.places[place])
        }))
    }

    fn readouts(&self, now: &Now) -> Vec<Readout> {
        let fit = now.fit.as_ref();
        let nonzero = fit.map(|fit| count_nonzero(&fit.weights) as f64);
        let chosen = |which: usize| self.chosen_alphas().map(|alphas| alphas[which]);
        let [train_id, train_label] = TRAIN.readout;
        vec![
            Readout::awaiting(train_id, train_label, fit.map(|fit| fit.train)).ink(Ink::Train),
            Readout::awaiting("cv_rmse", "CV RMSE", now.cross_validated).ink(Ink::Test),
            Readout::awaiting("nonzero", "Inputs used", nonzero),
            Readout::awaiting("best_alpha", "Best alpha", chosen(0)),
            Readout::awaiting("one_se_alpha", "1-SE alpha", chosen(1)),
        ]
    }

    fn formula(&self) -> Vec<Term> {
        let Problem {
            data,
            junk,
            penalty,
            ..
        } = &self.study.problem;
        let inputs = data.input_count() + junk;
        let size = match penalty {
            Penalty::Ridge => "w_j^2",
            Penalty::Lasso => "|w_j|",
        };
        vec![
            Term::new(format!(
                r"f(x) = b + \sum_{{j=1}}^{{{inputs}}} w_j z_j,\quad"
            )),
            Term::new(r"\text{minimising} \sum_i (y_i - f(x_i))^2"),
            Term::new(format!(r"{{}} + {} \sum_j {size}", latex(self.sweep.here))),
        ]
    }
}

fn count_nonzero(weights: &[f64]) -> usize {
    weights.iter().filter(|&&weight| weight != 0.0).count()
}

impl Run for Paths {
    fn jobs(&self) -> Jobs<'_> {
        self.study.jobs()
    }

    fn scene(&self) -> Scene {
        let now = self.now();
        let choices = ["Best alpha", "1-SE alpha"]
            .into_iter()
            .zip(self.chosen_alphas().into_iter().flatten())
            .filter(|(_, alpha)| alpha.is_finite());
        Scene {
            figures: vec![figures::weights(self, &now), figures::errors(self, &now)],
            readouts: self.readouts(&now),
            formula: self.formula(),
            warnings: self.warnings.clone(),
            buttons: Vec::from_iter(
                choices.map(|(label, alpha)| Button::new(label, [ALPHA.to(alpha)])),
            ),
            data: Some(self.study.problem.data.clone()),
            ..Scene::new(Verdict::of(self, &now))
        }
    }

    fn downloads(&self) -> Vec<Download> {
        files::all(self).unwrap_or_default()
    }
}
