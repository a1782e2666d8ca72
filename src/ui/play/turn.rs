//! One button for the turn, whichever of its start and its end comes next, with the rest behind it.

use leptos::prelude::*;

use super::{StepButton, use_game_views};
use crate::games::{Action, Character};
use crate::role::Guest;
use crate::ui::common::round_name;
use crate::ui::components::{Button, Icon, Paragraph, Show, Switch};
use crate::ui::state::{Session, use_session};

/// In a fight at a live table, a turn that the player started too would be played twice.
fn awaits_gm(session: Session) -> bool {
    let turn = session.character(Character::turn);
    let is_winding_up = turn.in_battle && session.joined(Guest::is_fight_over);
    (session.joined(Guest::turn).is_some() || is_winding_up) && !turn.open
}

#[component]
pub fn TurnRow() -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let turn = move || session.character(Character::turn);
    let revive = || view! { <StepButton class="grow" label="Revive" action=Action::Revive /> };
    let table_round = move || session.joined(Guest::turn).map(|news| news.round);
    let round = move || table_round().unwrap_or_else(|| turn().round());
    let is_fighting = move || turn().in_battle || table_round().is_some();
    let why_not = move || {
        let is_over = session.joined(Guest::is_fight_over);
        String::from(if is_over { "The fight is over" } else { "The GM starts your turn" })
    };
    let waiting = move || view! { <Paragraph class="grow hint not-yet" text=why_not /> };
    let more = move || session.dialogs().open("More steps", || view! { <RarerSteps /> });
    view! {
        <div class="turn">
            <Show when=move || !session.character(Character::is_dead) fallback=revive>
                <Show when=move || !awaits_gm(session) fallback=waiting>
                    <StepButton
                        class="grow"
                        label=move || if turn().open { "End turn" } else { "Start turn" }
                        lead=move || round_name(round())
                        action=move || if turn().open { Action::EndTurn } else { Action::StartTurn }
                    />
                </Show>
                <Show when=move || !is_fighting()>
                    <Button
                        class="outline"
                        icon=Icon::Moon
                        label="Rest"
                        on_press=move || session.dialogs().open("Rest", views.rests)
                    />
                </Show>
                <Show when=move || is_fighting() || session.character(views.has_rarer_steps)>
                    <Button class="outline" icon=Icon::More aria_label="More steps" on_press=more />
                </Show>
            </Show>
        </div>
    }
}

#[component]
fn RarerSteps() -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let turn = move || session.character(Character::turn);
    let won = session.victory_switch;
    let still_held = move || {
        let held = session.character(Character::unplayed_damage);
        held.map(|held| format!("leaves {held} unrolled")).unwrap_or_default()
    };
    view! {
        <Show when=move || turn().open>
            <StepButton label="Start turn" lead="ends this one first" action=Action::StartTurn />
        </Show>
        <Show when=move || awaits_gm(session)>
            <StepButton
                label="Start turn"
                lead="only if the GM's device cannot"
                action=Action::StartTurn
            />
        </Show>
        {(views.rarer_steps)()}
        <Show when=move || turn().in_battle>
            <h3>"When the fight is over"</h3>
            <VictorySwitch />
            <StepButton
                label="End battle"
                lead=still_held
                action=move || if won.get() { Action::WinBattle } else { Action::EndBattle }
            />
        </Show>
    }
}

/// Says that the battle is won, before it is ended. Only a game that rewards a win has it.
#[component]
fn VictorySwitch() -> impl IntoView {
    let won = use_session().victory_switch;
    let flip = move || won.update(|won| *won = !*won);
    use_game_views()
        .victory
        .map(|label| view! { <Switch label checked=move || won.get() on_toggle=flip /> })
}
