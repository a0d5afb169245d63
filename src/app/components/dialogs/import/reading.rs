//! What the reader makes of the input, stage by stage, so that a correction redoes only what follows it.

use super::input::ImportInput;
use crate::state::{use_store, use_task};
use leptos::prelude::*;
use overfit_engine::data::table::{
    Columns, Grid, Group, Grouping, Purpose, Selection, Table, TableError,
};
use overfit_engine::job::Task;
use std::sync::Arc;

/// `None` if there is nothing to read.
type Stage<T> = Memo<Option<Result<T, TableError>>>;

#[derive(Clone, Copy)]
pub struct Reading {
    pub purpose: Purpose,
    grid: Stage<Arc<Grid>>,
    pub groupings: Memo<Vec<Grouping>>,
    /// The person's choice, for as long as the table has that group.
    pub group: Memo<Option<Group>>,
    /// With the rows of that group only.
    table: Stage<Arc<Table>>,
    columns: Stage<Columns>,
    /// The classes to choose from, if there are more than two.
    pub all_classes: Memo<Vec<String>>,
    /// The person's choice, for as long as the table has those, or else the first two.
    pub classes: Memo<Vec<String>>,
    pub selection: Stage<Arc<Selection>>,
    /// From 0 to 1, while many inputs are being read.
    pub progress: RwSignal<f64>,
}

/// Comparing large tables would cost as much as showing them again.
fn stage<T: Send + Sync + 'static>(
    read: impl Fn() -> Option<Result<T, TableError>> + Send + Sync + 'static,
) -> Stage<T> {
    Memo::new_with_compare(move |_| read(), |_, _| true)
}

impl Reading {
    pub fn of(input: ImportInput) -> Self {
        let purpose = use_store().latest().view().table_purpose();
        let separator = Memo::new(move |_| input.hints.read().separator);
        let reads_hidden = Memo::new(move |_| input.hints.read().reads_hidden);
        let grid = stage(move || {
            let (separator, reads_hidden) = (separator.get(), reads_hidden.get());
            input.with_sheet(|sheet| {
                purpose.check_text(sheet)?;
                Grid::read(sheet, separator, reads_hidden).map(Arc::new)
            })
        });
        let whole = stage(move || {
            let mut hints = input.hints.get();
            hints.direction = hints.direction.or(purpose.direction());
            let read = |grid: Arc<Grid>| Table::new(&grid, hints).map(Arc::new);
            Some(grid.get()?.and_then(read))
        });
        let groupings = Memo::new(move |_| match whole.get() {
            Some(Ok(table)) => table.groupings(),
            _ => Vec::new(),
        });
        let group = Memo::new(move |_| {
            let is_offered = |group: &Group| groupings.read().iter().any(|found| found.has(group));
            input.group.get().filter(is_offered)
        });
        let table = stage(move || {
            let narrow = |whole: Arc<Table>| {
                let kept = group.get().and_then(|group| whole.only(&group));
                kept.map_or(whole, Arc::new)
            };
            Some(whole.get()?.map(narrow))
        });
        let columns = stage(move || {
            Some(
                table
                    .get()?
                    .and_then(|table| columns(&table, input, purpose)),
            )
        });
        let inputs = use_task(move || match (purpose, table.get(), columns.get()) {
            (Purpose::ManyInputs, Some(Ok(table)), Some(Ok(columns))) => table
                .select_inputs(columns.y)
                .map(|selection| Some(selection.map(Arc::new))),
            _ => Task::ready(None),
        });
        let select = move |classes: &[String]| match (table.get()?, columns.get()?) {
            (Err(error), _) | (_, Err(error)) => Some(Err(error)),
            _ if purpose == Purpose::ManyInputs => inputs.result.get()?,
            (Ok(table), Ok(columns)) => Some(table.select(columns, classes).map(Arc::new)),
        };
        let of_all_classes = stage(move || select(&[]));
        let all_classes = Memo::new(move |_| match of_all_classes.get() {
            Some(Err(TableError::TooManyClasses { values, .. })) => values,
            _ => Vec::new(),
        });
        let classes = Memo::new(move |_| {
            let (all, chosen) = (all_classes.get(), input.classes.get());
            match !chosen.is_empty() && chosen.iter().all(|class| all.contains(class)) {
                true => chosen,
                false => all.into_iter().take(2).collect(),
            }
        });
        let selection = stage(move || match &classes.get()[..] {
            [] => of_all_classes.get(),
            classes => select(classes),
        });
        Self {
            purpose,
            grid,
            groupings,
            group,
            table,
            columns,
            all_classes,
            classes,
            selection,
            progress: inputs.progress,
        }
    }

    pub fn grid(self) -> Option<Arc<Grid>> {
        self.grid.get()?.ok()
    }

    pub fn table(self) -> Option<Arc<Table>> {
        self.table.get()?.ok()
    }

    pub fn columns(self) -> Option<Columns> {
        self.columns.get()?.ok()
    }

    pub fn points(self) -> Option<Arc<Selection>> {
        self.selection.get()?.ok()
    }
}

/// The person's choice as far as the table still has those columns, or else the likeliest. With many
/// inputs, both axes are the target.
fn columns(table: &Table, input: ImportInput, purpose: Purpose) -> Result<Columns, TableError> {
    let count = table.column_names().len();
    if purpose == Purpose::ManyInputs {
        let chosen = input.target.get().filter(|&column| column < count);
        let target = chosen.unwrap_or_else(|| table.suggested_target());
        return Ok(Columns::axes(target, target));
    }
    let suggested = if purpose == Purpose::Classes {
        let chosen = input.class_column.get().filter(|&column| column < count);
        table.labelled_columns(None, None, chosen, &[])?
    } else {
        let (x, y) = table.suggested_columns();
        Columns::axes(x, y)
    };
    let chosen = input.columns.get().filter(|&(x, y)| x.max(y) < count);
    let (x, y) = chosen.unwrap_or((suggested.x, suggested.y));
    Ok(Columns { x, y, ..suggested })
}
