//! Reads from the workbook's XML what calamine does not tell.

use calamine::XlsxError;
use quick_xml::Reader;
use quick_xml::events::Event;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufReader, Cursor, Read};
use std::ops::RangeInclusive;
use zip::ZipArchive;

/// An element's attributes, by their local names.
type Element = BTreeMap<String, String>;

pub struct Parts<'a>(ZipArchive<Cursor<&'a [u8]>>);

/// Counted from 0.
#[derive(Default)]
pub struct Hidden {
    pub rows: BTreeSet<u32>,
    pub columns: Vec<RangeInclusive<u32>>,
}

impl<'a> Parts<'a> {
    pub fn new(file: &'a [u8]) -> Result<Self, XlsxError> {
        Ok(Self(ZipArchive::new(Cursor::new(file))?))
    }

    /// Counts by unpacking, as the sizes that a file states may be wrong. Stops once past `limit`.
    pub fn unpacked_size(&mut self, limit: usize) -> Result<usize, XlsxError> {
        let mut allowance = limit as u64 + 1;
        for index in 0..self.0.len() {
            let mut part = self.0.by_index(index)?.take(allowance);
            allowance -= io::copy(&mut part, &mut io::sink())?;
        }
        Ok(limit + 1 - allowance as usize)
    }

    /// A program that cannot calculate formulas asks the next one to do it.
    pub fn awaits_calculation(&mut self) -> Result<bool, XlsxError> {
        let settings = self.elements("workbook.xml", "calcPr")?;
        Ok(settings.iter().any(|found| is_on(found, "fullCalcOnLoad")))
    }

    /// The part of each sheet, in calamine's order.
    pub fn sheet_paths(&mut self) -> Result<Vec<Option<String>>, XlsxError> {
        let links = self.elements("workbook.xml.rels", "Relationship")?;
        let path = |sheet: &Element| {
            let link = links.iter().find(|link| link.get("Id") == sheet.get("id"));
            link?.get("Target").cloned()
        };
        let sheets = self.elements("workbook.xml", "sheet")?;
        Ok(sheets.iter().map(path).collect())
    }

    pub fn hidden(&mut self, path: &str) -> Result<Hidden, XlsxError> {
        let mut hidden = Hidden::default();
        let mut next = 0;
        for row in self.elements(path, "row")? {
            let place = place(&row, "r").unwrap_or(next);
            hidden.rows.extend(is_on(&row, "hidden").then_some(place));
            next = place.saturating_add(1);
        }
        for run in self.elements(path, "col")? {
            let ends = place(&run, "min").zip(place(&run, "max"));
            let ends = ends.filter(|_| is_on(&run, "hidden"));
            hidden
                .columns
                .extend(ends.map(|(first, last)| first..=last));
        }
        Ok(hidden)
    }

    /// `path` may be just the end of the part's own.
    fn elements(&mut self, path: &str, name: &str) -> Result<Vec<Element>, XlsxError> {
        let rooted = |path: &str| format!("/{path}").to_lowercase().replace('\\', "/");
        let ending = rooted(path.trim_start_matches(['.', '/']));
        let is_it = |own: &str| rooted(own).ends_with(&ending);
        let index = self
            .0
            .file_names()
            .position(|own| own.is_ok_and(|own| is_it(&own)));
        let Some(index) = index else {
            return Ok(Vec::new());
        };
        let mut xml = Reader::from_reader(BufReader::new(self.0.by_index(index)?));
        let (mut found, mut buffer) = (Vec::new(), Vec::new());
        loop {
            match xml.read_event_into(&mut buffer)? {
                Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == name => {
                    let attributes = tag.attributes().flatten();
                    let named = attributes
                        .map(|each| (each.key.local_name().as_ref().into(), each.value.into()));
                    found.push(named.collect());
                }
                Event::Eof => return Ok(found),
                _ => {}
            }
            buffer.clear();
        }
    }
}

fn is_on(element: &Element, key: &str) -> bool {
    element.get(key).is_some_and(|on| on == "1" || on == "true")
}

fn place(element: &Element, key: &str) -> Option<u32> {
    element.get(key)?.parse::<u32>().ok()?.checked_sub(1)
}
