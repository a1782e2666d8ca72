//! The party's own coins and items: adding to them, giving them out, and paying with them.

use leptos::prelude::*;

use crate::campaign::{Action, CampaignRefusal, read_loot};
use crate::encounter::EncounterState;
use crate::form::CommonField;
use crate::games::Goods;
use crate::history::Command;
use crate::id::{GoodsId, SeatId};
use crate::list::find;
use crate::rules::sheet::Transaction;
use crate::text::join;
use crate::ui::common::{DraftFields, WhileExists};
use crate::ui::components::{
    Button, Each, Label, LeakFreeMemo, LeakFreeSignal, Paragraph, Show, TextInput,
};
use crate::ui::state::{Session, use_session};

/// Whether something is typed that has not been added, and would be lost. If so, it says that.
pub fn reports_unadded(session: Session, typed: LeakFreeSignal<String>) -> bool {
    let is_waiting = !typed.read().trim().is_empty();
    if is_waiting {
        session.messages().say("What you typed is not added yet. Tap Add, or clear it.");
    }
    is_waiting
}

/// A line to type coins and items in, with what it is read as.
#[component]
pub fn GoodsEntry(
    typed: LeakFreeSignal<String>,
    /// Says whether they were taken.
    #[prop(into)]
    on_add: Callback<(Vec<Goods>,), bool>,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let session = use_session();
    let read = LeakFreeMemo::new(move || {
        let state = session.encounter_state.get();
        let read = session
            .campaign(|campaign| Some(read_loot(&typed.read(), campaign, state.as_deref()?)));
        read.unwrap_or(Err(CampaignRefusal::Gone))
    });
    let add = move || match read.get() {
        Ok(goods) if on_add.run((goods.clone(),)) => _ = typed.try_set(String::new()),
        Ok(_) => {}
        Err(refusal) => session.messages().say(refusal),
    };
    let kind =
        |goods: &Goods| format!("{goods} ({})", if goods.is_coin { "money" } else { "item" });
    let reading = move || match read.get() {
        Ok(goods) => format!("Read as: {}", join(goods.iter().map(kind), ", ")),
        Err(refusal) => refusal.to_string(),
    };
    view! {
        <div class="row">
            <TextInput
                aria_label="Coins and items"
                placeholder="42 sp, a key"
                autofocus
                value=move || typed.get()
                on_input=move |text: String| typed.set(text)
                on_enter=add
            />
            <Button class="fit" label="Add" on_press=add />
        </div>
        <div role="status">
            <Paragraph class="hint reading" text=reading />
        </div>
    }
}

pub fn open_party_goods(session: Session) {
    session.dialogs().open("The party's purse and items", || view! { <PartyGoods /> });
}

#[component]
fn PartyGoods() -> impl IntoView {
    let session = use_session();
    let goods = LeakFreeMemo::new(move || session.campaign(|campaign| campaign.goods.clone()));
    let typed = session.draft("goods", String::new());
    let done = move || {
        if !reports_unadded(session, typed) {
            session.dialogs().close();
        }
    };
    let gain = move |goods: Vec<Goods>| session.dispatch(&Command::Campaign(Action::Gain(goods)));
    view! {
        <Show when=move || goods.read().is_empty()>
            <p class="empty">
                "The party owns nothing yet. Add something here, to keep it or to give it to a member."
            </p>
        </Show>
        <ul class="entries">
            <Each items=move || goods.get() key=|goods| goods.id let:goods>
                <li>
                    <Button class="entry" on_press=move || open_stack(session, &goods.get())>
                        <Label class="label" verbatim=true text=move || goods.read().to_string() />
                        <Label
                            class="count hint"
                            text=move || {
                                if goods.read().is_coin { "give or pay" } else { "give or use" }
                            }
                        />
                    </Button>
                </li>
            </Each>
        </ul>
        <GoodsEntry typed on_add=gain />
        <div class="row foot">
            <Button class="primary" label="Done" on_press=done />
        </div>
    }
}

/// Opens one of the party's stacks.
pub fn open_stack(session: Session, goods: &Goods) {
    let (id, is_coin, gone) =
        (goods.id, goods.is_coin, format!("The party has no {} left.", goods.name));
    let exists = move || session.campaign(|campaign| find(&campaign.goods, id).is_some());
    session.dialogs().open(format!("The party's {}", goods.with_count()), move || {
        view! {
            <WhileExists exists gone=gone.clone()>
                <Stack id is_coin />
            </WhileExists>
        }
    });
}

#[component]
fn Stack(id: GoodsId, is_coin: bool) -> impl IntoView {
    let session = use_session();
    let blank = Transaction { amount: (!is_coin).then_some(1), ..Transaction::default() };
    let draft = session.draft(&format!("goods {id}"), blank);
    let amount = move || draft.read().amount.unwrap_or(0);
    let take = move |action| {
        if session.dispatch_and_close(&Command::Campaign(action)) {
            session.say_latest();
        }
    };
    let pay = move || Action::Pay(id, amount(), draft.read().reason.clone());
    let left = move || session.preview_campaign(&pay()).unwrap_or_else(|refusal| refusal);
    view! {
        <DraftFields value=draft describe=Transaction::form focus=CommonField::Amount.into() />
        <Button
            label=if is_coin { "Pay" } else { "Use up" }
            note=left
            on_press=move || take(pay())
        />
        <h3>"Or give to"</h3>
        <div class="grid">
            <Each
                items=move || session.encounter(EncounterState::sharers)
                key=|&seat| seat
                let:seat
            >
                {
                    let seat: SeatId = seat.get_untracked();
                    view! {
                        <Button
                            label=move || session.name_of(seat)
                            on_press=move || take(Action::Give(id, amount(), seat))
                        />
                    }
                }
            </Each>
        </div>
    }
}
