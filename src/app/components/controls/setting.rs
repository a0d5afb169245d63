//! The control for each kind of setting, built from its declaration.

use super::data::DataSelect;
use super::slider::{NumberField, SliderControl};
use super::typed::{TruthControl, TypedControl};
use crate::components::widgets::{Checkbox, Select};
use crate::state::use_store;
use leptos::prelude::*;
use overfit_engine::data_settings::DATA;
use overfit_engine::settings::{AnySetting, Kind, Value};

/// The controls with these keys that are sliders, or those that are not. Each comes and goes by
/// itself, so that the one in use keeps the focus.
#[component]
pub fn Controls(keys: Signal<Vec<&'static str>>, sliders: bool) -> impl IntoView {
    let settings = use_store().latest().view().settings.clone();
    let shown = move || {
        let declared = keys
            .get()
            .into_iter()
            .filter_map(|key| settings.declared(key));
        declared
            .filter(|setting| setting.has_slider() == sliders)
            .collect::<Vec<_>>()
    };
    view! { <For each=shown key=|setting| setting.key children=control /> }
}

fn control(setting: &'static dyn AnySetting) -> AnyView {
    match setting.kind {
        _ if setting.has_slider() => view! { <SliderControl setting /> }.into_any(),
        _ if setting.key == DATA.key => view! { <DataSelect setting /> }.into_any(),
        Kind::Choice(_) => view! { <ChoiceControl setting /> }.into_any(),
        Kind::Formula => view! { <TruthControl /> }.into_any(),
        Kind::Typed { .. } => view! { <TypedControl setting /> }.into_any(),
        Kind::Switch => view! { <SwitchControl setting /> }.into_any(),
        _ => view! {
            <label class="field wide" title=setting.help>
                <span>{setting.label}</span>
                <NumberField setting />
            </label>
        }
        .into_any(),
    }
}

#[component]
pub fn ChoiceControl(setting: &'static dyn AnySetting) -> impl IntoView {
    let store = use_store();
    let options = store.memo(move |workspace| {
        let options = workspace.view().settings.options(setting).into_iter();
        Vec::from_iter(options.map(|option| (option.id.to_string(), option.label.to_string())))
    });
    let value = store.memo(move |workspace| {
        workspace
            .view()
            .settings
            .value(setting.key)
            .map(Value::to_string)
            .unwrap_or_default()
    });
    let choose = move |id: String| {
        _ = setting
            .read(&id)
            .map(|value| store.set(setting.change(value)))
    };
    view! { <Select label=setting.label options value on_choose=choose attr:title=setting.help /> }
}

#[component]
fn SwitchControl(setting: &'static dyn AnySetting) -> impl IntoView {
    let store = use_store();
    let is_on = store.memo(move |workspace| {
        workspace.view().settings.value(setting.key) == Some(&Value::Switch(true))
    });
    let turn = move |is_on: bool| store.set(setting.change(Value::Switch(is_on)));
    view! { <Checkbox label=setting.label is_on on_turn=turn attr:title=setting.help /> }
}
