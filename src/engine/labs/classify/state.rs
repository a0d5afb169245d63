//! One run of the lab: the main fit first, and then all that is compared with it.

use super::bootstrap::{self, Bootstrap};
use super::errors::{Examiner, Score, train_error};
use super::figures::{self, Surface};
use super::formula::formula;
use super::learner::Learner;
use super::model::{Family, Model};
use super::places::Places;
use super::problem::{Problem, Sample};
use super::settings::BOOTSTRAPS;
use super::sweep::Sweep;
use super::verdict;
use crate::data_settings::labelled::{self, MOST_LABELLED_ROWS};
use crate::figure::Ink;
use crate::labs::common::subsample;
use crate::labs::{Button, Context, Readout, Run, Scene, Shared, Training, Warning};
use overfit_math::classification::Stage;
use std::cell::OnceCell;

/// A half-done logistic fit would flicker during a drag, and this many slices finish most.
const OPENING_SLICES: usize = 4;

struct Classify {
    problem: Shared<Problem>,
    sweep: Shared<Sweep>,
    bootstrap: Shared<Bootstrap>,
    bootstraps: usize,
    model: Model,
    learner: Learner,
    examiner: Examiner,
    /// Kept once they can change no more.
    final_surface: OnceCell<Surface>,
    final_score: OnceCell<Score>,
    warnings: Vec<Warning>,
}

pub fn start(context: &Context) -> Box<dyn Run> {
    let Context {
        settings, cache, ..
    } = context;
    let seed = context.seed();
    let (data, subsampled) = subsample(&context.data, MOST_LABELLED_ROWS, seed);
    let mut warnings = Vec::from_iter(subsampled);
    let mut model = Model::of(settings);
    if model.family == Family::Neighbours && model.size > data.len() {
        warnings.push(Warning::TooFewNeighbours {
            asked: model.size,
            rows: data.len(),
        });
        model.size = data.len();
    }
    let population = labelled::population(settings);
    let shared = cache.reuse(
        Sample {
            data,
            population,
            seed,
        },
        Problem::new,
    );
    let problem = shared.borrow();
    let mut learner = Learner::on_all_rows(&problem, model);
    if learner.training().is_none() {
        (0..OPENING_SLICES).for_each(|_| learner.advance());
    }
    Box::new(Classify {
        problem: shared.clone(),
        sweep: cache.reuse((shared.clone(), model.family), |(problem, family)| {
            Sweep::new(&problem.borrow(), *family)
        }),
        bootstrap: cache.reuse((shared.clone(), model), |_| Bootstrap::default()),
        bootstraps: settings.get(&BOOTSTRAPS),
        model,
        learner,
        examiner: Examiner::new(&problem, model),
        final_surface: OnceCell::new(),
        final_score: OnceCell::new(),
        warnings,
    })
}

impl Classify {
    fn is_fitting(&self) -> bool {
        self.learner.stage() == Some(Stage::Fitting)
    }

    /// Nearest neighbours can answer only where the points have been ranked.
    fn is_ready(&self, places: &Places) -> bool {
        self.model.family != Family::Neighbours || places.is_ranked()
    }

    fn unready<'a>(&self, problem: &'a Problem) -> Option<&'a Places> {
        let in_turn = [
            Some(&problem.coarse.places),
            problem.unranked_checks(),
            Some(&problem.fine.places),
        ];
        in_turn
            .into_iter()
            .flatten()
            .find(|places| !self.is_ready(places))
    }

    fn surface(&self, problem: &Problem) -> Surface {
        let on = |sheet| Surface::new(&problem.plane, sheet, &self.learner);
        if self.learner.is_done() && self.is_ready(&problem.fine.places) {
            self.final_surface.get_or_init(|| on(&problem.fine)).clone()
        } else if self.is_ready(&problem.coarse.places) {
            on(&problem.coarse)
        } else {
            on(&problem.rough)
        }
    }

    /// The training and test errors, as far as they are known.
    fn errors(&self, problem: &Problem) -> [Option<f64>; 2] {
        if let Some(score) = self.final_score.get() {
            return [Some(score.train), Some(score.test)];
        }
        if self.is_fitting()
            || problem
                .unranked_checks()
                .is_some_and(|places| !self.is_ready(places))
        {
            return [None; 2];
        }
        let train = train_error(problem, &self.learner);
        // Folds are trained to the end, so their error is not that of a network on its way there.
        let is_comparable = problem.test.is_some() || self.learner.is_done();
        let test = self
            .examiner
            .test_error(problem, &self.learner)
            .filter(|_| is_comparable);
        if let Some(test) = test.filter(|_| self.learner.is_done()) {
            self.final_score.get_or_init(|| Score {
                model: self.model,
                train,
                test,
            });
        }
        [Some(train), test]
    }
}

impl Run for Classify {
    fn progress(&self) -> f64 {
        let is_fitted = !self.is_fitting() && self.unready(&self.problem.borrow()).is_none();
        let main = f64::from(is_fitted && self.examiner.is_done());
        (main + self.sweep.borrow().progress() + self.bootstrap.borrow().progress(self.bootstraps))
            / 3.0
    }

    fn advance(&mut self) {
        let problem = &*self.problem.borrow();
        let mut sweep = self.sweep.borrow_mut();
        if self.is_fitting() {
            self.learner.advance();
        } else if let Some(places) = self.unready(problem) {
            places.rank_some();
        } else if !self.examiner.is_done() {
            self.examiner.advance(problem);
        } else if sweep.progress() < 1.0 {
            sweep.advance(problem);
        } else {
            self.bootstrap.borrow_mut().advance(problem, self.model);
        }
    }

    fn training(&self) -> Option<Training> {
        self.learner.training()
    }

    fn train(&mut self) {
        self.learner.step();
    }

    fn scene(&self) -> Scene {
        let problem = &*self.problem.borrow();
        let sweep = &*self.sweep.borrow();
        let resampled = &self.bootstrap.borrow().boundaries;
        let resampled = &resampled[..resampled.len().min(self.bootstraps)];
        let [train, test] = self.errors(problem);
        let score = self.final_score.get().copied();
        let is_subsample = self
            .warnings
            .iter()
            .any(|warning| matches!(warning, Warning::Subsample { .. }));

        let mut figures = vec![
            figures::fit(problem, self.surface(problem), resampled).editable(!is_subsample),
            figures::error(problem, sweep, self.model, score),
        ];
        figures.extend(
            self.learner
                .trainer()
                .map(|trainer| figures::layers(&trainer.network)),
        );
        let slider = self.model.family.slider();
        let best = sweep.best(self.model.family);
        let button =
            |best: Score| Button::new(format!("Best {}", slider.key), [slider.to(best.model.size)]);
        let test_label = match problem.test {
            Some(_) => "Test error",
            None => "Cross-validated error",
        };
        let stalled = (self.learner.stage() == Some(Stage::Stalled)).then_some(Warning::FitStalled);
        Scene {
            figures,
            readouts: vec![
                Readout::awaiting("train_error", "Training error", train).ink(Ink::Train),
                Readout::awaiting("test_error", test_label, test).ink(Ink::Test),
            ],
            formula: formula(self.model),
            warnings: self.warnings.iter().cloned().chain(stalled).collect(),
            buttons: best.map(button).into_iter().collect(),
            data: Some(problem.sample.data.clone()),
            ..Scene::new(verdict::judge(problem, &self.learner, score, sweep))
        }
    }

    fn classify(&self, places: &[[f64; 2]]) -> Option<Vec<f64>> {
        let problem = self.problem.borrow();
        // One at a time, since a ranking takes room for every point at every place.
        let at = |place: &[f64; 2]| match place.iter().all(|value| value.is_finite()) {
            true => self.learner.probabilities(&problem.places(&[*place]))[0],
            false => f64::NAN,
        };
        Some(places.iter().map(at).collect())
    }

    fn resamples(&self) -> Option<Vec<Vec<usize>>> {
        let problem = self.problem.borrow();
        Some(
            (0..self.bootstraps)
                .map(|index| bootstrap::rows(&problem, index))
                .collect(),
        )
    }
}
