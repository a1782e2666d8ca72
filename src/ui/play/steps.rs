//! Buttons that show their cost first.

use leptos::prelude::*;

use crate::games::{Action, Character};
use crate::history::Command;
use crate::text::join;
use crate::ui::common::confirm;
use crate::ui::components::{Button, Icon, LeakFreeMemo};
use crate::ui::state::{Session, StepPreview, use_session};

/// Asks first if what the player chooses to do would kill the character.
pub fn confirm_if_fatal(
    session: Session,
    fatal: bool,
    step: impl Fn() + Clone + Send + Sync + 'static,
) {
    if fatal {
        confirm(
            session.dialogs(),
            "This is fatal",
            session.game.rulebook().fatal_choice,
            "Do it and die",
            step,
        );
    } else {
        step();
    }
}

/// Those who die or drop, in words. Empty if there are none.
pub fn deaths<'a>(doomed: impl Iterator<Item = &'a Character>) -> String {
    let (dropped, killed): (Vec<_>, Vec<_>) =
        doomed.partition(|character| character.profile().is_quick_foe);
    let named = |words: &str, who: &[&Character]| match who {
        [] => String::new(),
        [one] => format!("{words} {}", one.name()),
        _ => format!("{words} {}", who.len()),
    };
    join([named("fatal for", &killed), named("drops", &dropped)], ", ")
}

/// The class that marks a button whose step would kill, or would be refused.
pub fn cost_class(cost: &Result<StepPreview, String>) -> &'static str {
    match cost {
        Ok(StepPreview { fatal: false, .. }) => "",
        Ok(StepPreview { fatal: true, .. }) => "fatal",
        Err(_) => "refused",
    }
}

/// Gives an action to the targets. It says what that will cost, or why it will be refused.
#[component]
pub fn StepButton(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] action: Signal<Action>,
    /// Actions that come before it, in the same step.
    #[prop(into, optional)]
    first: Signal<Vec<Action>>,
    /// What comes before the cost.
    #[prop(into, optional)]
    lead: Signal<String>,
    /// The player chooses it, so it asks first if it would kill them.
    #[prop(optional)]
    voluntary: bool,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    /// What follows, once the step is taken.
    #[prop(into, optional)]
    then: Option<Callback<()>>,
) -> impl IntoView {
    let session = use_session();
    let actions = move || [first.get(), vec![action.get()]].concat();
    let cost =
        LeakFreeMemo::new(move || session.preview_command(&Command::Character(actions()), None));
    let is_fatal = move || cost.get().is_ok_and(|cost| cost.fatal);
    let note = move || match cost.get() {
        Ok(StepPreview { text, fatal: false }) => join([lead.get(), text], " · "),
        Ok(StepPreview { text, fatal: true }) | Err(text) => text,
    };
    let class = move || format!("{class} {}", cost_class(&cost.read()));
    let press = move || {
        let actions = actions();
        let asks = voluntary
            && is_fatal()
            && !session.character(|character| character.profile().is_quick_foe);
        confirm_if_fatal(session, asks, move || {
            if session.dispatch_to_selected(&actions)
                && let Some(then) = then
            {
                then.try_run(());
            }
        });
    };
    view! { <Button label note class nostrip:icon=icon on_press=press /> }
}
