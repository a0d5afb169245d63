//! What outlasts a page: the parts of a workspace that its link leaves out, as versioned JSON.
//! Views are kept as the text of links, so that one reader with one promise serves both.

use super::course::{Answers, Position};
use super::pins::{self, Pin};
use super::shelf::{Table, TableId};
use super::state::{DataChoice, LeftLab, Workspace};
use crate::data::Dataset;
use crate::labs::HOME;
use crate::labs::common::labelled;
use crate::lesson::Draft;
use crate::settings::Settings;
use crate::settings::link::{self, pair};
use crate::setup::{Setup, lab_of, points};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;
use thiserror::Error;

const VERSION: u32 = 1;

#[derive(Debug, Error)]
pub enum SavedError {
    #[error("it was saved by a later version of Overfit Lab")]
    Later,
    #[error("it is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
}

#[derive(Deserialize, Serialize)]
struct Envelope<T> {
    version: u32,
    content: T,
}

/// Anything that is stored.
pub trait Versioned: Serialize + DeserializeOwned {
    fn to_json(&self) -> String {
        let envelope = Envelope {
            version: VERSION,
            content: self,
        };
        serde_json::to_string(&envelope).expect("stored types have only text and numbers as keys")
    }

    fn from_json(json: &str) -> Result<Self, SavedError> {
        let envelope: Envelope<serde_json::Value> = serde_json::from_str(json)?;
        match envelope.version {
            VERSION => Ok(serde_json::from_value(envelope.content)?),
            _ => Err(SavedError::Later),
        }
    }
}

#[derive(Debug, Deserialize, PartialEq, Serialize)]
pub struct SavedTable {
    pub id: TableId,
    points: String,
}

/// Where one tab has been.
#[derive(Debug, Deserialize, PartialEq, Serialize)]
pub struct SavedTab {
    /// Each with whether data have been chosen since it was left.
    labs: Vec<(String, bool)>,
    choice: String,
    table: Option<TableId>,
    /// What `data=own` stands for in labs that need classes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    labelled_table: Option<TableId>,
    pins: Vec<String>,
    positions: BTreeMap<String, Position>,
}

/// A student's answers, by lesson.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct SavedProgress(BTreeMap<String, Answers>);

/// What a saved page holds besides its attributes. Answers stay behind, as the page may be handed out.
#[derive(Debug, Deserialize, PartialEq, Serialize)]
pub struct SavedPage {
    tables: Vec<SavedTable>,
    tab: SavedTab,
}

impl Versioned for SavedTable {}
impl Versioned for SavedTab {}
impl Versioned for SavedProgress {}
impl Versioned for SavedPage {}
impl Versioned for Draft {}

impl SavedTable {
    pub fn of(table: &Table) -> Self {
        Self {
            id: table.id,
            points: link::encode(&points::pairs(&table.data)),
        }
    }

    pub fn data(&self) -> Option<Rc<Dataset>> {
        points::read(&link::decode(&self.points), None)
            .ok()?
            .map(Rc::new)
    }
}

impl SavedProgress {
    /// All the answers of both. Where each made a choice, that of `later` counts.
    pub fn merged(mut self, later: Self) -> Self {
        for (lesson, answers) in later.0 {
            let held = self.0.entry(lesson).or_default();
            for (step, choice) in answers {
                let made = held.entry(step).or_default();
                *made = choice.or(*made);
            }
        }
        self
    }
}

impl Workspace {
    pub fn saved_tab(&self) -> SavedTab {
        let others = self.left.iter().filter(|left| left.lab != self.view.lab);
        let has_missed_choice =
            |left: &LeftLab| left.choice != *self.choice_for(labelled::is_declared(&left.settings));
        let mut labs: Vec<_> = others
            .map(|left| {
                (
                    lab_link(left.lab.id, &left.settings),
                    has_missed_choice(left),
                )
            })
            .collect();
        labs.push((lab_link(self.view.lab.id, &self.view.settings), false));
        let choice: Vec<_> = self
            .choice_for(false)
            .settings
            .iter()
            .map(|change| pair(change.key, &change.value))
            .collect();
        SavedTab {
            labs,
            choice: link::encode(&choice),
            table: self.choice_for(false).table,
            labelled_table: self.choice_for(true).table,
            pins: self
                .pins
                .iter()
                .filter_map(|pin| pin.text(None, usize::MAX))
                .collect(),
            positions: self.course.positions.clone(),
        }
    }

    /// The tables come first, and the tab's link afterwards.
    pub fn restore_tab(&mut self, tab: SavedTab) {
        self.replace_view(Setup::default());
        self.other_kind.choice = tab
            .labelled_table
            .map(DataChoice::of_table)
            .unwrap_or_default();
        self.hold_table(tab.table);
        let own = self.current_data().cloned();
        // The home lab has every data setting at its widest.
        let choice = link::decode(&tab.choice);
        let (chosen, _) = Setup::from_pairs(&choice, own);
        let is_chosen = |key: &str| link::value_of(&choice, key).is_some();
        self.choice.settings = chosen
            .settings
            .changes()
            .filter(|change| is_chosen(change.key))
            .collect();
        for (text, has_missed_choice) in tab.labs {
            let pairs = link::decode(&text);
            self.replace_view(Setup::new(lab_of(&pairs)));
            let own = self.current_data().cloned();
            self.view = Setup::from_pairs(&pairs, own).0;
            let choice = if has_missed_choice {
                DataChoice::default()
            } else {
                self.choice.clone()
            };
            self.keep_as_left(LeftLab {
                lab: self.view.lab,
                settings: self.view.settings.clone(),
                choice,
            });
        }
        for pin in tab
            .pins
            .iter()
            .filter_map(|text| Pin::read(text, HOME, None, &mut Vec::new()))
        {
            pins::add(&mut self.pins, pin);
        }
        self.course.positions = tab.positions;
    }

    pub fn saved_progress(&self) -> SavedProgress {
        SavedProgress(self.course.answers.clone())
    }

    pub fn restore_progress(&mut self, progress: SavedProgress) {
        self.course.answers = progress.merged(self.saved_progress()).0;
    }

    pub fn saved_page(&self) -> SavedPage {
        SavedPage {
            tables: self.tables().iter().map(SavedTable::of).collect(),
            tab: self.saved_tab(),
        }
    }

    /// A table that has been edited on this device since the page was saved stays, beside the page's.
    pub fn restore_page(&mut self, page: SavedPage) {
        let mut tab = page.tab;
        let shown = tab.table.take();
        let labelled = tab.labelled_table.take();
        for table in page.tables {
            let Some(data) = table.data() else { continue };
            if self.shelf.get(table.id).is_none() && self.shelf.find(&data).is_none() {
                self.shelf.put(table.id, Some(data.clone()));
            }
            let id = self.shelf.add(data);
            tab.table = tab.table.or((shown == Some(table.id)).then_some(id));
            tab.labelled_table = tab
                .labelled_table
                .or((labelled == Some(table.id)).then_some(id));
        }
        self.restore_tab(tab);
    }
}

fn lab_link(id: &str, settings: &Settings) -> String {
    let mut pairs = vec![pair("lab", id)];
    pairs.extend(
        settings
            .changes()
            .map(|change| pair(change.key, change.value)),
    );
    link::encode(&pairs)
}
