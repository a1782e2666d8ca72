//! A character in a circle. Their name always stands beside it.

use leptos::prelude::*;

use super::{LeakFreeMemo, ShowLet};
use crate::id::Labelled;
use crate::rules::sheet::Emblem;

#[component]
pub fn Portrait(#[prop(into)] emblem: LeakFreeMemo<Emblem>) -> impl IntoView {
    view! {
        <span
            class="portrait"
            aria-hidden="true"
            data-colour=move || emblem.read().colour.label()
            data-mark=move || emblem.read().mark.clone()
        >
            <ShowLet some=move || emblem.get().portrait let:picture>
                <img alt="" src=picture.to_string() />
            </ShowLet>
        </span>
    }
}
