//! Ending a condition by an action, or paying to ignore it.

use mettle::games::death_clock::{Action, Field, Pool};
use mettle::reference::Rule;
use mettle::rules::{ConditionId, Labelled};

use super::of_sheet;
use crate::ui::rules::rule;
use crate::ui::steps::choice;
use crate::ui::widgets::{Node, Number, all, div, folded, h3, numbers};

pub fn ways(condition: ConditionId) -> Node {
    let terms =
        numbers(&[Number::at_least(Field::Price, 1), Number::at_least(Field::IgnoredFor, 1)]);
    let pay = move |pool: Pool| {
        let trade = Action::Trade { condition, pool, price: terms.get(0), turns: terms.get(1) };
        choice(&format!("Pay {}", pool.label()), "", trade).view()
    };
    all(vec![
        of_sheet(move |_, _| {
            choice("End it with an action", "", Action::Remove(condition)).class("wide").view()
        }),
        h3("Trade with the GM"),
        terms.view(),
        of_sheet(move |_, _| div("row", [Pool::Sp, Pool::Wp, Pool::Hp].map(pay).into())),
        folded("The rules", [Rule::D15, Rule::D16, Rule::D17, Rule::D18].map(rule).into()),
    ])
}
