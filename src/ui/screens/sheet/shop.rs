//! Getting gear: each preset with its figures, to be bought or simply added.

use leptos::prelude::*;

use crate::form::{CommonField, Form, Row, Section};
use crate::games::{Action, Upkeep};
use crate::ui::common::{DraftFields, HowMany};
use crate::ui::components::{Button, Icon, Keyed, Label, LeakFreeSignal, Paragraph};
use crate::ui::play::{StepButton, open_newest};
use crate::ui::state::{Session, use_session};

/// One preset of a section.
#[derive(Clone, Copy)]
struct ShopItem {
    section: Section,
    preset: usize,
    /// It is the blank one, which the player describes once they have it.
    is_custom: bool,
    count: i64,
}

impl ShopItem {
    fn getting(self, price: Option<i64>) -> Action {
        Upkeep::Acquire { section: self.section, preset: self.preset, price, count: self.count }
            .into()
    }

    fn follow_up(self, session: Session) {
        if self.is_custom {
            open_newest(session, self.section);
        }
    }
}

/// The name of the coin that presets are paid for in.
fn coin(session: Session) -> String {
    let listed = session.game.rulebook().list_coin;
    let held = session.character(|character| character.shop_coin().cloned());
    held.map_or_else(|| listed.unwrap_or("coins").into(), |coin| coin.name.to_string())
}

#[component]
pub fn ShopButton(section: Section, label: &'static str) -> impl IntoView {
    let session = use_session();
    let open = move || session.dialogs().open(label, move || view! { <Shop section /> });
    view! { <Button class="outline add" icon=Icon::Plus label on_press=open /> }
}

#[component]
fn Shop(section: Section) -> impl IntoView {
    let session = use_session();
    let presets = session.character(|character| character.presets(section));
    let last = presets.len().saturating_sub(1);
    let how_many = LeakFreeSignal::new(1);
    let row = move |count, (preset, Row { title, details, price, .. }): (usize, Row)| {
        let item = ShopItem { section, preset, is_custom: preset == last, count };
        let for_free = deal_words("Add", &title, "free".into());
        let add = move || {
            if session.dispatch_to_selected(&[item.getting(Some(0))]) {
                item.follow_up(session);
            }
        };
        view! {
            <li class="ware">
                <span class="words">
                    <Label class="label" text=title.clone() />
                    <Label class="note" text=details.unwrap_or_default() />
                </span>
                <Button class="quiet" on_press=add>
                    {for_free}
                </Button>
                <BuyButton item title price />
            </li>
        }
    };
    let held = move || {
        let amount = session.character(|character| Some(character.shop_coin()?.amount));
        let amount = amount.map_or("no".into(), |amount| amount.to_string());
        format!("You have {amount} {}.", coin(session))
    };
    let rows = move |count| {
        presets.iter().cloned().enumerate().map(|preset| row(count, preset)).collect_view()
    };
    view! {
        <Paragraph class="hint" text=held />
        {(section == Section::Items).then(|| view! { <HowMany count=how_many /> })}
        <ul class="entries">
            <Keyed value=move || how_many.get() children=rows />
        </ul>
    }
}

/// What a button beside a preset says. A screen reader hears the preset's title too.
fn deal_words(verb: &'static str, title: &str, price: String) -> impl IntoView + use<> {
    let title = title.to_owned();
    view! {
        <span class="words">
            <Label class="label" text=verb />
            <Label class="unseen" text=title />
            <Label class="note" text=price />
        </span>
    }
}

#[component]
fn BuyButton(item: ShopItem, title: String, price: Option<i64>) -> impl IntoView {
    let session = use_session();
    let note = price.map_or("price?".into(), |price| {
        format!("{} {}", Upkeep::total_price(price, item.count), coin(session))
    });
    let words = deal_words("Buy", &title, note);
    let is_too_expensive = price.is_some() && session.preview_action(item.getting(price)).is_err();
    let buy = move || match price {
        Some(_) => _ = session.dispatch_to_selected(&[item.getting(price)]),
        None => session.dialogs().open(format!("Buy {title}"), move || view! { <AskPrice item /> }),
    };
    view! {
        <Button class=if is_too_expensive { "refused" } else { "" } on_press=buy>
            {words}
        </Button>
    }
}

/// Asks for a price that the rules do not give.
#[component]
fn AskPrice(item: ShopItem) -> impl IntoView {
    let session = use_session();
    let price = LeakFreeSignal::new(None::<i64>);
    let describe = |price: &mut Option<i64>, form: &mut Form| {
        form.money(CommonField::Price, price);
    };
    let buy = move || item.getting(price.get());
    view! {
        <Paragraph
            class="lead"
            text=format!("Its price is unknown. Ask your GM how many {} one costs.", coin(session))
        />
        <DraftFields value=price describe focus=CommonField::Price.into() />
        <div class="row foot">
            <StepButton
                class="primary"
                label="Buy"
                action=buy
                then=move || item.follow_up(session)
            />
        </div>
    }
}
