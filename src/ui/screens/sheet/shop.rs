//! Getting gear: each preset with its figures, to be bought or simply added.

use leptos::prelude::*;

use crate::form::{CommonField, Form, Row, Section};
use crate::games::{Action, Upkeep};
use crate::text::join;
use crate::ui::common::{DraftFields, HowMany};
use crate::ui::components::{Button, Icon, Keyed, Label, LeakFreeSignal, Paragraph};
use crate::ui::play::{IfEditable, StepButton, open_newest};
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
    view! {
        <IfEditable>
            <Button class="outline add" icon=Icon::Plus label on_press=open />
        </IfEditable>
    }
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
        let (price, heading) = (price.unwrap_or_default(), format!("Buy {title}"));
        let change_price =
            move || session.dialogs().open(&heading, move || view! { <AskPrice item price /> });
        view! {
            <li class="ware">
                <Button
                    class="entry"
                    label=title.clone()
                    note=details.unwrap_or_default()
                    on_press=change_price
                />
                <Button class="quiet" on_press=add>
                    {for_free}
                </Button>
                {(price > 0).then(|| view! { <BuyButton item title price /> })}
            </li>
        }
    };
    let held = move || {
        let amount = session.character(|character| Some(character.shop_coin()?.amount));
        let amount = amount.map_or("no".into(), |amount| amount.to_string());
        let held = format!("You have {amount} {}.", coin(session));
        let provisional = session.character(|character| character.provisional_prices(section));
        join([&held, provisional.unwrap_or_default(), "Tap a name to pay another price."], " ")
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
fn BuyButton(item: ShopItem, title: String, price: i64) -> impl IntoView {
    let session = use_session();
    let total = format!("{} {}", Upkeep::total_price(price, item.count), coin(session));
    let words = deal_words("Buy", &title, total);
    let is_too_expensive = session.preview_action(item.getting(Some(price))).is_err();
    let buy = move || {
        if session.dispatch_to_selected(&[item.getting(Some(price))]) {
            item.follow_up(session);
        }
    };
    view! {
        <Button class=if is_too_expensive { "refused" } else { "" } on_press=buy>
            {words}
        </Button>
    }
}

/// Buys at a price that the player can change.
#[component]
fn AskPrice(item: ShopItem, price: i64) -> impl IntoView {
    let session = use_session();
    let price = LeakFreeSignal::new(Some(price));
    let describe = |price: &mut Option<i64>, form: &mut Form| {
        form.money(CommonField::Price, price);
    };
    let buy = move || item.getting(price.get());
    view! {
        <Paragraph
            class="lead"
            text=format!("What one costs at your table, in {}.", coin(session))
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
