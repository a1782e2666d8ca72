//! A player's words, with those that a search found highlighted.

use leptos::prelude::*;

use super::Keyed;
use crate::rules::sheet::Span;

#[component]
pub fn Marked(
    class: &'static str,
    spans: impl Fn() -> Vec<Span> + Send + Sync + 'static,
) -> impl IntoView {
    let span = |Span { text, is_match }| {
        if is_match { view! { <mark>{text}</mark> }.into_any() } else { text.into_any() }
    };
    let draw = move |spans: Vec<Span>| {
        view! {
            <span class=class translate="no">
                {spans.into_iter().map(span).collect_view()}
            </span>
        }
    };
    view! { <Keyed value=spans children=draw /> }
}
