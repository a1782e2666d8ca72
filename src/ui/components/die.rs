//! A die, as it fell.

use leptos::prelude::*;

use super::Label;
use crate::rules::rolls::Die;

fn outline(sides: i64) -> &'static str {
    match sides {
        4 => "M20 2L39 35H1z",
        6 => "M8 4h24a4 4 0 014 4v24a4 4 0 01-4 4H8a4 4 0 01-4-4V8a4 4 0 014-4z",
        8 => "M20 1l19 19-19 19L1 20z",
        10 => "M20 1l18 17v5L20 39 2 23v-5z",
        12 => "M20 1.5L38.5 15 31.5 37h-23L1.5 15z",
        20 => "M20 1l17 9.5v19L20 39 3 29.5v-19z",
        _ => "M20 2a18 18 0 100 36 18 18 0 000-36z",
    }
}

#[component]
pub fn DieFace(die: Die) -> impl IntoView {
    let name =
        format!("d{}: {}{}", die.sides, die.face, if die.counts { "" } else { ", left out" });
    view! {
        <span
            class="die"
            class:left-out=!die.counts
            class:four=die.sides == 4
            role="img"
            aria-label=name
        >
            <svg viewBox="0 0 40 40" aria-hidden="true">
                <path d=outline(die.sides) />
            </svg>
            <Label verbatim=true text=die.face.to_string() />
        </span>
    }
}
