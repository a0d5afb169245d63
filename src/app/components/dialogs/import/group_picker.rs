//! Keeps one country of many.

use super::input::ImportInput;
use super::reading::Reading;
use crate::components::widgets::Picker;
use leptos::prelude::*;
use overfit_engine::data::table::{Group, Grouping};

#[component]
pub fn GroupPicker(input: ImportInput, reading: Reading) -> impl IntoView {
    let Reading {
        groupings, group, ..
    } = reading;
    let column = move || group.get().map(|group| group.column);
    let groups_in = move |column: Option<usize>| -> Vec<Group> {
        let groupings = groupings.read();
        let chosen = groupings
            .iter()
            .filter(|grouping| Some(grouping.column) == column);
        chosen.flat_map(Grouping::groups).collect()
    };
    let column_options = move || {
        let mut options = vec![(None, "All".to_string())];
        for Grouping { column, name, .. } in groupings.read().iter() {
            options.push((Some(*column), format!("One {name}")));
        }
        options
    };
    let choose_column = move |column| {
        let first = untrack(|| groups_in(column)).into_iter().next();
        input.group.set(first);
    };
    let group_options = move || {
        let option = |group: Group| (Some(group.clone()), group.value);
        groups_in(column()).into_iter().map(option).collect()
    };
    view! {
        <Show when=move || !groupings.read().is_empty()>
            <Picker label="Rows" options=column_options current=column on_choose=choose_column />
        </Show>
        <Show when=move || group.read().is_some()>
            <Picker
                label="Group"
                options=group_options
                current=move || group.get()
                on_choose=move |chosen| input.group.set(chosen)
            />
        </Show>
    }
}
