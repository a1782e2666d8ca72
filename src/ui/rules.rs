//! The rules reference. It is the Markdown of `docs/rules/`, so the two cannot differ.

use mettle::reference::{Block, Book, Rule};
use mettle::rules::{Figure, Ledger, join};
use strum::IntoEnumIterator;

use super::history::top_bar;
use super::widgets::{
    Button, Icon, Node, all, button, dialog, div, h2, h3, ledger, link, main, nav, p, region, span,
};
use mettle::route::Screen;

fn paragraph(block: &Block) -> Node {
    match block.origin {
        Some(origin) => {
            div("ruling", vec![span(&format!("origin {origin}"), origin), span("", block.text)])
        }
        None => p(if block.is_point { "point" } else { "" }, block.text),
    }
}

/// A rule, from its heading to the next.
pub fn rule(rule: Rule) -> Node {
    div(
        "rule",
        [h3(&rule.heading())]
            .into_iter()
            .chain(rule.passage().blocks.iter().map(paragraph))
            .collect(),
    )
}

/// Opens a number's terms, and the rules behind it.
pub fn explain(title: &str, lead: String, ledgers: Vec<Ledger>, rules: &[Rule]) {
    let rules = rules.to_vec();
    dialog::open(title, move || {
        vec![
            p("lead", &lead),
            all(ledgers.iter().map(ledger).collect()),
            all(rules.iter().copied().map(rule).collect()),
        ]
    });
}

pub fn explain_figure(figure: &Figure) {
    let lead = join([&figure.value].into_iter().chain(&figure.note), " · ");
    explain(&figure.name, lead, figure.ledgers.clone(), &[figure.rule]);
}

pub fn help(title: &'static str, rules: &'static [Rule]) -> Button {
    let open = move || explain(title, String::new(), Vec::new(), rules);
    button("", open).icon(Icon::Help, &format!("Rules: {title}")).class("quiet")
}

pub fn screen(open: Book) -> Node {
    let tab = |book: Book| {
        let title = book.preface().title;
        link("tab", &Screen::Rules(book).href(), book == open, vec![span("", title)])
    };
    let body = region(
        "scroll page rule",
        "Rules",
        [h2(open.preface().title)]
            .into_iter()
            .chain(open.preface().blocks.iter().map(paragraph))
            .chain(open.rules().map(rule))
            .collect(),
    );
    main(
        "screen",
        vec![
            top_bar(&Screen::Characters, "Rules"),
            body,
            nav("Books", Book::iter().map(tab).collect()),
        ],
    )
}
