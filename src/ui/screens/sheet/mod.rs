//! One character: tabs on a phone, two columns on a tablet, and one page on a desktop.

mod attributes;
mod character;
mod creation;
mod editable;
mod gear;
mod journal;
mod look;
mod play;
mod purse;
mod resources;
mod shop;
mod skills;
mod spells;
mod table;
mod tabs;

use leptos::html;
use leptos::prelude::*;

use self::attributes::Attributes;
use self::character::{CharacterCards, Features};
use self::creation::Creation;
use self::gear::{GearCards, GearSummary};
use self::journal::{Entries, Journal, JournalSearch, NotesCards};
use self::look::PortraitButton;
use self::play::PlayColumn;
use self::skills::Skills;
use self::table::{TableBar, is_own_turn};
use self::tabs::{Tabs, shown_tab};
use crate::games::{Character, Game};
use crate::id::{DocumentId, SeatId};
use crate::route::{Screen, Tab};
use crate::ui::common::Frame;
use crate::ui::components::{Keyed, LeakFreeSignal, Scroller, SearchBox, Show, ShowLet};
use crate::ui::games::views;
use crate::ui::play::{
    DiceTray, Dock, LastResult, Log, MirrorNote, Paper, PlayBar, Printable, Sessions,
};
use crate::ui::route::Route;
use crate::ui::state::{Layout, Session, Viewport, use_session};

const NO_RESULT: &str = "Each hit and roll shows here, with its dice and arithmetic.";

#[component]
pub fn SheetScreen(id: DocumentId, seat: Option<SeatId>, game: Game) -> impl IntoView {
    let session = Session::provide(id.clone(), seat, game);
    let back_to = StoredValue::new(match seat {
        Some(_) if session.campaign(|campaign| campaign.running.is_none()) => Screen::Campaign(id),
        Some(_) => Screen::Encounter(id),
        None if session.character(|sheet| sheet.profile().in_bestiary) => Screen::Bestiary(game),
        None => Screen::Characters,
    });
    provide_context(views(game));
    provide_context(JournalSearch(LeakFreeSignal::new(String::new())));
    let character = move || session.character(|character| Some(character.clone()));
    let paper = move || {
        view! {
            <ShowLet some=character let:character>
                <Paper character />
            </ShowLet>
        }
    };
    let name = move || session.character(|character| character.name().to_owned());

    let on_screen = move |is_being_made| match back_to.get_value() {
        back_to if is_being_made => view! { <Creation back_to /> }.into_any(),
        back_to => view! { <FinishedSheet back_to /> }.into_any(),
    };
    view! {
        <Printable name paper>
            <Keyed value=move || session.character(Character::is_being_made) children=on_screen />
        </Printable>
    }
}

#[component]
fn FinishedSheet(back_to: Screen) -> impl IntoView {
    let (session, route) = (use_session(), expect_context::<Route>());
    let layout = expect_context::<Viewport>().layout;
    let dock = NodeRef::<html::Div>::new();
    session.watch_arrivals();
    let JournalSearch(query) = expect_context();
    let name = move || session.character(|character| character.name().to_owned());
    let title =
        move || if is_own_turn(session) { format!("Your turn · {}", name()) } else { name() };
    let subtitle = move || session.character(Character::description);
    let tab = move || shown_tab(route.tab.get(), layout.get());
    // On a phone only Play has the pad, so leaving it gives the dock back to a roll that is due.
    Effect::new(move || {
        if tab() != Tab::Play
            && layout.get() == Layout::Phone
            && session.pad.read_untracked().replaces_due_roll
        {
            session.clear_pad();
        }
    });

    // A search from any tab finds entries too. The Journal tab lists them itself.
    let lists_entries_beside = move || {
        !query.read().trim().is_empty() && !matches!(tab(), Tab::Journal | Tab::Log | Tab::Entries)
    };
    let pane = move || {
        view! {
            <Keyed
                value=tab
                children=move |tab| view! { <Pane tab layout=layout.get_untracked() dock /> }
            />
        }
    };
    let columns = move |layout| match layout {
        Layout::Phone => view! {
            {pane()}
            <Tabs />
        }
        .into_any(),
        Layout::Tablet => view! {
            <div class="columns">
                <PlayColumn dock with_result=true />
                <div class="column">
                    <Tabs />
                    {pane()}
                </div>
            </div>
        }
        .into_any(),
        Layout::Desktop => view! {
            <div class="columns">
                <PlayColumn dock with_result=false />
                <div class="column">
                    <TableBar />
                    {pane()}
                </div>
                <div class="column">
                    <LastResult empty=NO_RESULT />
                    <DiceTray />
                    <Scroller class="beside" aria_label="Journal">
                        <SearchBox aria_label="Search the journal" query />
                        <Show when=lists_entries_beside>
                            <Entries />
                        </Show>
                        <Log query />
                    </Scroller>
                </div>
            </div>
        }
        .into_any(),
    };
    view! {
        <Frame
            title
            class=move || format!("sheet {}", <&str>::from(layout.get()))
            fallback_focus=dock
        >
            <PlayBar back_to name subtitle portrait=|| view! { <PortraitButton /> }>
                <Show when=move || layout.get() == Layout::Desktop>
                    <Tabs />
                </Show>
            </PlayBar>
            <MirrorNote />
            <Show when=move || layout.get() != Layout::Desktop>
                <TableBar />
            </Show>
            <Keyed value=move || layout.get() children=columns />
        </Frame>
    }
}

/// What a tab holds.
#[component]
fn Pane(tab: Tab, layout: Layout, dock: NodeRef<html::Div>) -> impl IntoView {
    let session = use_session();
    match (tab, layout) {
        (Tab::Play | Tab::Print, _) => view! { <PlayColumn dock with_result=true /> }.into_any(),
        // A roll is answered where it was asked for, and its result is shown there.
        (Tab::Skills, Layout::Phone) => {
            let steps_before = session.step_count.get_untracked();
            view! {
                <div class="column docked" class:rolling=move || session.shows_roll()>
                    <Scroller class="upper" aria_label="Skills">
                        <Attributes />
                        <DiceTray />
                        <Skills />
                    </Scroller>
                    <Show when=move || {
                        session.step_count.get() != steps_before
                            || !session.just_arrived().is_empty()
                    }>
                        <LastResult />
                    </Show>
                    <Dock element=dock />
                </div>
            }
            .into_any()
        }
        (Tab::Skills, Layout::Tablet) => view! {
            <Scroller aria_label="Skills">
                <Attributes />
                <DiceTray />
                <Skills />
            </Scroller>
        }
        .into_any(),
        (Tab::Skills, Layout::Desktop) => view! {
            <Scroller class="overview" aria_label="Overview">
                <Attributes />
                <Skills />
                <div class="halves">
                    <GearSummary />
                    <Features />
                </div>
            </Scroller>
        }
        .into_any(),
        (Tab::Gear, _) => view! {
            <Scroller class="page" aria_label="Gear">
                <GearCards />
            </Scroller>
        }
        .into_any(),
        (Tab::Journal | Tab::Log | Tab::Entries, Layout::Desktop) => view! {
            <Scroller class="page" aria_label="Your entries">
                <Sessions first=2 />
                <Entries />
                <NotesCards />
            </Scroller>
        }
        .into_any(),
        (Tab::Journal | Tab::Log | Tab::Entries, _) => view! {
            <Scroller class="page" aria_label="Journal">
                <Journal tab />
            </Scroller>
        }
        .into_any(),
        (Tab::Sheet | Tab::Ancestry | Tab::Class | Tab::Attributes | Tab::Spells, _) => view! {
            <Scroller class="page" aria_label="Character">
                <CharacterCards />
            </Scroller>
        }
        .into_any(),
    }
}
