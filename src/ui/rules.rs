//! The rules reference. It is the Markdown of `docs/rules/`, so the two cannot differ.

use mettle::rules::{Figure, Ledger, join};

use super::history::top_bar;
use super::route::Screen;
use super::widgets::{
    Button, Node, all, button, dialog, div, h2, h3, ledger, link, main, nav, p, region, span,
};

/// Each book's place in the address, and its text.
const BOOKS: [(&str, &str); 4] = [
    ("unbound-tales", include_str!("../../docs/rules/unbound-tales.md")),
    ("death-clock", include_str!("../../docs/rules/death-clock.md")),
    ("dice", include_str!("../../docs/rules/dice.md")),
    ("table", include_str!("../../docs/rules/table.md")),
];

fn paragraph(line: &str) -> Node {
    if let Some((origin, text)) = line.strip_prefix("**").and_then(|line| line.split_once(".**")) {
        return div("ruling", vec![span(&format!("origin {origin}"), origin), span("", text)]);
    }
    match line.split_once(' ') {
        Some(("#" | "##", title)) => h2(title),
        Some(("###", title)) => h3(title),
        Some(("-", text)) => p("point", text),
        _ => p("", line),
    }
}

/// The rule with this id, from its heading to the next.
pub fn rule(id: &str) -> Node {
    let heading = format!("### {id} ");
    let mut lines = BOOKS
        .iter()
        .flat_map(|(_, text)| text.lines())
        .skip_while(|line| !line.starts_with(&heading));
    let lines = lines.next().into_iter().chain(lines.take_while(|line| !line.starts_with('#')));
    div("rule", lines.map(paragraph).collect())
}

/// Opens a number's terms, and the rules behind it.
pub fn explain(title: &str, lead: String, ledgers: Vec<Ledger>, rules: &'static str) {
    dialog::open(title, move || {
        vec![
            p("lead", &lead),
            all(ledgers.iter().map(ledger).collect()),
            all(rules.split(' ').map(rule).collect()),
        ]
    });
}

pub fn explain_figure(figure: &Figure) {
    let lead = join([&figure.value, &figure.note], " · ");
    explain(&figure.name, lead, figure.ledgers.clone(), figure.rule);
}

/// `rules` are ids, with spaces between.
pub fn help(title: &'static str, rules: &'static str) -> Button {
    let open = move || explain(title, String::new(), Vec::new(), rules);
    button("", open).icon("help", &format!("Rules: {title}")).class("quiet")
}

pub fn screen(book: &str) -> Node {
    let (open, text) = BOOKS.into_iter().find(|&(name, _)| name == book).unwrap_or(BOOKS[0]);
    let tab = |(name, text): (&str, &str)| {
        let title = text.lines().next().unwrap_or_default().trim_start_matches("# ");
        link("tab", &Screen::Rules(name.into()).href(), name == open, vec![span("", title)])
    };
    let body = region("scroll page rule", "Rules", text.lines().map(paragraph).collect());
    main(
        "screen",
        vec![top_bar(&Screen::Characters, "Rules"), body, nav("Books", BOOKS.map(tab).into())],
    )
}
