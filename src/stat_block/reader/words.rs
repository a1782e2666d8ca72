//! The words that tell a name, a damage type or a skill from prose.

use std::sync::LazyLock;

use strum::{IntoEnumIterator, VariantArray};

use super::cursor::Cursor;
use crate::games::{Game, death_clock, unbound_tales};
use crate::id::Labelled;
use crate::rules::combat::DamageType;
use crate::stat_block::facts::Stat;
use crate::text::{Text, same_name};

/// A sentence has these, and a name seldom does.
const PROSE: &str = "a after also an and any are as at be below but by can cannot deals does each \
    every for from gains gets had has have he her his if in into is it its loses may must not on \
    once or per regains regenerates she takes than that their them then they this to under \
    unless until was when whenever while who with you";

/// These lead to numbers that are not the foe's own figures or attacks.
const OTHER_SUBJECTS: &str = "appearing challenge cr dice hd init initiative loot morale number \
    passive proficiency save saves saving senses treasure xp";

/// The most words in the name of a foe, an attack or a piece of gear.
pub const LONGEST_NAME: usize = 6;

fn is_among(cursor: Cursor, list: &str) -> bool {
    cursor.peek_word().is_some_and(|word| list.split(' ').any(|listed| listed == word))
}

/// Whether the next word marks what it is in as prose.
pub fn is_prose(cursor: Cursor) -> bool {
    is_among(cursor, PROSE) || is_among(cursor, OTHER_SUBJECTS)
}

pub fn stat(cursor: &mut Cursor) -> Option<Stat> {
    Stat::VARIANTS.iter().copied().find(|stat| cursor.phrase(stat.spellings()))
}

/// Whether either game knows a damage type by these words.
pub fn is_damage_type(words: &str) -> bool {
    static KNOWN: LazyLock<Vec<DamageType>> =
        LazyLock::new(|| Game::iter().flat_map(|game| game.blank().damage_types()).collect());
    DamageType::read(words, &KNOWN).is_ok_and(|read| KNOWN.contains(&read))
}

/// Whether either game has a condition of this name.
pub fn is_condition(words: &str) -> bool {
    static KNOWN: LazyLock<Vec<Text>> = LazyLock::new(|| {
        let unbound = unbound_tales::catalogue().into_iter().map(|one| one.name);
        unbound.chain(death_clock::catalogue().into_iter().map(|one| one.name)).collect()
    });
    KNOWN.iter().any(|name| same_name(name, words))
}

/// Whether either game has a skill of this name.
pub fn is_skill(words: &str) -> bool {
    same_name(words, "Fighting")
        || unbound_tales::BuiltInSkill::named(words).is_some()
        || death_clock::BuiltInSkill::named(words).is_some()
}
