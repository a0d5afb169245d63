//! The typeset formula that follows the settings.

use crate::components::summary::use_is_withheld;
use crate::components::widgets::ink_class;
use crate::state::use_driver;
use leptos::html;
use leptos::prelude::*;
use overfit_engine::figure::Ink;
use overfit_engine::figure::mathml::mathml;
use web_sys::Element;

#[component]
pub fn Formula() -> impl IntoView {
    let count = use_driver().memo(|scene| scene.formula.len());
    // A formula often holds the answer to the open question.
    let is_withheld = use_is_withheld();
    view! {
        <div class="formula" class:idle=is_withheld>
            <For each=move || 0..count.get() key=|place| *place let:place>
                <Piece place />
            </For>
        </div>
    }
}

#[component]
fn Piece(place: usize) -> impl IntoView {
    let term = use_driver().memo(move |scene| scene.formula.get(place).cloned());
    let holder = NodeRef::<html::Span>::new();
    Effect::new(move |shown: Option<String>| {
        let markup = term
            .get()
            .map(|term| mathml(&term.latex, false))
            .unwrap_or_default();
        holder
            .get()
            .inspect(|holder| retypeset(holder, &shown.unwrap_or_default(), &markup));
        markup
    });
    let class = move || {
        ink_class(
            term.read()
                .as_ref()
                .and_then(|term| term.ink)
                .unwrap_or(Ink::Data),
        )
    };
    view! { <span class=class node_ref=holder /> }
}

/// The markup between the numbers, and the numbers.
fn split_numbers(markup: &str) -> (Vec<&str>, Vec<&str>) {
    let parts = markup
        .split("<mn>")
        .map(|part| part.split_once("</mn>").unwrap_or(("", part)));
    parts.map(|(number, between)| (between, number)).unzip()
}

/// During a drag only the numbers change, and laying MathML out afresh takes a quarter of a frame.
fn retypeset(holder: &Element, old: &str, new: &str) {
    let (old_markup, old_numbers) = split_numbers(old);
    let (markup, numbers) = split_numbers(new);
    let nodes = holder.get_elements_by_tag_name("mn");
    if old_markup != markup || nodes.length() as usize + 1 != numbers.len() {
        return holder.set_inner_html(new);
    }
    for (k, (old, new)) in old_numbers.iter().zip(&numbers).skip(1).enumerate() {
        if let Some(text) = (old != new)
            .then(|| nodes.item(k as u32)?.first_child())
            .flatten()
        {
            text.set_node_value(Some(new));
        }
    }
}
