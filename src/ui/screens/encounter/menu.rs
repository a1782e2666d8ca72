//! The rarer things to do with the encounter, and with one combatant.

use leptos::prelude::*;
use strum::VariantArray;

use super::add::AddButtons;
use super::aid::Healers;
use super::ending::Ending;
use super::player::PlayerNotes;
use super::scene_notes::SceneNotes;
use super::secrets::SecretButtons;
use super::spotlight::open_log;
use crate::browser::entropy;
use crate::encounter::{Action, EncounterSection, Shift, Side};
use crate::form::Section;
use crate::games::Character;
use crate::history::Command;
use crate::id::{Labelled, SeatId};
use crate::list::find;
use crate::reference::Rule;
use crate::route::Screen;
use crate::save::bestiary::{self, SaveFoe};
use crate::ui::common::{ManageButtons, RulesFold, WhileExists};
use crate::ui::components::{Button, EachByIndex, Icon, Label, LinkButton, Show};
use crate::ui::play::{
    AddCondition, ConditionChips, EncounterFields, EncounterStep, IfEditable, InviteButton,
    SectionFields, open_party_goods, open_party_rest, set_by_hand, use_game_views,
};
use crate::ui::state::{Session, use_fully_loaded_store, use_session};

/// It opens in a window of its own, which follows this one through storage.
#[component]
pub fn PlayersViewLink() -> impl IntoView {
    let href = Screen::PlayersView(use_session().id.get_value()).href();
    view! { <LinkButton class="outline" icon=Icon::Eye label="Players' view" href window="players" /> }
}

pub fn open_menu(session: Session) {
    session.dialogs().open("Encounter", move || {
        view! {
            <AddButtons />
            <Ending />
            <div class="row even">
                <Button class="outline" label="Log" on_press=move || open_log(session) />
                <PlayersViewLink />
            </div>
            <div class="row even">
                <Button
                    class="outline"
                    icon=Icon::Moon
                    label="Rest the party"
                    on_press=move || open_party_rest(session)
                />
                <Show when=move || session.is_campaign()>
                    <Button
                        class="outline"
                        icon=Icon::Bag
                        label="Party's purse"
                        on_press=move || open_party_goods(session)
                    />
                </Show>
            </div>
            <Show when=move || session.is_campaign()>
                <InviteButton is_from_fight=true />
            </Show>
            <Show when=move || !session.is_campaign() fallback=|| view! { <SceneNotes /> }>
                <EncounterFields section=Section::Identity />
                <ManageButtons id=session.id.get_value() />
            </Show>
            <RulesFold rules=&[Rule::T1, Rule::T2, Rule::T3] />
        }
    });
}

pub fn open_seat(session: Session, seat: SeatId) {
    let name = session.name_of(seat);
    let exists = move || session.encounter(|state| find(&state.encounter.seats, seat).is_some());
    let gone = format!("{name} is no longer in the encounter.");
    session.dialogs().open(name, move || {
        view! {
            <WhileExists exists gone=gone.clone()>
                <Show when=move || !session.selected.read().is_empty()>
                    <div class="turn">
                        <Show when=move || !session.character(Character::is_dead)>
                            <AddCondition />
                        </Show>
                        <ConditionChips />
                    </div>
                    <SecretButtons seat />
                    <div class="row">{(use_game_views().in_encounter)()}</div>
                    <Healers patient=seat />
                    <IfEditable>
                        <Button label="Set by hand" on_press=move || set_by_hand(session) />
                        <SectionFields section=Section::Name />
                    </IfEditable>
                    <EncounterFields seat section=EncounterSection::Descriptor />
                    <EncounterFields seat section=EncounterSection::Forecast />
                    <Show when=move || session.encounter(|state| state.is_foe(seat))>
                        <SaveToBestiary seat />
                    </Show>
                </Show>
                <Show when=move || session.encounter(|state| state.is_name_only(seat))>
                    <PlayerNotes seat />
                    <SecretButtons seat />
                </Show>
                <Position seat />
            </WhileExists>
        }
    });
}

/// Keeps the picked foe, with all its edits and none of its wounds.
#[component]
fn SaveToBestiary(seat: SeatId) -> impl IntoView {
    let (session, store) = (use_session(), use_fully_loaded_store());
    let seated = move || session.encounter(|state| find(&state.encounter.seats, seat).cloned());
    let ways = move || {
        let ways = |seat| {
            store.read(|library| bestiary::ways_to_save(library, &session.id.read_value(), &seat))
        };
        seated().map(ways).unwrap_or_default()
    };
    let save = move |way: SaveFoe| {
        let Some(seat) = seated().filter(|_| !session.dialogs().report_invalid_field()) else {
            return;
        };
        let saved = store.change(|library| {
            bestiary::save_foe(library, &session.id.read_value(), &seat, &way, &entropy::stamp())
        });
        session.messages().say(match (saved, way) {
            (Err(refusal), _) => refusal.to_string(),
            (Ok(()), SaveFoe::Update { name, .. }) => format!("{name} is updated."),
            (Ok(()), SaveFoe::Add { name }) => format!("{name} is added to the bestiary."),
        });
    };
    let words = |way: SaveFoe| match way {
        SaveFoe::Update { name, .. } => ("Update in the bestiary", format!("in place of {name}")),
        SaveFoe::Add { name } => ("Add to the bestiary", format!("as a new foe, {name}")),
    };
    view! {
        <div class="row even">
            <EachByIndex items=ways let:way>
                <Button
                    label=move || words(way.get()).0
                    note=move || words(way.get()).1
                    on_press=move || save(way.get())
                />
            </EachByIndex>
        </div>
    }
}

/// A combatant's place in the order, and their side.
#[component]
fn Position(seat: SeatId) -> impl IntoView {
    let session = use_session();
    let step = move |action| _ = session.dispatch(&Command::Encounter(action));
    let position = move || {
        let peers = session.encounter(|state| state.peers(seat));
        let ahead = peers.iter().take_while(|&&other| other != seat).count();
        format!("Place {} of {}", ahead + 1, peers.len())
    };
    let side = move |&side: &Side| {
        let is_on_it = move || {
            session.encounter(|state| {
                find(&state.encounter.seats, seat).is_some_and(|seat| seat.side == side)
            })
        };
        view! {
            <Button
                class="outline"
                label=side.label()
                pressed=is_on_it
                on_press=move || step(Action::Side(seat, side))
            />
        }
    };
    view! {
        <h3>
            <Label text=position />
        </h3>
        <div class="row even">
            <Button label="Earlier" on_press=move || step(Action::Move(seat, Shift::Earlier)) />
            <Button label="Later" on_press=move || step(Action::Move(seat, Shift::Later)) />
        </div>
        <div class="row even">{Side::VARIANTS.iter().map(side).collect_view()}</div>
        <EncounterStep
            class="outline"
            label="Remove from the encounter"
            action=Action::Unseat(vec![seat])
        />
    }
}
