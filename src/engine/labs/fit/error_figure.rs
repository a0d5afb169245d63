//! The fit's errors beside those at other degrees, alphas or numbers of points.

use super::axes::top_degree;
use super::settings::{AGAINST, Against, METRIC, SHOW_LOO, SHOW_TEST, SHOW_TRAIN};
use super::state::Fit;
use super::sweep::{ALPHA_RANGE, Errors, Sweep};
use crate::data_settings::N;
use crate::figure::number::counted;
use crate::figure::{Axis, Dash, Figure, Ink, Mark, Ticks, Values};
use crate::labs::common::{ALPHA, DEGREE, MAX_DEGREE};
use crate::settings::{Choice, Setting};

struct Curve {
    id: &'static str,
    label: &'static str,
    ink: Ink,
    dash: Dash,
    error: fn(&Errors) -> f64,
    is_shown: Setting<bool>,
}

const TRAIN: Curve = Curve {
    id: "train",
    label: "training",
    ink: Ink::Train,
    dash: Dash::Dashed,
    error: |errors| errors.train,
    is_shown: SHOW_TRAIN,
};
const LOO: Curve = Curve {
    id: "loo",
    label: "leave-one-out",
    ink: Ink::Test,
    dash: Dash::Solid,
    error: |errors| errors.loo,
    is_shown: SHOW_LOO,
};
/// In the truth's colour, as the error that only the truth can give.
const TEST: Curve = Curve {
    id: "test",
    label: "test",
    ink: Ink::Truth,
    dash: Dash::Solid,
    error: |errors| errors.test,
    is_shown: SHOW_TEST,
};

/// What varies along the figure.
struct Along {
    axis: Axis,
    places: Values,
    /// How many of them lie on the axis.
    drawn: usize,
    current: f64,
    picks: Option<&'static str>,
}

pub fn error_figure(lab: &Fit) -> Figure {
    let against = lab.settings.get(&AGAINST);
    let sweep = lab.sweep.as_ref().map(|sweep| sweep.borrow());
    let along = match &sweep {
        None => along_degree(lab),
        Some(sweep) if against == Against::Alpha => along_alpha(lab, sweep),
        Some(sweep) => along_n(lab, sweep),
    };
    let title = format!("Error against {}", against.id());
    let mut figure = Figure::new("error", title, along.axis.clone(), lab.error_axis().0)
        .with([Mark::vertical_rule(along.current, Ink::Fit)])
        .switched_by(AGAINST.key);
    figure.pick.x = along.picks;
    let Some(by_degree) = lab.by_degree() else {
        return figure;
    };

    let metric = lab.settings.get(&METRIC);
    for curve in [TRAIN, LOO]
        .into_iter()
        .chain(lab.test.is_some().then_some(TEST))
    {
        let errors = match &sweep {
            Some(sweep) => sweep.curve(curve.error),
            None => by_degree.iter().map(curve.error).collect(),
        };
        let errors: Values = errors.into_iter().map(|error| metric.of(error)).collect();
        let line = Mark::line(curve.id, along.places.clone(), errors, curve.ink);
        if !lab.settings.get(&curve.is_shown) {
            figure.marks.push(line.switched_off());
            continue;
        }
        let current = metric.of((curve.error)(&by_degree[lab.model.degree]));
        figure.marks.extend([
            line.dash(curve.dash)
                .label(curve.label)
                .drawn_up_to(along.drawn),
            Mark::points("", [along.current], [current], curve.ink).weight(1.2),
        ]);
    }
    figure
}

fn along_degree(lab: &Fit) -> Along {
    let top = top_degree(&lab.settings, lab.points.distinct_x().len());
    let margin = top as f64 / MAX_DEGREE as f64;
    Along {
        axis: Axis::linear("Degree", -margin, top as f64 + margin).ticks(Ticks::Whole),
        places: (0..=MAX_DEGREE).map(|degree| degree as f64).collect(),
        drawn: top + 1,
        current: lab.model.degree as f64,
        picks: Some(DEGREE.key),
    }
}

fn along_alpha(lab: &Fit, sweep: &Sweep) -> Along {
    Along {
        axis: Axis::log_with_zero("Alpha", ALPHA_RANGE.0, ALPHA_RANGE.1),
        places: sweep.places.clone(),
        drawn: sweep.places.len(),
        current: lab.model.penalty.alpha,
        picks: Some(ALPHA.key),
    }
}

fn along_n(lab: &Fit, sweep: &Sweep) -> Along {
    let label = match sweep.samples {
        1 => "Points".into(),
        count => format!("Points, median of {}", counted(count, "draw")),
    };
    let most = sweep.places[sweep.places.len() - 1];
    Along {
        axis: Axis::log(label, 0.9 * sweep.places[0], 1.1 * most).measuring("Points"),
        places: sweep.places.clone(),
        drawn: sweep.places.len(),
        current: lab.points.len() as f64,
        picks: lab.plot.data.source.as_ref().map(|_| N.key),
    }
}
