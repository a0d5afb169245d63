//! Random settings, for the tests that take a seeded walk.

use crate::data_settings::{DATA, Data};
use crate::settings::{Change, Declaration, Kind, Settings, Slider, Value};
use overfit_math::random::Stream;

pub fn random_change(
    setting: &Declaration,
    settings: &Settings,
    stream: &mut Stream,
) -> Option<Change> {
    let value = match setting.kind {
        Kind::Choice(options) => Value::Choice(options()[stream.index(options().len())].id),
        Kind::Switch => Value::Switch(stream.index(2) == 0),
        _ => {
            let stops = Slider::of(setting, settings)?.stops;
            Value::Number(stops[stream.index(stops.len())])
        }
    };
    Some(setting.change(value)).filter(|change| *change != DATA.to(Data::Own))
}
