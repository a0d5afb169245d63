//! Reading a typed truth and its range, which are good or bad only together.

use super::Setup;
use crate::data::{Dataset, Truth, TruthError, check_range};
use crate::data_settings::{DATA, Data, FROM, TO, TRUTH, TRUTH_KEYS, typed_truth};
use crate::formula::Formula;
use crate::notice::Notice;
use crate::settings::link::value_of;
use crate::settings::{Settings, read_formula};
use overfit_math::stats::extent;
use std::rc::Rc;

/// For a person who chose to type a formula, and has not yet.
const FIRST_FORMULA: &str = "sin(pi*x)";

impl Setup {
    /// Follows the reading of all other settings among `pairs`. If the truth is no good, it and its
    /// range go back to those in `earlier`.
    pub(super) fn read_truth(
        &mut self,
        pairs: &[(String, String)],
        earlier: &Settings,
    ) -> Option<Notice> {
        let is_named = |key: &&str| value_of(pairs, key).is_some();
        if !TRUTH_KEYS.iter().any(is_named) || !self.offers(Data::Formula) {
            return None;
        }
        if let Err(cause) = self.take_truth(pairs) {
            let restored = earlier
                .changes()
                .filter(|change| TRUTH_KEYS.contains(&change.key));
            self.settings.apply(restored);
            return Some(Notice::BadTruth(cause));
        }
        if is_named(&TRUTH.key) && !is_named(&DATA.key) {
            match (self.settings.get(&TRUTH), self.settings.get(&DATA)) {
                (None, Data::Formula) => self.settings.reset(DATA.key),
                (None, _) | (Some(_), Data::Own) => {}
                (Some(_), _) => self.settings.apply([DATA.to(Data::Formula)]),
            }
        }
        None
    }

    fn take_truth(&mut self, pairs: &[(String, String)]) -> Result<(), TruthError> {
        if let Some(text) = value_of(pairs, TRUTH.key) {
            self.settings.apply([TRUTH.to(read_formula(text)?)]);
            // The app's own links name the data, and mean their range even where they leave it out.
            if [DATA.key, FROM.key, TO.key]
                .iter()
                .all(|key| value_of(pairs, key).is_none())
            {
                self.move_range_to_own_points();
            }
        }
        check_range(self.settings.get(&FROM), self.settings.get(&TO))?;
        typed_truth(&self.settings).map_or(Ok(()), |truth| truth.check())
    }

    /// A truth for points in 1896 to 2012 is not meant for the range -1 to 1.
    fn move_range_to_own_points(&mut self) {
        let laid = self.own_in_use().zip(typed_truth(&self.settings));
        let missed = laid.filter(|(data, truth)| !truth.covers_any(&data.x));
        if let Some((from, to)) = missed.and_then(|(data, _)| extent(data.x.iter().copied())) {
            self.settings.apply([FROM.to(from), TO.to(to)]);
        }
    }

    pub(super) fn supply_first_formula(&mut self) {
        if self.settings.get(&DATA) == Data::Formula && self.settings.get(&TRUTH).is_none() {
            self.settings
                .apply([TRUTH.to(Formula::read(FIRST_FORMULA).ok())]);
        }
    }

    /// A truth whose range holds none of the points was typed for other data.
    pub(super) fn with_stated_truth(&self, own: &Rc<Dataset>) -> Rc<Dataset> {
        match typed_truth(&self.settings).filter(|truth| truth.covers_any(&own.x)) {
            Some(truth) => Rc::new(Dataset {
                stated_truth: Some(Truth::Typed(truth)),
                ..Dataset::clone(own)
            }),
            None => own.clone(),
        }
    }
}
