//! The rules reference: the books in `docs/rules/`, and an id for each rule in them.

use strum::{EnumIter, EnumString, IntoStaticStr, VariantArray};

/// One book of the reference. As text, it is the book's name in an address.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Book {
    #[default]
    UnboundTales,
    DeathClock,
    Dice,
    Table,
}

impl Book {
    /// The book's Markdown.
    pub const fn text(self) -> &'static str {
        match self {
            Self::UnboundTales => include_str!("../docs/rules/unbound-tales.md"),
            Self::DeathClock => include_str!("../docs/rules/death-clock.md"),
            Self::Dice => include_str!("../docs/rules/dice.md"),
            Self::Table => include_str!("../docs/rules/table.md"),
        }
    }
}

/// A rule, by the id in its heading. They are in the order of the books.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(const_into_str)]
#[rustfmt::skip]
pub enum Rule {
    U0, U1, U2, U3, U4, U5, U6, U7, U8, U9, U10, U11, U12, U13, U14, U15, U16, U17, U18, U19, U20,
    U21, U22,
    D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11, D12, D13, D14, D15, D16, D17, D18, D19, D20,
    R1, R2, R3,
    T1, T2,
}

impl Rule {
    /// The book that the rule is in.
    pub const fn book(self) -> Book {
        match self.into_str().as_bytes() {
            [b'U', ..] => Book::UnboundTales,
            [b'D', ..] => Book::DeathClock,
            [b'R', ..] => Book::Dice,
            _ => Book::Table,
        }
    }

    /// The lines of the rule's Markdown, from its heading up to the next.
    pub fn lines(self) -> impl Iterator<Item = &'static str> {
        let text = self.book().text();
        let start = self.find_heading(0).unwrap_or(text.len());
        let mut lines = text[start..].lines();
        lines.next().into_iter().chain(lines.take_while(|line| !line.starts_with('#')))
    }

    /// Where the rule's heading starts in its book, searching from the byte at `start`.
    const fn find_heading(self, start: usize) -> Option<usize> {
        let book = self.book().text().as_bytes();
        let mut place = start;
        while place < book.len() {
            if book[place] == b'#'
                && let [b'#', b'#', b'#', b' ', title @ ..] = book.split_at(place).1
                && starts_with_word(title, self.into_str().as_bytes())
            {
                return Some(place);
            }
            place += 1;
        }
        None
    }
}

const fn starts_with_word(text: &[u8], word: &[u8]) -> bool {
    match (text, word) {
        ([b' ', ..], []) => true,
        ([found, text @ ..], [wanted, word @ ..]) => {
            *found == *wanted && starts_with_word(text, word)
        }
        _ => false,
    }
}

// A rule with no heading in its book stops the build, which then names the rule.
const _: () = {
    let (mut index, mut place) = (0, 0);
    while index < Rule::VARIANTS.len() {
        let rule = Rule::VARIANTS[index];
        if index > 0 && rule.book() as u8 != Rule::VARIANTS[index - 1].book() as u8 {
            place = 0;
        }
        match rule.find_heading(place) {
            Some(heading) => place = heading,
            None => panic!("{}", rule.into_str()),
        }
        index += 1;
    }
};
