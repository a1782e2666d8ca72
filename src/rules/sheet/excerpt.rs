//! A few lines of a long text, with the words of a search marked in them.

use crate::search::Query;
use crate::text::join;

/// The most characters in an excerpt: about three lines on a phone.
const LENGTH: usize = 130;
/// How many characters come before the first match, unless that is near the start.
const LEAD_IN: usize = 35;

/// A stretch of text, which is either what was searched for or what lies between.
#[derive(Debug, Clone, PartialEq)]
pub struct Span {
    pub text: String,
    pub is_match: bool,
}

/// The whole text, split where the query's words are.
pub fn marked(mut text: &str, query: &Query) -> Vec<Span> {
    let mut spans = Vec::new();
    while let Some(found) = query.find_in(text).filter(|found| !found.is_empty()) {
        spans.push(Span { text: text[..found.start].into(), is_match: false });
        spans.push(Span { text: text[found.clone()].into(), is_match: true });
        text = &text[found.end..];
    }
    spans.push(Span { text: text.into(), is_match: false });
    spans.retain(|span| !span.text.is_empty());
    spans
}

/// The start of the text, or else the part around the query's first match, as one paragraph.
pub fn excerpt(text: &str, query: &Query) -> Vec<Span> {
    let start = query.find_in(text).map_or(0, |found| start_before(text, found.start));
    let words = join(text[start..].split_whitespace().take(LENGTH), " ");
    let shown = match words.char_indices().nth(LENGTH) {
        None => words,
        Some((limit, _)) => {
            // Not every script has spaces to break at.
            let space = words[..limit].rfind(' ').filter(|&space| limit - space < LEAD_IN);
            format!("{}…", &words[..space.unwrap_or(limit)])
        }
    };
    marked(&if start > 0 { format!("…{shown}") } else { shown }, query)
}

/// Where an excerpt starts, to show what was found at this byte.
fn start_before(text: &str, found: usize) -> usize {
    let earlier = |count| text[..found].char_indices().nth_back(count).map(|(index, _)| index);
    let Some(start) = earlier(2 * LEAD_IN).and(earlier(LEAD_IN)) else { return 0 };
    start + text[start..found].find(char::is_whitespace).unwrap_or(0)
}
