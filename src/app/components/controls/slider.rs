//! A slider with its name, presets, typed field and play button.

use crate::components::summary::Headline;
use crate::components::widgets::{Glyph, Icon, TypedField, aria, ink_class};
use crate::state::{use_messages, use_screen, use_site, use_store, use_sweep};
use leptos::html;
use leptos::prelude::*;
use overfit_engine::figure::Ink;
use overfit_engine::figure::number::brief;
use overfit_engine::settings::{AnySetting, Kind, Slider};
use overfit_engine::text::shortest;
use std::time::Duration;
use web_sys::PointerEvent;

/// A finger that has gone this far along the track, in CSS pixels, is not scrolling.
const DELIBERATE_SLIDE: i32 = 6;

#[component]
pub fn SliderControl(setting: &'static dyn AnySetting) -> impl IntoView {
    let store = use_store();
    let sweep = use_sweep();
    let value = store.live_number(setting.key);
    let leads = store
        .memo(move |workspace| workspace.step().sliders_in_play().first() == Some(&setting.key));
    // Otherwise the presets are under More.
    let is_limited = store.memo(|workspace| workspace.view().is_limited());
    let is_sweeping = Memo::new(move |_| use_screen().sweeping.get() == Some(setting.key));
    let ink = setting
        .term
        .map(|term| ink_class(Ink::Term(term)))
        .unwrap_or_default();
    view! {
        <div class=format!("slider {ink}") class:in-play=leads>
            <span class="name" title=setting.help>
                {setting.label}
            </span>
            <Show when=move || leads.get()>
                <Headline is_beside_first_slider=store
                    .latest()
                    .view()
                    .first_slider()
                    .is_some_and(|first| first.key == setting.key) />
            </Show>
            <Range setting value />
            <span class="number">
                <span>
                    <NumberField setting />
                </span>
            </span>
            <button
                type="button"
                class="quiet sweep"
                title="Play this slider"
                aria-label=format!("Sweep {}", setting.label)
                aria-pressed=move || aria(is_sweeping.get())
                on:click=move |_| sweep.toggle(setting)
            >
                <Icon glyph=Signal::derive(move || {
                    if is_sweeping.get() { Glyph::Pause } else { Glyph::Play }
                }) />
            </button>
            <Show when=move || is_limited.get()>
                <Presets setting />
            </Show>
        </div>
    }
}

/// Buttons for the values that are worth a visit.
#[component]
pub fn Presets(setting: &'static dyn AnySetting) -> impl IntoView {
    let store = use_store();
    let value = store.live_number(setting.key);
    let preset = move |&preset: &f64| {
        view! {
            <button
                type="button"
                class="preset"
                aria-label=format!("{} {}", setting.label, brief(preset))
                aria-pressed=move || aria(value.get() == preset)
                on:click=move |_| store.set(setting.at(preset))
            >
                {brief(preset)}
            </button>
        }
    };
    view! { <span class="presets">{setting.presets.iter().map(preset).collect_view()}</span> }
}

/// A browser moves the thumb as soon as a finger lands, even one that goes on to scroll. So a touch
/// sets nothing until it has slid along the track, or been lifted as a tap.
#[derive(Clone, Copy)]
enum Touch {
    NoneOrSliding,
    Undecided {
        x: i32,
        y: i32,
        position: Option<usize>,
    },
    Scrolling,
}

#[component]
fn Range(setting: &'static dyn AnySetting, value: Memo<f64>) -> impl IntoView {
    let store = use_store();
    let site = use_site();
    let screen = use_screen();
    let input = NodeRef::<html::Input>::new();
    let settings = store.latest().view().settings.clone();
    let whole_slider =
        Slider::of(setting, &settings).expect("only a setting with a slider gets one");
    let slider = Memo::new(move |_| {
        let varies = setting.last_stop.is_some() || setting.span.is_some();
        let current = varies.then(|| Slider::of(setting, &store.settled().view().settings));
        current.flatten().unwrap_or_else(|| whole_slider.clone())
    });
    let position = Memo::new(move |_| slider.read().position(value.get()));
    let filled = move || {
        let slider = slider.read();
        format!(
            "{}%",
            100 * (position.get() - slider.first_position) / (slider.stops.len() - 1).max(1)
        )
    };
    let slide_to = move |position| {
        store.drag(vec![
            setting.at(slider.with_untracked(|slider| slider.value(position))),
        ])
    };

    let touch = StoredValue::new(Touch::NoneOrSliding);
    let on_input = move |input: web_sys::HtmlInputElement| {
        let reached = input.value_as_number() as usize;
        match touch.get_value() {
            Touch::NoneOrSliding => return slide_to(reached),
            Touch::Undecided { x, y, .. } => touch.set_value(Touch::Undecided {
                x,
                y,
                position: Some(reached),
            }),
            Touch::Scrolling => {}
        }
        input.set_value_as_number(position.get_untracked() as f64);
    };
    let accept_touch = move || {
        if let Touch::Undecided { position, .. } = touch.get_value() {
            touch.set_value(Touch::NoneOrSliding);
            position.inspect(|&position| slide_to(position));
        }
    };
    let on_down = move |event: PointerEvent| {
        touch.set_value(match event.pointer_type().as_str() {
            "touch" => Touch::Undecided {
                x: event.client_x(),
                y: event.client_y(),
                position: None,
            },
            _ => Touch::NoneOrSliding,
        });
    };
    let on_move = move |event: PointerEvent| {
        if let Touch::Undecided { x, y, .. } = touch.get_value() {
            let along = (event.client_x() - x).abs();
            let across = (event.client_y() - y).abs();
            match along.max(across) >= DELIBERATE_SLIDE {
                true if along > across => accept_touch(),
                true => touch.set_value(Touch::Scrolling),
                false => {}
            }
        }
    };
    let on_up = move |_| {
        accept_touch();
        // A focused slider would swallow the arrow keys that a presenter changes slide with.
        if !site.is_page && !screen.is_presenting.get_untracked() {
            set_timeout(
                move || {
                    _ = input
                        .try_get_untracked()
                        .flatten()
                        .map(|input| input.blur())
                },
                Duration::ZERO,
            );
        }
    };
    view! {
        <span class="range">
            <span>
                <span class="track" style:background-size=filled />
                <input
                    type="range"
                    step="1"
                    min=move || slider.read().first_position
                    max=move || slider.read().last_position()
                    aria-label=setting.label
                    aria-description=setting.help
                    aria-valuetext=move || shortest(value.get())
                    prop:value=move || {
                        slider.track();
                        position.get()
                    }
                    node_ref=input
                    on:input:target=move |event| on_input(event.target())
                    on:change=move |_| store.end_drag()
                    on:pointerdown=on_down
                    on:pointermove=on_move
                    on:pointerup=on_up
                    on:pointercancel=move |_| touch.set_value(Touch::Scrolling)
                    on:touchend=move |_| touch.set_value(Touch::NoneOrSliding)
                    on:touchcancel=move |_| touch.set_value(Touch::NoneOrSliding)
                />
            </span>
        </span>
    }
}

#[component]
pub fn NumberField(setting: &'static dyn AnySetting) -> impl IntoView {
    let store = use_store();
    let messages = use_messages();
    let number = store.live_number(setting.key);
    let value = Signal::derive(move || shortest(number.get()));
    let commit = move |text: String| match setting.typed(&text) {
        Ok((change, refusal)) => {
            let used = change.value.clone();
            store.set(change);
            refusal.inspect(|refusal| messages.add(format!("{refusal} Using {used}.")));
        }
        Err(error) => messages.add(error),
    };
    // A phone's number pad has no minus sign and no e.
    let keyboard = if matches!(setting.kind, Kind::Whole { .. }) {
        "numeric"
    } else {
        "text"
    };
    view! {
        <TypedField
            value
            on_commit=commit
            attr:inputmode=keyboard
            attr:aria-label=format!("{} value", setting.label)
        />
    }
}
