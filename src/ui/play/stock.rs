//! Buying more of an item, and giving an item or a weapon away.

use leptos::prelude::*;

use super::StepButton;
use super::table_gift::TableReceivers;
use crate::form::Section;
use crate::games::{Action, Character, Gift, Upkeep};
use crate::history::Command;
use crate::id::{DocumentId, EntryId, ItemId};
use crate::save::format::Document;
use crate::text::join;
use crate::ui::common::{HowMany, Summary, SummaryView};
use crate::ui::components::{Button, Each, LeakFreeMemo, LeakFreeSignal, Paragraph, Show};
use crate::ui::state::{use_fully_loaded_store, use_session};

#[component]
pub fn BuyMore(id: ItemId) -> impl IntoView {
    let session = use_session();
    let several =
        move || session.dialogs().open("Buy several", move || view! { <BuySeveral id /> });
    view! {
        <div class="row even">
            <StepButton label="Buy one more" action=Action::from(Upkeep::Restock(id, 1)) />
            <Button class="outline" label="Buy several" on_press=several />
        </div>
    }
}

#[component]
fn BuySeveral(id: ItemId) -> impl IntoView {
    let how_many = LeakFreeSignal::new(2);
    view! {
        <HowMany count=how_many />
        <div class="row foot">
            <StepButton
                class="primary"
                label=move || format!("Buy {}", how_many.get())
                action=move || Action::from(Upkeep::Restock(id, how_many.get()))
            />
        </div>
    }
}

/// Nothing, unless the entry is an item or a weapon on a player's own sheet.
#[component]
pub fn GiveButton(section: Section, id: EntryId) -> impl IntoView {
    let session = use_session();
    let can_give = untrack(|| {
        matches!(section, Section::Items | Section::Attacks)
            && session.encounter_state.read().is_none()
            && session.character(is_in_a_party)
    });
    let open = move || {
        let gift = session.row(section, id);
        let title = format!("Give {} to", gift.map(|row| row.title).unwrap_or_default());
        session.dialogs().open(&title, move || view! { <Giving section id /> });
    };
    can_give.then(|| view! { <Button label="Give" on_press=open /> })
}

fn is_in_a_party(character: &Character) -> bool {
    !character.is_being_made() && !character.profile().in_bestiary
}

#[component]
fn Giving(section: Section, id: EntryId) -> impl IntoView {
    let (session, store) = (use_session(), use_fully_loaded_store());
    let how_many = LeakFreeSignal::new(1);
    let can_receive = move |document: &Document| {
        let character = document.record.content.character();
        document.record.deleted.is_none()
            && document.record.id != *session.id.read_value()
            && character.is_some_and(|other| other.game() == session.game && is_in_a_party(other))
    };
    let others = LeakFreeMemo::new(move || {
        store.read(|library| {
            let others = library.documents().filter(|document| can_receive(document));
            others
                .map(|other| (other.record.id.clone(), Summary::of_listed(library, other)))
                .collect::<Vec<_>>()
        })
    });
    let give = move |receiver: DocumentId| {
        let gift = match section {
            Section::Items => Gift::Items(id.into(), how_many.get()),
            _ => Gift::Weapon(id.into()),
        };
        if session.dispatch_and_close(&Command::Give(gift, receiver)) {
            let label = session.history(|history| Some(history.undo.last()?.label.clone()));
            session.messages().say(label.map(|label| label + ".").unwrap_or_default());
        }
    };
    let is_joined = move || session.joined(|_| true);
    let goes_to_table = move || section == Section::Items && is_joined();
    let nobody = move || {
        let at_table = if is_joined() { "Only items can be given across the table." } else { "" };
        let words = join(["No other character of this game is on this device.", at_table], " ");
        view! { <Paragraph class="empty" text=words /> }
    };
    view! {
        <Show when=move || goes_to_table() || !others.read().is_empty() fallback=nobody>
            {(section == Section::Items).then(|| view! { <HowMany count=how_many /> })}
            <Show when=goes_to_table>
                <TableReceivers item=id.into() how_many />
                <Show when=move || !others.read().is_empty()>
                    <h3>"On this device"</h3>
                </Show>
            </Show>
            <ul class="seats">
                <Each items=move || others.get() key=|(id, _)| id.clone() let:other>
                    <li>
                        <Button class="combatant" on_press=move || give(other.get().0)>
                            <SummaryView summary=move || other.get().1 />
                        </Button>
                    </li>
                </Each>
            </ul>
        </Show>
    }
}
