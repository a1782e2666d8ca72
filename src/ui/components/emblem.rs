//! A character in a circle. Their name always stands beside it.

use leptos::prelude::*;

use super::{LeakFreeMemo, ShowLet};
use crate::id::Labelled;
use crate::rules::sheet::Emblem;

#[component]
pub fn Portrait(#[prop(into)] emblem: LeakFreeMemo<Emblem>) -> impl IntoView {
    let is_numbered = move || emblem.read().mark.parse::<u8>().is_ok();
    view! {
        <span
            class="portrait"
            class:numbered=is_numbered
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
