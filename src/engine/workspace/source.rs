//! A table that is named by its address, so that a short link can stand for thousands of rows. The
//! app fetches it, and says how that went with an action.

use super::links::TABLE;
use super::pins;
use super::reading::Origin;
use super::state::Workspace;
use crate::data::Dataset;
use crate::data::table::{Note, Request};
use crate::labs::common::{DATA, Data};
use crate::notice::Notice;
use crate::settings::Choice;
use crate::settings::link::{Pairs, pair, value_of};
use crate::setup::points;
use std::rc::Rc;

pub(super) const SRC: &str = "src";
pub(super) const KEYS: [&str; 4] = [SRC, "xcolumn", "ycolumn", "labelcolumn"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableAddress {
    pub src: String,
    pub columns: Request,
}

#[derive(Clone, Debug)]
pub struct FetchedTable {
    pub data: Rc<Dataset>,
    pub notes: Vec<Note>,
    /// The address as the app's own page would write it. `None` if it is on another origin.
    pub src_in_links: Option<String>,
}

#[derive(Clone)]
pub(super) struct Source {
    address: TableAddress,
    /// A link's pins, which cannot be read before their points are here.
    waiting_pins: Pairs,
    /// `None` until the app has fetched it or failed to.
    outcome: Option<Result<FetchedTable, String>>,
}

impl Source {
    fn table(&self) -> Option<&FetchedTable> {
        self.outcome.as_ref()?.as_ref().ok()
    }
}

impl TableAddress {
    /// Columns alone apply to the `earlier` address.
    fn read(pairs: &[(String, String)], earlier: Option<&Self>) -> Option<Self> {
        let [src, x, y, label] = KEYS.map(|key| value_of(pairs, key).map(String::from));
        let columns = Request::default();
        let Self { src, columns } = src.map(|src| Self { src, columns }).or(earlier.cloned())?;
        let columns = Request {
            x: x.or(columns.x),
            y: y.or(columns.y),
            label: label.or(columns.label),
            ..columns
        };
        Some(Self { src, columns })
    }

    fn pairs(&self, src: &str) -> Pairs {
        let Request { x, y, label, .. } = &self.columns;
        let values = [Some(src), x.as_deref(), y.as_deref(), label.as_deref()];
        let given = KEYS.into_iter().zip(values);
        given
            .filter_map(|(key, value)| Some(pair(key, value?)))
            .collect()
    }
}

impl Workspace {
    /// What the app should be fetching.
    pub fn awaited_table(&self) -> Option<&TableAddress> {
        let source = self.source.as_ref()?;
        source.outcome.is_none().then_some(&source.address)
    }

    /// The pairs that stand for the data in a link. `None` if the points were edited, or replaced.
    pub(super) fn source_pairs(&self) -> Option<Pairs> {
        let source = self.source.as_ref()?;
        let Some(table) = source.table() else {
            let address = source.address.pairs(&source.address.src);
            return Some([address, source.waiting_pins.clone()].concat());
        };
        let is_on_show = self.view.own_in_use() == Some(&table.data);
        let src = table.src_in_links.as_ref().filter(|_| is_on_show)?;
        Some(source.address.pairs(src))
    }

    /// Takes the address out of `pairs`. If its table is here already, they name that instead.
    pub(super) fn read_source(&mut self, mut pairs: Pairs, origin: Origin) -> Pairs {
        let named: Pairs = pairs
            .extract_if(.., |(key, _)| KEYS.contains(&key.as_str()))
            .collect();
        if named.is_empty() {
            if origin == Origin::Link
                || points::are_in(&pairs)
                || value_of(&pairs, DATA.key).is_some()
            {
                self.stop_waiting();
            }
            return pairs;
        }
        let earlier = self.source.as_ref().filter(|_| origin == Origin::Script);
        let Some(address) = TableAddress::read(&named, earlier.map(|source| &source.address))
        else {
            self.notices.push(Notice::ColumnsWithoutSource);
            return pairs;
        };
        pairs.retain(|(key, value)| key != DATA.key || value != Data::Own.id());
        let same = self
            .source
            .as_ref()
            .filter(|source| source.address == address);
        if let Some(table) = same.and_then(Source::table) {
            let id = self.shelf.add(table.data.clone());
            pairs.extend([pair(TABLE, id), pair(DATA.key, Data::Own.id())]);
            return pairs;
        }
        self.source = Some(Source {
            address,
            waiting_pins: pairs.extract_if(.., |(key, _)| pins::is_key(key)).collect(),
            outcome: None,
        });
        pairs
    }

    /// Does nothing if something else has been asked for since.
    pub(super) fn receive_table(
        &mut self,
        address: &TableAddress,
        outcome: Result<FetchedTable, String>,
    ) {
        let Some(mut source) = self
            .source
            .take_if(|source| source.outcome.is_none() && source.address == *address)
        else {
            return;
        };
        if let Ok(table) = &outcome {
            self.notices
                .extend(table.notes.iter().cloned().map(Notice::Table));
            let id = self.shelf.add(table.data.clone());
            self.show_table(id);
            for pin in pins::read(&source.waiting_pins, &self.view, &mut self.notices) {
                pins::add(&mut self.pins, pin);
            }
        }
        source.outcome = Some(outcome);
        self.source = Some(source);
    }

    /// For when other data are chosen, which a table that comes late must not replace.
    pub(super) fn stop_waiting(&mut self) {
        self.source.take_if(|source| source.table().is_none());
    }

    /// It outlasts other actions, or the data on show would pass for those that were asked for.
    pub(super) fn source_notice(&self) -> Option<Notice> {
        let source = self.source.as_ref()?;
        let src = source.address.src.clone();
        match &source.outcome {
            None => Some(Notice::TableOnItsWay(src)),
            Some(Err(cause)) => Some(Notice::TableNotLoaded {
                src,
                cause: cause.clone(),
            }),
            Some(Ok(_)) => None,
        }
    }
}
