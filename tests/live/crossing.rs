//! Steps that cross on their way: an undo and a later step, or the same thing done on both sides.

use mettle::encounter::{self, Targeting};
use mettle::form::Section;
use mettle::games::Action;
use mettle::history::Command;
use mettle::id::SkillId;
use mettle::live::{self, joining};
use mettle::role::{Reply, Standing};
use mettle::rules::abilities::Subject;
use mettle::save::import::Resolution;

use crate::support::*;
use crate::table::*;

#[test]
fn an_attack_whose_undo_is_refused_stays_paid_for_and_cannot_land_again() {
    for is_rolled_again in [false, true] {
        let mut table = Table::of(UT, 2);
        table.players[0].hit_ogre();
        table.settle();
        table.players[1].hit_ogre();
        table.settle();
        let (ogre, paid) = (table.copy("Ogre"), table.players[0].sheet());
        table.players[0].send(&Command::Undo).unwrap();
        if is_rolled_again {
            table.players[0].roll(8);
        }
        table.settle();
        assert_eq!((table.copy("Ogre"), table.players[0].sheet()), (ogre, paid));
        assert!(table.players[0].send(&Command::Redo).is_err());
    }
}

#[test]
fn the_gms_redo_does_nothing_where_the_undo_failed() {
    let mut table = Table::of(UT, 1);
    table.give("Ann", hit(UT, 5));
    table.settle();
    table.players[0].act(hit(UT, 1));
    table.send(&Command::Undo).unwrap();
    table.send(&Command::Redo).unwrap();
    table.settle();
    assert_eq!(table.players[0].sheet().health_left(), 34);
    table.assert_agrees(0);
}

#[test]
fn the_gms_redo_is_sent_after_a_roll_that_was_cancelled() {
    let mut table = Table::of(UT, 1);
    table.give("Ann", hit(UT, 5));
    table.send(&Command::Undo).unwrap();
    table.give("Ann", Action::Begin(Subject::Skill(SkillId(1))));
    table.give("Ann", CANCEL);
    table.send(&Command::Redo).unwrap();
    table.settle();
    assert_eq!(table.players[0].sheet().health_left(), 35);
}

#[test]
fn a_battle_that_was_played_out_with_no_signal_is_not_played_again() {
    let mut table = Table::of(DC, 1);
    table.run(encounter::Action::Unseat(vec![table.seat("Ogre"), table.seat(GM_SECRET)]));
    for _ in 0..3 {
        table.run(encounter::Action::Next(table.seat("Ann")));
        table.players[0].act(Action::StartTurn);
    }
    table.players[0].act(Action::EndBattle);
    let ended = table.players[0].sheet();
    table.settle();
    assert_eq!(table.players[0].sheet(), ended);
    assert!(table.notices()[0].ends_with("ended the battle on their own sheet."));

    table.run(encounter::Action::Next(table.seat("Ann")));
    table.settle();
    assert_eq!(table.players[0].sheet().turn().turns_started, 1);
}

#[test]
fn an_attack_that_the_gm_begins_lands_once_whoever_makes_its_rolls() {
    for [to_hit, damage] in [["phone", "phone"], ["gm", "phone"], ["gm", "gm"], ["gm", "both"]] {
        let mut table = Table::of(UT, 1);
        let targeting =
            Targeting::new(table.seat("Ann"), table.players[0].weapon(), vec![table.seat("Ogre")]);
        table.run(encounter::Action::Target(targeting, Vec::new()));
        for (who, face) in [(to_hit, 10), (damage, 2)] {
            table.settle();
            if who != "gm" {
                table.players[0].roll(face);
            }
            if who != "phone" {
                table.roll_for("Ann", face);
            }
        }
        table.settle();
        assert_eq!(table.copy("Ogre").health_left(), OGRE_HEALTH - 7, "{to_hit}, {damage}");
        assert_eq!(table.state().roller(), None);
    }
}

#[test]
fn a_player_is_told_when_the_gm_undoes_their_attack() {
    let mut table = Table::of(UT, 1);
    table.players[0].hit_ogre();
    table.settle();
    table.send(&Command::Undo).unwrap();
    table.settle();
    let undone = "Warhammer at Ogre / The GM has undone it. Your own Undo gets back what it cost.";
    assert_eq!(table.players[0].notices(), [undone]);
    table.send(&Command::Redo).unwrap();
    table.settle();
    assert!(matches!(table.players[0].reply(), Some(Reply::Done(_))));
}

#[test]
fn the_gms_copy_goes_on_once_the_gm_has_rolled_for_a_sleeping_phone() {
    let mut table = Table::of(UT, 1);
    table.players[0].act(gaining(&hero(UT, 0), "Burning"));
    table.give("Ann", hit(UT, 20));
    table.settle();
    assert_eq!(table.copy("Ann").health_left(), 40);
    table.roll_for("Ann", 2);
    table.settle_without(0);
    let expected = table.copy("Ann");
    assert!(expected.health_left() <= 20);
    table.settle();
    assert_eq!(table.copy("Ann"), expected);
}

#[test]
fn a_gift_that_crosses_its_givers_removal_comes_back() {
    let mut table = Table::of(UT, 1);
    let ann = &mut table.players[0];
    let (item, stamp) =
        (id_of(&ann.sheet(), Section::Items, "Javelins").into(), ann.device.stamp());
    joining::give(ann.device.library(), &ann.id, item, 2, None, &stamp).unwrap();
    table.remove(table.member("Ann").key);
    table.settle();
    assert_eq!(quantity(&table.players[0].sheet(), "Javelins"), 3);
}

#[test]
fn deleting_a_joined_character_or_a_campaign_tells_the_other_side() {
    let mut table = Table::of(UT, 2);
    let ann = &mut table.players[0];
    ann.device.library().set_deleted(&ann.id, Some(1));
    table.settle();
    assert_eq!(live::hosting::members(&table.gm.tab.library, &table.campaign).len(), 1);
    table.gm.library().set_deleted(&table.campaign, Some(1));
    table.settle();
    assert_eq!(table.players[1].guest().standing, Standing::Removed);
    assert_eq!(live::places(&table.gm.tab.library), []);
}

/// Ann's phone has lost the write of a hit for 5, which the backup that it made first still has.
fn with_a_lost_hit() -> (Table, String) {
    let mut table = Table::of(UT, 1);
    let earlier = table.players[0].device.snapshot();
    table.give("Ann", hit(UT, 5));
    table.gm.sync(&mut table.relay);
    let phone = &mut table.players[0].device;
    phone.fetch(&table.relay);
    let backup = phone.tab.backup();
    phone.roll_back(&earlier);
    phone.restart();
    (table, backup)
}

#[test]
fn a_hit_that_was_lost_and_sent_again_is_logged_once_when_a_backup_has_it_too() {
    let (mut table, backup) = with_a_lost_hit();
    table.settle();
    let ann = &mut table.players[0];
    ann.act(hit(UT, 1));
    ann.device.tab.import_text(&backup, Resolution::Replace).unwrap();
    assert_eq!(ann.sheet().health_left(), 35);
    assert_eq!(ann.log().iter().filter(|line| line.starts_with("Took 5")).count(), 1);
}

#[test]
fn a_hit_that_is_in_a_restored_backup_does_not_land_again_on_a_phone_that_had_lost_it() {
    let (mut table, backup) = with_a_lost_hit();
    table.players[0].device.tab.import_text(&backup, Resolution::Replace).unwrap();
    table.settle();
    assert_eq!(table.players[0].sheet().health_left(), 35);
    table.assert_agrees(0);
}
