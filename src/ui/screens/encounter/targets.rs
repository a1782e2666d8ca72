//! Whom an attack or an ability is for, and the chance to hit each (T3).

use leptos::prelude::*;

use super::active::ActiveCombatant;
use crate::encounter::EncounterState;
use crate::id::SeatId;
use crate::rules::abilities::Usable;
use crate::text::pluralize;
use crate::ui::components::{
    Button, CloseButton, Each, EachByIndex, LeakFreeMemo, Paragraph, Show, Switch,
};
use crate::ui::play::UsableTile;
use crate::ui::state::use_session;

/// Nothing, until something is aimed.
#[component]
pub fn Targets() -> impl IntoView {
    let active = expect_context::<ActiveCombatant>();
    view! {
        <EachByIndex items=move || active.awaiting_target.get() let:tile>
            <Aimed tile />
        </EachByIndex>
    }
}

/// What a target's button says under their name.
fn odds_of(state: &EncounterState, user: SeatId, usable: Usable, target: SeatId) -> String {
    let Usable::Attack(attack) = usable else { return String::new() };
    state.chance_to_hit(user, attack, target).unwrap_or_else(|| "you say if it hits".into())
}

#[component]
fn Aimed(tile: LeakFreeMemo<UsableTile>) -> impl IntoView {
    let (session, active) = (use_session(), expect_context::<ActiveCombatant>());
    let ActiveCombatant { chosen_targets, real_dice, .. } = active;
    let usable = move || tile.read().usable;
    let is_attack = move || matches!(usable(), Usable::Attack(_));
    let user = move || active.seat.get().unwrap_or_default();
    let targets = LeakFreeMemo::new(move || {
        session.encounter(|state| state.likely_targets(user(), usable()))
    });
    let question =
        move || format!("{}, {} whom?", tile.read().name, if is_attack() { "at" } else { "on" });
    let odds = move |target| session.encounter(|state| odds_of(state, user(), usable(), target));
    let chosen = move || chosen_targets.get().unwrap_or_default();
    let toggle_several = move || chosen_targets.set(chosen_targets.get().xor(Some(Vec::new())));
    let use_on_chosen = move || format!("Use on {}", pluralize(chosen().len() as i64, "target"));
    view! {
        <section class="aiming" aria-label="Targets">
            <div class="heading">
                <Paragraph class="caption" text=question />
                <Switch
                    label="Real dice"
                    checked=move || real_dice.get()
                    on_toggle=move || real_dice.set(!real_dice.get())
                />
                <CloseButton aria_label="Cancel" on_press=move || active.cancel_targeting() />
            </div>
            <div class="grid">
                <Each items=move || targets.get() key=|&seat| seat let:target>
                    <Button
                        class=move || if is_attack() { "harm" } else { "" }
                        label=move || session.name_of(target.get())
                        note=move || odds(target.get())
                        pressed=move || chosen().contains(&target.get())
                        on_press=move || active.pick_target(target.get())
                    />
                </Each>
                <Button
                    class="outline"
                    label="No target"
                    on_press=move || active.play(usable().into())
                />
            </div>
            <Show when=move || !is_attack()>
                <div class="row">
                    <Switch
                        label="Several targets"
                        checked=move || chosen_targets.read().is_some()
                        on_toggle=toggle_several
                    />
                    <Show when=move || !chosen().is_empty()>
                        <Button
                            class="primary"
                            label=use_on_chosen
                            on_press=move || active.use_on(usable(), chosen())
                        />
                    </Show>
                </div>
            </Show>
        </section>
    }
}
