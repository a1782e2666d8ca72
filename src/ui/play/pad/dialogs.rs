//! What does not fit on the pad.

use leptos::prelude::*;

use crate::form::Form;
use crate::pad::{Pad, PadRules, Purpose};
use crate::rules::combat::DamageType;
use crate::text::{join, pluralize};
use crate::ui::common::{DoneRow, DraftFields, RulesFold};
use crate::ui::components::{Button, Icon, Paragraph};
use crate::ui::play::roll::TypedRoll;
use crate::ui::play::use_game_views;
use crate::ui::state::{Session, use_session};

/// How many dice a part can be given in one tap.
const MAX_DICE_OFFERED: i64 = 8;

pub fn types(session: Session) {
    session.dialogs().open("What is it?", || view! { <AllTypes /> });
}

/// Every damage type, and the game's own uses for an amount.
#[component]
fn AllTypes() -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let pad = session.pad;
    let purpose = |purpose: Purpose| {
        let is_chosen = move || pad.read().purpose() == purpose;
        let pick = move || {
            let next = if is_chosen() { Purpose::Hit } else { purpose };
            pad.write().choose_purpose(next);
            session.dialogs().close();
        };
        view! { <Button class="outline" label=purpose.label() pressed=is_chosen on_press=pick /> }
    };
    let damage_type = |damage_type: Option<DamageType>| {
        let label = damage_type.as_ref().map_or("No type", DamageType::as_str).to_owned();
        let icon = damage_type.as_ref().map(views.damage_icon);
        let pick = move || {
            pad.write().amount.choose_type(damage_type.clone());
            session.dialogs().close();
        };
        view! { <Button label nostrip:icon=icon on_press=pick /> }
    };
    let describe = move |pad: &mut Pad, form: &mut Form| {
        if form.damage_type(&mut pad.amount.damage_type, &session.known_types()) {
            pad.amount.choose_type(pad.amount.damage_type.clone());
        }
    };
    let own_purposes = (PadRules::of(session.game).purposes)()
        .into_iter()
        .filter(|purpose| !matches!(purpose, Purpose::Hit | Purpose::Heal));
    let types = session.known_types().into_iter().map(Some).chain([None]);
    view! {
        <div class="row">{own_purposes.map(purpose).collect_view()}</div>
        <div class="grid">{types.map(damage_type).collect_view()}</div>
        <h3>"Or name one"</h3>
        <DraftFields value=pad describe />
        <DoneRow />
    }
}

pub fn options(session: Session) {
    session.dialogs().open("Options for this hit", move || {
        view! {
            <Button
                class="outline"
                icon=Icon::Plus
                label="Add damage of another type"
                on_press=move || next_part(session)
            />
            <DraftFields
                value=session.pad
                describe=move |pad: &mut Pad, form: &mut Form| pad.hit_form(session.game, form)
            />
            <RulesFold rules=PadRules::of(session.game).hit_rules />
            <DoneRow />
        }
    });
}

pub fn roll(session: Session) {
    let amount = session.pad.get_untracked().amount;
    let text = join(amount.roll().cloned().or_else(|| amount.unrolled(&session.known_types())), "");
    session.dialogs().open("Roll the amount", move || {
        view! {
            <TypedRoll
                text=text.clone()
                read=|session, text| {
                    session.pad.read_untracked().amount.read_roll(text, &session.known_types())
                }
                on_rolled=|session, text, roll, answer| {
                    session.dialogs().close();
                    session.pad.write().amount.take_roll(text, roll, answer);
                }
            />
        }
    });
}

/// Sets the amount aside and starts another, asking for its dice if they matter.
fn next_part(session: Session) {
    let entered = untrack(|| session.pad_for_selected());
    let (parts, needs_dice_count) = match session.characters(|targets| entered.parts(targets)) {
        Ok(parts) => parts,
        Err(refusal) => return session.messages().say(refusal),
    };
    if session.dialogs().report_invalid_field() {
        return;
    }
    let Some(index) = needs_dice_count else {
        session.pad.write().set_aside(parts);
        return session.dialogs().close();
    };
    let part = parts[index].clone();
    let dice_rule =
        session.characters(|targets| entered.dice_rule(targets, &part)).unwrap_or_default();
    session.dialogs().open(format!("How many dice made {part}?"), move || {
        let offer = |dice| {
            let mut parts = parts.clone();
            parts[index].dice = dice;
            let pick = move || {
                session.pad.update(|pad| {
                    pad.amount.dice = Some(dice);
                    pad.set_aside(parts.clone());
                });
                session.dialogs().close();
            };
            view! { <Button label=pluralize(dice, "die") on_press=pick /> }
        };
        view! {
            <Paragraph class="lead" text=dice_rule.clone() />
            <div class="grid">{(0..=MAX_DICE_OFFERED).map(offer).collect_view()}</div>
            <p class="hint">"For more, first set Dice rolled under Options."</p>
        }
    });
}
