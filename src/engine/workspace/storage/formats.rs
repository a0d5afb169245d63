//! Everything that is stored is JSON with a version. Views and points are kept as the text of links,
//! so that one reader with one promise serves both.

use crate::data::Dataset;
use crate::lesson::Draft;
use crate::settings::link;
use crate::setup::points;
use crate::workspace::{Attempt, TableId};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use thiserror::Error;

/// An optional field may be added within a version: saved pages from all releases can share one storage.
const VERSION: u32 = 1;

#[derive(Debug, Error)]
pub enum SavedError {
    #[error("it was saved by a later version of Overfit Lab")]
    Later,
    #[error("it is damaged, or is some other kind of file ({0})")]
    Damaged(#[from] serde_json::Error),
}

#[derive(Deserialize, Serialize)]
struct Envelope<T> {
    version: u32,
    content: T,
}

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

#[derive(Debug, Deserialize, Serialize)]
pub(super) struct SavedTable {
    pub id: TableId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// Empty if the table was deleted.
    pub points: String,
}

impl Versioned for SavedTable {}
impl Versioned for Draft {}
impl Versioned for Attempt {}

impl SavedTable {
    pub fn new(id: TableId, number: Option<usize>, data: Option<&Rc<Dataset>>) -> Self {
        let points = data
            .map(|data| link::encode(&points::pairs(data)))
            .unwrap_or_default();
        Self { id, number, points }
    }

    pub fn data(&self) -> Option<Rc<Dataset>> {
        points::read(&link::decode(&self.points), None)
            .ok()?
            .map(Rc::new)
    }
}
