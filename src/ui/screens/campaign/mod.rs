//! A campaign: the party and the scenes, beside one scene, the notes or the sessions.

mod forecast;
mod lineups;
mod menu;
mod notes;
mod overview;
mod scene;
mod scene_foes;
mod scene_list;
mod search;
mod series;

use leptos::prelude::*;

use self::forecast::SceneForecast;
use self::menu::open_menu;
use self::notes::Notes;
use self::overview::{NextUp, Overview};
use self::scene::ScenePage;
use self::search::SearchResults;
use self::series::Step;
use crate::browser::clock;
use crate::games::Game;
use crate::id::{DocumentId, SceneId};
use crate::list::find;
use crate::route::{Page, Screen};
use crate::text::join;
use crate::ui::common::Frame;
use crate::ui::components::{
    Icon, IconButton, Keyed, LeakFreeMemo, LeakFreeSignal, Scroller, SearchBox, Show, ShowLet,
};
use crate::ui::games::views;
use crate::ui::play::{PlayBar, Sessions};
use crate::ui::route::Route;
use crate::ui::state::{Layout, Session, Viewport, use_session};

const SEARCH: &str = "Search the campaign";

/// Where the GM is in the campaign.
#[derive(Clone, Copy)]
struct Place {
    /// A wide screen has the overview beside every page, so there it stands for the likeliest scene.
    page: LeakFreeMemo<Page>,
    query: LeakFreeSignal<String>,
    /// The scene whose name and notes are being edited.
    editing: LeakFreeSignal<Option<SceneId>>,
    /// The scenes that were last forecast in a row.
    series: LeakFreeSignal<Vec<Step>>,
    /// The scene from whose page they were put together.
    series_from: LeakFreeSignal<Option<SceneId>>,
}

impl Place {
    fn provide(session: Session) -> Self {
        let (route, viewport) = (expect_context::<Route>(), expect_context::<Viewport>());
        let page = LeakFreeMemo::new(move || {
            let is_there = |id| session.campaign(|campaign| find(&campaign.scenes, id).is_some());
            let likeliest = || {
                session.campaign(|campaign| {
                    let scene = campaign.running_scene().or(campaign.next_scene());
                    scene.or(campaign.scenes.last()).map(|scene| Page::Scene(scene.id))
                })
            };
            match Page::parse(&route.hash.read()) {
                Page::Scene(id) if is_there(id) => Page::Scene(id),
                page @ (Page::Notes | Page::Sessions) => page,
                _ if viewport.is_phone() => Page::Overview,
                _ => likeliest().unwrap_or(Page::Overview),
            }
        });
        let place = Self {
            page,
            query: LeakFreeSignal::new(String::new()),
            editing: LeakFreeSignal::new(None),
            series: LeakFreeSignal::new(Vec::new()),
            series_from: LeakFreeSignal::new(None),
        };
        // Going to a page ends the search.
        Effect::new(move || {
            route.hash.track();
            place.query.set(String::new());
        });
        provide_context(place);
        place
    }

    fn is_searching(self) -> bool {
        !self.query.read().trim().is_empty()
    }
}

#[component]
pub fn CampaignScreen(id: DocumentId, game: Game) -> impl IntoView {
    let session = Session::provide(id.clone(), None, game);
    provide_context(views(game));
    let (place, layout) = (Place::provide(session), expect_context::<Viewport>().layout);
    let name = move || session.campaign(|campaign| campaign.name.to_string());
    let last_played = LeakFreeMemo::new(move || {
        session.campaign(|campaign| campaign.scenes.iter().filter_map(|scene| scene.played).max())
    });
    let subtitle = move || {
        let played = last_played
            .get()
            .filter(|_| layout.get() != Layout::Phone)
            .map(|at| format!("last played {}", clock::day(at)));
        join([game.name().into()].into_iter().chain(played), " · ")
    };
    let is_inner = move || layout.get() == Layout::Phone && place.page.get() != Page::Overview;
    let back_to =
        Signal::derive(
            move || if is_inner() { Screen::Campaign(id.clone()) } else { Screen::Characters },
        );
    let columns = move |layout| match layout {
        Layout::Phone => view! { <Pane /> }.into_any(),
        Layout::Tablet | Layout::Desktop => view! { <Columns layout /> }.into_any(),
    };
    view! {
        <Frame title=name class=move || format!("campaign {}", <&str>::from(layout.get()))>
            <PlayBar back_to name subtitle>
                <Show when=move || layout.get() == Layout::Desktop>
                    <SearchBox aria_label=SEARCH query=place.query />
                    <PageLinks />
                </Show>
                <IconButton
                    icon=Icon::More
                    aria_label="Campaign menu"
                    on_press=move || open_menu(session)
                />
            </PlayBar>
            <Keyed value=move || layout.get() children=columns />
        </Frame>
    }
}

#[component]
fn PageLinks() -> impl IntoView {
    let (session, place) = (use_session(), expect_context::<Place>());
    let link = move |page: Page, label: &'static str| {
        let is_current = move || (place.page.get() == page).then_some("page");
        view! {
            <a
                class="button outline"
                href=page.href(&session.id.read_value())
                aria-current=is_current
            >
                <span class="label">{label}</span>
            </a>
        }
    };
    view! {
        <nav class="row even" aria-label="Campaign">
            {link(Page::Notes, "Notes")}
            {link(Page::Sessions, "Sessions")}
        </nav>
    }
}

#[component]
fn Columns(layout: Layout) -> impl IntoView {
    let place = expect_context::<Place>();
    let has_third = move || layout == Layout::Desktop && place.page.get() != Page::Sessions;
    let scene = move || if let Page::Scene(id) = place.page.get() { Some(id) } else { None };
    view! {
        <div class="columns">
            <Scroller aria_label="Party and scenes">
                <Show when=layout == Layout::Tablet>
                    <SearchBox aria_label=SEARCH query=place.query />
                    <PageLinks />
                </Show>
                <Overview />
            </Scroller>
            <Show when=move || place.is_searching() fallback=|| view! { <Pane /> }>
                <Scroller aria_label="Search results">
                    <SearchResults />
                </Scroller>
            </Show>
            <Show when=has_third>
                <Scroller aria_label="Ahead and behind">
                    <ShowLet some=scene let:id>
                        <SceneForecast id />
                    </ShowLet>
                    <section class="stack last-session" aria-label="Last session">
                        <h2 class="caption">"Last session"</h2>
                        <Sessions first=1 />
                    </section>
                </Scroller>
            </Show>
        </div>
    }
}

/// What the address asks for.
#[component]
fn Pane() -> impl IntoView {
    let (place, viewport) = (expect_context::<Place>(), expect_context::<Viewport>());
    let pane = move |page| {
        match page {
        Page::Scene(id) => view! { <ScenePage id /> }.into_any(),
        Page::Notes => view! {
            <Scroller class="page" aria_label="Your notes">
                <Notes />
            </Scroller>
        }
        .into_any(),
        Page::Sessions => view! {
            <Scroller class="page" aria_label="Past sessions">
                <Sessions />
            </Scroller>
        }
        .into_any(),
        Page::Overview if viewport.is_phone() => view! { <PhoneOverview /> }.into_any(),
        Page::Overview => view! {
            <p class="card empty lone">
                "A scene is one part of an evening: your notes, and perhaps foes and loot. Add the first one."
            </p>
        }
        .into_any(),
    }
    };
    view! { <Keyed value=move || place.page.get() children=pane /> }
}

#[component]
fn PhoneOverview() -> impl IntoView {
    let place = expect_context::<Place>();
    let overview = || {
        view! {
            <PageLinks />
            <Overview />
        }
    };
    view! {
        <div class="column">
            <Scroller class="page" aria_label="Party and scenes">
                <SearchBox aria_label=SEARCH query=place.query />
                <Show when=move || place.is_searching() fallback=overview>
                    <SearchResults />
                </Show>
            </Scroller>
            <Show when=move || !place.is_searching()>
                <NextUp />
            </Show>
        </div>
    }
}
