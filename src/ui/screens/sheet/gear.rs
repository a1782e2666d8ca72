//! What is worn, wielded and carried.

use leptos::prelude::*;
use mettle::route::Tab;
use mettle::rules::{CommonField, Group, Section};

use super::editable::{EditableCard, FigureRows, Stated};
use crate::ui::components::{Card, LinkButton};
use crate::ui::play::{EntryList, use_game_views};
use crate::ui::route::Route;

#[component]
pub fn GearCards() -> impl IntoView {
    let views = use_game_views();
    let guards = (views.guards)();
    view! {
        <Card title="Weapons">
            <EntryList
                section=Section::Attacks
                add="Add a weapon"
                empty="None yet. A weapon is listed on Play, to roll its attack and damage."
            />
        </Card>
        <Card title="Armour">
            <EntryList
                section=Section::Armour
                add="Add armour"
                empty="None. One suit can be worn at a time."
                in_place=CommonField::Worn
            />
        </Card>
        <Card title=guards.label()>
            <EntryList
                section=guards
                add=views.add_guard
                empty="None. One can be worn at a time."
                in_place=CommonField::Worn
            />
        </Card>
        <Card title="Items">
            <EntryList
                section=Section::Items
                add="Add an item"
                empty="Nothing carried yet."
                in_place=CommonField::Quantity
            />
        </Card>
        <EditableCard title="Carrying" sections=vec![Section::Carrying]>
            <Stated section=Section::Carrying />
            <FigureRows group=Group::Carrying />
        </EditableCard>
    }
}

/// The gear in one card, for the desktop's single page. The weapons are beside it, on Play.
#[component]
pub fn GearSummary() -> impl IntoView {
    let (views, route) = (use_game_views(), expect_context::<Route>());
    let all_gear = move || {
        view! {
            <LinkButton
                class="link"
                label="Add or change"
                href=route.screen.get_untracked().at(Tab::Gear)
            />
        }
    };
    view! {
        <Card title="Gear" class="compact" tools=all_gear>
            <EntryList section=Section::Armour />
            <EntryList section=(views.guards)() />
            <EntryList
                section=Section::Items
                empty="No items yet."
                in_place=CommonField::Quantity
            />
            <Stated section=Section::Carrying />
        </Card>
    }
}
