//! Victories, Milestones, and the checklist of upgrades (U24).

use leptos::prelude::*;

use super::sheet;
use crate::games::Action;
use crate::games::unbound_tales::{self as game, OwnSection, Sheet, Upgrade, UpgradeKind};
use crate::id::Labelled;
use crate::reference::Rule;
use crate::ui::common::{DraftFields, RulesFold};
use crate::ui::components::{Button, EachByIndex, Label, Paragraph};
use crate::ui::play::{IfEditable, SectionFields, StepButton};
use crate::ui::state::use_session;

#[component]
pub fn Growth() -> impl IntoView {
    let session = use_session();
    let open = move |kind: UpgradeKind| {
        session.dialogs().open(kind.label(), move || view! { <Upgrading kind /> });
    };
    view! {
        <SectionFields section=OwnSection::Growth.into() />
        <IfEditable>
            <ul class="entries checklist" aria-label="Upgrades">
                <EachByIndex items=move || sheet(session, Sheet::checklist) let:upgrade>
                    <li
                        class:bought=move || upgrade.read().bought
                        class:ready=move || upgrade.read().affordable
                    >
                        <Button class="entry" on_press=move || open(upgrade.read().kind)>
                            <Label class="label" text=move || upgrade.read().kind.label() />
                            <Label class="count" text=move || upgrade.get().price />
                            <Label class="note" text=move || upgrade.get().gives />
                        </Button>
                    </li>
                </EachByIndex>
            </ul>
        </IfEditable>
        <Paragraph class="hint" text=move || sheet(session, Sheet::growth_in_words) />
    }
}

#[component]
fn Upgrading(kind: UpgradeKind) -> impl IntoView {
    let session = use_session();
    let upgrade = session.draft(kind.into(), Upgrade::of(kind));
    let buy = move || Action::from(game::Action::Upgrade(upgrade.get().into()));
    let toggles = move || sheet(session, |sheet| sheet.toggles(&upgrade.read()));
    view! {
        <Paragraph class="lead" text=move || sheet(session, |sheet| sheet.gives(kind)) />
        <div class="grid">
            <EachByIndex items=toggles let:toggle>
                <Button
                    class="outline"
                    label=move || toggle.get().label
                    note=move || toggle.get().note
                    pressed=move || toggle.read().on
                    on_press=move || upgrade.set(toggle.get().then)
                />
            </EachByIndex>
        </div>
        <DraftFields value=upgrade describe=Upgrade::form />
        <div class="row foot">
            <StepButton class="primary" label="Buy the upgrade" action=buy />
        </div>
        <RulesFold rules=&[Rule::U24] />
    }
}
