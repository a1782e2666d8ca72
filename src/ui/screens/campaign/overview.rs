//! The party with what it owns, and the scenes in order.

use leptos::prelude::*;

use super::scene::GoToScene;
use super::scene_list::SceneList;
use crate::campaign::{Campaign, Subject};
use crate::text::{join, pluralize};
use crate::ui::components::{Button, EachByIndex, Icon, Show};
use crate::ui::play::{
    AddParty, CampaignFields, InviteButton, PartyList, RunScene, TableStatus, open_party_goods,
    open_party_rest,
};
use crate::ui::state::use_session;

/// `2 sp, 1 item`
fn goods_in_brief(campaign: &Campaign) -> String {
    let (coins, items): (Vec<_>, Vec<_>) = campaign.goods.iter().partition(|goods| goods.is_coin);
    let items = (!items.is_empty()).then(|| pluralize(items.len() as i64, "item"));
    join(coins.iter().take(2).map(ToString::to_string).chain(items), ", ")
}

#[component]
pub fn Overview() -> impl IntoView {
    let session = use_session();
    let is_new = untrack(|| {
        session
            .campaign(|campaign| campaign.scenes.is_empty() && campaign.members().next().is_none())
    });
    let add = move || session.dialogs().open("Add to the party", || view! { <AddParty /> });
    view! {
        <Show when=move || is_new && session.campaign(|campaign| campaign.scenes.is_empty())>
            <div class="card">
                <CampaignFields subject=Subject::Campaign />
            </div>
        </Show>
        <TableStatus />
        <PartyList />
        <Show when=move || session.campaign(|campaign| campaign.members().next().is_none())>
            <p class="empty">
                "Nobody yet. Add saved characters, or players who keep their own sheets."
            </p>
        </Show>
        <div class="row">
            <Button
                class="outline"
                icon=Icon::Plus
                label="Add"
                aria_label="Add to the party"
                on_press=add
            />
            <Button
                class="outline"
                icon=Icon::Moon
                label="Rest"
                on_press=move || open_party_rest(session)
            />
            <Button
                class="outline"
                icon=Icon::Bag
                label="Purse"
                note=move || session.campaign(goods_in_brief)
                on_press=move || open_party_goods(session)
            />
        </div>
        <InviteButton />
        <SceneList />
    }
}

/// On a phone: the way to the scene that is being played, or else to the next.
#[component]
pub fn NextUp() -> impl IntoView {
    let session = use_session();
    let running = move || session.campaign(|campaign| campaign.running.is_some());
    let next = move || {
        let next = session
            .campaign(|campaign| campaign.next_scene().map(|scene| (scene.id, scene.name.clone())));
        next.filter(|_| !running())
    };
    view! {
        <Show when=move || running() || next().is_some()>
            <div class="row running">
                <Show when=running>
                    <GoToScene />
                </Show>
                <EachByIndex items=next let:next>
                    <RunScene
                        scene=move || next.read().0
                        label=move || format!("Run {}", next.read().1)
                    />
                </EachByIndex>
            </div>
        </Show>
    }
}
