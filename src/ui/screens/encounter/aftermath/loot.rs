//! Handing out a scene's loot.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::part::Part;
use crate::campaign::{Action, CoinSplit, split_coins};
use crate::encounter::EncounterState;
use crate::games::Goods;
use crate::history::Command;
use crate::id::{GoodsId, SeatId};
use crate::text::join;
use crate::ui::components::{
    Button, Each, Icon, Label, LeakFreeMemo, LeakFreeSignal, Paragraph, Show,
};
use crate::ui::play::{GoodsEntry, open_party_goods, reports_unadded};
use crate::ui::state::{Session, use_session};

/// `42 sp: 10 each, 2 to the party`, or an item's name.
fn with_split(session: Session, goods: &Goods) -> String {
    match split_coins(goods.amount, session.encounter(EncounterState::sharers).len()) {
        _ if !goods.is_coin => goods.to_string(),
        CoinSplit { each: 0, .. } => format!("{goods}: all to the party"),
        CoinSplit { each, left: 0 } => format!("{goods}: {each} each"),
        CoinSplit { each, left } => format!("{goods}: {each} each, {left} to the party"),
    }
}

#[component]
pub fn LootPart() -> impl IntoView {
    let session = use_session();
    let is_looted =
        move || session.campaign(|campaign| campaign.running.is_some_and(|now| now.is_looted));
    let loot =
        LeakFreeMemo::new(move || session.campaign(|campaign| campaign.loot_left().to_vec()));
    let note = move || match &loot.read()[..] {
        _ if is_looted() => "Handed out".into(),
        [] => "None was prepared".into(),
        loot => join(loot.iter().map(|goods| with_split(session, goods)), " · "),
    };
    let open = move || session.dialogs().open("Loot", || view! { <HandOut /> });
    let rows = move || {
        view! {
            <Show when=move || {
                is_looted() && session.campaign(|campaign| !campaign.goods.is_empty())
            }>
                <Button
                    class="outline"
                    label="What the party kept"
                    on_press=move || open_party_goods(session)
                />
            </Show>
        }
    };
    view! {
        <Show when=move || session.campaign(|campaign| campaign.running.is_some())>
            <Part icon=Icon::Bag title="Loot" note is_done=is_looted rows>
                <Button
                    label=move || if loot.read().is_empty() { "Add some" } else { "Hand out" }
                    on_press=open
                />
            </Part>
        </Show>
    }
}

#[component]
fn HandOut() -> impl IntoView {
    let session = use_session();
    let loot =
        LeakFreeMemo::new(move || session.campaign(|campaign| campaign.loot_left().to_vec()));
    let owners = LeakFreeSignal::new(BTreeMap::<GoodsId, SeatId>::new());
    let typed = session.draft("found", String::new());
    let hand_out = move || {
        if reports_unadded(session, typed) {
            return;
        }
        session.dispatch_and_close(&Command::Campaign(Action::HandOut(
            owners.get().into_iter().collect(),
        )));
    };
    let add = move |goods: Vec<Goods>| {
        let scene =
            session.campaign(|campaign| campaign.running.map(|now| now.scene)).unwrap_or_default();
        session.dispatch(&Command::Campaign(Action::AddLoot(scene, goods)))
    };
    let is_adding =
        LeakFreeSignal::new(loot.read_untracked().is_empty() || !typed.read_untracked().is_empty());
    let more = move || {
        view! {
            <Button
                class="outline"
                icon=Icon::Plus
                label="They find more"
                on_press=move || is_adding.set(true)
            />
        }
    };
    view! {
        <Each items=move || loot.get() key=|goods| goods.id let:goods>
            <Show
                when=move || !goods.read().is_coin
                fallback=move || {
                    view! {
                        <Paragraph class="name" text=move || with_split(session, &goods.read()) />
                    }
                }
            >
                <Owner goods owners />
            </Show>
        </Each>
        <Show when=move || is_adding.get() fallback=more>
            <GoodsEntry typed autofocus=true on_add=add />
        </Show>
        <div class="row foot">
            <Button class="primary" label="Hand it out" on_press=hand_out />
        </div>
    }
}

/// Who gets an item: one member, or the party.
#[component]
fn Owner(
    goods: LeakFreeMemo<Goods>,
    owners: LeakFreeSignal<BTreeMap<GoodsId, SeatId>>,
) -> impl IntoView {
    let (session, id) = (use_session(), goods.read_untracked().id);
    let choice = move |seat: Option<SeatId>| {
        let choose = move || match seat {
            Some(seat) => _ = owners.write().insert(id, seat),
            None => _ = owners.write().remove(&id),
        };
        view! {
            <Button
                class="outline"
                label=move || seat.map_or("The party".into(), |seat| session.name_of(seat))
                pressed=move || owners.read().get(&id).copied() == seat
                on_press=choose
            />
        }
    };
    view! {
        <div class="stack" role="group" aria-label=move || goods.read().to_string()>
            <h3>
                <Label text=move || goods.read().to_string() />
            </h3>
            <div class="row">
                {choice(None)}
                <Each
                    items=move || session.encounter(EncounterState::sharers)
                    key=|&seat| seat
                    let:seat
                >
                    {choice(Some(seat.get_untracked()))}
                </Each>
            </div>
        </div>
    }
}
