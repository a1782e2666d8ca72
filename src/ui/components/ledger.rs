//! A number with all that adds up to it.

use leptos::prelude::*;
use mettle::dice::signed;
use mettle::rules::Ledger;

#[component]
pub fn LedgerTable(ledger: Ledger) -> impl IntoView {
    let plain = |n: i64| n.to_string().replace('-', "−");
    let total = plain(ledger.total());
    let lines = ledger.terms.into_iter().enumerate().map(|(place, (label, value))| {
        let value = if place == 0 { plain(value) } else { signed(value) };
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
