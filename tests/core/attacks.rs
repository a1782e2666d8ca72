//! An attack on a target (T3), and abilities on several.

use mettle::encounter::{Action, EncounterSection, Targeting};
use mettle::form::{CommonField, Edit, Section};
use mettle::games::{Character, death_clock as dc, unbound_tales as ut};
use mettle::history::Command;
use mettle::id::{DocumentId, SeatId};

use crate::fight::{Fight, aimed, first_attack, stock};
use crate::support::*;

/// The ready-made character is in seat 1, and the foe in seat 2.
fn duel(foe: Character) -> Fight {
    let mut fight = Fight::new(foe.game(), &[foe.game().ready_made()], 0);
    fight.run(Action::SeatFoes(foe, 1));
    fight
}

fn attack(fight: &Fight, attacker: u64, target: u64, rolls: &[&[i64]]) -> Action {
    aimed(attacker, first_attack(fight.at(attacker)), &[target], rolls)
}

/// The target's stamina or HP once the attack is over.
fn after(fight: &Fight, attacker: u64, target: u64, rolls: &[&[i64]]) -> i64 {
    let (state, _) = fight.0.apply(&attack(fight, attacker, target, rolls)).unwrap();
    assert_eq!((state.roller(), &state.encounter.targeting), (None, &None));
    state.character(SeatId(target)).unwrap().health_left()
}

fn chance(fight: &Fight, attacker: u64, target: u64) -> Option<String> {
    fight.0.chance_to_hit(SeatId(attacker), first_attack(fight.at(attacker)), SeatId(target))
}

fn aloud(fight: &Fight, action: &Action) -> Vec<String> {
    let (_, report) = fight.0.apply(action).unwrap();
    let sentences = report.entries.iter().flat_map(mettle::encounter::ReportEntry::sentences);
    sentences.filter(|sentence| sentence.aloud).map(|sentence| sentence.text).collect()
}

#[test]
fn in_unbound_tales_it_must_reach_the_agility_defence_and_a_melee_miss_still_hurts() {
    // +7 against 14. Brigandine takes 3 off each die.
    let fight = duel(stock(UT, "Hill ogre"));
    assert_eq!(chance(&fight, 2, 1).unwrap(), "85% to hit");
    assert_eq!(after(&fight, 2, 1, &[&[3, 4], &[6, 5]]), 40 - (11 + 5 - 6));
    assert_eq!(after(&fight, 2, 1, &[&[3, 3], &[6]]), 40 - (6 + 5 - 3));
}

#[test]
fn a_miss_is_non_lethal_and_can_drop_a_quick_foe() {
    let mut fight = duel(stock(UT, "Mire goblin"));
    fight.run(for_seats(&[1], hit(UT, 40)));
    fight.run(attack(&fight, 2, 1, &[&[1, 1], &[4]]));
    assert_eq!((fight.at(1).ut().hit_points, fight.at(1).ut().strain), (0, 1));
    fight.run(for_seats(&[2], hit(UT, 10)));
    fight.run(attack(&fight, 1, 2, &[&[1, 1], &[1]]));
    assert!(fight.at(2).is_dead());
}

#[test]
fn an_attack_can_name_another_defence_and_a_ranged_miss_deals_nothing() {
    // +5 against a Foresight defence of 12, where Agility's is 14.
    let fight = duel(stock(UT, "Hedge witch"));
    assert_eq!(after(&fight, 2, 1, &[&[3, 4], &[2, 3]]), 35);
    assert_eq!(after(&fight, 2, 1, &[&[3, 3]]), 40);
}

#[test]
fn in_death_clock_the_targets_armour_is_the_threshold() {
    // Melee 13 and 1d8+2, against AR 5 and 12 HP.
    let fight = duel(stock(DC, "Gate guard"));
    assert_eq!(chance(&fight, 1, 2).unwrap(), "65% to hit\n45% in full");
    for (face, left) in [(13, 5), (6, 5), (5, 9), (2, 9), (1, 5)] {
        assert_eq!(after(&fight, 1, 2, &[&[face], &[5]]), left, "on a {face}");
    }
    for face in [14, 20] {
        assert_eq!(after(&fight, 1, 2, &[&[face]]), 12);
    }
}

#[test]
fn a_wounded_attacker_is_asked_first_and_pays_for_the_action() {
    let mut fight = duel(stock(DC, "Gate guard"));
    fight.run(for_seats(&[1], hit(DC, 14)));
    let targeting = Targeting::new(SeatId(1), first_attack(fight.at(1)), vec![SeatId(2)]);
    fight.run(fight.0.with_app_dice(targeting, |_| panic!("nothing is thrown before the answer")));
    for answer in [choose(dc::Intent::MyAction), faces(&[9]), faces(&[1])] {
        fight.run(for_seats(&[1], answer));
    }
    assert_eq!((fight.at(1).clock(), fight.at(2).health_left()), (Some((3, 6)), 9));
}

#[test]
fn an_attack_is_refused_on_oneself_on_the_fallen_and_on_several() {
    let mut fight = duel(stock(UT, "Mire goblin"));
    assert_eq!(fight.refusal(attack(&fight, 1, 1, &[])), "Nobody attacks themselves.");
    assert!(
        fight
            .refusal(aimed(1, first_attack(fight.at(1)), &[1, 2], &[]))
            .starts_with("Pick a target")
    );
    fight.run(for_seats(&[2], hit(UT, 20)));
    assert_eq!(fight.refusal(attack(&fight, 1, 2, &[])), "Mire goblin is out of the fight.");
}

#[test]
fn a_player_who_keeps_their_own_sheet_is_read_the_result() {
    let mut fight = duel(UT.quick_foe());
    fight.run(Action::SeatName("Odo".into()));
    assert_eq!(chance(&fight, 2, 3), None);
    let targeting = Targeting::new(SeatId(2), first_attack(fight.at(2)), vec![SeatId(3)]);
    let Action::Target(_, answers) = fight.0.with_app_dice(targeting, |dice| Some(dice.into()))
    else {
        panic!()
    };
    assert_eq!(answers.len(), 1, "with no defence noted, the damage waits for the GM's word");

    let noted = Edit::set(EncounterSection::Player.into(), ut::Field::AgilityDefence, "13");
    fight.run(Action::Edit(Some(SeatId(3)), noted));
    assert_eq!(chance(&fight, 2, 3).unwrap(), "55% to hit");
    assert_eq!(
        aloud(&fight, &attack(&fight, 2, 3, &[&[5, 6], &[2, 3]])),
        ["Odo: 5 Slashing, 2 dice"]
    );
    assert_eq!(aloud(&fight, &attack(&fight, 2, 3, &[&[5, 5]])), ["Foe misses Odo"]);
    assert_eq!(aloud(&fight, &attack(&fight, 2, 1, &[&[9, 9], &[2, 3]])), [""; 0]);
}

#[test]
fn an_ability_is_paid_for_and_rolled_once_and_meets_each_targets_defences() {
    let mut fight = duel(stock(UT, "Hill ogre"));
    fight.run(Action::SeatFoes(UT.quick_foe(), 1));
    fight.run(Action::SeatName("Odo".into()));
    let sweep =
        aimed(2, fight.at(2).powers()[0].usable().unwrap(), &[1, 3, 4], &[&[4, 5], &[4, 5]]);
    assert_eq!(
        aloud(&fight, &sweep).pop().unwrap(),
        "Odo: 16 against Agility. Hit: 9 Blunt, 2 dice. Miss: nothing"
    );
    fight.run(&sweep);
    assert_eq!([1, 3].map(|seat| fight.at(seat).health_left()), [37, 6]);
    assert!(fight.refusal(&sweep).contains("Sweep"));
}

#[test]
fn the_app_throws_a_spells_effect_only_where_its_roll_says_that_it_worked() {
    let throws = |fight: &Fight| {
        let spell = fight.at(1).powers().into_iter().rfind(|tile| tile.damage_type.is_some());
        let targeting =
            Targeting::new(SeatId(1), spell.unwrap().usable().unwrap(), vec![SeatId(2)]);
        let action = fight.0.with_app_dice(targeting, |dice| Some(vec![1; dice.len()]));
        if let Action::Target(_, answers) = action { answers.len() } else { 0 }
    };
    assert_eq!(throws(&duel(DC.quick_foe())), 2);

    let mut caster = created_as("Elf", "Sorcerer");
    let spell = caster.add(Section::Features, "New spell");
    set_fields(&mut caster, Section::Features, spell, &[("Paid from", "Nothing")]);
    set_fields(&mut caster, Section::Features, spell, &[("Rolled against", "A target number")]);
    assert_eq!(
        throws(&Fight::new(UT, &[caster], 1)),
        1,
        "a check with no TN is for the GM to judge"
    );
}

#[test]
fn healing_that_its_target_cannot_pay_for_heals_nothing() {
    let mut patient = named(UT.blank(), "Bo");
    patient.take(hit(UT, 20));
    patient.take(set(Section::Health, ut::Field::Recoveries, "0"));
    let mut healer = UT.ready_made();
    let salve = id_of(&healer, Section::Items, "Healing salve");
    set_fields(&mut healer, Section::Items, salve, &[("Most targets", "2")]);
    let mut fight = Fight::new(UT, &[healer, patient], 0);
    fight.run(aimed(1, fight.at(1).power_named("Healing salve"), &[1, 2], &[&[4, 4]]));
    assert_eq!(fight.at(2).health_left(), 20);
}

fn saved_duel(tab: &mut Tab) -> (DocumentId, [DocumentId; 2], Action) {
    let (encounter, ids) = tab.party([UT.ready_made(), named(UT.blank(), "Bo")]);
    (encounter, ids, aimed(1, first_attack(&UT.ready_made()), &[2], &[]))
}

#[test]
fn with_real_dice_it_is_one_step_across_reloads_in_every_sheet() {
    let mut tab = Tab::new();
    let (encounter, [attacker, target], begin) = saved_duel(&mut tab);
    let before = tab.state(&encounter);
    for action in [
        begin,
        for_seats(&[1], set(Section::Roll, ut::Field::Modifier, "1")),
        for_seats(&[1], faces(&[5, 5])),
    ] {
        tab.run(&encounter, action);
        tab = tab.reopen();
    }
    tab.act(&attacker, faces(&[2, 3]));
    let after = tab.state(&encounter);
    assert_eq!(tab.health(&target), 32);
    assert_eq!(tab.doc(&encounter).record.history.undo.last().unwrap().label, "Brannoc attacks Bo");

    for from in [&encounter, &attacker, &target] {
        tab = tab.reopen();
        tab.undo(from);
        assert_eq!(tab.state(&encounter), before);
        tab.send(from, Command::Redo).unwrap();
        assert_eq!(tab.state(&encounter), after);
    }
}

#[test]
fn a_mistyped_roll_to_hit_can_be_undone_alone_and_cancel_leaves_no_trace() {
    let mut tab = Tab::new();
    let (encounter, _, begin) = saved_duel(&mut tab);
    let before = tab.doc(&encounter).record.clone();
    tab.run(&encounter, begin.clone());
    tab.run(&encounter, for_seats(&[1], CANCEL));
    assert_eq!(tab.doc(&encounter).record, before);

    tab.run(&encounter, begin);
    tab.run(&encounter, for_seats(&[1], faces(&[1, 1])));
    tab.undo(&encounter);
    assert_eq!(tab.state(&encounter).due().unwrap().1.title, "Warhammer attack");
}

#[test]
fn a_step_that_is_no_part_of_the_attack_keeps_its_own_undo() {
    for between in [Action::SeatFoes(UT.quick_foe(), 1), for_seats(&[2], hit(UT, 1))] {
        let mut tab = Tab::new();
        let (encounter, _, begin) = saved_duel(&mut tab);
        for action in [begin, between, for_seats(&[1], faces(&[5, 5]))] {
            tab.run(&encounter, action);
        }
        let before_the_damage = tab.state(&encounter);
        tab.run(&encounter, for_seats(&[1], faces(&[2, 3])));
        tab.undo(&encounter);
        assert_eq!(tab.state(&encounter), before_the_damage);
    }
}

#[test]
fn an_edit_of_the_attacker_between_the_rolls_is_not_undone_with_the_damage() {
    // A saved character, and a foe.
    for attacker in [1, 3] {
        let mut tab = Tab::new();
        let (encounter, _, _) = saved_duel(&mut tab);
        tab.run(&encounter, Action::SeatFoes(stock(UT, "Hill ogre"), 1));
        let attack = first_attack(tab.state(&encounter).character(SeatId(attacker)).unwrap());
        tab.run(&encounter, aimed(attacker, attack, &[2], &[&[5, 5]]));
        let rename = set(Section::Identity, CommonField::Name, "Chief");
        tab.run(&encounter, for_seats(&[attacker], rename));
        let before_the_damage = tab.state(&encounter);
        tab.run(&encounter, for_seats(&[attacker], faces(&[2, 3])));
        tab.undo(&encounter);
        assert_eq!(tab.state(&encounter), before_the_damage);
    }
}
