//! What is worn, wielded and carried.

use leptos::prelude::*;

use super::editable::{EditToggle, EditableCard, FieldSummary, FigureRows, editing};
use super::purse::Coins;
use super::shop::ShopButton;
use crate::form::{CommonField, Section};
use crate::route::Tab;
use crate::rules::sheet::Group;
use crate::ui::components::{Button, Card, Icon, LinkButton, Show};
use crate::ui::play::{EntryList, IfEditable, SectionFields, add_entry, use_game_views};
use crate::ui::route::Route;
use crate::ui::state::use_session;

/// The summary is on screen all through play, and each row there adds to the cost of every tap.
const ITEMS_IN_SUMMARY: usize = 30;

#[component]
pub fn GearCards() -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let accessories = (views.accessories)();
    let list = |title, section, label, empty: &'static str, in_place: Option<CommonField>| {
        let movable = matches!(section, Section::Attacks | Section::Items);
        view! {
            <Card title>
                <EntryList section empty movable nostrip:in_place=in_place />
                <ShopButton section label />
            </Card>
        }
    };
    let no_weapon = "None yet. A weapon is listed on Play, to roll its attack and damage.";
    let no_armour = "None. One suit can be worn at a time.";
    let no_accessory = "None. One can be worn at a time.";
    let (worn, quantity) = (Some(CommonField::Worn), Some(CommonField::Quantity));
    let has_fields = untrack(|| !session.page(Section::Carrying).fields.is_empty());
    view! {
        <Purse />
        {list("Weapons", Section::Attacks, "Add a weapon", no_weapon, None)}
        {list("Armour", Section::Armour, "Add armour", no_armour, worn)}
        {list(accessories.label(), accessories, views.add_accessory, no_accessory, worn)}
        {list("Items", Section::Items, "Add an item", "Nothing carried yet.", quantity)}
        <EditableCard
            title="Carrying"
            sections=Vec::from_iter(has_fields.then_some(Section::Carrying))
        >
            <FieldSummary section=Section::Carrying />
            <FigureRows group=Group::Carrying />
        </EditableCard>
    }
}

#[component]
fn Purse() -> impl IntoView {
    let session = use_session();
    let editing = editing(&[Section::Purse]);
    let tools = move || view! { <EditToggle what="Purse" editing sections=vec![Section::Purse] /> };
    let add = move || add_entry(session, Section::Purse, "Add a coin", None);
    view! {
        <Card title="Purse" tools>
            <Coins />
            <Show
                when=move || editing.get()
                fallback=|| view! { <FieldSummary section=Section::Purse /> }
            >
                <SectionFields section=Section::Purse />
                <Button class="outline add" icon=Icon::Plus label="Add a coin" on_press=add />
            </Show>
        </Card>
    }
}

/// The gear in one card, for the desktop's single page. The weapons are beside it, on Play.
#[component]
pub fn GearSummary() -> impl IntoView {
    let (views, route) = (use_game_views(), expect_context::<Route>());
    let all_gear = move || {
        view! {
            <IfEditable>
                <LinkButton
                    class="link"
                    label="Add or change"
                    href=route.screen.get_untracked().at(Tab::Gear)
                />
            </IfEditable>
        }
    };
    view! {
        <Card title="Gear" class="compact" tools=all_gear>
            <Coins />
            <EntryList section=Section::Armour />
            <EntryList section=(views.accessories)() />
            <EntryList
                section=Section::Items
                empty="No items yet."
                in_place=CommonField::Quantity
                first=ITEMS_IN_SUMMARY
            />
            <FieldSummary section=Section::Carrying />
        </Card>
    }
}
