//! The words and numbers under the figures.

use super::widgets::ink_class;
use crate::state::{use_driver, use_store};
use leptos::prelude::*;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};
use overfit_engine::figure::Ink;
use overfit_engine::figure::number::{brief, steady};
use overfit_engine::labs::{Readout, Scene};
use overfit_engine::lesson::plain_html;

/// A screen reader hears a result only once it has stood this long, and not at every frame.
const QUIET_MS: f64 = 700.0;
const WITHHELD_CAPTION: &str = "The numbers are hidden until you have made your prediction.";

/// Whether an open question hides the numbers.
pub fn use_is_withheld() -> Memo<bool> {
    use_store().memo(|workspace| workspace.visible_figures().is_some())
}

#[component]
pub fn Summary(has_caption: Memo<bool>) -> impl IntoView {
    let driver = use_driver();
    let is_withheld = use_is_withheld();
    let caption = driver.memo(move |scene| {
        if is_withheld.get() {
            WITHHELD_CAPTION.into()
        } else {
            scene.caption()
        }
    });
    let count = driver.memo(|scene| scene.readouts.len());
    view! {
        <div class="summary">
            <p
                class="caption"
                class:withheld=is_withheld
                hidden=move || !has_caption.get()
                inner_html=move || plain_html(&caption.read())
            />
            <dl class="readouts">
                {move || (0..count.get()).map(|place| view! { <Reading place /> }).collect_view()}
            </dl>
        </div>
    }
}

/// The verdict in a word. A screen reader has it in the caption.
#[component]
pub fn Headline(is_beside_first_slider: bool) -> impl IntoView {
    let is_withheld = use_is_withheld();
    let headline = use_driver().memo(move |scene| match is_withheld.get() {
        true => ("withheld", Some("Predict first")),
        false => (scene.verdict.id(), scene.headline()),
    });
    // Beside another slider, the bare word would seem to blame that one.
    let words = move || {
        let word = headline.get().1?;
        Some(match is_beside_first_slider || is_withheld.get() {
            true => word.into(),
            false => format!("Fit: {word}"),
        })
    };
    view! {
        <strong class="headline" aria-hidden="true" data-verdict=move || headline.get().0>
            {words}
        </strong>
    }
}

/// The readout at this place in the scene's list.
#[component]
fn Reading(place: usize) -> impl IntoView {
    let is_withheld = use_is_withheld();
    let text = use_driver().memo(move |scene| {
        let readout = scene.readouts.get(place);
        let mut text = readout.map(ReadoutText::of).unwrap_or_default();
        if is_withheld.get() {
            text.value = "?".into();
        }
        text
    });
    let id = use_driver().memo(move |scene| scene.readouts.get(place).map(|readout| readout.id));
    let pinned = use_driver().comparison_memo(move |comparison| {
        let id = id.get().filter(|_| !is_withheld.get());
        Vec::from_iter(
            id.iter()
                .flat_map(|id| comparison.pinned_readouts(id))
                .map(|pin| ReadoutText::of(&pin)),
        )
    });
    let of_pin = |ReadoutText {
                      class,
                      label,
                      value,
                  }| {
        view! {
            <span class=class title=label.clone()>
                <span class="unseen">{format!("Pinned, {label}: ")}</span>
                {value}
            </span>
        }
    };
    view! {
        <ReadoutEntry text>
            <Show when=move || !pinned.read().is_empty()>
                <dd class="pinned">
                    {move || pinned.get().into_iter().map(of_pin).collect_view()}
                </dd>
            </Show>
        </ReadoutEntry>
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct ReadoutText {
    class: String,
    label: String,
    value: String,
}

impl ReadoutText {
    pub fn of(readout: &Readout) -> Self {
        Self {
            class: ink_class(readout.ink.unwrap_or(Ink::Data)),
            label: readout.label.clone(),
            value: match readout.pending {
                true => "…".into(),
                false => steady(readout.value),
            },
        }
    }
}

/// One entry of a `<dl class="readouts">`.
#[component]
pub fn ReadoutEntry(
    #[prop(into)] text: Signal<ReadoutText>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    // The value changes in every frame of a drag, and the label's terms need not be found again.
    let label = Memo::new(move |_| text.read().label.clone());
    view! {
        <div class=move || text.read().class.clone()>
            <dt inner_html=move || plain_html(&label.read()) />
            <dd>{move || text.read().value.clone()}</dd>
            {children.map(|children| children())}
        </div>
    }
}

fn spoken(scene: &Scene) -> String {
    let said =
        |words, readout: &Readout| format!("{words} {} {}.", readout.label, brief(readout.value));
    scene.readouts.iter().fold(scene.caption(), said)
}

#[component]
pub fn Announcement() -> impl IntoView {
    let store = use_store();
    let scene = use_driver().scene;
    let words = RwSignal::new(String::new());
    let speak = move |()| {
        let is_withheld = store.latest().visible_figures().is_some();
        words.set(if is_withheld {
            String::new()
        } else {
            spoken(&scene.get_untracked())
        });
    };
    let UseTimeoutFnReturn { start, .. } = use_timeout_fn(speak, QUIET_MS);
    Effect::new(move || {
        scene.get();
        start(());
    });
    view! {
        <p class="unseen" aria-live="polite">
            {words}
        </p>
    }
}
