//! Someone whom a joined player can pick, as the players see them.

use leptos::prelude::*;

use crate::id::Labelled;
use crate::role::Target;
use crate::rules::combat::{Gauge, Tone};
use crate::text::join;
use crate::ui::components::{Button, Glyph, Icon, Label, LeakFreeMemo, Portrait};

#[component]
pub fn TargetRow(
    target: LeakFreeMemo<Target>,
    #[prop(into, optional)] pressed: Option<Signal<bool>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let seen = LeakFreeMemo::new(move || target.get().combatant);
    let wellbeing = move || seen.get().wellbeing.unwrap_or((String::new(), Tone::Unknown));
    let details = move || {
        let seen = seen.read();
        join([seen.identity.descriptor.to_string(), join(&seen.conditions, ", ")], " · ")
    };
    let figures = move || {
        let seen = seen.read();
        seen.health
            .map(Gauge::as_amount)
            .or(seen.countdown.map(Gauge::as_ticks))
            .unwrap_or_default()
    };
    view! {
        <li>
            <Button class="combatant" nostrip:pressed=pressed on_press>
                <Portrait emblem=move || seen.get().identity.emblem />
                <span class="who">
                    <span class="title">
                        <Label
                            class="name"
                            verbatim=true
                            text=move || seen.read().identity.name.to_string()
                        />
                        <Label
                            class="mark"
                            text=move || if target.read().is_self { "you" } else { "" }
                        />
                    </span>
                    <Label class="hint" text=details />
                </span>
                <span class="health" data-tone=move || wellbeing().1.label()>
                    <Label class="hint" text=figures />
                    <Label class="state" text=move || wellbeing().0 />
                </span>
                <Glyph icon=Icon::Check />
            </Button>
        </li>
    }
}
