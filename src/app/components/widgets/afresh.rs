use leptos::prelude::*;

/// As `move || view`, but with new elements at each change. On elements that it reuses, Leptos leaves
/// the listeners that were given to the earlier components, and stops updating their attributes.
pub fn afresh<V: IntoView + 'static>(view: impl Fn() -> V + Send + 'static) -> impl IntoView {
    move || {
        let mut made = Some(view().into_any());
        move || made.take()
    }
}
