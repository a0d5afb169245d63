//! The values of one setting along an x axis, for figures of anything against it.

use crate::figure::{Axis, Figure, Ink, Mark, Ticks, Values};
use crate::settings::{Kind, Settings, Slider};
use crate::text::capitalised;
use overfit_math::vector::logspace;
use std::iter;

/// Along a setting that spans few decades.
const FEWEST_STEPS: usize = 24;

#[derive(Clone)]
pub struct Sweep {
    pub key: &'static str,
    /// Increasing.
    pub places: Values,
    /// The slider's value, which need not be among them.
    pub here: f64,
    pub axis: Axis,
}

impl Sweep {
    /// Along a slider: every stop of a whole number, and otherwise so many steps to a decade.
    pub fn along(settings: &Settings, key: &str, per_decade: usize) -> Self {
        let setting = settings.declared(key).expect("the lab has the setting");
        let places = match setting.kind {
            Kind::Logarithmic { min, max, or_zero } => {
                let steps = (per_decade * (max / min).log10().round() as usize).max(FEWEST_STEPS);
                or_zero
                    .then_some(0.0)
                    .into_iter()
                    .chain(logspace(min, max, steps + 1))
                    .collect()
            }
            _ => Slider::of(setting, settings)
                .expect("it has a slider")
                .stops
                .into(),
        };
        Self::at(settings, key, places)
    }

    pub fn at(settings: &Settings, key: &str, places: Values) -> Self {
        let setting = settings.declared(key).expect("the lab has the setting");
        let label = if key.len() > 1 {
            capitalised(key)
        } else {
            key.into()
        };
        let (first, last) = (places[0], places[places.len() - 1]);
        let axis = match setting.kind {
            Kind::Whole {
                logarithmic: false, ..
            }
            | Kind::Real { .. } => whole_axis(label, first, last),
            _ if first == 0.0 => Axis::log_with_zero(label, places[1], 1.1 * last),
            _ => Axis::log(label, first / 1.1, 1.1 * last),
        };
        Self {
            key: setting.key,
            here: settings.number(key),
            places,
            axis,
        }
    }

    /// Ends a linear axis early. The series keep their length.
    pub fn drawn_up_to(mut self, last: f64) -> Self {
        self.axis = whole_axis(self.axis.label, self.places[0], last);
        self
    }

    /// With the slider's value marked. A click moves the slider.
    pub fn figure(&self, id: &'static str, title: impl Into<String>, y: Axis) -> Figure {
        Figure::new(id, title, self.axis.clone(), y)
            .with([Mark::vertical_rule(self.here, Ink::Fit)])
            .pick_x(self.key)
    }

    /// One value for each place, with gaps for those still to come.
    pub fn padded(&self, values: impl IntoIterator<Item = f64>) -> Values {
        values
            .into_iter()
            .chain(iter::repeat(f64::NAN))
            .take(self.places.len())
            .collect()
    }

    pub fn line(&self, id: &str, values: impl IntoIterator<Item = f64>, ink: Ink) -> Mark {
        let on_axis = self
            .places
            .partition_point(|&place| place <= self.axis.range.1);
        Mark::line(id, self.places.clone(), self.padded(values), ink).drawn_up_to(on_axis)
    }

    /// The value at the slider, once it is known.
    pub fn dot(&self, now: Option<f64>, ink: Ink) -> Mark {
        Mark::points("", [self.here], [now.unwrap_or(f64::NAN)], ink).weight(1.2)
    }

    /// A line that passes through the value at the slider, and the dot there.
    pub fn with_dot(&self, mut line: Mark, now: Option<f64>) -> [Mark; 2] {
        let is_between = !self.places.contains(&self.here);
        line.via = now.filter(|_| is_between).map(|now| (self.here, now));
        let dot = self.dot(now, line.ink);
        [line, dot]
    }
}

fn whole_axis(label: String, first: f64, last: f64) -> Axis {
    Axis::around(label, [first, last], 0.025).ticks(Ticks::Whole)
}
