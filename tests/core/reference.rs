//! The rules reference, and searching it.

use mettle::reference::{Book, Rule};
use mettle::route::{Screen, rule_href, rule_in};
use mettle::search::Query;
use strum::{IntoEnumIterator, VariantArray};

#[test]
fn every_rule_has_words_and_an_address_in_its_book() {
    assert!(Book::iter().flat_map(Book::rules).eq(Rule::VARIANTS.iter().copied()));
    for &rule in Rule::VARIANTS {
        assert!(rule.passage().blocks.iter().any(|block| block.origin.is_some()), "{rule:?}");
        assert_eq!(Screen::parse(&rule_href(rule)).0, Screen::Rules(rule.passage().book));
        assert_eq!(rule_in(&rule_href(rule)), Some(rule));
    }
    assert_eq!(rule_in("#/rules/dice"), None);
}

#[test]
fn a_search_needs_every_word_and_puts_headings_first() {
    let found = |typed| Rule::search(&Query::new(typed));
    assert_eq!(found("  SAVE capacity ")[0], Rule::U10);
    assert_eq!(found("armour rating"), found("armor rating"));
    assert_eq!(found("capacity ticks"), []);
}
