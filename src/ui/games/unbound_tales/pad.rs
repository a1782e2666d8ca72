//! The pad's switches for healing.

use leptos::prelude::*;

use super::sheet;
use crate::games::Character;
use crate::reference::Rule;
use crate::rules::abilities::Payment;
use crate::rules::combat::Part;
use crate::ui::common::explain;
use crate::ui::components::{Icon, IconButton, Show, Switch};
use crate::ui::state::use_session;

#[component]
pub fn HealingSwitches() -> impl IntoView {
    let session = use_session();
    let pad = session.pad;
    let choices = move || pad.read().choices.unbound_tales;
    let left = move || match session.selected.read().len() {
        1 => sheet(session, |sheet| format!("{} left", sheet.recoveries)),
        _ => String::new(),
    };
    let flip_payment = move || {
        let payment = choices().payment.toggled();
        pad.write().choices.unbound_tales.payment = payment;
    };
    // The higher grant is kept, unless the player says otherwise (U5).
    let holds_more = move || {
        let Ok((parts, _)) = session.characters(|targets| pad.read().parts(targets)) else {
            return false;
        };
        let more = |target: &&Character| {
            target.unbound_tales().is_some_and(|sheet| sheet.temp_stamina > Part::sum(&parts))
        };
        session.characters(|targets| targets.iter().any(more))
    };
    let rules = [Rule::U17, Rule::U18, Rule::U19, Rule::U5];
    let show_rules =
        move || explain(session.dialogs(), "Healing", String::new(), Vec::new(), &rules);
    view! {
        <Show when=holds_more>
            <div class="whole-line">
                <Switch
                    label="Give up higher temporary stamina"
                    checked=move || choices().swap
                    on_toggle=move || pad.write().choices.unbound_tales.swap ^= true
                />
            </div>
        </Show>
        <Switch
            label="Costs a Recovery"
            note=left
            checked=move || choices().payment == Payment::Paid
            on_toggle=flip_payment
        />
        <IconButton icon=Icon::Help aria_label="Rules: Healing" on_press=show_rules />
    }
}
