//! The abilities and items that can be used, as tiles.

use leptos::prelude::*;

use super::cost_class;
use crate::games::{Character, PowerTile};
use crate::rules::abilities::{EffectKind, Subject, Usable};
use crate::ui::components::{Button, Each, Icon, Label, LeakFreeMemo, Show};
use crate::ui::state::use_session;

/// A list item for each. The tile uses it with the app's dice, and its side opens the roll.
#[component]
pub fn PowerTiles() -> impl IntoView {
    let session = use_session();
    let powers = move || session.character(Character::powers);
    view! {
        <Each items=powers key=|power| (power.usable, power.effect) let:power>
            <Tile power />
        </Each>
    }
}

pub(super) fn power_icon(power: &PowerTile) -> Icon {
    match (power.usable, power.effect) {
        (Usable::Item(..), _) => Icon::Flask,
        (_, Some(EffectKind::Damage)) => Icon::Bolt,
        _ => Icon::Star,
    }
}

#[component]
fn Tile(power: LeakFreeMemo<PowerTile>) -> impl IntoView {
    let session = use_session();
    let usable = power.read_untracked().usable;
    let cost = LeakFreeMemo::new(move || session.preview_action(usable.into()));
    let note = move || cost.get().err().unwrap_or_else(|| power.get().note);
    let has_dice = move || power.read().rolls && cost.read().is_ok();
    let icon = power_icon(&power.read_untracked());
    view! {
        <li class="power" class:split=has_dice>
            <Button
                class=move || format!("tile {}", cost_class(&cost.read()))
                icon
                on_press=move || session.roll_now(Subject::Use(usable))
            >
                <span class="unseen">"Use"</span>
                <span class="words">
                    <Label class="label" verbatim=true text=move || power.get().name />
                    <Label class="note" text=note />
                </span>
            </Button>
            <Show when=has_dice>
                <Button
                    class="quiet"
                    label="Own dice"
                    aria_label=move || format!("Own dice for {}", power.read().name)
                    on_press=move || _ = session.dispatch_to_selected(&[usable.into()])
                />
            </Show>
        </li>
    }
}
