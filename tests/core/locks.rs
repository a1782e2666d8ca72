//! D15: a condition that locks one ability.

use mettle::form::Section;
use mettle::games::Character;
use mettle::id::EntryId;

use crate::support::*;

/// A character whose first ability is locked, with the ids of that ability and of the condition.
fn locked() -> (Character, EntryId, EntryId) {
    let mut hero = DC.ready_made();
    let ability = id_of(&hero, Section::Features, &hero.powers()[0].name);
    set_fields(&mut hero, Section::Features, ability, &[("Name", "Hawk’s eye")]);
    let condition = hero.gain("Prone").into();
    set_fields(&mut hero, Section::Conditions, condition, &[("Locks an ability", "hawk's EYE")]);
    (hero, ability, condition)
}

fn is_locked(hero: &Character, name: &str) -> bool {
    hero.apply(&[using(hero, name)]).is_err()
}

#[test]
fn no_renaming_frees_a_locked_ability_or_locks_another() {
    let (mut hero, ability, _) = locked();
    assert!(is_locked(&hero, "Hawk’s eye"));
    let other = hero.add(Section::Features, "New feature");
    set_fields(
        &mut hero,
        Section::Features,
        other,
        &[("Name", "Hawk’s eye"), ("Can be used from Play", "on")],
    );
    set_fields(&mut hero, Section::Features, ability, &[("Name", "Far sight")]);
    assert_eq!(["Far sight", "Hawk’s eye"].map(|name| is_locked(&hero, name)), [true, false]);
}

#[test]
fn a_lock_on_a_name_that_fits_two_is_queried() {
    let (mut hero, _, condition) = locked();
    for _ in 0..2 {
        hero.add(Section::Features, "New feature");
    }
    let edit =
        set_by_label(&hero, Section::Conditions, condition, "Locks an ability", "New feature");
    assert!(hero.refusal(edit).starts_with("Two things on this sheet are called “New feature”."));
}
