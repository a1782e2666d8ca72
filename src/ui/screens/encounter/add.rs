//! Adding saved characters, players on their own phones, and foes.

use leptos::prelude::*;

use crate::browser::entropy;
use crate::encounter::{Action, Secrets};
use crate::form::Section;
use crate::games::Character;
use crate::history::{Command, Content};
use crate::save::bestiary::{self, Foe};
use crate::ui::common::{DoneButton, DraftFields, FoeList, HowMany, PasteFoes};
use crate::ui::components::{Button, Icon, LeakFreeSignal};
use crate::ui::play::{AddParty, SecretSwitch};
use crate::ui::state::{Session, use_fully_loaded_store, use_session};

#[component]
pub fn AddButtons() -> impl IntoView {
    let dialogs = use_session().dialogs();
    let button = move |label: &'static str, title: &'static str, body: fn() -> AnyView| {
        let on_press = move || dialogs.open(title, body);
        view! { <Button class="outline" icon=Icon::Plus label aria_label=title on_press /> }
    };
    view! {
        <div class="row even">
            {button("Party", "Add to the party", || view! { <AddParty /> }.into_any())}
            {button("Foes", "Add foes", || view! { <AddFoes /> }.into_any())}
        </div>
    }
}

/// The command that seats foes, hidden if the switch says so.
fn seating(session: Session, action: Action) -> Command {
    let secrets = Secrets { hidden: true, ..Secrets::default() };
    let is_hidden = session.adds_in_secret.get();
    Command::Encounter(if is_hidden { Action::WithSecrets(secrets, action.into()) } else { action })
}

fn seat_one(session: Session, Foe { id, character }: Foe) -> Command {
    seating(
        session,
        match id {
            Some(id) => Action::SeatFromBestiary(id, character, 1),
            None => Action::SeatFoes(character, 1),
        },
    )
}

/// A tap on a foe seats one, so four taps seat four.
#[component]
fn AddFoes() -> impl IntoView {
    let session = use_session();
    let paste = move || session.dialogs().open("Paste a stat block", || view! { <PasteAndSeat /> });
    let how_many_here = move |foe: Foe| {
        let here = session.encounter(|state| state.count_of(foe.id.as_ref(), foe.character.name()));
        if here == 0 { String::new() } else { format!("{here} here") }
    };
    session.adds_in_secret.set(false);
    view! {
        <SecretSwitch />
        <FoeList
            game=session.game
            on_pick=move |foe: Foe| _ = session.dispatch(&seat_one(session, foe))
            mark=Callback::new(how_many_here)
            allows_rapid_taps=true
        />
        <div class="row foot">
            <Button
                icon=Icon::Plus
                label="New foe"
                on_press=move || session.dialogs().open("New foe", || view! { <NewFoe /> })
            />
            <Button label="Paste" aria_label="Paste a stat block" on_press=paste />
            <DoneButton />
        </div>
    }
}

#[component]
fn PasteAndSeat() -> impl IntoView {
    let session = use_session();
    let seat = move |foes: Vec<Foe>| {
        // A refusal stays in the dialog, where it can be read.
        if foes.into_iter().all(|foe| session.dispatch(&seat_one(session, foe))) {
            session.dialogs().close();
        }
    };
    view! {
        <SecretSwitch />
        <PasteFoes game=session.game on_add=seat label="Add here and to the bestiary" />
    }
}

#[component]
fn NewFoe() -> impl IntoView {
    let (session, store) = (use_session(), use_fully_loaded_store());
    let (foe, how_many) = (session.draft("foe", session.game.quick_foe()), LeakFreeSignal::new(1));
    let is_known = move || {
        store
            .read(|library| bestiary::foe_named(library, session.game, foe.read().name()).is_some())
    };
    let add = move || {
        let (foe, is_known, stamp) = (foe.get(), is_known(), entropy::stamp());
        let action = if is_known {
            Action::SeatFoes(foe.clone(), how_many.get())
        } else {
            // It is stored under the stamp's id, once it has been seated.
            Action::SeatFromBestiary(stamp.id.as_str().into(), foe.clone(), how_many.get())
        };
        if session.dispatch_and_close(&seating(session, action)) && !is_known {
            store.change(|library| {
                library.create(Content::Character(foe.with_bestiary_mark(true)), &stamp)
            });
        }
    };
    let keeping = move || {
        if is_known() { "the bestiary keeps the one it has" } else { "and keep it in the bestiary" }
    };
    view! {
        <SecretSwitch />
        <HowMany count=how_many />
        <DraftFields value=foe section=Section::Foe describe=Character::form />
        <div class="row foot">
            <Button
                class="primary"
                label=move || format!("Add {} × {}", foe.read().name(), how_many.get())
                note=keeping
                on_press=add
            />
        </div>
    }
}
