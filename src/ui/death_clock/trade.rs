//! Ending a condition by an action, or paying to ignore it.

use mettle::games::death_clock::{Action, Pool};

use super::of_sheet;
use crate::ui::rules::rule;
use crate::ui::steps::choice;
use crate::ui::widgets::{Node, all, div, folded, h3, numbers};

pub fn ways(condition: u32) -> Node {
    let terms = numbers(&[("Price", 1, 1), ("Ignored for turns", 1, 1)]);
    let pay = move |pool: Pool| {
        let trade = Action::Trade { condition, pool, price: terms.get(0), turns: terms.get(1) };
        choice(&format!("Pay {}", pool.name()), "", trade).view()
    };
    all(vec![
        of_sheet(move |_, _| {
            choice("End it with an action", "", Action::Remove(condition)).class("wide").view()
        }),
        h3("Trade with the GM"),
        terms.view(),
        of_sheet(move |_, _| div("row", [Pool::Sp, Pool::Wp, Pool::Hp].map(pay).into())),
        folded("The rules", ["D15", "D16", "D17", "D18"].map(rule).into()),
    ])
}
