//! Joins the lines that a page's width has broken.

use super::cursor::{Cursor, tokens};
use super::lines::Line;
use super::statements::{Topic, heading_kind, is_whole_foe, starts_with_rule, statements};
use super::words::{self, LONGEST_NAME};
use crate::stat_block::facts::{Fact, Stat, Statement, Title};

/// No page wraps a line that is shorter than this.
const SHORTEST_WRAPPED: usize = 20;
/// No statement ends with one of these.
const DANGLING: [&str; 9] = ["to", "and", "or", "plus", "of", "the", "a", "against", "with"];
/// A line that starts with one of these, as they are written here, is the rest of an attack.
const REST_OF_ATTACK: &str =
    "hit, |hit. |to hit|target|creature|one target|one creature|reach |range |ft.|or range|plus ";
/// The only labels that can go on with the line above, besides those such as `Melee attack`.
const PART_LABELS: [&str; 7] = ["hit", "to hit", "damage", "dmg", "reach", "range", "cost"];
/// A statement that could have ended goes on if the next line starts with one of these.
const LINKS: [&str; 17] = [
    "and", "or", "but", "plus", "to", "of", "for", "from", "on", "per", "with", "against", "vs",
    "damage", "dmg", "ft", "feet",
];
/// A longer paragraph is not read from its start again for each line that is added.
const MOST_REREAD: usize = 12;

/// Whether a line goes on with an attack on the line above. Both are given in lower case too.
fn continues_attack(before: &str, after: &str, line: &Line) -> bool {
    let starts_with = |starts: &[&str]| starts.iter().any(|start| after.starts_with(start));
    let is_other = starts_with(&[
        "damage r",
        "damage v",
        "damage i",
        "damage bonus",
        "dmg bonus",
        "damage mod",
    ]);
    let has_kind_of_attack = starts_with(&["melee", "ranged"]) && after.contains("attack");
    let is_mid_label = ["melee", "ranged", "weapon"].iter().any(|word| before.ends_with(word))
        && starts_with(&["weapon attack", "attack: +"]);
    starts_with(&["hit:", "damage", "dmg", "to hit"]) && !is_other
        || has_kind_of_attack && before.ends_with('.') && before.split(' ').count() <= LONGEST_NAME
        || is_mid_label
        || (before.ends_with(" reach") || before.ends_with(" range"))
            && after.starts_with(char::is_numeric)
        || REST_OF_ATTACK.split('|').any(|start| line.text.starts_with(start))
}

/// Whether a line cannot be the end of what it says.
fn is_unfinished(line: &Line) -> bool {
    let last_word = line.text.rsplit(' ').next().unwrap_or_default();
    line.text.ends_with(['+', '(']) || DANGLING.contains(&last_word) || line.leaves_bracket_open()
}

/// Whether a line starts with a label or a foe of its own.
fn starts_its_own(line: &Line) -> bool {
    let tokens = tokens(&line.text);
    let mut cursor = Cursor::new(&line.text, &tokens);
    match cursor.words(4, |_| true).filter(|_| cursor.mark(":")).map(str::to_lowercase) {
        Some(label) => {
            let is_attack = label.ends_with("attack") || label.ends_with("attack roll");
            !(is_attack || PART_LABELS.contains(&label.as_str()))
        }
        None => is_whole_foe(&line.text),
    }
}

fn read(text: &str) -> Vec<Statement> {
    statements(&Line { text: text.into(), ..Line::default() }, Topic::Anything)
}

fn rules(said: &[Statement]) -> Vec<&Fact> {
    said.iter().filter(|one| one.is_rule()).map(|one| &one.fact).collect()
}

/// Whether a line ends in a rule, and not in free words that any others could follow.
fn ends_in_rule(said: &[Statement]) -> bool {
    said.last().is_none_or(|last| match &last.fact {
        Fact::Deed(deed) => deed.text.is_empty(),
        Fact::Languages(words) => words.split(' ').count() < LONGEST_NAME,
        _ => last.is_rule(),
    })
}

/// Whether a line starts as only the rest of a rule can: `and cold`, `fire damage`, `(2d6)`.
fn starts_with_link(text: &str) -> bool {
    let tokens = tokens(text);
    let mut cursor = Cursor::new(text, &tokens);
    if cursor.mark("(+") || cursor.phrase(&LINKS) {
        return true;
    }
    let Some(first) = cursor.words(1, |_| true) else { return false };
    // `fire elemental` is a name.
    cursor.phrase(&["damage", "dmg"])
        || words::is_damage_type(first) && (cursor.peek_word().is_none() || cursor.phrase(&LINKS))
}

/// A line that may be the rest of a paragraph, and what stands around it.
struct Seam<'a> {
    /// The paragraph up to the end of the line above.
    so_far: &'a str,
    /// Whether the line above opens the text.
    is_at_top: bool,
    above: &'a Line,
    line: &'a Line,
    below: Option<&'a Line>,
}

impl Seam<'_> {
    /// Whether the line is the rest of the one above it.
    fn is_wrap(&self) -> bool {
        let Self { above, line, .. } = *self;
        let stands_apart = |line: &Line| {
            line.is_heading
                || line.is_byline
                || line.is_verbatim()
                || heading_kind(&line.text).is_some()
        };
        if line.is_after_gap || stands_apart(above) || stands_apart(line) || starts_its_own(line) {
            return false;
        }
        let (before, after) = (above.text.to_lowercase(), line.text.to_lowercase());
        let is_attack = continues_attack(&before, &after, line);
        let starts_afresh =
            || line.text.starts_with(char::is_uppercase) && starts_with_rule(&line.text);
        if is_unfinished(above) && (is_attack || !line.is_listed && !starts_afresh()) {
            return true;
        }
        let reads_on = !line.is_listed && self.reads_on(&before, &after);
        (is_attack || reads_on) && self.is_read_as_well(is_attack, reads_on)
    }

    /// Whether the marks and the letters on both sides are those of a wrap.
    fn reads_on(&self, before: &str, after: &str) -> bool {
        let text = &self.line.text;
        let first_word = after.split([' ', '.', ',']).next().unwrap_or_default();
        let ends_in_roll = before.ends_with(|last: char| last.is_ascii_digit() || last == ')');
        let types_roll = ends_in_roll
            && text.starts_with(char::is_lowercase)
            && words::is_damage_type(first_word);
        let is_mid_sentence = before.chars().count() >= SHORTEST_WRAPPED
            && (!before.ends_with(['.', '!', '?']) || before.ends_with("ft."))
            && !text.starts_with(char::is_uppercase)
            && !self.is_name_above_health();
        let reads_on = before.ends_with([',', ':'])
            || after.starts_with(['+', '('])
            || types_roll
            || is_mid_sentence;
        // `fire damage` is the end of a roll, and `fire bolt` is a name.
        let is_only_a_type = types_roll && after[first_word.len()..].starts_with(" damage");
        is_only_a_type || reads_on && !starts_with_rule(text)
    }

    fn is_name_above_health(&self) -> bool {
        let starts_with_health = |line: &Line| {
            read(&line.text).first().and_then(Statement::stat).is_some_and(Stat::is_health)
        };
        self.below.is_some_and(starts_with_health) && is_short_title(&read(&self.line.text))
    }

    /// Whether joining the two spoils nothing that the paragraph says without the line.
    fn is_read_as_well(&self, is_attack: bool, reads_on: bool) -> bool {
        let text = &self.line.text;
        let (alone, joined) = (read(self.so_far), read(&format!("{} {text}", self.so_far)));
        let (had, has) = (rules(&alone), rules(&joined));
        if has.len() < had.len() {
            return false;
        }
        let is_open = self.so_far.ends_with([',', ':']);
        if self.is_at_top && is_short_title(&alone) && !self.so_far.contains('.') {
            // It is the foe's name, which only `(x3)` or its like can add to.
            return reads_on && (is_open || text.starts_with('('));
        }
        if is_open || !ends_in_rule(&alone) {
            return true;
        }
        let may_be_attack = matches!(had.last(), Some(Fact::Deed(_) | Fact::Skill { .. }));
        let adds_number = text.starts_with(char::is_numeric) && had != has;
        is_attack && may_be_attack || reads_on && (starts_with_link(text) || adds_number)
    }
}

fn is_short_title(said: &[Statement]) -> bool {
    matches!(said, [only] if only.title() == Some(Title::ShortLine))
}

pub fn unwrapped(lines: &[Line]) -> Vec<Line> {
    let (mut joined, mut start) = (Vec::<Line>::new(), 0);
    let top = lines.iter().position(|line| !line.is_byline);
    for (index, line) in lines.iter().enumerate() {
        if let Some((last, at)) = joined.last_mut().zip(index.checked_sub(1)) {
            let (above, below) = (&lines[at], lines.get(index + 1));
            if breaks_word(above, line) {
                last.text.pop();
                last.text.push_str(&line.text);
                continue;
            }
            let so_far = if index - start > MOST_REREAD { &above.text } else { &last.text };
            if (Seam { so_far, is_at_top: top == Some(at), above, line, below }).is_wrap() {
                last.text.extend([" ", &line.text]);
                continue;
            }
        }
        joined.push(line.clone());
        start = index;
    }
    joined
}

/// Whether a hyphen has split a word between the two lines.
fn breaks_word(above: &Line, line: &Line) -> bool {
    above.text.strip_suffix('-').is_some_and(|start| start.ends_with(char::is_alphabetic))
        && line.text.starts_with(char::is_lowercase)
        && !(above.is_verbatim() || line.is_after_gap || line.is_listed)
}
