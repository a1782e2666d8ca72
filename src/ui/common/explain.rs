//! A rule's words, and the dialog in which a number explains itself.

use leptos::prelude::*;

use crate::reference::{Block, Rule};
use crate::rules::Ledger;
use crate::rules::sheet::Figure;
use crate::text::join;
use crate::ui::components::{Fold, LedgerTable, Paragraph};
use crate::ui::state::Dialogs;

/// Paragraphs and lists, each paragraph with where it comes from.
#[component]
pub fn Blocks(blocks: &'static [Block]) -> impl IntoView {
    let run = |blocks: &'static [Block]| {
        match blocks {
        [Block { is_point: false, origin, text }] => {
            let origin = origin.map(|origin| view! {
                <span class="origin" data-origin=origin>
                    {origin}
                </span>
                " "
            });
            view! { <p>{origin}<span>{*text}</span></p> }.into_any()
        }
        points => view! { <ul>{points.iter().map(|point| view! { <li>{point.text}</li> }).collect_view()}</ul> }.into_any(),
    }
    };
    blocks.chunk_by(|one, next| one.is_point && next.is_point).map(run).collect_view()
}

#[component]
pub fn RuleText(rule: Rule) -> impl IntoView {
    view! {
        <div class="rule">
            <h3>{rule.passage().title}</h3>
            <Blocks blocks=rule.passage().blocks />
        </div>
    }
}

/// The rules behind a dialog, folded away at its foot.
#[component]
pub fn RulesFold(rules: &'static [Rule]) -> impl IntoView {
    view! {
        <Fold title="The rules">
            {rules.iter().map(|&rule| view! { <RuleText rule /> }).collect_view()}
        </Fold>
    }
}

/// Opens what adds up to a number, and the rules behind it.
pub fn explain(dialogs: Dialogs, title: &str, lead: String, ledgers: Vec<Ledger>, rules: &[Rule]) {
    let rules = rules.to_vec();
    dialogs.open(title, move || {
        view! {
            <Paragraph class="lead" text=lead.clone() />
            {ledgers.iter().cloned().map(|ledger| view! { <LedgerTable ledger /> }).collect_view()}
            {rules.iter().map(|&rule| view! { <RuleText rule /> }).collect_view()}
        }
    });
}

pub fn explain_figure(dialogs: Dialogs, figure: &Figure) {
    let lead = join([&figure.value].into_iter().chain(&figure.note), " · ");
    explain(dialogs, &figure.name, lead, figure.ledgers.clone(), &[figure.rule]);
}
