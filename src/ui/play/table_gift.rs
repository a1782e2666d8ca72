//! Giving an item to another player at the table, or to the party.

use leptos::prelude::*;

use super::target_row::TargetRow;
use crate::browser::entropy;
use crate::id::ItemId;
use crate::live::joining;
use crate::role::{Guest, Handle};
use crate::ui::components::{Button, Each, Glyph, Icon, Label, LeakFreeSignal};
use crate::ui::state::{use_session, use_store};

#[component]
pub fn TableReceivers(item: ItemId, how_many: LeakFreeSignal<i64>) -> impl IntoView {
    let (session, store) = (use_session(), use_store());
    let give = move |to: Option<Handle>| {
        if session.dialogs().report_invalid_field() {
            return;
        }
        let (id, count, stamp) = (session.id.get_value(), how_many.get(), entropy::stamp());
        match store.change(|library| joining::give(library, &id, item, count, to, &stamp)) {
            Ok(()) => {
                session.dialogs().close();
                session.say_latest();
            }
            Err(refusal) => session.messages().say(refusal),
        }
    };
    view! {
        <ul class="picks" aria-label="At the table">
            <Each items=move || session.joined(Guest::allies) key=|ally| ally.handle let:ally>
                <TargetRow target=ally on_press=move || give(Some(ally.get().handle)) />
            </Each>
            <li>
                <Button class="combatant" on_press=move || give(None)>
                    <span class="portrait plain">
                        <Glyph icon=Icon::Bag />
                    </span>
                    <span class="who">
                        <Label class="name" text="The party" />
                        <Label class="hint" text="The GM keeps it with the party's things" />
                    </span>
                </Button>
            </li>
        </ul>
        <p class="hint">"A gift at the table cannot be undone."</p>
    }
}
