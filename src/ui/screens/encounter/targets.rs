//! Whom an attack or an ability is for, and the chance to hit each (T3).

use leptos::prelude::*;

use super::active::ActiveCombatant;
use crate::encounter::EncounterState;
use crate::games::Tile;
use crate::id::SeatId;
use crate::list::find;
use crate::rules::abilities::{EffectKind, Power, Usable};
use crate::text::{join, pluralize};
use crate::ui::components::{
    Button, CloseButton, Each, EachByIndex, Label, LeakFreeMemo, Paragraph, Portrait, Show, Switch,
};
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

/// What a target's button says under their name: how they are, and the chance.
fn note_on(state: &EncounterState, user: SeatId, usable: Usable, target: SeatId) -> Option<String> {
    let sheet = state.character(user)?;
    let unknown = sheet.is_against_defence(usable).then(|| "defence not noted".into());
    let chance = state.chance_to_hit(user, usable, target).or(unknown);
    let patient = state.character(target).filter(|_| sheet.power(usable).is_some_and(Power::helps));
    let health = patient.map(|patient| patient.glance().health.as_amount());
    Some(join(health.into_iter().chain(chance), "\n"))
}

#[component]
fn TargetButton(user: SeatId, usable: Usable, target: SeatId, is_hostile: bool) -> impl IntoView {
    let (session, active) = (use_session(), expect_context::<ActiveCombatant>());
    let refusal = LeakFreeMemo::new(move || {
        session.encounter(|state| Some(state.check_target(user, usable, target).err()?.to_string()))
    });
    let note = move || {
        let odds = || session.encounter(|state| note_on(state, user, usable, target));
        refusal.get().or_else(odds).unwrap_or_default()
    };
    // Red would hide which of several have been chosen.
    let class = move || match refusal.get() {
        Some(_) => "refused",
        None if is_hostile && active.chosen_targets.read().is_none() => "harm",
        None => "",
    };
    let is_chosen = move || active.chosen_targets.get().is_some_and(|all| all.contains(&target));
    let identity = move || {
        session.encounter(|state| Some(state.identity(find(&state.encounter.seats, target)?)))
    };
    view! {
        <Button
            class=move || format!("target {}", class())
            label=move || session.name_of(target)
            note
            pressed=is_chosen
            on_press=move || active.pick_target(target)
        >
            <EachByIndex items=identity let:identity>
                <Portrait emblem=move || identity.get().emblem />
                <Label
                    class="note descriptor"
                    text=move || identity.read().descriptor.to_string()
                />
            </EachByIndex>
        </Button>
    }
}

#[component]
fn Aimed(tile: LeakFreeMemo<Tile>) -> impl IntoView {
    let (session, active) = (use_session(), expect_context::<ActiveCombatant>());
    let ActiveCombatant { chosen_targets, real_dice, .. } = active;
    let usable = move || tile.read().usable().unwrap_or(Usable::Aid);
    let is_hostile = move || !usable().is_power() || tile.read().effect == Some(EffectKind::Damage);
    let user = move || active.seat.get().unwrap_or_default();
    let targets = move || {
        let seats = session.encounter(|state| state.likely_targets(user(), usable()));
        seats.into_iter().map(move |seat| (user(), usable(), seat)).collect::<Vec<_>>()
    };
    let question = move || {
        let most = active.most_targets().filter(|&most| most > 1);
        let word = if is_hostile() { "at" } else { "on" };
        let question = format!("{}, {word} whom?", tile.read().name);
        join([question].into_iter().chain(most.map(|most| format!("Up to {most}"))), " ")
    };
    let chosen = move || chosen_targets.get().unwrap_or_default();
    let toggle_several = move || chosen_targets.set(chosen_targets.get().xor(Some(Vec::new())));
    let use_on_chosen = move || match chosen().len() {
        0 => "Pick its targets".into(),
        count => format!("Use on {}", pluralize(count as i64, "target")),
    };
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
                <Each items=targets key=|&target| target let:target>
                    {
                        let (user, usable, target) = target.get_untracked();
                        view! { <TargetButton user usable target is_hostile=untrack(is_hostile) /> }
                    }
                </Each>
                <Button
                    class="outline"
                    label="No target"
                    on_press=move || active.play(usable().into())
                />
            </div>
            <Show when=move || active.most_targets() != Some(1)>
                <div class="row">
                    <Show when=move || active.most_targets().is_none()>
                        <Switch
                            label="Several targets"
                            checked=move || chosen_targets.read().is_some()
                            on_toggle=toggle_several
                        />
                    </Show>
                    <Show when=move || chosen_targets.read().is_some()>
                        <Button
                            class=move || if chosen().is_empty() { "refused" } else { "primary" }
                            label=use_on_chosen
                            on_press=move || active.use_on(usable(), chosen())
                        />
                    </Show>
                </div>
            </Show>
        </section>
    }
}
