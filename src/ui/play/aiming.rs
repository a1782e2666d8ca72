//! Whom a joined player's attack, ability or aid is for, among those whom they may see.

use leptos::prelude::*;

use super::roll::{FavourButtons, favour_field};
use super::target_row::TargetRow;
use super::{confirm_if_fatal, use_game_views};
use crate::encounter::EncounterRefusal;
use crate::form::Edit;
use crate::games::{Action, Character, Tile};
use crate::list::toggled;
use crate::live::joining;
use crate::role::{Handle, Target};
use crate::rules::abilities::{Aim, EffectKind, Payment, Usable};
use crate::text::join;
use crate::ui::components::{
    Button, Each, Icon, LeakFreeMemo, LeakFreeSignal, Paragraph, Show, Switch, TapGuard,
};
use crate::ui::state::{Session, use_session, use_store};

/// Those whom the player can pick. Empty unless the sheet is at a table.
pub fn targets_for(session: Session, usable: Usable) -> Vec<Target> {
    session.character(|character| session.joined(|guest| guest.targets(character, usable)))
}

/// Asks for the targets. `unaimed` uses it as it would be used away from any table.
pub fn open_aiming(
    session: Session,
    tile: &Tile,
    usable: Usable,
    unaimed: impl Fn() + Clone + Send + Sync + 'static,
) {
    let question = match (usable, tile.effect) {
        (Usable::Aid, _) => format!("{}: which one?", tile.name),
        (Usable::Attack(_), _) | (_, Some(EffectKind::Damage)) => {
            format!("{}, at whom?", tile.name)
        }
        _ => format!("{}, on whom?", tile.name),
    };
    let tile = tile.clone();
    session.dialogs().open(question, move || {
        view! { <Aiming tile=tile.clone() usable unaimed=unaimed.clone() /> }
    });
}

/// The most targets that it reaches, if it says.
fn most_targets(character: &Character, usable: Usable) -> Option<usize> {
    character.power(usable).map_or(Some(1), |power| power.targets?.try_into().ok())
}

/// Those who were picked last time and can still be, or else the likeliest.
fn first_pick(targets: &[Target], last: &[Handle], most: Option<usize>) -> Vec<Handle> {
    let listed = targets.iter().map(|target| target.handle);
    let again: Vec<_> = listed.clone().filter(|handle| last.contains(handle)).collect();
    if again.is_empty() {
        return listed.take(1).collect();
    }
    again.into_iter().take(most.unwrap_or(usize::MAX)).collect()
}

#[component]
fn Aiming(tile: Tile, usable: Usable, #[prop(into)] unaimed: Callback<()>) -> impl IntoView {
    let (session, store, views) = (use_session(), use_store(), use_game_views());
    let most = session.character(|character| most_targets(character, usable));
    let helps = session.character(|character| character.helps_with(usable));
    // Kept apart, or a salve would start on the foe that was last attacked.
    let last_picked = if helps { session.last_patients } else { session.last_targets };
    let targets = LeakFreeMemo::new(move || {
        let mut targets = targets_for(session, usable);
        // A salve is most often for oneself, and aid for another.
        targets.sort_by_key(|target| target.is_self != (helps && usable.is_power()));
        targets
    });
    let tapped = LeakFreeSignal::new(first_pick(&targets.read(), &last_picked.read_value(), most));
    // Someone who was picked can fall, or be hidden, while this is open.
    let picked = LeakFreeMemo::new(move || {
        let is_picked = |target: &Target| tapped.read().contains(&target.handle);
        targets.get().into_iter().filter(is_picked).collect::<Vec<_>>()
    });
    let handles = move || picked.read().iter().map(|target| target.handle).collect::<Vec<_>>();
    let pick = move |handle| match (most, toggled(&handles(), handle)) {
        (Some(1), _) => tapped.set(vec![handle]),
        (Some(most), next) if next.len() > most => {
            session.messages().say(EncounterRefusal::TooManyTargets(most as i64));
        }
        (_, next) => {
            session.messages().clear();
            tapped.set(next);
        }
    };
    cover_when_rows_move(targets);

    let is_only_on_self =
        move || usable.is_power() && matches!(&picked.read()[..], [only] if only.is_self);
    let begin =
        move || Action::from(usable.aimed(if is_only_on_self() { Aim::Me } else { Aim::Other }));
    let favour = LeakFreeSignal::new(None::<Edit>);
    let opened_with = move |actions: &[Action]| {
        session.character(|character| favour_field(&character.apply(actions).ok()?.0, views))
    };
    let opening = move || {
        let favour = favour.get().filter(|_| opened_with(&[begin()]).is_some());
        [begin()].into_iter().chain(favour.map(Action::Edit)).collect::<Vec<_>>()
    };
    let price_words = session.game.rulebook().aid_price.filter(|_| usable == Usable::Aid);
    let payment =
        LeakFreeSignal::new(if price_words.is_some() { Payment::Paid } else { Payment::Free });
    let payment_switch = move |label| {
        let on_toggle = move || payment.update(|now| *now = now.toggled());
        view! { <Switch label checked=move || payment.get() == Payment::Paid on_toggle /> }
    };

    let is_fatal = tile.is_fatal && usable == Usable::Aid;
    let go = move |play: fn(Session, Vec<Action>)| {
        let (handles, actions, payment) = (handles(), opening(), payment.get());
        if handles.is_empty() {
            return session.messages().say("Pick a target first.");
        }
        if let Err(refusal) = session.preview_action(begin()) {
            return session.messages().say(refusal);
        }
        last_picked.set_value(handles.clone());
        let is_aimed = !is_only_on_self();
        confirm_if_fatal(session, is_fatal, move || {
            let (id, usable) = (session.id.get_value(), usable.aimed(Aim::Other));
            let aim =
                |library: &mut _| joining::aim(library, &id, usable, handles.clone(), payment);
            match is_aimed.then(|| store.change(aim)) {
                Some(Err(refusal)) => session.messages().say(refusal),
                Some(Ok(())) | None => play(session, actions.clone()),
            }
        });
    };
    let how_many = match most {
        Some(1) => String::new(),
        Some(most) => format!("Pick up to {most}"),
        None => "Pick one or several".into(),
    };
    let price = if price_words.is_some() { "" } else { &tile.price };
    let figures = join([&*tile.value, price, &tile.figures, &tile.action_price, &how_many], " · ");
    let has_dice = tile.has_dice;
    view! {
        <Paragraph class="hint" text=figures />
        <ul class="picks" aria-label="Targets">
            <Each items=move || targets.get() key=|target| target.handle let:target>
                <TargetRow
                    target
                    pressed=move || tapped.read().contains(&target.read().handle)
                    on_press=move || pick(target.read().handle)
                />
            </Each>
        </ul>
        <Button
            class="quiet unlisted"
            label="Nobody listed"
            note="You read the result aloud"
            on_press=move || unaimed.run(())
        />
        <div class="aim">
            {price_words.map(payment_switch)}
            <FavourButtons
                field=move || opened_with(&opening())
                on_edit=move |edit: Edit| favour.set(Some(edit))
            /> <div class="row even">
                <Button
                    class=move || if picked.read().is_empty() { "refused" } else { "primary" }
                    icon=if has_dice { Icon::Die } else { Icon::Check }
                    label=if has_dice { "Roll" } else { "Use it" }
                    on_press=move || go(Session::roll_after)
                />
                <Show when=has_dice>
                    <Button
                        class="outline"
                        label="Enter my dice"
                        on_press=move || go(|session, actions| {
                            _ = session.dispatch_to_selected(&actions);
                        })
                    />
                </Show>
            </div>
        </div>
    }
}

/// A foe who comes or goes moves the others, perhaps under a finger that is on its way.
fn cover_when_rows_move(targets: LeakFreeMemo<Vec<Target>>) {
    let guard = expect_context::<TapGuard>();
    let rows =
        LeakFreeMemo::new(move || targets.read().iter().map(|one| one.handle).collect::<Vec<_>>());
    Effect::watch(move || rows.track(), move |(), _, _| guard.cover_page(), false);
}
