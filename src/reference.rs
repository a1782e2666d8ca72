//! The rules reference: the books in `docs/rules/`, and an id for each rule in them.

use strum::{EnumIter, EnumString, IntoStaticStr, VariantArray};

use crate::search::Query;

/// One book of the reference. As text, it is the book's name in an address.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Book {
    #[default]
    UnboundTales,
    DeathClock,
    Campaign,
    Dice,
    /// Released links name it so.
    #[strum(serialize = "table")]
    Encounter,
}

/// A paragraph, or one point of a list.
#[derive(Debug, PartialEq)]
pub struct Block {
    /// Where it comes from: Page, Wiki, Ruling or House rule.
    pub origin: Option<&'static str>,
    pub is_point: bool,
    pub text: &'static str,
}

/// What a book says before its first rule.
#[derive(Debug, PartialEq)]
pub struct Preface {
    pub title: &'static str,
    pub blocks: &'static [Block],
}

/// The words of one rule, and where they stand.
#[derive(Debug, PartialEq)]
pub struct Passage {
    pub book: Book,
    pub chapter: &'static str,
    pub title: &'static str,
    pub blocks: &'static [Block],
}

// `build.rs` writes the functions `preface` and `passage` from the Markdown.
include!(concat!(env!("OUT_DIR"), "/books.rs"));

impl Book {
    /// The book's title and opening words.
    pub fn preface(self) -> &'static Preface {
        preface(self)
    }

    /// The book's rules, in order.
    pub fn rules(self) -> impl Iterator<Item = Rule> {
        Rule::VARIANTS.iter().copied().filter(move |rule| rule.passage().book == self)
    }
}

/// A rule, by the id in its heading. They are in the order of the books.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[rustfmt::skip]
pub enum Rule {
    U0, U1, U2, U3, U4, U5, U6, U7, U8, U9, U10, U11, U12, U13, U14, U15, U16, U17, U18, U19, U20,
    U21, U22, U23, U24, U25,
    D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11, D12, D13, D14, D15, D16, D17, D18, D19, D20, D21,
    C1, C2, C3, C4, C5,
    R1, R2, R3,
    T1, T2, T3, T4, T5,
}

impl Rule {
    /// The rule's words.
    pub fn passage(self) -> &'static Passage {
        passage(self)
    }

    /// The rule's id and title, both of which a search looks through: `U10 The Capacity save`.
    fn heading(self) -> String {
        format!("{} {}", <&str>::from(self), self.passage().title)
    }

    /// The rules of every book that have all these words. Those with them in their heading are first.
    pub fn search(query: &Query) -> Vec<Self> {
        let has_the_words = |rule: &Self| {
            let heading = rule.heading();
            query.matches(rule.passage().blocks.iter().map(|block| block.text).chain([&*heading]))
        };
        let found = Self::VARIANTS.iter().copied().filter(has_the_words);
        let (titled, others): (Vec<_>, Vec<_>) =
            found.partition(|rule| query.matches([rule.heading()]));
        [titled, others].concat()
    }
}
