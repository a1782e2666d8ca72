//! A rest, which gives back what the GM says (D19).

use leptos::prelude::*;

use super::sheet;
use crate::games::death_clock::{self as game, Field, Pool};
use crate::games::{Action, Character};
use crate::list::toggled;
use crate::reference::Rule;
use crate::ui::common::{Numbers, RulesFold};
use crate::ui::components::{Button, Each, LeakFreeSignal, Switch};
use crate::ui::play::StepButton;
use crate::ui::state::use_session;

#[component]
pub fn Rest() -> impl IntoView {
    let session = use_session();
    let regained = LeakFreeSignal::new([0; 3]);
    let passing = untrack(|| session.character(Character::passing_conditions));
    let ends = LeakFreeSignal::new(passing.iter().map(|chip| chip.id).collect::<Vec<_>>());
    let everything = move || {
        session.dialogs().invalid_fields.clear();
        regained.set(sheet(session, |sheet| {
            [Pool::Hp, Pool::Wp, Pool::Sp].map(|pool| sheet.max(pool))
        }));
    };
    let flip = move |id| ends.set(toggled(&ends.get(), id));
    let action = move || {
        let [hp, wp, sp] = regained.get();
        Action::from(game::Action::Rest(game::Rest { hp, wp, sp, ends: ends.get() }))
    };
    let chips = move || session.glance(|glance| glance.conditions.clone());
    view! {
        <Numbers
            values=regained
            fields=[Field::HpRegained.into(), Field::WpRegained.into(), Field::SpRegained.into()]
            min=0
        />
        <Button class="outline" label="All of each" on_press=everything />
        <Each items=chips key=|chip| chip.id let:chip>
            <Switch
                label=move || format!("{} ends", chip.read().label)
                checked=move || ends.read().contains(&chip.read().id)
                on_toggle=move || flip(chip.read().id)
            />
        </Each>
        <RulesFold rules=&[Rule::D19] />
        <div class="row foot">
            <StepButton class="primary" label="Rest" action />
        </div>
    }
}
