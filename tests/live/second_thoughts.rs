//! Misses, undos and the end of a fight, where a phone and the GM's device could each have a say.

use mettle::encounter;
use mettle::games::{Action, unbound_tales as ut};
use mettle::history::Command;
use mettle::role::Reply;
use mettle::rules::abilities::Usable;
use mettle::rules::rolls::Answer;

use crate::support::*;
use crate::table::*;

fn offers_a_miss(player: &Player) -> bool {
    let history = &player.device.tab.doc(&player.id).record.history;
    history.log_view(None).attack_awaiting_verdict().is_some()
}

#[test]
fn a_melee_miss_is_a_graze_with_the_players_own_die() {
    for (face, is_said_to_miss) in (1..=8).flat_map(|face| [(face, false), (face, true)]) {
        let mut table = Table::of(UT, 1);
        let ann = &mut table.players[0];
        ann.aim(ann.weapon(), &["Ogre"]);
        ann.roll(1);
        let missed = Answer::Choice(ann.sheet().request().unwrap().choices[0]);
        assert!(ann.guest().is_for_the_gm_to_say(&ann.sheet(), missed.clone()));
        if is_said_to_miss {
            ann.act(Action::Answer(missed));
        }
        ann.roll(face);
        table.settle();

        assert_eq!(table.deeds().last().unwrap(), &format!("Ann grazes Ogre for {}", face + 3));
        assert_eq!(table.players[0].reply(), Some(&Reply::Done("Ann grazes Ogre".into())));
    }
}

#[test]
fn an_undone_attack_is_not_sent_again_by_a_later_roll() {
    let mut table = Table::of(UT, 1);
    for _ in 0..2 {
        table.players[0].hit_ogre();
        table.settle();
    }
    // One for each of its rolls, and one for opening the first.
    for _ in 0..3 {
        table.players[0].send(&Command::Undo).unwrap();
    }
    table.settle();
    let ann = &mut table.players[0];
    assert!(!ann.sheet().has_roll_due() && !offers_a_miss(ann));
    let Usable::Attack(weapon) = ann.weapon() else { unreachable!() };
    ann.act(ut::Action::Missed(weapon));
    ann.roll(2);
    table.settle();
    assert_eq!(table.copy("Ogre").health_left(), OGRE_HEALTH - 7);
}

#[test]
fn the_gms_undo_does_not_bring_back_the_players_dice() {
    let mut table = Table::of(UT, 1);
    table.players[0].hit_ogre();
    table.settle();
    table.give("Ann", hit(UT, 7));
    table.settle();
    table.send(&Command::Undo).unwrap();
    table.settle();
    assert!(table.players[0].log().last().unwrap().starts_with("Undone"));
    assert!(!offers_a_miss(&table.players[0]));
}

#[test]
fn the_gms_redo_takes_away_the_notice_of_the_undo() {
    let mut table = Table::of(UT, 1);
    table.players[0].hit_ogre();
    table.settle();
    for (command, notices) in [(Command::Undo, 1), (Command::Redo, 0)] {
        table.send(&command).unwrap();
        table.settle();
        assert_eq!(table.players[0].notices().len(), notices);
    }
}

#[test]
fn a_turn_that_has_passed_on_is_opened_again_only_after_the_gms_undo() {
    let mut table = Table::of(DC, 2);
    table.run(encounter::Action::Unseat(vec![table.seat("Ogre"), table.seat(GM_SECRET)]));
    table.begin_with("Ann");
    table.settle();
    table.players[0].act(Action::EndTurn);
    table.settle();
    assert!(table.players[0].send(&Command::Undo).unwrap_err().contains("has passed on"));

    table.send(&Command::Undo).unwrap();
    table.settle();
    table.players[0].send(&Command::Undo).unwrap();
    table.settle();
    assert!(table.players[0].guest().turn().unwrap().is_own);
    table.assert_agrees(0);
}

#[test]
fn a_battle_that_both_have_ended_with_no_signal_gives_one_victory() {
    let mut table = Table::of(UT, 2);
    table.begin_with("Ann");
    table.settle();
    assert!(!table.players[1].guest().is_fight_over());
    table.run(encounter::Action::StopFighting);
    table.run(encounter::Action::AwardVictory);
    table.players[0].act(Action::WinBattle);
    table.settle();

    let victories = |one: &Player| one.sheet().unbound_tales().unwrap().growth.victories;
    assert_eq!(table.players.iter().map(victories).collect::<Vec<_>>(), [1, 1]);
    assert!(table.notices()[0].contains("already ended the battle"));
    assert!(table.players[1].guest().is_fight_over());
    table.assert_agrees(0);
}
