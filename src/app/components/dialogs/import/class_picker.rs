//! Makes two classes of several: a pair of them, or one against the rest.

use super::input::ImportInput;
use super::reading::Reading;
use crate::components::widgets::Picker;
use leptos::prelude::*;

#[component]
pub fn ClassPicker(input: ImportInput, reading: Reading) -> impl IntoView {
    let Reading {
        all_classes,
        classes,
        ..
    } = reading;
    // Class 0 is `None` where it is all the others.
    let sides = move || {
        let mut chosen = classes.get();
        let one = chosen.pop();
        [chosen.pop(), one]
    };
    let named = move || -> Vec<(Option<String>, String)> {
        let option = |name: String| (Some(name.clone()), name);
        all_classes.get().into_iter().map(option).collect()
    };
    let named_or_rest = move || [named(), vec![(None, "All the others".into())]].concat();
    let choose = move |side: usize, class: Option<String>| {
        let mut sides = untrack(sides);
        if sides[1 - side] == class {
            let another = || {
                untrack(named)
                    .into_iter()
                    .map(|(name, _)| name)
                    .find(|name| *name != class)
            };
            sides[1 - side] = sides[side].take().or_else(|| another()?);
        }
        sides[side] = class;
        input.classes.set(sides.into_iter().flatten().collect());
    };
    view! {
        <Show when=move || !all_classes.read().is_empty()>
            <Picker
                label="Class 0"
                options=named_or_rest
                current=move || sides()[0].clone()
                on_choose=move |class| choose(0, class)
            />
            <Picker
                label="Class 1"
                options=named
                current=move || sides()[1].clone()
                on_choose=move |class| choose(1, class)
            />
        </Show>
    }
}
