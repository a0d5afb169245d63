//! The view of cross-validation done wrongly: choosing the inputs before the rows are split.

mod experiment;

use super::fold_numbers;
use super::script::{matrix, script, vector};
use super::settings::{CANDIDATES, FOLDS, KEPT};
use crate::figure::number::percent;
use crate::figure::{Axis, Dash, Figure, Ink, Mark, Symbol, Ticks, Values};
use crate::job::{Each, Job, Jobs};
use crate::labs::instruments::{Sweep, error_plot};
use crate::labs::{Context, Download, Readout, Run, Scene};
use experiment::{DATA_SETS, Errors, Experiment};
use overfit_math::stats::mean_curve;
use std::fmt;
use std::rc::Rc;

const TRUE_ERROR: f64 = 0.5;
const GREATEST_ERROR: f64 = 0.8;

/// One way to cross-validate.
struct Way {
    id: &'static str,
    label: &'static str,
    /// The id and the label.
    readout: [&'static str; 2],
    ink: Ink,
    dash: Dash,
    symbol: Symbol,
}

/// In the order of `Errors`.
const WAYS: [Way; 2] = [
    Way {
        id: "wrong",
        label: "chosen before the split",
        readout: ["wrong_error", "Error, inputs chosen before the split"],
        ink: Ink::Reference,
        dash: Dash::Dotted,
        symbol: Symbol::Dot,
    },
    Way {
        id: "right",
        label: "chosen inside each fold",
        readout: ["right_error", "Error, inputs chosen inside each fold"],
        ink: Ink::Test,
        dash: Dash::Solid,
        symbol: Symbol::Diamond,
    },
];

pub struct Leak {
    experiment: Experiment,
    results: Rc<Each<Errors>>,
    sweep: Sweep,
    kept: usize,
}

impl Leak {
    pub fn new(context: &Context) -> Self {
        let settings = &context.settings;
        let experiment = Experiment {
            candidates: settings.get(&CANDIDATES),
            folds: settings.get(&FOLDS),
            seed: context.seed(),
        };
        let mut sweep = Sweep::along(settings, KEPT.key, 1);
        sweep.axis.label = KEPT.label.into();
        Self {
            experiment,
            results: context.cache.reuse(experiment, Experiment::run),
            sweep,
            kept: settings.get(&KEPT),
        }
    }
}

impl Run for Leak {
    fn jobs(&self) -> Jobs<'_> {
        Jobs::in_turn().and(1, &self.results)
    }

    fn scene(&self) -> Scene {
        let sweep = &self.sweep;
        let y = Axis::linear("Error rate", 0.0, GREATEST_ERROR);
        let truth = Mark::horizontal_rule(TRUE_ERROR, Ink::Truth);
        let mut on_average = error_plot::figure(sweep, y.clone(), None, GREATEST_ERROR)
            .with([truth.clone().label("true error")]);
        on_average.title = format!("Mean of {DATA_SETS} data sets of pure noise");
        let numbers = Axis::linear("Data set", 0.0, DATA_SETS as f64 + 1.0).ticks(Ticks::Whole);
        let mut each = Figure::new("data-sets", "Each data set", numbers, y)
            .of_errors(None)
            .with([truth]);

        let mut means = [None; 2];
        for (place, way) in WAYS.iter().enumerate() {
            let curves = Vec::from_iter(
                self.results
                    .results()
                    .iter()
                    .map(|errors| errors[place].clone()),
            );
            let mean = mean_curve(&curves);
            let now = mean.get(self.kept - 1).copied();
            let line = sweep
                .line(way.id, mean, way.ink)
                .dash(way.dash)
                .label(way.label);
            on_average.marks.extend(sweep.with_dot(line, now));
            let x: Values = (1..=curves.len()).map(|number| number as f64).collect();
            let y: Values = curves.iter().map(|curve| curve[self.kept - 1]).collect();
            each.marks.push(
                Mark::points(way.id, x, y, way.ink)
                    .symbol(way.symbol)
                    .label(way.label),
            );
            means[place] = now.filter(|_| self.results.is_done());
        }
        let readout = |(way, mean): (&Way, _)| {
            Readout::awaiting(way.readout[0], way.readout[1], mean).ink(way.ink)
        };
        let verdict = match means {
            [Some(wrong), Some(right)] => Verdict::Leak { wrong, right },
            _ => Verdict::Pending,
        };
        Scene {
            figures: vec![on_average, each],
            readouts: WAYS.iter().zip(means).map(readout).collect(),
            ..Scene::new(verdict)
        }
    }

    fn downloads(&self) -> Vec<Download> {
        let task = self.experiment.table(0);
        let table = task.finish();
        let labels = Vec::from_iter(table.labels.iter().map(|&label| f64::from(label)));
        let values = [
            ("X", matrix(table.inputs.iter().map(Vec::as_slice))),
            ("label", vector(&labels)),
            ("fold", vector(&fold_numbers(&table.folds))),
            ("kept", self.kept.to_string()),
        ];
        let about = "Cross-validation done wrongly and rightly, on the first data set of pure noise in Overfit Lab.";
        vec![Download {
            note: Some("The script holds data set 1, and gives its two errors."),
            ..script("leak.py", about, &values, include_str!("program.py.txt"))
        }]
    }
}

#[derive(Debug)]
enum Verdict {
    Pending,
    Leak { wrong: f64, right: f64 },
}

impl crate::labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match self {
            Self::Pending => "pending",
            Self::Leak { .. } => "leak",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Pending => out.write_str("Cross-validating each data set in both ways…"),
            Self::Leak { wrong, right } => write!(
                out,
                "The labels are random, so the true error is 50%. Cross-validation reports {} if the inputs are \
                 chosen before the split, and {} if they are chosen inside each fold.",
                percent(wrong),
                percent(right)
            ),
        }
    }
}
