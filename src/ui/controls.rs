//! The control for each kind of setting, built from its declaration.

use super::browser::{after, now};
use super::dialogs::Dialog;
use super::host::Host;
use super::widgets::{Icon, checkbox, icon, ink_class, select};
use crate::figure::Ink;
use crate::figure::number::brief;
use crate::labs::CONTROLS;
use crate::labs::common::DATA;
use crate::settings::{Kind, Place, Setting, Slider, shortest};
use leptos::prelude::*;
use web_sys::{HtmlElement, HtmlInputElement};

const SWEEP_LASTS_MS: f64 = 9000.0;
const LONGEST_STOP_MS: f64 = 700.0;

/// The controls in `place` that are sliders, or those that are not. A `controls` list brings
/// everything it names into the main place.
pub fn controls(host: Host, place: Place, sliders: bool) -> impl IntoView {
    let keys = Memo::new(move |_| {
        host.settings(|settings| {
            let is_placed = |setting: &Setting| match settings.text(&CONTROLS) {
                "all" => setting.place == place,
                _ => {
                    place == Place::Main
                        && settings.lists(&CONTROLS, setting.key)
                        && !matches!(setting.kind, Kind::Names)
                }
            };
            let wanted = settings
                .iter()
                .map(|(setting, _)| setting)
                .filter(|setting| is_placed(setting) && (setting.applies)(settings));
            wanted
                .filter(|setting| setting.has_slider() == sliders)
                .map(|setting| (host.lab_index(), setting.key))
                .collect::<Vec<_>>()
        })
    });
    let control = move |(_, key): (usize, &'static str)| {
        host.setup
            .with_untracked(|setup| setup.settings.find(key).map(|(setting, _)| setting))
            .map(|setting| control(host, setting))
    };
    view! { <For each=move || keys.get() key=|key| *key children=control /> }
}

fn control(host: Host, setting: &'static Setting) -> AnyView {
    let text = Memo::new(move |_| host.settings(|settings| settings.value(setting).to_string()));
    match (setting.kind, Slider::of(setting)) {
        (_, Some(slider)) => slider_control(host, setting, slider, text).into_any(),
        (Kind::Choice(options), _) => {
            let options = options.iter().map(|&(id, label)| (id.into(), label.into())).collect();
            let choose = move |id: String| {
                if setting.key == DATA.key && id == "own" && host.setup.with_untracked(|setup| setup.own.is_none()) {
                    // Puts the list back on the current data until a table is loaded.
                    host.setup.notify();
                    host.dialog.set(Some(Dialog::Import));
                } else {
                    host.set(setting.key, id);
                }
            };
            let current = Signal::derive(move || host.settings(|settings| settings.text(setting).to_string()));
            select(setting.label, options, current, choose).attr("title", setting.help).into_any()
        }
        (Kind::Switch, _) => {
            let turn = move |is_on| host.set(setting.key, if is_on { "on" } else { "off" });
            checkbox(setting.label, Signal::derive(move || text.get() == "on"), turn).attr("title", setting.help).into_any()
        }
        _ => view! { <label class="field" title=setting.help>{setting.label} {typed_field(host, setting, text).attr("class", "typed wide")}</label> }.into_any(),
    }
}

fn typed_field(host: Host, setting: &'static Setting, text: Memo<String>) -> impl IntoView {
    let commit = move |event| {
        let field: HtmlInputElement = event_target(&event);
        let typed = match field.value().split_once(',') {
            // A decimal comma, unless it could as well be a thousands separator.
            Some((whole, part)) if part.len() != 3 || whole.trim_start_matches('-') == "0" => {
                format!("{whole}.{part}")
            }
            _ => field.value(),
        };
        match setting.read(&typed) {
            Some(_) => host.set(setting.key, typed),
            None => host.notify(setting.objection(&field.value())),
        }
        field.set_value(&text.get_untracked());
    };
    // A phone's number pad has no minus sign and no e.
    let keyboard = if matches!(setting.kind, Kind::Whole { .. }) { "numeric" } else { "text" };
    view! {
        <input type="text" class="typed" inputmode=keyboard autocomplete="off" spellcheck="false"
            aria-label=format!("{} value", setting.label) prop:value=text on:change=commit />
    }
}

fn slider_control(
    host: Host,
    setting: &'static Setting,
    slider: Slider,
    text: Memo<String>,
) -> impl IntoView {
    let (first, last) = (slider.first_position, slider.last_position());
    let slider = StoredValue::new(slider);
    let value = Memo::new(move |_| host.settings(|settings| settings.number(setting)));
    let position = Memo::new(move |_| slider.read_value().position(value.get()));
    let set = move |value: f64| {
        host.sweeping.set(None);
        host.set(setting.key, shortest(value));
    };
    let slide = move |event| {
        let value = slider.read_value().value(event_target_value(&event).parse().unwrap_or(first));
        host.sweeping.set(None);
        host.drag(&format!("{}={}", setting.key, shortest(value)));
    };
    // A focused slider would swallow the arrow keys that a presenter changes slide with.
    let release = move |event: web_sys::PointerEvent| {
        if !host.is_page() && !host.presenting.get_untracked() {
            let slider: HtmlElement = event_target(&event);
            after(0, move || drop(slider.blur()));
        }
    };
    let is_sweeping = Memo::new(move |_| host.sweeping.get() == Some(setting.key));
    let preset = move |preset: f64| {
        view! {
            <button type="button" class="preset" aria-label=format!("{} {}", setting.label, brief(preset))
                aria-pressed=move || (value.get() == preset).to_string() on:click=move |_| set(preset)>{brief(preset)}</button>
        }
    };
    view! {
        <div class=format!("slider {}", setting.term.map(|k| ink_class(Ink::Term(k))).unwrap_or_default())>
            <span class="name" title=setting.help>{setting.label}</span>
            <input type="range" min=first max=last step="1" aria-label=setting.label aria-valuetext=text aria-description=setting.help
                prop:value=position on:input=slide on:change=move |_| host.end_drag() on:pointerup=release
                style=("--filled", move || format!("{}", (position.get() - first) as f64 / (last - first).max(1) as f64)) />
            {typed_field(host, setting, text)}
            <button type="button" class="quiet sweep" aria-label=format!("Sweep {}", setting.label) title="Play this slider"
                aria-pressed=move || is_sweeping.get().to_string() on:click=move |_| host.toggle_sweep(setting)>
                {icon(Signal::derive(move || if is_sweeping.get() { Icon::Pause } else { Icon::Play }))}
            </button>
            <span class="presets">{setting.presets.iter().copied().map(preset).collect_view()}</span>
        </div>
    }
}

impl Host {
    /// Plays a slider from where it is to its end, or from its start if it is at the end.
    pub fn toggle_sweep(self, setting: &'static Setting) {
        let was_sweeping = self.sweeping.get_untracked() == Some(setting.key);
        self.sweeping.set((!was_sweeping).then_some(setting.key));
        self.sweep_count.update_value(|count| *count += 1);
        let Some(slider) = Slider::of(setting).filter(|_| !was_sweeping) else {
            return;
        };
        let position = slider.position(self.setup.with_untracked(|setup| setup.settings.number(setting)));
        let next = if position == slider.last_position() { slider.first_position } else { position + 1 };
        self.sweep_to(setting, slider, next, self.sweep_count.get_value());
    }

    fn sweep_to(self, setting: &'static Setting, slider: Slider, position: usize, sweep: u32) {
        if self.sweep_count.try_get_value() != Some(sweep)
            || self.sweeping.get_untracked() != Some(setting.key)
        {
            return;
        }
        let position = position.min(slider.last_position());
        self.set(setting.key, shortest(slider.value(position)));
        if position == slider.last_position() || !self.driver.is_visible.get_untracked() {
            return self.sweeping.set(None);
        }
        let (stop_ms, start) = ((SWEEP_LASTS_MS / slider.stops.len() as f64).min(LONGEST_STOP_MS), now());
        // Skips stops, where there are very many or frames are slow, to finish on time.
        after(stop_ms.max(16.0) as u64, move || {
            let stride = (((now() - start) / stop_ms) as usize).clamp(1, slider.stops.len().div_ceil(50));
            self.sweep_to(setting, slider, position + stride, sweep);
        });
    }
}
