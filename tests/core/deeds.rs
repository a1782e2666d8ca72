//! An encounter's log, as one line for each deed.

use std::sync::Arc;

use mettle::encounter::Action;
use mettle::history::{Command, Line, LogEntry};

use crate::casting::caster;
use crate::fight::{Table, aimed, first_attack, stock};
use crate::support::*;

fn entries(table: &Table) -> Vec<LogEntry> {
    LogEntry::all_of(&table.tab.doc(&table.id).record.history.log)
}

#[test]
fn an_attack_with_real_dice_is_one_deed_that_holds_its_arithmetic() {
    for (game, health) in [(UT, "Stamina"), (DC, "HP")] {
        let mut table = Table::new(named(game.ready_made(), "Ann"));
        let (count, old) = (entries(&table).len(), table.at(1).health_left());
        table.attack(3, 1, true);
        let new = table.at(1).health_left();
        let expected = format!("Goblin 2 hits Ann for {}. {health} {old} → {new}", old - new);
        assert_eq!((table.last_deed(), entries(&table).len()), (expected, count + 1));
        let lines = entries(&table).pop().unwrap().lines;
        assert!(lines[0].text.contains("Attacks Ann") && lines[0].math.is_some());
        assert_eq!(lines.len(), 3);

        table.attack(2, 1, false);
        assert_eq!(table.last_deed(), "Goblin 1 misses Ann");
        table.run(for_seats(&[4], hit(game, table.at(4).health_left() - 1)));
        table.attack(1, 4, true);
        assert_eq!(table.last_deed(), "Ann drops Goblin 3");
    }
}

#[test]
fn an_attack_that_waits_for_its_damage_has_not_hit_yet() {
    let mut table = Table::new(UT.ready_made());
    table.run(aimed(1, first_attack(&table.at(1)), &[2], &[&[9, 9]]));
    assert_eq!(table.last_deed(), "Brannoc attacks Goblin 1");
}

#[test]
fn an_ability_says_whom_it_hit_and_whom_it_missed() {
    let hero = named(caster(&[("Most targets", "3")]).0, "Sszara");
    let bolt = hero.power_named("Bolt");
    let mut table = Table::new(hero);
    table.run(Action::SeatFoes(stock(UT, "Mire goblin"), 1));
    table.run(Action::SeatFoes(stock(UT, "Road robber"), 1));
    let old = table.at(6).health_left();
    table.run(aimed(1, bolt, &[5, 6], &[&[5, 5], &[4, 4]]));
    let damage = old - table.at(6).health_left();
    let deed = format!("Sszara's Bolt hits Road robber for {damage}, and misses Mire goblin");
    assert_eq!(table.last_deed(), deed);
    let public = "Sszara's Bolt hits Road robber, and misses Mire goblin";
    assert_eq!(table.public().last_deed.unwrap(), public);
}

#[test]
fn a_miss_that_deals_half_is_a_graze_to_the_players_too() {
    let hero = named(caster(&[("Half damage on a miss", "on")]).0, "Sszara");
    let bolt = hero.power_named("Bolt");
    let mut table = Table::new(hero);
    table.run(Action::SeatFoes(stock(UT, "Mire goblin"), 1));
    table.run(aimed(1, bolt, &[5], &[&[1, 2], &[4, 4]]));
    assert_eq!(table.last_deed(), "Sszara's Bolt grazes Mire goblin for 5");
    assert_eq!(table.public().last_deed.unwrap(), "Sszara's Bolt grazes Mire goblin");
}

#[test]
fn what_the_gm_enters_is_a_deed_of_nobodys() {
    for game in [UT, DC] {
        let mut table = Table::new(game.ready_made());
        table.run(Action::SeatName("Odo".into()));
        let prone = gaining(&table.at(2), "Prone");
        let steps = [
            (for_seats(&[2, 3], hit(game, 2)), "Goblin 1 and Goblin 2 each take 2"),
            (for_seats(&[2], heal(game, 1)), "Goblin 1 regains 1"),
            (for_seats(&[4], hit(game, 99)), "Goblin 3 takes 99, and drops"),
            (for_seats(&[2], prone.clone()), "Goblin 1 gains Prone"),
            (for_seats(&[5], prone), "Odo gains Prone"),
        ];
        for (action, words) in steps {
            table.run(action);
            assert_eq!(table.last_deed(), words);
        }
    }
}

#[test]
fn a_conditions_damage_names_it_and_bare_turns_are_no_deeds() {
    for game in [UT, DC] {
        let mut table = Table::new(game.ready_made());
        table.turn_to(2);
        table.run(for_seats(&[4], gaining(&table.at(4), "Burning")));
        table.roll_fours(4);
        let count = table.tab.deeds(&table.id).len();
        table.turn_to(3);
        table.turn_to(4);
        assert_eq!(table.tab.deeds(&table.id).len(), count);
        table.roll_fours(4);
        assert!(table.last_deed().starts_with("Goblin 3 takes 4 from Burning"));
    }
}

#[test]
fn an_undo_strikes_out_the_whole_deed_and_a_redo_brings_it_back() {
    let mut table = Table::new(UT.ready_made());
    table.attack(2, 1, false);
    table.attack(3, 1, true);
    let (deed, count) = (table.last_deed(), entries(&table).len());
    table.run(for_seats(&[4], hit(UT, 1)));
    (0..2).for_each(|_| table.tab.undo(&table.id));
    assert_eq!(entries(&table).len(), count + 1);
    assert_eq!(table.last_deed(), "Goblin 1 misses Brannoc");
    assert_eq!(table.public().last_deed.unwrap(), "Goblin 1 misses Brannoc");
    table.tab.send(&table.id, Command::Redo).unwrap();
    assert_eq!(table.last_deed(), deed);
    table.tab = table.tab.reopen();
    assert_eq!(table.last_deed(), deed);
}

#[test]
fn a_line_from_before_deeds_is_an_entry_by_itself() {
    let old = ["Round 1", "Ann: Took 4"].map(|text| Arc::new(Line::plain(1, text.into())));
    let words: Vec<_> = LogEntry::all_of(&old).iter().map(|entry| entry.words(UT)).collect();
    assert_eq!(words, ["Round 1", "Ann: Took 4"]);
}
