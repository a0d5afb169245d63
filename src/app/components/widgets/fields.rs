//! Each field shows `value` and offers what is entered to a callback. What that refuses is taken back.

use leptos::prelude::*;

#[component]
pub fn TypedField(
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_commit: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <input
            type="text"
            class="typed"
            autocomplete="off"
            spellcheck="false"
            prop:value=value
            on:change:target=move |event| {
                on_commit.try_run((event.target().value(),));
                value.try_get_untracked().inspect(|value| event.target().set_value(value));
            }
        />
    }
}

/// A drop-down list of values with their labels.
#[component]
pub fn Select(
    label: &'static str,
    #[prop(into)] options: Signal<Vec<(String, String)>>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_choose: Callback<(String,)>,
) -> impl IntoView {
    let option = move |(id, text): (String, String)| {
        view! {
            <option value=id.clone() prop:selected=move || value.get() == id>
                {text}
            </option>
        }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select
                aria-label=label
                on:change:target=move |event| {
                    on_choose.run((event.target().value(),));
                    value.try_get_untracked().inspect(|value| event.target().set_value(value));
                }
            >
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}

/// A drop-down list of values of any type.
#[component]
pub fn Picker<T: Clone + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    #[prop(into)] options: Signal<Vec<(T, String)>>,
    #[prop(into)] current: Signal<T>,
    #[prop(into)] on_choose: Callback<(T,)>,
) -> impl IntoView {
    let options = Memo::new(move |_| options.get());
    let numbered = Signal::derive(move || {
        let words = options.get().into_iter().map(|(_, words)| words);
        words
            .enumerate()
            .map(|(place, words)| (place.to_string(), words))
            .collect::<Vec<_>>()
    });
    let value = Signal::derive(move || {
        let current = current.get();
        let place = options
            .read()
            .iter()
            .position(|(value, _)| *value == current);
        place.unwrap_or(0).to_string()
    });
    let choose = move |place: String| {
        let chosen = place
            .parse()
            .ok()
            .and_then(|place| options.get_untracked().into_iter().nth(place));
        if let Some((value, _)) = chosen {
            on_choose.run((value,));
        }
    };
    view! { <Select label options=numbered value on_choose=choose /> }
}

#[component]
pub fn Checkbox(
    label: &'static str,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_turn: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="field">
            <input
                type="checkbox"
                prop:checked=is_on
                on:change:target=move |event| on_turn.run((event.target().checked(),))
            />
            {label}
        </label>
    }
}
