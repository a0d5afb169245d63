//! One run of the lab: the main fit first, and then all that is compared with it.

use super::bayes;
use super::errors::{
    self, RareClass, Score, cross_validated, error_rate, errors_of, has_rare_class,
};
use super::figures::{self, Surface};
use super::formula::formula;
use super::learner::Learner;
use super::model::{Family, Model};
use super::plane::Boundary;
use super::problem::{Problem, Sample};
use super::settings::{BOOTSTRAPS, DEPTH};
use super::verdict;
use crate::data_settings::labelled::{self, MOST_LABELLED_ROWS};
use crate::figure::Ink;
use crate::job::{Each, Job, Jobs, Task};
use crate::labs::axes::Limits;
use crate::labs::common::subsample;
use crate::labs::instruments::{Sweep, bootstrap};
use crate::labs::{Button, Context, Readout, Run, Scene, Training, Warning};
use overfit_math::classification::Stage;
use overfit_math::random::resample;
use overfit_math::stats::argmin;
use std::rc::Rc;

/// A half-done fit would flicker during a drag, and this many slices finish most.
const OPENING_SLICES: usize = 4;
/// In multiplications at each place. A dearer model is first drawn on the roughest grid.
const CHEAP_ANSWER: usize = 1500;

pub struct Classify {
    pub problem: Rc<Problem>,
    pub model: Model,
    pub learner: Rc<Learner>,
    /// These two are of the learner at its end.
    errors: Task<(f64, Option<f64>)>,
    surface: Task<Surface>,
    /// For a person's own data.
    held_out: Option<Rc<Task<Vec<f64>>>>,
    pub sweep: Sweep,
    pub swept: Rc<Each<Score>>,
    /// What every family is measured against.
    pub neighbours: Rc<Each<Score>>,
    boundaries: Rc<Each<Boundary>>,
    /// For synthetic data.
    bayes_boundary: Option<Rc<Task<Boundary>>>,
    bayes_error: Option<Rc<Task<f64>>>,
    is_subsample: bool,
    warnings: Vec<Warning>,
}

pub fn start(context: &Context) -> Box<dyn Run> {
    let Context {
        settings, cache, ..
    } = context;
    let seed = context.seed();
    let (data, subsampled) = subsample(&context.data, MOST_LABELLED_ROWS, seed);
    let mut warnings = Vec::from_iter(subsampled.clone());
    let mut model = Model::of(settings);
    match model.family {
        Family::Neighbours if model.size > data.len() => {
            warnings.push(Warning::TooFewNeighbours {
                asked: model.size,
                rows: data.len(),
            });
            model.size = data.len();
        }
        Family::Network { depth, .. } if depth != settings.get(&DEPTH) => {
            warnings.push(Warning::LayersOutOfRange {
                asked: settings.get(&DEPTH),
                used: depth,
            });
        }
        _ => {}
    }
    let population = labelled::population(settings);
    let limits = [Limits::of_x(settings), Limits::of_y(settings)];
    let problem = cache.reuse(
        Sample {
            data,
            population,
            seed,
            limits,
        },
        Problem::new,
    );
    let learner = Learner::on_all_rows(&problem, model);
    if learner.training().is_none() {
        (0..OPENING_SLICES).for_each(|_| learner.advance());
    }
    let boundaries = cache.reuse((problem.clone(), model), |key| {
        let (problem, model) = key.clone();
        bootstrap(problem.sample.seed, problem.rows(), move |rows| {
            let (problem, refit) = (problem.clone(), Learner::new(&problem, model, &rows));
            refit
                .fit_and_ask(&problem.coarse.places)
                .map(move |at| problem.plane.boundary(problem.coarse.grid, &at))
        })
    });
    boundaries.want(settings.get(&BOOTSTRAPS));
    let folds = || {
        cache.reuse((problem.clone(), model), |(problem, model)| {
            cross_validated(problem, *model)
        })
    };
    let best_boundary = |population| {
        cache.reuse((problem.clone(), population), |key| {
            bayes::boundary(&key.0, key.1)
        })
    };
    let shown = problem.clone();
    let mut sweep = Sweep::at(
        settings,
        model.family.slider().key,
        model.family.sizes(problem.rows()),
    );
    sweep.here = model.size as f64;
    Box::new(Classify {
        errors: errors_of(&problem, &learner),
        surface: learner
            .ask(&problem.fine.places)
            .map(move |at| Surface::new(&shown.plane, &shown.fine, at)),
        held_out: population.is_none().then(folds),
        swept: errors::sweep(context, &problem, model.family),
        neighbours: errors::sweep(context, &problem, Family::Neighbours),
        bayes_boundary: population.map(best_boundary),
        bayes_error: population.map(|population| cache.reuse(population, bayes::error)),
        is_subsample: subsampled.is_some(),
        problem,
        model,
        learner,
        sweep,
        boundaries,
        warnings,
    })
}

impl Classify {
    /// A network's training is paced, so what follows it is no job, and is done when it is needed.
    fn of_final<'a, T: 'static>(&self, task: &'a Task<T>) -> Option<&'a T> {
        match self.learner.training() {
            Some(training) => training.stopped.then(|| task.finish()),
            None => task.result(),
        }
    }

    fn surface(&self) -> Surface {
        let Self {
            problem, learner, ..
        } = self;
        self.of_final(&self.surface).cloned().unwrap_or_else(|| {
            let is_quick =
                learner.can_answer(&problem.coarse.places) && learner.answer_cost() <= CHEAP_ANSWER;
            let sheet = if is_quick {
                &problem.coarse
            } else {
                &problem.rough
            };
            Surface::new(&problem.plane, sheet, learner.probabilities(&sheet.places))
        })
    }

    fn held_out(&self) -> Option<&Vec<f64>> {
        // Folds are trained to the end, so their error is not that of a network on its way there.
        self.held_out
            .as_ref()?
            .result()
            .filter(|_| self.learner.is_done())
    }

    /// The training and test errors, as far as they are known.
    fn errors(&self) -> [Option<f64>; 2] {
        let so_far = || {
            self.learner
                .training()
                .map(|_| *errors_of(&self.problem, &self.learner).finish())
        };
        let errors = self.of_final(&self.errors).copied().or_else(so_far);
        let by_folds = self
            .held_out()
            .map(|held_out| error_rate(held_out, &self.problem.classes.of_rows));
        [
            errors.map(|errors| errors.0),
            errors.and_then(|errors| errors.1).or(by_folds),
        ]
    }

    fn readouts(&self, [train, test]: [Option<f64>; 2], rare: Option<&RareClass>) -> Vec<Readout> {
        let test_label = if self.problem.test.is_some() {
            "Test error"
        } else {
            "Cross-validation error"
        };
        let mut readouts = vec![
            Readout::awaiting("train_error", "Training error", train).ink(Ink::Train),
            Readout::awaiting("test_error", test_label, test).ink(Ink::Test),
        ];
        if let Some(error) = &self.bayes_error {
            readouts.push(
                Readout::awaiting("bayes_error", "Bayes error", error.result().copied())
                    .ink(Ink::Truth),
            );
        }
        if has_rare_class(&self.problem) {
            let rarer = self.problem.rarer_class().0;
            for (id, class) in [("class0_error", false), ("class1_error", true)] {
                let error = rare.map(|rare| rare.errors[usize::from(class != rarer)]);
                let label = format!("Error on {name}", name = self.problem.classes.name(class));
                readouts.push(Readout::awaiting(id, label, error).ink(Ink::Class(class)));
            }
        }
        readouts
    }

    /// Of the models with the least error, the one that follows its own points least closely.
    fn best_button(&self) -> Option<Button> {
        let scores = self.swept.is_done().then(|| self.swept.results())?;
        let best = argmin(&Vec::from_iter(
            scores
                .iter()
                .map(|score| score.held_out - 1e-9 * score.train),
        ))?;
        let slider = self.model.family.slider();
        Some(Button::new(
            format!("Best {setting}", setting = slider.key),
            [slider.to(scores[best].model.size)],
        ))
    }
}

impl Run for Classify {
    fn jobs(&self) -> Jobs<'_> {
        let mut jobs = Jobs::in_turn();
        if self.model.family == Family::Neighbours {
            jobs = jobs.and(1, &self.problem.coarse.places);
        }
        if self.learner.training().is_none() {
            jobs = jobs
                .and(1, &self.learner)
                .and(1, &self.errors)
                .and(2, &self.surface);
        }
        jobs.and_all(3, &self.held_out)
            .and(12, &self.swept)
            .and(1, &self.neighbours)
            .and(6, &self.boundaries)
            .and_all(1, &self.bayes_boundary)
            .and_all(1, &self.bayes_error)
    }

    fn training(&self) -> Option<Training> {
        self.learner.training()
    }

    fn train(&mut self) {
        self.learner.step();
    }

    fn scene(&self) -> Scene {
        let problem = &*self.problem;
        let errors @ [train, test] = self.errors();
        let score = train.zip(test).filter(|_| self.learner.is_done());
        let score = score.map(|(train, test)| Score::new(self.model, train, test));
        let rare = self
            .held_out()
            .filter(|_| has_rare_class(problem))
            .map(|held_out| RareClass::of(problem, held_out));
        let bayes_boundary = self.bayes_boundary.as_ref().and_then(|task| task.result());
        let bayes_error = self
            .bayes_error
            .as_ref()
            .and_then(|task| task.result().copied());
        let mut figures = vec![
            figures::fit(
                problem,
                self.surface(),
                &self.boundaries.results(),
                bayes_boundary,
            )
            .editable(!self.is_subsample),
            figures::error(self, score, bayes_error),
        ];
        figures.extend(
            self.learner
                .trainer()
                .map(|trainer| figures::layers(&trainer.network)),
        );
        let stalled = (self.learner.stage() == Some(Stage::Stalled)).then_some(Warning::FitStalled);
        Scene {
            figures,
            readouts: self.readouts(errors, rare.as_ref()),
            formula: formula(self.model),
            warnings: self.warnings.iter().cloned().chain(stalled).collect(),
            buttons: Vec::from_iter(self.best_button()),
            data: Some(problem.sample.data.clone()),
            ..Scene::new(verdict::judge(self, score, rare))
        }
    }

    fn classify(&self, places: &[[f64; 2]]) -> Option<Vec<f64>> {
        // One at a time, since a ranking takes room for every point at every place.
        let at = |place: &[f64; 2]| match place.iter().all(|value| value.is_finite()) {
            true => self.learner.probabilities(&self.problem.places(&[*place]))[0],
            false => f64::NAN,
        };
        Some(places.iter().map(at).collect())
    }

    fn resamples(&self) -> Option<Vec<Vec<usize>>> {
        let rows = |k| resample(self.problem.sample.seed, k, self.problem.rows());
        Some((0..self.boundaries.wanted()).map(rows).collect())
    }
}
