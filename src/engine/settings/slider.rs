//! The positions of a setting's slider and the values they stand for.

use super::declaration::{Declaration, Kind};
use super::values::Settings;

/// Ten round values per decade, in nearly equal ratios.
const DECADE: [u8; 10] = [10, 12, 15, 20, 25, 30, 40, 50, 60, 80];
/// Whole numbers with more values than this, such as the seed, are typed instead.
const MOST_STOPS: u32 = 10_000;

#[derive(Clone, PartialEq)]
pub struct Slider {
    /// Where the stops are consecutive whole numbers, a position is its own value.
    pub first_position: usize,
    pub stops: Vec<f64>,
    /// What the last stop sets in place of its own value, if it stands for "all".
    all: Option<f64>,
}

impl Declaration {
    pub fn has_slider(&self) -> bool {
        match self.kind {
            Kind::Whole {
                min,
                max,
                logarithmic,
            } => logarithmic || self.last_stop.is_some() || max - min < MOST_STOPS,
            _ => self.bounds().is_some(),
        }
    }
}

impl Slider {
    pub fn of(setting: &Declaration, settings: &Settings) -> Option<Self> {
        let span = setting.span.map(|span| span(settings));
        let (least, greatest) = setting.bounds()?;
        let last = match setting.last_stop {
            Some(last_stop) => least.max(last_stop(settings) as f64),
            None => span.map_or(greatest, |[_, last]| last),
        };
        let mut first_position = 0;
        let mut stops: Vec<f64> = match setting.kind {
            Kind::Whole {
                min,
                max,
                logarithmic: false,
            } if setting.has_slider() => {
                first_position = min as usize;
                (min..=max.min(last as u32)).map(f64::from).collect()
            }
            Kind::Whole {
                min,
                max,
                logarithmic: true,
            } => round_values(min.max(1).into(), max.into())
                .map(f64::round)
                .collect(),
            Kind::Logarithmic { min, max, .. } => {
                round_values(span.map_or(min, |[first, _]| first), max.min(last)).collect()
            }
            Kind::Real { min, max, step } => {
                let steps = ((max - min) / step).round() as usize;
                (0..steps)
                    .map(|i| ((min + i as f64 * step) * 1e9).round() / 1e9 + 0.0)
                    .collect()
            }
            _ => return None,
        };
        stops.insert(0, least);
        stops.push(greatest);
        stops.dedup();
        stops.retain(|&stop| stop <= last);
        Some(Self {
            first_position,
            stops,
            all: setting.ends_in_all.then_some(greatest),
        })
    }

    pub fn last_position(&self) -> usize {
        self.first_position + self.stops.len() - 1
    }

    pub fn value(&self, position: usize) -> f64 {
        let position = position.clamp(self.first_position, self.last_position());
        let all = self.all.filter(|_| position == self.last_position());
        all.unwrap_or(self.stops[position - self.first_position])
    }

    /// The position nearest to any value in range.
    pub fn position(&self, value: f64) -> usize {
        let passed = self
            .stops
            .windows(2)
            .take_while(|pair| value - pair[0] > pair[1] - value);
        self.first_position + passed.count()
    }
}

fn round_values(min: f64, max: f64) -> impl Iterator<Item = f64> {
    let decades = min.log10().floor() as i32 - 1..=max.log10().ceil() as i32;
    // Parsing gives the float nearest to 2.5e-7; multiplying by a power of ten does not.
    decades
        .flat_map(|power| DECADE.map(|digits| format!("{digits}e{power}")))
        .filter_map(|text| text.parse().ok())
        .filter(move |value| (min..=max).contains(value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Setting;

    fn slider(setting: &Declaration) -> Slider {
        Slider::of(setting, &Settings::defaults([])).unwrap()
    }

    #[test]
    fn a_logarithmic_slider_has_a_stop_at_exactly_zero() {
        let slider = slider(&Setting::zero_or_logarithmic("alpha", "", 1e-12, 1e6));
        assert_eq!(slider.stops[..3], [0.0, 1e-12, 1.2e-12]);
        assert_eq!(slider.value(slider.last_position()), 1e6);
        assert_eq!(slider.value(slider.position(0.00104)), 1e-3);
    }

    #[test]
    fn a_portion_reads_as_its_total_and_its_last_stop_sets_all() {
        static SEEN: Setting<usize> = Setting::portion("seen", "", 20_000, |_| 3);
        let settings = Settings::defaults([&SEEN as _]);
        assert_eq!(settings.number(SEEN.key), 3.0);
        let slider = slider(&SEEN);
        assert_eq!(slider.position(3.0), slider.last_position());
        assert_eq!([2, 3].map(|at| slider.value(at)), [2.0, 20_000.0]);
    }

    #[test]
    fn whole_numbers_are_their_own_positions_as_far_as_the_last_stop() {
        let slider = slider(&Setting::whole("depth", "", 1, 9).stops_at(|_| 4));
        assert_eq!(slider.position(3.0), 3);
        assert_eq!(slider.stops, [1.0, 2.0, 3.0, 4.0]);
    }
}
