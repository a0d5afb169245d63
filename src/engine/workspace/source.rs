//! A table that is named by its address, so that a short link can stand for thousands of rows. The
//! app fetches it, and says how that went with an action.

use super::pins;
use crate::data::Dataset;
use crate::data::table::{Note, Purpose, Request};
use crate::data_settings::{DATA, Data};
use crate::notice::Notice;
use crate::settings::Choice;
use crate::settings::link::{Pairs, pair, value_of};
use crate::setup::{Setup, points};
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
    /// The address as the app's own page would write it. `None` if it is on another origin, or may be private.
    pub src_in_links: Option<String>,
}

/// The table that was last named by its address, if any was.
#[derive(Clone, Default)]
pub(super) struct Source(Option<Fetch>);

#[derive(Clone)]
struct Fetch {
    address: TableAddress,
    /// In a lab with another, the same address gives other columns.
    purpose: Purpose,
    /// A link's pins, which cannot be read before their points are here.
    waiting_pins: Pairs,
    /// `None` until the app has fetched it or failed to.
    outcome: Option<Result<FetchedTable, String>>,
}

impl Fetch {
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

impl Source {
    pub fn awaited(&self) -> Option<&TableAddress> {
        let fetch = self.0.as_ref()?;
        fetch.outcome.is_none().then_some(&fetch.address)
    }

    /// The pairs that stand for `view`'s data in a link. `None` if the points were edited, or replaced.
    pub fn pairs(&self, view: &Setup) -> Option<Pairs> {
        let fetch = self.0.as_ref()?;
        let Some(table) = fetch.table() else {
            // Until the app has said otherwise, a query may hold a token.
            let src = Some(&fetch.address.src).filter(|src| !src.contains('?'))?;
            return Some([fetch.address.pairs(src), fetch.waiting_pins.clone()].concat());
        };
        let is_on_show =
            view.own_in_use() == Some(&table.data) && view.table_purpose() == fetch.purpose;
        let src = table.src_in_links.as_ref().filter(|_| is_on_show)?;
        Some(fetch.address.pairs(src))
    }

    /// Takes the address out of `pairs`, and returns its table if that is here already. Otherwise it
    /// takes their pins too, to wait with.
    pub fn read(
        &mut self,
        pairs: &mut Pairs,
        is_link: bool,
        purpose: Purpose,
        notices: &mut Vec<Notice>,
    ) -> Option<Rc<Dataset>> {
        let named: Pairs = pairs
            .extract_if(.., |(key, _)| KEYS.contains(&key.as_str()))
            .collect();
        if named.is_empty() {
            if is_link || points::are_in(pairs) || value_of(pairs, DATA.key).is_some() {
                self.stop_waiting();
            }
            return None;
        }
        let earlier = self.0.as_ref().filter(|_| !is_link);
        let Some(address) = TableAddress::read(&named, earlier.map(|fetch| &fetch.address)) else {
            notices.push(Notice::ColumnsWithoutSource);
            return None;
        };
        pairs.retain(|(key, value)| key != DATA.key || value != Data::Own.id());
        let same = self
            .0
            .as_ref()
            .filter(|fetch| fetch.address == address && fetch.purpose == purpose);
        if let Some(table) = same.and_then(Fetch::table) {
            return Some(table.data.clone());
        }
        self.0 = Some(Fetch {
            address,
            purpose,
            waiting_pins: pairs.extract_if(.., |(key, _)| pins::is_key(key)).collect(),
            outcome: None,
        });
        None
    }

    /// The table and the pins that waited for it, if it came and is still wanted.
    pub fn receive(
        &mut self,
        address: &TableAddress,
        outcome: Result<FetchedTable, String>,
    ) -> Option<(FetchedTable, Pairs)> {
        let is_awaited = self.awaited() == Some(address);
        let fetch = self.0.as_mut().filter(|_| is_awaited)?;
        fetch.outcome = Some(outcome);
        Some((fetch.table()?.clone(), fetch.waiting_pins.clone()))
    }

    /// For when other data are chosen, which a table that comes late must not replace.
    pub fn stop_waiting(&mut self) {
        self.0.take_if(|fetch| fetch.table().is_none());
    }

    /// It outlasts other actions, or the data on show would pass for those that were asked for.
    pub fn notice(&self) -> Option<Notice> {
        let fetch = self.0.as_ref()?;
        let src = fetch.address.src.clone();
        match &fetch.outcome {
            None => Some(Notice::TableOnItsWay(src)),
            Some(Err(cause)) => Some(Notice::TableNotLoaded {
                src,
                cause: cause.clone(),
            }),
            Some(Ok(_)) => None,
        }
    }
}
