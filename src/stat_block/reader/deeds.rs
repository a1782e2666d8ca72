//! Reads an attack, an ability or an item: a name, and then its parts in any order.

use super::counts;
use super::cursor::Cursor;
use super::parts::part;
use super::words::{self, LONGEST_NAME, is_prose};
use crate::stat_block::facts::{Deed, DeedKind, Fact, Outcome, Statement};
use crate::text::join;

const LABELS: [(DeedKind, &[&str]); 3] = [
    (DeedKind::Attack, &["attacks", "attack", "weapons", "weapon", "atk", "actions", "action"]),
    (DeedKind::Ability, &["ability", "abilities", "spell", "feature", "trait", "power"]),
    (DeedKind::Item, &["item"]),
];
/// No deed has more, and a line that seems to is not read to its end again and again.
const MOST_PARTS: usize = 24;

/// Takes parts for as long as they last. An ability's text starts after the first full stop.
fn parts(cursor: &mut Cursor, deed: &mut Deed) {
    let has_text = deed.kind.is_some_and(|kind| kind != DeedKind::Attack);
    let mut is_open = false;
    for taken in 0..MOST_PARTS {
        let mut ahead = *cursor;
        let (mut is_open_ahead, mut is_apart) = (is_open, false);
        loop {
            if ahead.mark("(") {
                is_open_ahead = true;
            } else if is_open_ahead && ahead.mark(")") {
                is_open_ahead = false;
            } else if ahead.mark(".;|/") {
                is_apart |= !is_open_ahead;
            } else if !(ahead.mark(",:") || ahead.dash() || taken > 0 && ahead.phrase(&["and"])) {
                break;
            }
        }
        let mut more = deed.clone();
        if !part(&mut ahead, &mut more) {
            break;
        }
        // `Bite 1d6; 10 WP` is an attack and then a figure.
        let starts_another =
            more.cost != deed.cost || more.is_melee != deed.is_melee && !ahead.is_at_break();
        let is_prose = has_text && !ahead.is_at_break();
        if is_apart && (is_prose || deed.has_effect() && (has_text || starts_another)) {
            break;
        }
        (*cursor, *deed, is_open) = (ahead, more, is_open_ahead);
    }
    if is_open {
        cursor.mark(")");
    }
}

/// A deed. Under a heading such as Spells, one that has no label is of the `listed` kind.
fn deed(cursor: &mut Cursor, listed: Option<DeedKind>) -> Option<Deed> {
    let labelled = LABELS.iter().find(|(_, labels)| cursor.label(labels)).map(|(kind, _)| *kind);
    let mut deed = Deed { kind: labelled.or(listed), ..Deed::default() };
    if cursor.label(&["melee"]) || cursor.look(|next| next.label(&["ranged"])) {
        deed.is_melee = Some(!cursor.label(&["ranged"]));
    }
    let is_name = |next: Cursor| {
        let starts_parts = next.look(|next| part(next, &mut Deed::default()));
        let is_prose = labelled.is_none() && is_prose(next) && next.peek_word() != Some("and");
        !is_prose && !starts_parts && next.look(counts::quantity).is_none()
    };
    // `2 claws`, `2x claw`
    let bare = |ahead: &mut Cursor| ahead.number().filter(|count| (2..=9).contains(count));
    let count = counts::times(cursor).or_else(|| cursor.attempt(bare));
    let start = *cursor;
    (cursor.peek_word() != Some("and")).then_some(())?;
    // A name can start with a word that is also a part, as `Heal 2d6` and `Melee +4` do.
    let is_named = cursor.words(LONGEST_NAME, is_name).is_some();
    deed.name = match cursor.peek_word() {
        _ if is_named => cursor.since(start).into(),
        _ if labelled == Some(DeedKind::Attack) || deed.is_melee.is_some() => "Attack".into(),
        Some(_) if !is_prose(*cursor) => cursor.look(|next| next.words(1, |_| true))?.into(),
        _ => return None,
    };
    if let Some(count) = count.or_else(|| counts::trailing(cursor)) {
        deed.quantity = Some(count);
        if deed.kind != Some(DeedKind::Item) {
            deed.asides.push(format!("×{count}"));
        }
    }
    parts(cursor, &mut deed);
    Some(deed)
}

/// Whether what comes next is a name and then damage.
pub fn has_damage(cursor: Cursor) -> bool {
    let deed = cursor.look(|next| deed(next, None));
    deed.is_some_and(|deed| matches!(deed.outcomes.first(), Some((Outcome::Damage(_), _))))
}

/// Whether words that nothing calls an attack or an ability have the figures of one.
fn is_convincing(deed: &Deed, is_whole: bool) -> bool {
    let has_bonus = deed.value.is_some_and(|value| value.is_signed || deed.has_effect());
    // `Purse 2d6 gold` has dice, and is no attack.
    let is_known = |(outcome, _): &(Outcome, _)| match outcome {
        Outcome::Damage(amount) => amount
            .rsplit(' ')
            .next()
            .is_some_and(|last| last.contains(char::is_numeric) || words::is_damage_type(last)),
        _ => true,
    };
    match deed.outcomes.first() {
        Some(_) if has_bonus || deed.is_melee.is_some() => true,
        Some(outcome) => is_whole && is_known(outcome),
        None => is_whole && (has_bonus || deed.uses.is_some()),
    }
}

/// A deed, with a note for whatever else was said of it.
pub fn statements(cursor: &mut Cursor, listed: Option<DeedKind>) -> Option<Vec<Statement>> {
    let start = *cursor;
    let is_labelled = LABELS.iter().any(|(_, labels)| cursor.look(|next| next.label(labels)));
    let mut deed = deed(cursor, listed)?;
    let is_whole = cursor.is_at_break() || cursor.look(|next| next.mark(":"));
    let is_sound = match deed.kind {
        Some(DeedKind::Attack) if is_whole && is_labelled => deed.has_effect() || deed.is_rolled(),
        Some(DeedKind::Ability | DeedKind::Item) => is_whole,
        _ => is_convincing(&deed, is_whole),
    };
    is_sound.then_some(())?;
    let mut asides = std::mem::take(&mut deed.asides);
    if deed.kind() != DeedKind::Attack
        && (deed.kind.is_some() || !cursor.look(|next| next.mark(",;|")))
    {
        while cursor.divider() || cursor.mark(":") {}
        deed.text = cursor.rest().into();
    } else if !cursor.is_at_break() {
        // `… damage and the target falls prone`
        let rest = *cursor;
        while !(cursor.is_done() || cursor.look(|next| next.mark(".;|"))) {
            cursor.skip();
        }
        asides.push(cursor.since(rest).into());
    }
    let aside = (!asides.is_empty()).then(|| format!("{}: {}", deed.name, join(asides, ", ")));
    let said = Statement::new(Fact::Deed(deed.into()), cursor.since(start));
    Some([said].into_iter().chain(aside.map(|text| Statement::new(Fact::Note, &text))).collect())
}
