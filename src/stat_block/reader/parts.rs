//! Reads the parts of an attack or an ability: its bonus, damage, cost, uses and targets.

use super::amounts;
use super::cursor::Cursor;
use super::figures::{self, FEET, OTHER_UNITS};
use super::words::{self, is_prose};
use crate::rules::abilities::{Payment, Recipient, Refill};
use crate::stat_block::facts::{Deed, DeedKind, Outcome, Value};

const COUNTS: [&str; 5] = ["one", "two", "three", "four", "five"];
const TIMES: [(Refill, &[&str]); 3] = [
    (Refill::Battle, &["battle", "fight", "encounter", "combat"]),
    (Refill::Rest, &["rest", "short rest"]),
    (Refill::LongRest, &["long rest", "day"]),
];

type Reader = fn(&mut Cursor, &mut Deed) -> Option<()>;

/// Takes one part, and adds it to the deed. A part that the deed has already is not taken.
pub fn part(cursor: &mut Cursor, deed: &mut Deed) -> bool {
    let readers: [Reader; 12] = [
        reach, distance, uses, targets, cost, healing, damage, bonus, opposed, skill, half,
        condition,
    ];
    readers.iter().any(|read| cursor.attempt(|ahead| read(ahead, deed)).is_some())
}

/// Fills a place that is empty.
fn fill<T>(place: &mut Option<T>, value: T) -> Option<()> {
    place.is_none().then(|| *place = Some(value))
}

fn count(cursor: &mut Cursor) -> Option<i64> {
    cursor
        .number()
        .or_else(|| (1..).zip(COUNTS).find(|(_, word)| cursor.phrase(&[word])).map(|(n, _)| n))
}

/// `Melee weapon attack`, `ranged`.
fn reach(cursor: &mut Cursor, deed: &mut Deed) -> Option<()> {
    let is_melee = if cursor.phrase(&["melee or ranged", "melee", "close combat"]) {
        Some(true)
    } else {
        cursor.phrase(&["ranged", "thrown"]).then_some(false)
    };
    let is_attack = cursor.phrase(&["weapon attack", "spell attack", "attack roll", "attack"]);
    // `Attack: Bow` starts another.
    let is_label = deed.has_effect() && (is_attack || cursor.look(|next| next.mark(":")));
    if is_label || is_melee.is_none() && !is_attack {
        return None;
    }
    is_melee.map_or(Some(()), |is_melee| fill(&mut deed.is_melee, is_melee))
}

/// `reach 10 ft.`, `range 30/120 ft.`
fn distance(cursor: &mut Cursor, deed: &mut Deed) -> Option<()> {
    cursor.phrase(&["or"]);
    let start = *cursor;
    cursor.phrase(&["reach", "range"]).then_some(())?;
    cursor.mark(":");
    cursor.number()?;
    cursor.attempt(|far| far.mark("/").then(|| far.number())?);
    let _has_unit = cursor.phrase(&FEET) || cursor.phrase(&OTHER_UNITS);
    deed.asides.push(cursor.since(start).into());
    Some(())
}

/// `2 per battle`, `1/day`, `once a fight`.
fn uses(cursor: &mut Cursor, deed: &mut Deed) -> Option<()> {
    let worded = (1..).zip(["once", "twice"]).find(|(_, word)| cursor.phrase(&[word]));
    let most = worded.map(|(n, _)| n).or_else(|| count(cursor))?;
    cursor.phrase(&["times", "uses", "use", "x"]);
    (cursor.mark("/") || cursor.phrase(&["per", "a", "an", "each"])).then_some(())?;
    let (refill, _) = TIMES.iter().find(|(_, spellings)| cursor.phrase(spellings))?;
    fill(&mut deed.uses, (most, *refill))
}

/// `up to 3 targets`, `any targets`.
fn targets(cursor: &mut Cursor, deed: &mut Deed) -> Option<()> {
    cursor.phrase(&["up to"]);
    let most = if cursor.phrase(&["any number of", "any", "all"]) { 0 } else { count(cursor)? };
    cursor.phrase(&["targets", "target", "creatures", "creature"]).then_some(())?;
    fill(&mut deed.targets, most)
}

/// `costs 2 Rage`, `4 WP`.
fn cost(cursor: &mut Cursor, deed: &mut Deed) -> Option<()> {
    let is_labelled = cursor.phrase(&["costs", "cost"]);
    cursor.mark(":");
    let price = cursor.number()?;
    let source = cursor.words(3, |next| !is_prose(next))?;
    let is_pool = ["wp", "sp"].contains(&source.to_lowercase().as_str());
    (is_labelled || is_pool).then(|| fill(&mut deed.cost, (price, source.into())))?
}

fn add(cursor: &mut Cursor, deed: &mut Deed, outcome: Outcome) {
    let is_for_user = cursor.phrase(&["on itself", "to itself", "for itself", "on self"]);
    deed.outcomes.push((outcome, if is_for_user { Recipient::User } else { Recipient::Targets }));
}

/// `heals 2d6`, `heals 1d6 for free`, `grants 5 temporary stamina`.
fn healing(cursor: &mut Cursor, deed: &mut Deed) -> Option<()> {
    let heals = cursor.phrase(&["heals", "heal", "healing", "restores"]);
    cursor.phrase(&["grants", "gives"]);
    let (amount, _) = amounts::roll(cursor)?;
    let outcome = if cursor.phrase(&["temporary stamina", "temp stamina"]) {
        Outcome::TempStamina(amount)
    } else if heals || cursor.phrase(&["healing"]) {
        cursor.phrase(&["hp", "hit points", "stamina"]);
        let is_free = cursor.phrase(&["for free", "for no recovery"]);
        Outcome::Healing(amount, if is_free { Payment::Free } else { Payment::Paid })
    } else {
        return None;
    };
    add(cursor, deed, outcome);
    Some(())
}

fn damage(cursor: &mut Cursor, deed: &mut Deed) -> Option<()> {
    let is_expected = cursor.phrase(&["hit", "on a hit", "damage", "dmg", "deals"]);
    // Only after a bonus, since `Explodes for 2d6 fire` is prose.
    let _is_led = deed.value.is_some() && cursor.phrase(&["for"]);
    cursor.mark(":");
    // The 12 of `Scimitar 12 (2d6)` is its skill.
    let lacks_skill = !is_expected && deed.value.is_none() && !deed.has_effect();
    let level = lacks_skill.then(|| amounts::other_than_average(*cursor)).flatten();
    let amount = amounts::damage(cursor, is_expected)?;
    let has_room = deed.kind.is_some_and(|kind| kind != DeedKind::Attack) || !deed.has_effect();
    deed.value = deed.value.or(level.map(|number| Value { number, ..Value::default() }));
    has_room.then(|| add(cursor, deed, Outcome::Damage(amount)))
}

/// `+7`, `+7 to hit`, `skill 12`, `12`.
fn bonus(cursor: &mut Cursor, deed: &mut Deed) -> Option<()> {
    let is_labelled = cursor.phrase(&["to hit", "bonus", "skill level", "skill", "atk", "hit"]);
    cursor.mark(":");
    let value = figures::value(cursor)?;
    let is_to_hit = cursor.phrase(&["to hit"]);
    // `Goblin 2` is a name, and `7 hp` is a figure.
    let is_bare = !(is_labelled || is_to_hit || value.is_signed);
    let is_figure =
        !is_to_hit && cursor.look(words::stat).is_some() && cursor.peek_word() != Some("for");
    let counts_something = cursor.peek_word().is_some() && !amounts::is_labelled(*cursor);
    if is_figure || is_bare && (deed.has_effect() || counts_something) {
        return None;
    }
    fill(&mut deed.value, value)
}

/// `against Agility`, `TN 12`.
fn opposed(cursor: &mut Cursor, deed: &mut Deed) -> Option<()> {
    let is_against = cursor.phrase(&["against", "versus", "vs"]);
    cursor.mark(".");
    if cursor.phrase(&["tn", "target number"]) {
        return fill(&mut deed.target_number, figures::value(cursor)?.number);
    }
    let stat = words::stat(cursor).filter(|_| is_against)?;
    cursor.phrase(&["defence", "defense"]);
    fill(&mut deed.against, stat)
}

/// `rolls Blades`.
fn skill(cursor: &mut Cursor, deed: &mut Deed) -> Option<()> {
    let is_rolled = cursor.phrase(&["rolls"]);
    (is_rolled || cursor.phrase(&["with", "using"])).then_some(())?;
    let name = cursor.words(4, |next| !next.look(|next| next.phrase(&["against", "vs"])))?;
    (is_rolled || words::is_skill(name)).then(|| fill(&mut deed.skill, name.into()))?
}

fn half(cursor: &mut Cursor, deed: &mut Deed) -> Option<()> {
    cursor.phrase(&["half damage", "half"]).then_some(())?;
    cursor.phrase(&["on a miss", "on miss"]).then(|| deed.half_on_miss = true)
}

/// `inflicts Burning for 2 turns`. An ability can leave out `inflicts` before a known condition.
fn condition(cursor: &mut Cursor, deed: &mut Deed) -> Option<()> {
    // An attack gives no condition, so there the words stay as a note.
    deed.kind.filter(|&kind| kind != DeedKind::Attack)?;
    let is_labelled = cursor.phrase(&["inflicts", "causes"]);
    let name = cursor.words(3, |next| !is_prose(next))?;
    (is_labelled || words::is_condition(name)).then_some(())?;
    let turns = cursor.attempt(|ahead| {
        let turns = ahead.phrase(&["for"]).then(|| count(ahead))?;
        turns.filter(|_| ahead.phrase(&["turns", "turn", "rounds", "round"]))
    });
    add(cursor, deed, Outcome::Condition(name.into(), turns));
    Some(())
}
