//! A number with all that adds up to it.

use leptos::prelude::*;

use crate::rules::Ledger;

#[component]
pub fn LedgerTable(ledger: Ledger) -> impl IntoView {
    let total = ledger.written(ledger.total());
    let lines = ledger.terms.iter().cloned().enumerate().map(|(index, (label, value))| {
        let plus = if index > 0 && value >= 0 { "+" } else { "" };
        let value = format!("{plus}{}", ledger.written(value));
        view! {
            <div>
                <dt>{label}</dt>
                <dd>{value}</dd>
            </div>
        }
    });
    view! {
        <dl class="ledger">
            {lines.collect_view()} <div class="total">
                <dt>{ledger.title}</dt>
                <dd>{total}</dd>
            </div>
        </dl>
    }
}
