//! The views as a tab or a file stores them.

use super::Views;
use crate::data_settings::{DATA, Data};
use crate::labs::Lab;
use crate::settings::link::{self, Pairs, pair, value_of};
use crate::settings::{Change, Choice};
use crate::setup::{Setup, lab_of};
use crate::workspace::data_choice::DataChoice;
use crate::workspace::storage::SavedViews;
use crate::workspace::tables::Tables;

impl Views {
    pub(in crate::workspace) fn saved(&self) -> SavedViews {
        let text = |changes: &mut dyn Iterator<Item = Change>, lab: Option<&Lab>| {
            let settings = changes.map(|change| pair(change.key, change.value));
            let pairs: Pairs = lab
                .map(|lab| pair("lab", lab.id))
                .into_iter()
                .chain(settings)
                .collect();
            link::encode(&pairs)
        };
        let others = self
            .others()
            .map(|left| (left.lab, &left.settings, self.has_missed_choice(left)));
        let labs = others.chain([(self.shown.lab, &self.shown.settings, false)]);
        SavedViews {
            labs: labs
                .map(|(lab, settings, missed)| (text(&mut settings.changes(), Some(lab)), missed))
                .collect(),
            choice: text(&mut self.choices[0].settings.iter().cloned(), None),
            table: self.choices[0].table,
            labelled_table: self.choices[1].table,
            truth: text(&mut self.typed_truth.iter().cloned(), None),
        }
    }

    /// Ends in the lab that was on show. Labs that `saved` does not name stay as they were left.
    pub(in crate::workspace) fn restore_saved(&mut self, saved: &SavedViews, tables: &Tables) {
        // The home lab has every data setting at its widest.
        let changes = |text: &str| {
            let pairs = link::decode(text);
            let own = saved.table.and_then(|id| tables.get(id)).cloned();
            // Data that only one lab has are kept with that lab's settings.
            let data = value_of(&pairs, DATA.key).map(Data::with_id);
            if data == Some(None) || (own.is_none() && data == Some(Some(Data::Own))) {
                return Vec::new();
            }
            let (home, _) = Setup::from_pairs(&pairs, own);
            Vec::from_iter(
                home.settings
                    .changes()
                    .filter(|change| value_of(&pairs, change.key).is_some()),
            )
        };
        self.choices = [
            DataChoice {
                settings: changes(&saved.choice),
                table: saved.table,
            },
            saved
                .labelled_table
                .map(DataChoice::of_table)
                .unwrap_or_default(),
        ];
        self.typed_truth = changes(&saved.truth);
        for (text, has_missed_choice) in &saved.labs {
            let pairs = link::decode(text);
            self.shown = Setup::new(lab_of(&pairs));
            self.follow(tables);
            let own = self.current_table().and_then(|id| tables.get(id));
            self.shown = Setup::from_pairs(&pairs, own.cloned()).0;
            let choice = (!has_missed_choice).then(|| self.choice().clone());
            self.keep_as_left(self.shown.clone(), choice.unwrap_or_default());
        }
    }
}
