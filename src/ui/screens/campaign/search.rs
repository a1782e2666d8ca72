//! What one search finds in the party, its things, the scenes, the notes and the sessions.

use leptos::prelude::*;

use super::Place;
use super::notes::Notes;
use crate::campaign::FoundScene;
use crate::games::Goods;
use crate::id::SeatId;
use crate::route::Page;
use crate::search::Query;
use crate::ui::components::{Button, Card, Each, LeakFreeMemo, Marked, Show};
use crate::ui::play::{Sessions, open_member, open_stack};
use crate::ui::state::use_session;

/// More than this many scenes are better found with another word.
const MAX_SCENES: usize = 30;

#[component]
pub fn SearchResults() -> impl IntoView {
    let (session, place) = (use_session(), expect_context::<Place>());
    let words = LeakFreeMemo::new(move || Query::new(&place.query.read()));
    let scenes =
        LeakFreeMemo::new(move || session.campaign(|campaign| campaign.find_scenes(&words.read())));
    let shown = move || scenes.read().iter().take(MAX_SCENES).cloned().collect::<Vec<FoundScene>>();
    view! {
        <InTheParty words />
        <Card title="Scenes" class="prose">
            <Show when=move || scenes.read().is_empty()>
                <p class="empty">"No scene has those words."</p>
            </Show>
            <ul class="entries">
                <Each items=shown key=|scene| scene.id let:scene>
                    <li>
                        <a
                            class="button entry"
                            href=Page::Scene(scene.read_untracked().id)
                                .href(&session.id.read_value())
                            on:click=move |_| place.query.set(String::new())
                        >
                            <Marked class="label" spans=move || scene.get().name />
                            <Marked class="note" spans=move || scene.get().excerpt />
                        </a>
                    </li>
                </Each>
            </ul>
            <Show when=move || { scenes.read().len() > MAX_SCENES }>
                <p class="empty">"More scenes have those words. Type another to narrow it down."</p>
            </Show>
        </Card>
        <Notes />
        <h2 class="caption">"Sessions"</h2>
        <Sessions query=move || place.query.get() />
    }
}

#[component]
fn InTheParty(words: LeakFreeMemo<Query>) -> impl IntoView {
    let session = use_session();
    let members = LeakFreeMemo::new(move || {
        let mut seats: Vec<SeatId> =
            session.campaign(|campaign| campaign.members().map(|seat| seat.id).collect());
        seats.retain(|&seat| words.read().matches([session.name_of(seat)]));
        seats
    });
    let goods =
        LeakFreeMemo::new(move || session.campaign(|campaign| campaign.find_goods(&words.read())));
    view! {
        <Show when=move || !members.read().is_empty() || !goods.read().is_empty()>
            <Card title="The party">
                <div class="chips">
                    <Each items=move || members.get() key=|&seat| seat let:seat>
                        <Button
                            class="chip"
                            label=move || session.name_of(seat.get())
                            on_press=move || open_member(session, seat.get())
                        />
                    </Each>
                    <Each items=move || goods.get() key=|goods: &Goods| goods.id let:goods>
                        <Button
                            class="chip"
                            label=move || goods.read().to_string()
                            on_press=move || open_stack(session, &goods.get())
                        />
                    </Each>
                </div>
            </Card>
        </Show>
    }
}
