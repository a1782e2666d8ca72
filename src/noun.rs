//! The singular and the plural of names that a GM has typed, as far as English is regular.

use crate::text::{name_key, same_name};

/// Endings that change, each as the singular and the plural. The first that fits counts.
const ENDINGS: [(&str, &str); 14] = [
    ("human", "humans"),
    ("shaman", "shamans"),
    ("talisman", "talismans"),
    ("man", "men"),
    ("lf", "lves"),
    ("arf", "arves"),
    ("thief", "thieves"),
    ("knife", "knives"),
    ("loaf", "loaves"),
    ("ss", "sses"),
    ("us", "uses"),
    ("x", "xes"),
    ("ch", "ches"),
    ("sh", "shes"),
];

/// The word that is counted and all before it, and what follows: `Potion` and ` of flying`.
fn split_at_noun(name: &str) -> (&str, &str) {
    name.split_at(name.find(" of ").unwrap_or(name.len()))
}

/// `None` for a name that does not end in an English word.
pub fn plural(name: &str) -> Option<String> {
    let (noun, rest) = split_at_noun(name);
    if !noun.ends_with(|last: char| last.is_ascii_lowercase()) || name.contains(',') {
        return None;
    }
    // An ending keeps its first letter, which may be a capital.
    let ending = ENDINGS.iter().find(|(one, _)| noun.to_ascii_lowercase().ends_with(one));
    let changed =
        ending.map(|(one, many)| format!("{}{}", &noun[..=noun.len() - one.len()], &many[1..]));
    let before_y = noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']));
    let noun = match (changed, before_y) {
        (Some(changed), _) => changed,
        (None, Some(stem)) => format!("{stem}ies"),
        // It is a plural already, as Rations is.
        (None, None) if noun.ends_with('s') => noun.into(),
        (None, None) => format!("{noun}s"),
    };
    Some(noun + rest)
}

/// So many of something: `Hill ogre`, `3 Grey wolves`, `2 Potions of flying` or `XK-7 × 2`.
pub fn counted(count: i64, name: &str) -> String {
    match plural(name) {
        _ if count == 1 => name.into(),
        Some(plural) => format!("{count} {plural}"),
        None => format!("{name} × {count}"),
    }
}

/// Whether two names are the same, or one is the other's plural.
pub fn same_noun(one: &str, other: &str) -> bool {
    let is_plural = |one, other| plural(&name_key(one)).is_some_and(|many| same_name(&many, other));
    same_name(one, other) || is_plural(one, other) || is_plural(other, one)
}
