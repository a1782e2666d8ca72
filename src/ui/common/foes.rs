//! The bestiary's foes, to search and to pick from.

use leptos::prelude::*;

use super::summary::namesake_note;
use super::{Summary, SummaryView};
use crate::games::Game;
use crate::save::bestiary::{self, Foe};
use crate::search::Query;
use crate::text::join;
use crate::ui::components::{Button, Each, LeakFreeMemo, LeakFreeSignal, Paragraph, SearchBox};
use crate::ui::state::use_fully_loaded_store;

#[component]
pub fn FoeList(
    game: Game,
    #[prop(into)] on_pick: Callback<Foe>,
    /// A word or two to stand beside a foe's name.
    mark: Callback<Foe, String>,
    /// A foe can be picked again at any speed.
    #[prop(optional)]
    allows_rapid_taps: bool,
) -> impl IntoView {
    let store = use_fully_loaded_store();
    store.gather_foes();
    let query = LeakFreeSignal::new(String::new());
    let all = LeakFreeMemo::new(move || store.read(|library| bestiary::foes(library, game)));
    let found = LeakFreeMemo::new(move || {
        let (query, mut foes) = (Query::new(&query.read()), all.get());
        foes.retain(|foe| foe.matches(&query));
        foes
    });
    let summary = move |foe: &Foe| {
        let note =
            store.read(|library| Some(namesake_note(library, library.get(foe.id.as_ref()?)?)));
        let summary = Summary::of_foe(&foe.character);
        let details = join([summary.details].into_iter().chain(note), " · ");
        Summary { mark: mark.run(foe.clone()), details, ..summary }
    };
    let key = |foe: &Foe| (foe.id.clone(), foe.character.profile().name.clone());
    let none = move || if found.read().is_empty() { "No foe has those words." } else { "" };
    view! {
        <SearchBox aria_label="Search the bestiary" query />
        <ul class="seats">
            <Each items=move || found.get() key=key let:foe>
                <li>
                    <Button
                        class="combatant"
                        allows_rapid_taps
                        on_press=move || on_pick.run(foe.get())
                    >
                        <SummaryView summary=move || { summary(&foe.read()) } />
                    </Button>
                </li>
            </Each>
        </ul>
        <Paragraph class="empty" text=none />
    }
}
