//! The typeset formula that follows the settings.

use super::host::Host;
use super::widgets::ink_class;
use crate::figure::Ink;
use crate::figure::mathml::mathml;
use leptos::html::Span;
use leptos::prelude::*;
use web_sys::Element;

/// The markup between the numbers, and the numbers.
fn split_numbers(html: &str) -> (Vec<&str>, Vec<&str>) {
    let parts = html.split("<mn>").map(|part| part.split_once("</mn>").unwrap_or(("", part)));
    parts.map(|(number, markup)| (markup, number)).unzip()
}

/// During a drag only the numbers change, and laying MathML out afresh takes a quarter of a frame.
fn retypeset(holder: &Element, old: &str, new: &str) {
    let ((old_markup, old_numbers), (markup, numbers)) = (split_numbers(old), split_numbers(new));
    let nodes = holder.get_elements_by_tag_name("mn");
    if old_markup != markup || nodes.length() as usize + 1 != numbers.len() {
        return holder.set_inner_html(new);
    }
    for (k, (old, new)) in old_numbers.iter().zip(&numbers).skip(1).enumerate() {
        if let Some(text) = (old != new).then(|| nodes.item(k as u32)?.first_child()).flatten() {
            text.set_node_value(Some(new));
        }
    }
}

pub fn formula(host: Host) -> impl IntoView {
    let scene = host.driver.scene;
    let count = Memo::new(move |_| scene.with(|scene| scene.formula.len()));
    let piece = move |place: usize| {
        let (term, holder) = (
            Memo::new(move |_| scene.with(|scene| scene.formula.get(place).cloned())),
            NodeRef::<Span>::new(),
        );
        Effect::new(move |old: Option<String>| {
            let (Some(holder), Some(term)) = (holder.get(), term.get()) else {
                return old.unwrap_or_default();
            };
            let new = mathml(&term.latex, false);
            retypeset(&holder, &old.unwrap_or_default(), &new);
            new
        });
        let class = Memo::new(move |_| ink_class(term.get().and_then(|term| term.ink).unwrap_or(Ink::Data)));
        view! { <span node_ref=holder class=class></span> }
    };
    view! { <div class="formula">{move || (0..count.get()).map(piece).collect_view()}</div> }
}
