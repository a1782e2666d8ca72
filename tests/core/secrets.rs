//! What the players may see of an encounter, and how they tell its foes apart.

use mettle::encounter::{
    Action, EncounterField, EncounterSection, PublicCombatant, Secret, Secrets, Side,
};
use mettle::form::{Edit, FieldInput};
use mettle::games;
use mettle::id::SeatId;
use mettle::rules::combat::Wellbeing;

use crate::fight::Table;
use crate::support::*;

fn hide(seat: u64, secret: Secret) -> Action {
    Action::Hide(vec![SeatId(seat)], secret)
}

fn seen(table: &Table, side: Side) -> Vec<PublicCombatant> {
    let sides = table.public().sides.into_iter();
    sides.filter(|one| one.side == side).flat_map(|one| one.members).collect()
}

fn foes(table: &Table) -> Vec<String> {
    let words =
        |one: &PublicCombatant| format!("{} [{}]", one.identity.name, one.identity.emblem.mark);
    seen(table, Side::Foes).iter().map(words).collect()
}

#[test]
fn numbers_leave_no_gap_for_a_hidden_twin_and_hiding_is_undone() {
    for game in [UT, DC] {
        let mut table = Table::new(game.ready_made());
        table.run(hide(2, Secret::Foe));
        assert_eq!(foes(&table), ["Goblin 1 [1]", "Goblin 2 [2]"]);
        assert_eq!(table.state().public_name(SeatId(2)), None);
        table.run(hide(4, Secret::Name));
        assert_eq!(foes(&table), ["Goblin [G]", "Unknown foe [?]"]);
        assert!(seen(&table, Side::Foes).iter().all(|one| one.identity.descriptor.is_empty()));
        table.run(hide(3, Secret::Name));
        assert_eq!(foes(&table), ["Unknown foe 1 [1]", "Unknown foe 2 [2]"]);
        table.run(Action::Reveal(vec![SeatId(2)], Secret::Foe));
        assert_eq!(table.last_deed(), "Goblin 1 is revealed");
        assert_eq!(foes(&table)[0], "Goblin [G]");
        (0..4).for_each(|_| table.tab.undo(&table.id));
        assert_eq!(foes(&table), ["Goblin 1 [1]", "Goblin 2 [2]", "Goblin 3 [3]"]);
    }
}

#[test]
fn a_foe_or_a_condition_that_is_hidden_from_the_start_changes_nothing_that_is_seen() {
    for game in [UT, DC] {
        let mut table = Table::new(game.ready_made());
        table.attack(2, 1, false);
        let before = table.public();
        let seating = Action::SeatFoes(named(game.quick_foe(), "Goblin"), 2);
        table.run(Action::WithSecrets(
            Secrets { hidden: true, ..Secrets::default() },
            seating.into(),
        ));
        table.run(Action::GainHidden(vec![(SeatId(2), vec![gaining(&table.at(2), "Prone")])]));
        assert_eq!((table.state().encounter.seats.len(), table.public()), (6, before.clone()));

        table.run(for_seats(&[2], games::Action::Dismiss(table.at(2).glance().conditions[0].id)));
        assert_eq!((table.last_deed().as_str(), table.public()), ("Goblin 1 loses Prone", before));
    }
}

#[test]
fn a_lone_foe_looks_the_same_when_a_hidden_twin_joins_it() {
    let mut table = Table::new(UT.ready_made());
    let wolf = Action::SeatFoes(named(UT.quick_foe(), "Wolf"), 1);
    table.run(wolf.clone());
    let before = table.public();
    table.run(Action::WithSecrets(Secrets { hidden: true, ..Secrets::default() }, wolf.into()));
    assert_eq!(table.public(), before);
}

#[test]
fn the_last_deed_follows_what_is_hidden_after_it() {
    let mut table = Table::new(UT.ready_made());
    table.attack(2, 1, true);
    let taken = 40 - table.at(1).health_left();
    let last = |table: &Table| table.public().last_deed.unwrap();
    table.run(hide(2, Secret::Name));
    assert!(last(&table).starts_with(&format!("Unknown foe hits Brannoc for {taken}")));
    table.run(hide(2, Secret::Foe));
    let anonymous = format!("Brannoc takes {taken}. Stamina 40 → {}", 40 - taken);
    assert_eq!(last(&table), anonymous);
    table.attack(2, 1, false);
    table.attack(1, 2, false);
    table.run(for_seats(&[2], hit(UT, 3)));
    table.run(Action::Unseat(vec![SeatId(2)]));
    assert_eq!(last(&table), anonymous);

    table.run(for_seats(&[3], hit(UT, 3)));
    assert_eq!(last(&table), "Goblin 2 takes a hit");
    table.run(Action::EndBattle);
    assert_eq!(table.public().last_deed, None);
}

#[test]
fn a_hidden_condition_and_its_damage_show_once_it_is_revealed() {
    for game in [UT, DC] {
        let mut table = Table::new(game.ready_made());
        table.run(for_seats(&[2], gaining(&table.at(2), "Burning")));
        let burning = Secret::Condition(table.at(2).glance().conditions[0].id);
        table.roll_fours(2);
        table.turn_to(2);
        table.roll_fours(2);
        table.run(hide(2, burning));
        assert_eq!(table.public().last_deed, None);
        assert!(seen(&table, Side::Foes)[0].conditions.is_empty());
        table.run(Action::Reveal(vec![SeatId(2)], burning));
        assert_eq!(table.public().last_deed.unwrap(), "Goblin 1 suffers from Burning");
        assert_eq!(seen(&table, Side::Foes)[0].conditions, ["Burning".into()]);
    }
}

#[test]
fn the_players_view_stands_still_through_the_turns_of_hidden_foes() {
    for game in [UT, DC] {
        let mut table = Table::new(game.ready_made());
        table.run(Action::Hide([2, 4].map(SeatId).into(), Secret::Foe));
        table.turn_to(1);
        let mut hidden_turns = 0;
        for _ in 0..9 {
            let (before, next) = (table.public(), table.state().up_next()[0]);
            table.run(Action::Next(next));
            let is_hidden = [2, 4].contains(&next.0);
            assert_eq!(table.public() == before, is_hidden);
            hidden_turns += usize::from(is_hidden);
        }
        assert_eq!(hidden_turns, 5);
    }
}

#[test]
fn a_foe_that_is_hidden_on_its_turn_is_not_named_and_a_hidden_side_is_not_listed() {
    for game in [UT, DC] {
        let mut table = Table::new(game.ready_made());
        table.turn_to(2);
        assert_eq!(table.public().turn.as_deref(), Some("Goblin 1"));
        table.run(Action::Hide([2, 3, 4].map(SeatId).into(), Secret::Foe));
        let view = table.public();
        assert_eq!((view.turn, view.sides.len()), (None, 1));
    }
}

#[test]
fn twins_differ_in_colour_and_in_words_that_stay_when_another_is_hidden() {
    let mut table = Table::new(DC.ready_made());
    let looks = |table: &Table| -> Vec<_> {
        let look = |one: PublicCombatant| (one.identity.emblem.colour, one.identity.descriptor);
        seen(table, Side::Foes).into_iter().map(look).collect()
    };
    let all = looks(&table);
    for (one, other) in [(0, 1), (1, 2), (0, 2)] {
        assert!(all[one].0 != all[other].0 && all[one].1 != all[other].1);
    }
    let state = table.state();
    assert_eq!(state.identity(&state.encounter.seats[2]), seen(&table, Side::Foes)[1].identity);
    table.run(hide(2, Secret::Foe));
    assert_eq!(looks(&table), all[1..]);

    let words = FieldInput::Typed("with a bow".into());
    let edit = Edit::set(EncounterSection::Descriptor.into(), EncounterField::Descriptor, words);
    table.run(Action::Edit(Some(SeatId(3)), edit));
    assert_eq!(&*looks(&table)[0].1, "with a bow");
    table.run(hide(3, Secret::Name));
    assert_eq!(&*looks(&table)[0].1, "");
}

#[test]
fn a_player_on_their_own_sheet_is_unhurt_only_from_when_it_is_noted_until_a_hit() {
    for game in [UT, DC] {
        let mut table = Table::new(game.ready_made());
        table.run(Action::SeatName("Odo".into()));
        let word = |table: &Table| seen(table, Side::Party)[1].wellbeing.clone().map(|one| one.0);
        let unhurt = FieldInput::Pick(Wellbeing::Unhurt as usize);
        let edit = Edit::set(EncounterSection::Player.into(), EncounterField::Wellbeing, unhurt);
        assert_eq!(word(&table), None);
        table.run(Action::Edit(Some(SeatId(5)), edit));
        assert_eq!(word(&table).unwrap(), "Unhurt");
        table.run(for_seats(&[5], hit(game, 3)));
        assert_eq!(word(&table), None);

        table.run(Action::NoteFrom(SeatId(5), game.ready_made()));
        table.attack(2, 5, false);
        assert_eq!(word(&table).unwrap(), "Unhurt");
        table.attack(2, 5, true);
        assert_eq!(word(&table), None);
        assert!(table.last_deed().starts_with("Goblin 1 hits Odo for "));
        assert_eq!(table.public().last_deed.unwrap(), "Goblin 1 hits Odo");
    }
}

#[test]
fn the_unhurt_that_format_2_stored_by_default_is_not_known() {
    let stored = r#"{ "defence": 12, "wellbeing": "Unhurt", "conditions": "" }"#;
    let notes: mettle::encounter::Notes = serde_json::from_str(stored).unwrap();
    assert_eq!(notes.known_wellbeing(), None);
}
