//! Joins the lines that a page's width has broken.

use super::lines::Line;
use super::statements::{heading_kind, starts_with_rule};
use super::words::{self, LONGEST_NAME};

/// No page wraps a line that is shorter than this.
const SHORTEST_WRAPPED: usize = 20;
/// No statement ends with one of these.
const DANGLING: [&str; 9] = ["to", "and", "or", "plus", "of", "the", "a", "against", "with"];
/// A line that starts with one of these, as they are written here, is the rest of an attack.
const REST_OF_ATTACK: &str =
    "hit, |hit. |to hit|target|creature|one target|one creature|reach |range |ft.|or range|plus ";

/// Whether a line goes on with an attack on the line above. Both are given in lower case too.
fn continues_attack(before: &str, after: &str, line: &Line) -> bool {
    let starts_with = |starts: &[&str]| starts.iter().any(|start| after.starts_with(start));
    let is_defence = starts_with(&["damage r", "damage v", "damage i"]);
    let has_kind_of_attack = starts_with(&["melee", "ranged"]) && after.contains("attack");
    let is_mid_label = ["melee", "ranged", "weapon"].iter().any(|word| before.ends_with(word))
        && starts_with(&["weapon attack", "attack: +"]);
    starts_with(&["hit:", "damage", "dmg", "to hit"]) && !is_defence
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

/// Whether a line is the rest of the one above it.
fn continues(above: &Line, line: &Line) -> bool {
    let stands_apart =
        |line: &Line| line.is_heading || line.is_verbatim() || heading_kind(&line.text).is_some();
    if line.is_after_gap || stands_apart(above) || stands_apart(line) {
        return false;
    }
    let (before, after) = (above.text.to_lowercase(), line.text.to_lowercase());
    if continues_attack(&before, &after, line) {
        return true;
    }
    if line.is_listed {
        return false;
    }
    let first_word = after.split([' ', '.', ',']).next().unwrap_or_default();
    let ends_in_roll = before.ends_with(|last: char| last.is_ascii_digit() || last == ')');
    let types_roll = ends_in_roll
        && line.text.starts_with(char::is_lowercase)
        && words::is_damage_type(first_word);
    let is_mid_sentence = before.chars().count() >= SHORTEST_WRAPPED
        && (!before.ends_with(['.', '!', '?']) || before.ends_with("ft."))
        && !line.text.starts_with(char::is_uppercase);
    let reads_on = before.ends_with([',', ':'])
        || after.starts_with(['+', '('])
        || types_roll
        || is_mid_sentence;
    // `fire damage` is the end of a roll, and `fire bolt` is a name.
    let is_only_a_type = types_roll && after[first_word.len()..].starts_with(" damage");
    let starts_afresh =
        || line.text.starts_with(char::is_uppercase) && starts_with_rule(&line.text);
    is_unfinished(above) && !starts_afresh()
        || is_only_a_type
        || reads_on && !starts_with_rule(&line.text)
}

pub fn unwrapped(lines: &[Line]) -> Vec<Line> {
    let mut joined: Vec<Line> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let above = index.checked_sub(1).map(|above| &lines[above]);
        let is_broken_word = above.is_some_and(|above| breaks_word(above, line));
        match joined.last_mut() {
            Some(last) if is_broken_word => {
                last.text.pop();
                last.text.push_str(&line.text);
            }
            Some(last) if above.is_some_and(|above| continues(above, line)) => {
                last.text.extend([" ", &line.text]);
            }
            _ => joined.push(line.clone()),
        }
    }
    joined
}

/// Whether a hyphen has split a word between the two lines.
fn breaks_word(above: &Line, line: &Line) -> bool {
    above.text.strip_suffix('-').is_some_and(|start| start.ends_with(char::is_alphabetic))
        && line.text.starts_with(char::is_lowercase)
        && !(above.is_verbatim() || line.is_after_gap || line.is_listed)
}
