//! The purse. A tap on a coin gains or spends some.

use leptos::prelude::*;

use crate::form::{CommonField, Section};
use crate::games::{Action, Upkeep};
use crate::id::CoinId;
use crate::rules::sheet::{Coin, Transaction};
use crate::ui::common::DraftFields;
use crate::ui::components::{Button, EachByIndex, Label, LeakFreeMemo, Show};
use crate::ui::play::{StepButton, open_entry};
use crate::ui::state::use_session;

#[component]
pub fn Coins() -> impl IntoView {
    let session = use_session();
    let open = move |coin: CoinId, name: &str| {
        session
            .dialogs()
            .open(format!("Gain or spend {name}"), move || view! { <GainOrSpend coin /> });
    };
    let coins = move || session.character(|character| character.profile().purse.clone());
    let amount = |coin: LeakFreeMemo<Coin>| {
        view! {
            <Label class="big" text=move || coin.read().amount.to_string() />
            <Label class="label" verbatim=true text=move || coin.read().name.to_string() />
        }
    };
    view! {
        <div class="coins">
            <EachByIndex items=coins let:coin>
                <Show
                    when=move || !session.is_read_only()
                    fallback=move || view! { <span class="button outline">{amount(coin)}</span> }
                >
                    <Button on_press=move || open(
                        coin.read().id,
                        &coin.read().name,
                    )>{amount(coin)} <span class="note">"gain or spend"</span></Button>
                </Show>
            </EachByIndex>
        </div>
    }
}

#[component]
fn GainOrSpend(coin: CoinId) -> impl IntoView {
    let session = use_session();
    let transaction =
        session.draft(&format!("coin {coin}"), Transaction { coin, ..Transaction::default() });
    let edit = move || open_entry(session, Section::Purse, coin.into());
    view! {
        <DraftFields
            value=transaction
            describe=Transaction::form
            focus=CommonField::Amount.into()
        />
        <div class="row even foot">
            <StepButton
                label="Spend"
                action=move || Action::from(Upkeep::Spend(transaction.get()))
            />
            <StepButton label="Gain" action=move || Action::from(Upkeep::Gain(transaction.get())) />
        </div>
        <Button class="quiet" label="Rename, set or remove this coin" on_press=edit />
    }
}
