//! Who the character is, and everything else that is set once and then read.

use leptos::prelude::*;

use super::editable::{EditableCard, FieldSummary, FigureRows};
use super::look::PortraitButton;
use crate::form::{CommonField, Section};
use crate::rules::sheet::Group;
use crate::ui::common::ManageButtons;
use crate::ui::components::{Card, EachByIndex, Label, Paragraph, Show};
use crate::ui::play::{EntryList, SectionFields, use_game_views};
use crate::ui::state::use_session;

#[component]
pub fn CharacterCards() -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    // A foe can be made to drop at 0. Anyone who already does can be given the full rules.
    let can_drop = move || {
        session.seat.is_some_and(|seat| session.encounter(|state| state.is_foe(seat)))
            || session.character(|character| {
                character.profile().is_quick_foe || character.profile().in_bestiary
            })
    };
    let background = move || session.character(|sheet| sheet.profile().background.to_string());
    let own_conditions = "Make a poison, a disease or a climate here, and it joins the conditions that you can add in play.";
    let tiles = move || (views.attribute_tiles)(&session.figures.read());
    view! {
        <EditableCard title="Identity" sections=vec![Section::Identity, Section::Background]>
            <div class="identity">
                <PortraitButton labelled=true />
                <FieldSummary section=Section::Identity />
            </div>
            <Paragraph class="past" text=background />
        </EditableCard>
        <EditableCard title="Attributes" sections=vec![Section::Attributes, (views.training)()]>
            <div class="scores">
                <EachByIndex items=tiles let:tile>
                    <span>
                        <Label class="caption" text=move || tile.get().score.name />
                        <Label class="big" text=move || tile.get().score.value />
                    </span>
                </EachByIndex>
            </div>
            <FieldSummary section=(views.training)() />
        </EditableCard>
        <Features />
        {(views.growth)()}
        <EditableCard title="Health" sections=vec![Section::Health]>
            <FigureRows group=Group::Health />
        </EditableCard>
        <Card title="Resistances">
            <SectionFields section=Section::Defences />
            <EntryList
                section=Section::Defences
                add="Add a damage type"
                empty="No resistance or vulnerability."
            />
        </Card>
        <Card title="Counters">
            <EntryList
                section=Section::Counters
                add="Add a counter"
                empty="For a class resource, ammunition, or anything that counts. It can rise each turn, or refill at a rest."
                in_place=CommonField::Value
            />
        </Card>
        <Card title="Your own conditions">
            <EntryList section=Section::OwnConditions add="Make a condition" empty=own_conditions />
        </Card>
        <Card title="House rules">
            <p class="hint">"A change applies to later steps only."</p>
            <SectionFields section=Section::HouseRules />
            <Show when=can_drop>
                <SectionFields section=Section::Dying />
            </Show>
        </Card>
        <Show when=session.seat.is_none()>
            <Card title="Share and keep">
                <ManageButtons id=session.id.get_value() />
            </Card>
        </Show>
    }
}

#[component]
pub fn Features() -> impl IntoView {
    let views = use_game_views();
    view! {
        <Card title=views.features class="prose">
            <EntryList
                section=Section::Features
                add=views.add_feature
                movable=true
                empty="Each can be only text, or have a cost, a roll and an effect that one tap on Play sees to."
            />
        </Card>
    }
}
