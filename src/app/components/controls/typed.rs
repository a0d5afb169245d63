//! The controls of settings that are typed: a truth with its range, and the limits of axes.

use crate::components::widgets::{TypedField, aria};
use crate::state::{Store, use_store};
use leptos::prelude::*;
use overfit_engine::data_settings::{FROM, TO, TRUTH, TRUTH_KEYS};
use overfit_engine::settings::link::{Pairs, pair};
use overfit_engine::settings::{AnySetting, Value, typed_number};
use overfit_engine::text::shortest;
use overfit_engine::workspace::{Action, Workspace};

/// Empty where the lab decides.
fn text_of(workspace: &Workspace, key: &str) -> String {
    match workspace.view().settings.value(key) {
        None | Some(Value::Auto | Value::Formula(None)) => String::new(),
        Some(value) => value.to_string(),
    }
}

/// A link's notation for a number in any other, such as `4,5`. Anything else is left as it is.
fn plain(text: &str) -> String {
    typed_number(text).map_or_else(|_| text.trim().into(), shortest)
}

/// What is typed is checked as a link is, and gets the same messages.
fn submit(store: Store, pairs: Pairs) {
    let removed = Vec::new();
    store.act(Action::Read { pairs, removed });
}

#[component]
pub fn TypedControl(setting: &'static dyn AnySetting) -> impl IntoView {
    let store = use_store();
    let value = store.memo(move |workspace| text_of(workspace, setting.key));
    let commit = move |text: String| submit(store, vec![pair(setting.key, plain(&text))]);
    view! {
        <label class="field" title=setting.help>
            <span>{setting.label}</span>
            <TypedField value on_commit=commit attr:placeholder="auto" />
        </label>
    }
}

/// What is refused stays in its field and goes with the next try, so that a long formula can be
/// mended, and a formula and its range can be typed in any order.
#[component]
pub fn TruthControl() -> impl IntoView {
    let store = use_store();
    let in_use = store.memo(|workspace| TRUTH_KEYS.map(|key| text_of(workspace, key)));
    let drafts = RwSignal::new(in_use.get_untracked());
    Effect::new(move || drafts.set(in_use.get()));
    let commit = move |place: usize, text: String| {
        drafts.write()[place] = plain(&text);
        let changed = TRUTH_KEYS
            .into_iter()
            .zip(drafts.get_untracked())
            .zip(in_use.get_untracked())
            .filter(|((_, draft), used)| draft != used);
        submit(
            store,
            changed.map(|((key, draft), _)| pair(key, draft)).collect(),
        );
    };
    let field = move |(place, setting): (usize, &'static dyn AnySetting)| {
        let is_formula = setting.key == TRUTH.key;
        let is_offered = store.memo(move |workspace| workspace.view().allows(setting.key));
        let draft = Signal::derive(move || drafts.read()[place].clone());
        view! {
            <Show when=move || is_offered.get()>
                <label class="field" class:truth=is_formula title=setting.help>
                    <span>{setting.label}</span>
                    <TypedField
                        value=draft
                        on_commit=move |text: String| commit(place, text)
                        attr:autocapitalize="off"
                        attr:placeholder=is_formula.then_some("such as sin(2*pi*x)")
                        attr:aria-invalid=move || aria(draft.get() != in_use.read()[place])
                    />
                </label>
            </Show>
        }
    };
    let settings: [&'static dyn AnySetting; 3] = [&TRUTH, &FROM, &TO];
    view! {
        <span class="truth-control">
            {settings.into_iter().enumerate().map(field).collect_view()}
        </span>
    }
}
