//! The rules of Death Clock that the cases have no words for.

use mettle::form::{CommonField, Section};
use mettle::games::death_clock::{self as dc, Action as Own, Health, Outcome, Pool, Rest};
use mettle::games::{Action, Character};
use mettle::id::SkillId;
use mettle::rules::abilities::{Subject, Usable};
use mettle::rules::rolls::Answer;

use crate::support::*;

const MELEE: Subject = Subject::Skill(SkillId(1));

fn wounded(mut hero: Character) -> Character {
    hero.take(hit(DC, 99));
    hero
}

#[test]
fn d10_a_wounded_roll_asks_whether_it_is_the_action() {
    for (answer, ticks) in [(dc::Intent::MyAction, 2), (dc::Intent::JustARoll, 5)] {
        let mut hero = wounded(DC.blank());
        hero.take(Action::Begin(MELEE));
        assert_eq!(hero.refusal(faces(&[3])), "Choose an answer first.");
        hero.take(choose(answer));
        assert_eq!(hero.dc().ticks(), Some(5));
        hero.take(faces(&[3]));
        assert_eq!(hero.dc().ticks(), Some(ticks));
    }
}

#[test]
fn d10_nobody_is_asked_who_would_pay_nothing_or_cannot_act() {
    let mut stunned = wounded(DC.blank());
    stunned.gain("Stunned");
    for mut hero in [DC.blank(), stunned] {
        hero.take(Action::Begin(MELEE));
        assert_eq!(hero.prompt().unwrap().request.dice(), [20]);
    }
}

#[test]
fn d10_a_fatal_attack_is_marked_and_still_deals_its_damage() {
    let mut hero = wounded(DC.ready_made());
    hero.take(Own::Act);
    hero.take(hero.attack());
    assert!(hero.prompt().unwrap().choices[0].fatal);
    hero.take(choose(dc::Intent::MyAction));
    hero.take(faces(&[7]));
    let last = said(&hero.take(faces(&[5])));
    assert_eq!(last, "7 Slashing, attack roll 7. The action costs 3 ticks: 3 → 0. Dead");
}

#[test]
fn d6_an_attack_ends_in_the_line_that_the_target_needs() {
    let line = |answer| {
        let hero = DC.ready_made();
        let bow = Usable::Attack(hero.entry(Section::Attacks, 1).into());
        let actions = [bow.into(), answer, faces(&[4])];
        hero.apply(&actions).map(|(_, events)| events.sentences().last().unwrap().text)
    };
    assert_eq!(line(faces(&[3])).unwrap(), "4 Piercing, attack roll 3");
    assert_eq!(line(faces(&[1])).unwrap(), "4 Piercing, a full hit");
    assert_eq!(line(choose(dc::Outcome::Under)).unwrap(), "4 Piercing, a half hit");
    assert_eq!(line(faces(&[11])).unwrap_err().to_string(), "No roll is due.");
}

#[test]
fn d6_targets_in_different_armour_split_the_attack_roll_into_bands() {
    let (bare, armoured) = (DC.blank(), DC.ready_made());
    let mut light = DC.blank();
    light.add(Section::Armour, "Light armour");
    let bands = hit_offers(&[&bare, &light, &armoured], None);
    let labels: Vec<_> = bands.iter().map(|(label, _)| label).collect();
    assert_eq!(labels, ["roll ≤ 2", "roll 3–5", "roll 6+, Ace, Bullseye"]);
}

#[test]
fn d3_only_what_is_not_worn_encumbers() {
    let mut hero = DC.ready_made();
    let carried =
        |hero: &Character| (hero.figure("Encumbrance").value, hero.figure("Encumbrance").note);
    assert_eq!(carried(&hero), ("3.5".into(), Some("limit 7".into())));
    hero.take(Own::DropHelmet(hero.dc().helmets.owned[0].id));
    let heavy = hero.add(Section::Armour, "Heavy armour");
    hero.add(Section::Armour, "Light armour");
    assert_eq!(carried(&hero), ("8.5".into(), Some("over the limit of 7".into())));
    hero.take(set_in(Section::Armour, heavy, CommonField::Worn, true));
    assert_eq!((carried(&hero).0, hero.dc().armor_rating().total()), ("7.5".into(), 6));
}

#[test]
fn d13_the_healer_rolls_with_their_own_kit_and_conditions_and_pays_for_the_action() {
    let mut healer = wounded(DC.blank());
    healer.gain("Fearful");
    healer.take(Action::Begin(Subject::Use(Usable::Aid)));
    assert_eq!(healer.prompt().unwrap().formula.unwrap(), "3d20, worst outcome");
    healer.take(set(Section::Carrying, dc::Field::Kit, true));
    let events = healer.take(faces(&[1, 5]));
    let first = events.sentences().next().unwrap();
    assert_eq!(
        (first.text.as_str(), first.aloud),
        ("Stabilize an ally: Ace. For the ally: regain 1 HP", true)
    );
    assert_eq!(healer.dc().health, Health::Wounded { spent: 3 });
}

#[test]
fn d13_a_healer_who_cannot_act_cannot_try_and_one_who_backs_out_pays_nothing() {
    let mut healer = wounded(DC.blank());
    healer.take(Action::Begin(Subject::Use(Usable::Aid)));
    healer.take(Action::Answer(Answer::Waive));
    assert_eq!(healer.dc().ticks(), Some(5));
    healer.gain("Paralyzed");
    assert_eq!(healer.refusal(Action::Begin(Subject::Use(Usable::Aid))), "Not while Paralyzed.");
}

#[test]
fn d13_the_patient_takes_an_outcome_with_no_die() {
    let after = |outcome| {
        let mut patient = wounded(DC.blank());
        patient.take(Own::Aided(outcome));
        if outcome == Outcome::Bullseye {
            patient.take(faces(&[4]));
        }
        patient.dc().health
    };
    assert_eq!(after(Outcome::Bullseye), Health::Up { hp: 4 });
    assert_eq!(after(Outcome::Ace), Health::Up { hp: 1 });
    assert_eq!(after(Outcome::Under), Health::Stabilized { spent: 0 });
    assert_eq!(after(Outcome::Failure), Health::Wounded { spent: 0 });
    assert_eq!(after(Outcome::Botch), Health::Wounded { spent: 2 });
}

#[test]
fn damage_over_time_hides_the_chance_of_rescue() {
    let mut patient = wounded(DC.ready_made());
    assert_eq!(patient.glance().odds.unwrap(), "An ally can save you: 98%");
    patient.gain("Bleeding");
    assert_eq!(patient.glance().odds.unwrap(), "Next try 60%, but Bleeding will wound again");
}

#[test]
fn d15_damage_over_time_can_fall_every_n_turns() {
    let mut hero = DC.blank();
    hero.add(Section::OwnConditions, "Deadly climate");
    let climate = hero.gain("Deadly climate");
    // Switching on what is on must not put the default roll back.
    hero.take(set_in(Section::Conditions, climate, dc::Field::DamageOverTime, true));
    let turn = |()| {
        hero.take(Action::StartTurn);
        if hero.prompt().is_some() {
            hero.take(faces(&[2]));
        }
        hero.dc().hp()
    };
    assert_eq!([(); 7].map(turn), [10, 10, 8, 8, 8, 6, 6]);
}

#[test]
fn d15_a_condition_can_lock_an_ability_by_name_until_it_is_traded() {
    let mut hero = DC.ready_made();
    let own = hero.add(Section::OwnConditions, "New condition");
    hero.take(set_in(Section::OwnConditions, own, dc::Field::LocksAbility, "ward"));
    let condition = hero.gain("New condition");
    assert_eq!(hero.refusal(hero.ability()), "Ward cannot be used while New condition.");
    hero.take(Own::Trade { condition, pool: Pool::Sp, price: 1, turns: 1 });
    hero.take(hero.ability());
    assert_eq!(hero.dc().wp, 8);
    hero.gain("Drained");
    assert_eq!(hero.refusal(hero.ability()), "WP cannot be spent while Drained.");
}

#[test]
fn d18_a_longer_trade_lasts_its_turns_and_a_shorter_one_does_not_cut_it() {
    let mut hero = DC.blank();
    let condition = hero.gain("Hamstringed");
    let trade = |price, turns| Own::Trade { condition, pool: Pool::Hp, price, turns };
    assert_eq!(hero.refusal(trade(0, 1)), "A trade costs at least 1.");
    hero.take(trade(2, 3));
    hero.take(trade(1, 1));
    let turn = |()| {
        hero.take(Action::StartTurn);
        hero.dc().movement_rate().total()
    };
    assert_eq!([(); 4].map(turn), [10, 10, 10, 0]);
}

#[test]
fn revival_gives_one_hp_and_ends_damage_over_time() {
    let mut hero = wounded(DC.blank());
    hero.gain("Bleeding");
    hero.gain("Prone");
    hero.take(Own::Act);
    assert!(hero.take(Own::Act).fatal());
    hero.take(Action::Revive);
    assert_eq!(
        (hero.dc().health, hero.condition_labels()),
        (Health::Up { hp: 1 }, vec!["Prone".into()])
    );
}

#[test]
fn d19_lowering_a_maximum_caps_and_raising_it_heals_nothing() {
    let mut hero = DC.blank();
    hero.take(set(Section::Attributes, dc::Attribute::Con, "6"));
    hero.take(set(Section::Attributes, dc::Attribute::Con, "16"));
    assert_eq!([hero.figure("HP").value, hero.figure("SP").value], ["6 / 16", "6 / 16"]);
}

#[test]
fn d19_setting_hp_to_zero_starts_the_clock_and_setting_more_discards_it() {
    let mut hero = DC.blank();
    hero.take(set(Section::Health, dc::Pool::Hp, "0"));
    hero.take(Own::Act);
    hero.take(set(Section::Health, dc::Pool::Hp, "0"));
    assert_eq!(hero.dc().ticks(), Some(2));
    hero.take(set(Section::Health, dc::Pool::Hp, "3"));
    assert_eq!(wounded(hero).dc().ticks(), Some(5));
}

#[test]
fn d19_ticks_stay_spent_when_the_clock_changes_size_but_one_is_left() {
    let mut hero = wounded(DC.blank());
    hero.take(Own::Act);
    for (con, clock) in [("16", (4, 7)), ("3", (1, 3)), ("10", (2, 5))] {
        hero.take(set(Section::Attributes, dc::Attribute::Con, con));
        assert_eq!(hero.clock(), Some(clock));
    }
}

#[test]
fn d19_a_rest_gives_what_the_gm_says_and_ends_the_conditions_named() {
    let mut hero = wounded(DC.blank());
    hero.take(Own::Spend(Pool::Wp, 6));
    let ends = vec![hero.gain("Blinded")];
    hero.gain("Drained");
    hero.take(Own::Rest(Rest { hp: 99, wp: 2, sp: 5, ends }));
    assert_eq!((hero.dc().hp(), hero.dc().wp, hero.dc().sp), (10, 6, 10));
    assert_eq!(hero.condition_labels(), ["Drained"]);
}

#[test]
fn a_condition_that_names_a_skill_twice_gives_disfavor_once() {
    let note = |names| {
        let mut hero = DC.blank();
        hero.gain("Bleeding");
        hero.retype(Section::Conditions, "Disfavor on skills", names);
        hero.figure("Evade").note
    };
    assert_ne!(note("Evade"), note("Healing"));
    assert_eq!(note("Evade, evade"), note("Evade"));
}

#[test]
fn an_item_that_is_called_a_healers_kit_counts_as_one_while_it_is_carried() {
    let with_switch = DC.blank().apply(&[set(Section::Carrying, dc::Field::Kit, true)]).unwrap().0;
    assert_ne!(with_switch.aid_rating(), DC.blank().aid_rating());
    for name in ["Healer's kit", "healer’s Kit (worn)", "Healers kit"] {
        let mut hero = DC.blank();
        let kit = hero.add(Section::Items, "New item");
        set_fields(&mut hero, Section::Items, kit, &[("Name", name)]);
        assert_eq!(hero.aid_rating(), with_switch.aid_rating(), "{name}");
        set_fields(&mut hero, Section::Items, kit, &[("Left at camp", "1")]);
        assert_eq!(hero.aid_rating(), DC.blank().aid_rating(), "{name}");
    }
}
