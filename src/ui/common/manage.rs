//! What can be done with a stored character, encounter or campaign as a whole.

use leptos::prelude::*;

use super::leave_table::LeaveButton;
use super::share::open_share;
use super::{MoveChoices, Moving, confirm};
use crate::browser::clock;
use crate::browser::history::{self, Navigation};
use crate::browser::storage::Persistence;
use crate::history::Content;
use crate::id::DocumentId;
use crate::live::hosting;
use crate::route::{Screen, Tab};
use crate::ui::components::{Button, LinkButton};
use crate::ui::state::{Audience, Backups, use_dialogs, use_store};

/// Returns a function that stores something new, goes to it, and asks the browser to keep it.
pub fn use_create_and_open() -> impl Fn(Content, Navigation) + Copy {
    let (store, backups) = (use_store(), expect_context::<Backups>());
    move |content, navigation| {
        history::go(&store.create(content).href(), navigation);
        backups.check_persistence(Persistence::Request);
    }
}

#[component]
pub fn ManageButtons(id: DocumentId) -> impl IntoView {
    let (store, backups) = (use_store(), expect_context::<Backups>());
    let (dialogs, create_and_open) = (use_dialogs(), use_create_and_open());
    let id = StoredValue::new(id);
    let document = move || store.read(|library| library.get(&id.read_value()).cloned());
    let is_character =
        document().is_some_and(|document| document.record.content.character().is_some());
    let is_campaign =
        document().is_some_and(|document| document.record.content.campaign().is_some());
    let print = document()
        .filter(|_| !is_campaign)
        .map(|document| Screen::of(&document.record).at(Tab::Print));
    let movable = document().filter(|document| document.record.content.is_lone_encounter());
    let move_button = movable.map(|document| {
        let game = document.record.content.game();
        let choices =
            move || view! { <MoveChoices moving=Moving::Encounter(id.get_value()) game /> };
        view! {
            <Button
                label="Move to a campaign"
                on_press=move || dialogs.open("Move to a campaign", choices)
            />
        }
    });
    let everything = if is_character {
        "For you: with the journal, notes and log"
    } else if is_campaign {
        "For you: with its party, foes, notes and log"
    } else {
        "For you: with everyone's journal, notes and log"
    };

    let share = move || document().iter().for_each(|document| open_share(dialogs, document));
    let duplicate = move || {
        if let Some(original) = document() {
            create_and_open(original.record.content.renamed("(copy)"), Navigation::Push);
        }
    };
    view! {
        <div class="grid">
            {is_character.then(|| view! { <Button label="Share a link" on_press=share /> })}
            {move_button} {print.map(|href| view! { <LinkButton label="Print" href /> })}
            <Button
                label="Export a file"
                note=everything
                on_press=move || backups.export(&id.get_value(), Audience::Myself)
            />
            <Button
                label="Export for others"
                note="With no journal, notes or log"
                on_press=move || backups.export(&id.get_value(), Audience::Others)
            /> <Button label="Duplicate" on_press=duplicate /> <LeaveButton id=id.get_value() />
            <DeleteButton id=id.get_value() />
        </div>
    }
}

const REMOVES_PLAYER: &str = "This is your copy of a player's sheet, so deleting it removes them from the campaign. They keep their own, and can ask to join again.";
const LEAVES_TABLE: &str = "The character can be brought back, but must then ask to join again.";
const STOPS_TABLE: &str =
    "The campaign can be brought back, but you must then invite everyone again.";

#[component]
fn DeleteButton(id: DocumentId) -> impl IntoView {
    let (store, dialogs) = (use_store(), use_dialogs());
    let player = store.read(|library| {
        let copy = library.get(&id).filter(|document| document.mirror().is_some())?;
        Some(copy.record.content.name().to_owned())
    });
    let table = store.read(|library| {
        let is_joined = library.get(&id).is_some_and(|document| document.guest().is_some());
        let has_members = !hosting::members(library, &id).is_empty();
        match (&player, is_joined, has_members) {
            (Some(name), ..) => Some((
                format!("Remove {name}?"),
                "Remove and delete",
                "It removes the player",
                REMOVES_PLAYER,
            )),
            (None, true, _) => Some((
                "Leave the table?".into(),
                "Leave and delete",
                "It leaves the table",
                LEAVES_TABLE,
            )),
            (None, _, true) => Some((
                "Stop playing together?".into(),
                "Stop and delete",
                "It removes every player",
                STOPS_TABLE,
            )),
            (None, false, false) => None,
        }
    });
    let note = table.as_ref().map_or("It can be brought back", |&(_, _, note, _)| note);
    let delete = move || {
        dialogs.close();
        store.change(|library| library.set_deleted(&id, Some(clock::now())));
    };
    let press = move || {
        let Some((question, label, _, warning)) = table.clone() else { return delete() };
        confirm(dialogs, question, warning, label, delete.clone());
    };
    view! { <Button class="fatal" label="Delete" note on_press=press /> }
}
