//! Small helpers for the sentences that the rules write.

use std::fmt::Display;

/// `1 tick`, `2 ticks`, `2 dice`.
pub fn count(n: i64, noun: &str) -> String {
    match noun {
        _ if n == 1 => format!("1 {noun}"),
        "die" => format!("{n} dice"),
        "Recovery" => format!("{n} Recoveries"),
        _ => format!("{n} {noun}s"),
    }
}

/// Joins the items that are not empty.
pub fn join<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    let mut joined = String::new();
    for item in items {
        append(&mut joined, &item, between);
    }
    joined
}

fn append(joined: &mut String, item: &dyn Display, between: &str) {
    let item = item.to_string();
    if !joined.is_empty() && !item.is_empty() {
        joined.push_str(between);
    }
    joined.push_str(&item);
}

/// `Prone (2 turns)`, or only the name if the note is empty.
pub fn noted(name: &str, note: &str) -> String {
    if note.is_empty() { name.into() } else { format!("{name} ({note})") }
}

/// What healing did, and not only what was offered: `Healed 2 of 5`.
pub(crate) fn healed(verb: &str, done: i64, offered: i64) -> String {
    match done {
        _ if done == offered => format!("{verb} {done}"),
        0 => format!("{verb} 0 of {offered}: nothing to heal"),
        _ => format!("{verb} {done} of {offered}"),
    }
}

/// A name that ends in `suffix`, shortened if need be to fit.
pub fn suffixed(name: &str, suffix: &str) -> String {
    join([&*name.chars().take(180).collect::<String>(), suffix], " ")
}

pub fn same_name(a: &str, b: &str) -> bool {
    let (a, b) = (a.trim().chars(), b.trim().chars());
    a.flat_map(char::to_lowercase).eq(b.flat_map(char::to_lowercase))
}
