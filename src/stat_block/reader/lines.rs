//! The lines of a text, without the marks that Markdown, mail and word processors put around them.

use super::chat;
use crate::stat_block::{DETAIL, LINE_ENDS, NOTE};

const BULLETS: [char; 9] = ['•', '‣', '◦', '▪', '●', '○', '■', '·', '⁃'];
/// These are bullets only before a space.
const DASHES: [char; 5] = ['-', '*', '+', '–', '—'];

#[derive(Debug, Clone, Default)]
pub struct Line {
    pub text: String,
    pub is_heading: bool,
    /// It has a bullet, or is a row of a table, so it does not continue the line above.
    pub is_listed: bool,
    pub is_after_gap: bool,
    /// A chat wrote it, to say who sent the lines below.
    pub is_byline: bool,
}

impl Line {
    pub fn leaves_bracket_open(&self) -> bool {
        self.text.rfind('(') > self.text.rfind(')')
    }

    /// Whether it is taken letter for letter.
    pub fn is_verbatim(&self) -> bool {
        self.text.starts_with(NOTE) || self.text.starts_with(DETAIL)
    }
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn without_bullet(text: &str) -> Option<&str> {
    let spaced = |rest: &&str| rest.starts_with(char::is_whitespace);
    let number = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let numbered = number.strip_prefix(['.', ')']).filter(|_| number.len() < text.len());
    // A wrapped roll can put `+ 5` at the start of a line.
    let is_sum = text.strip_prefix("+ ").is_some_and(|rest| rest.starts_with(char::is_numeric));
    let dashed = text.strip_prefix(DASHES).filter(|_| !is_sum);
    text.strip_prefix(BULLETS).or(dashed.or(numbered).filter(spaced)).map(str::trim_start)
}

/// `[words](address)` becomes `words`.
fn without_links(text: &str) -> String {
    let mut pieces = text.split("](");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    let mut searched = 0;
    for piece in pieces {
        if let Some((open, (_, after))) = plain[searched..].rfind('[').zip(piece.split_once(')')) {
            plain.remove(searched + open);
            searched = plain.len();
            plain.push_str(after);
        } else {
            searched = plain.len();
            plain.extend(["](", piece]);
        }
    }
    plain
}

fn without_emphasis(text: &str) -> String {
    let letters: Vec<char> = text.chars().filter(|&letter| !is_invisible(letter)).collect();
    let kept = |(at, &letter): (usize, &char)| {
        let beside = [at.checked_sub(1), Some(at + 1)].map(|at| letters.get(at?).copied());
        let is_between = |fits: fn(char) -> bool| beside.iter().all(|one| one.is_some_and(fits));
        match letter {
            '*' if is_between(char::is_whitespace) || is_between(char::is_numeric) => Some(letter),
            '_' if is_between(char::is_alphanumeric) => Some(letter),
            '*' | '_' | '`' => None,
            '\t' => Some(letter),
            _ if letter.is_whitespace() || letter.is_control() => Some(' '),
            _ => Some(letter),
        }
    };
    letters.iter().enumerate().filter_map(kept).collect()
}

fn cleaned(text: &str, above: Option<&Line>) -> Line {
    let unmarked = text.trim_start_matches('#');
    let is_heading = unmarked.len() < text.len() && !unmarked.starts_with(char::is_numeric);
    let text = if is_heading { unmarked.trim_end_matches('#').trim() } else { text };
    // The `5)` of a wrapped `(2d10 + 5)` numbers no list.
    let is_in_brackets =
        above.is_some_and(Line::leaves_bracket_open) && text.starts_with(char::is_numeric);
    let unlisted = without_bullet(text).filter(|_| !is_in_brackets);
    let mut line = Line {
        text: unlisted.unwrap_or(text).into(),
        is_heading,
        is_listed: unlisted.is_some(),
        ..Line::default()
    };
    if !line.is_verbatim() {
        line.text =
            without_emphasis(&without_links(&line.text.replace("<br>", "; "))).trim().into();
        line.is_byline = chat::is_byline(&line.text);
    }
    line
}

/// The lines that say something.
pub fn lines(text: &str) -> Vec<Line> {
    let is_margin = |letter: char| letter.is_whitespace() || letter == '>' || is_invisible(letter);
    let (mut lines, mut is_after_gap) = (Vec::new(), false);
    for raw in text.replace("\r\n", "\n").split(LINE_ENDS) {
        let mut raw = raw.trim_start_matches(is_margin).trim_end();
        if let Some((byline, message)) = chat::split_byline(raw) {
            let is_after_gap = std::mem::take(&mut is_after_gap);
            lines.push(Line {
                text: byline.into(),
                is_after_gap,
                is_byline: true,
                ..Line::default()
            });
            raw = message;
        }
        let is_rule = raw.chars().all(|letter| "-_*=~|:+ \t—–─═".contains(letter));
        let fenced = raw.strip_prefix("```").or(raw.strip_prefix("~~~"));
        let is_fence = fenced.is_some_and(|language| !language.trim().contains(' '));
        let line = cleaned(raw, lines.last());
        if is_rule || is_fence || line.text.is_empty() {
            // The rule under a table's header is part of the table.
            is_after_gap |= !raw.contains('|');
        } else {
            lines.push(Line { is_after_gap: std::mem::take(&mut is_after_gap), ..line });
        }
    }
    lines
}
