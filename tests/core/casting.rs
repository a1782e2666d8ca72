//! C3: an ability's roll against each target, its misses, and its several effects.

use mettle::encounter::{self, EncounterSection, ReportEntry};
use mettle::form::{Edit, Section};
use mettle::games::{Action, Character, death_clock as dc, unbound_tales as ut};
use mettle::id::{EntryId, SeatId};
use mettle::rules::abilities::{Aim, Power};
use mettle::rules::rolls::Answer;

use crate::abilities::sorcerer;
use crate::fight::{Fight, aimed, stock};
use crate::support::*;

const HALF: (&str, &str) = ("Half damage on a miss", "on");
const THREE: (&str, &str) = ("Most targets", "3");

/// Bolt is free, is rolled at +2, and deals 2d8+2 Heat.
pub fn caster(fields: &[(&str, &str)]) -> (Character, EntryId) {
    sorcerer(&[&[("Paid from", "Nothing")], fields].concat())
}

/// Gives Bolt another effect, and sets the last fields that have these labels.
fn add_effect(hero: &mut Character, bolt: EntryId, fields: &[(&str, &str)]) {
    for (label, value) in fields {
        let row = hero.page(Section::Features).rows.into_iter().find(|row| row.id == bolt).unwrap();
        let field = row.fields.iter().rfind(|field| field.label() == *label).expect(label);
        hero.take(Action::Edit(Edit::Set(field.key, input_for(field, value))));
    }
}

/// The caster is in seat 1. Agility defences: the goblin in 2 has 13, and the robber in 3 has 11.
fn skirmish(hero: Character) -> Fight {
    let mut fight = Fight::new(UT, &[hero], 0);
    for foe in ["Mire goblin", "Road robber"] {
        fight.run(encounter::Action::SeatFoes(stock(UT, foe), 1));
    }
    fight
}

/// Casts Bolt, and returns the log.
fn cast(fight: &mut Fight, targets: &[u64], rolls: &[&[i64]]) -> Vec<String> {
    let action = aimed(1, fight.at(1).power_named("Bolt"), targets, rolls);
    let (state, report) = fight.0.apply(&action).unwrap();
    fight.0 = state;
    let line = |entry: &ReportEntry| {
        let sentences: Vec<_> = entry.sentences().into_iter().map(|one| one.text).collect();
        sentences.join(". ")
    };
    report.entries.iter().map(line).collect()
}

fn health(fight: &Fight) -> [i64; 2] {
    assert_eq!(fight.0.roller(), None);
    [2, 3].map(|seat| fight.at(seat).health_left())
}

#[test]
fn a_spell_that_rolls_under_the_defence_misses_and_is_paid_for() {
    let mut hero = sorcerer(&[]).0;
    hero.take(Action::StartTurn);
    let mut fight = skirmish(hero);
    assert_eq!(
        cast(&mut fight, &[3], &[&[3, 3]]),
        ["Used Bolt on Road robber. Æther 1 → 0. Bolt attack: 8 against Agility 11, a miss"]
    );
    assert_eq!(health(&fight), [14, 24]);
}

#[test]
fn a_roll_that_equals_the_defence_hits_and_armour_resists_by_type() {
    for (damage, left) in [("2d8 heat", 17), ("2d8 slashing", 19)] {
        let mut fight = skirmish(caster(&[("Damage", damage)]).0);
        cast(&mut fight, &[3], &[&[4, 5], &[3, 4]]);
        assert_eq!(health(&fight), [14, left], "{damage}");
    }
}

#[test]
fn one_roll_hits_some_targets_and_misses_others() {
    let mut fight = skirmish(caster(&[THREE]).0);
    let log = cast(&mut fight, &[2, 3], &[&[5, 5], &[3, 4]]);
    assert_eq!(log[1], "Bolt misses: 12 against Agility 13");
    assert_eq!(log[2], "Bolt hits: 12 against Agility 11. Took 9 damage. Stamina 24 → 15");
    assert_eq!(health(&fight), [14, 15]);
}

#[test]
fn no_damage_is_rolled_when_every_target_is_missed() {
    let mut fight = skirmish(caster(&[THREE]).0);
    cast(&mut fight, &[2, 3], &[&[4, 4]]);
    assert_eq!(health(&fight), [14, 24]);
}

#[test]
fn it_can_name_another_defence_or_a_number() {
    // Both have a Foresight defence under 12, and the goblin's Agility would turn this roll.
    let mut fight = skirmish(caster(&[THREE, ("Rolled against", "Foresight defence")]).0);
    cast(&mut fight, &[2, 3], &[&[5, 5], &[3, 4]]);
    assert_eq!(health(&fight), [5, 15]);

    let fields = [THREE, ("Rolled against", "A target number"), ("Target number (TN)", "16")];
    for (rolls, left) in [(&[&[7, 6][..]][..], [14, 24]), (&[&[7, 7], &[3, 4]], [5, 15])] {
        let mut fight = skirmish(caster(&fields).0);
        cast(&mut fight, &[2, 3], rolls);
        assert_eq!(health(&fight), left);
    }
}

#[test]
fn half_is_rounded_down_before_resistance_and_counts_every_die() {
    let mut fight = skirmish(caster(&[HALF, ("Damage", "2d8 slashing")]).0);
    cast(&mut fight, &[3], &[&[1, 1], &[8, 7]]);
    assert_eq!(health(&fight), [14, 19], "15 halves to 7, less 1 for each of two dice");
}

#[test]
fn a_miss_gives_no_condition_even_where_it_deals_half() {
    let (mut hero, bolt) = caster(&[HALF, THREE]);
    add_effect(&mut hero, bolt, &[("Second effect", "A condition"), ("Condition", "Prone")]);
    let mut fight = skirmish(hero);
    cast(&mut fight, &[2, 3], &[&[5, 5], &[3, 4]]);
    assert_eq!(health(&fight), [10, 15]);
    assert_eq!([2, 3].map(|seat| fight.at(seat).condition_labels()), [vec![], vec!["Prone"]]);
}

#[test]
fn a_condition_that_calls_for_a_roll_does_not_hold_up_the_next_effect() {
    let (mut hero, bolt) = caster(&[("Effect", "A condition"), ("Condition", "Burning")]);
    add_effect(&mut hero, bolt, &[("Second effect", "A condition"), ("Condition", "Prone")]);
    let mut fight = skirmish(hero);
    cast(&mut fight, &[3], &[&[9, 9]]);
    assert_eq!(fight.at(3).condition_labels(), ["Burning 1d6", "Prone"]);
    assert_eq!(fight.at(3).prompt_title(), "Burning");
}

#[test]
fn two_damage_effects_are_one_hit() {
    let (mut hero, bolt) = caster(&[]);
    add_effect(&mut hero, bolt, &[("Second effect", "Damage"), ("Damage", "1d4 cold")]);
    let mut tough = UT.blank();
    tough.take(set(Section::Defences, ut::Field::DamageReduction, "3"));
    let mut fight = Fight::new(UT, &[hero, named(tough, "Tough")], 0);
    cast(&mut fight, &[2], &[&[9, 9], &[3, 4, 2]]);
    assert_eq!(fight.at(2).health_left(), 32, "9 + 2, less Damage Reduction once");
}

/// Bolt also heals its caster, who has 30 of 40 stamina, by 1d4.
fn drainer(fields: &[(&str, &str)]) -> Character {
    let (mut hero, bolt) = caster(fields);
    let heal = [("Second effect", "Healing"), ("Roll", "1d4"), ("Costs a Recovery", "off")];
    add_effect(&mut hero, bolt, &[&heal[..], &[("Lands on", "Me")]].concat());
    hero.take(hit(UT, 10));
    hero
}

#[test]
fn an_effect_on_the_user_lands_once_if_any_target_is_hit() {
    for (rolls, stamina, left) in [
        (&[&[9, 9][..], &[3, 4, 2]][..], 32, [5, 15]),
        (&[&[5, 5], &[3, 4, 2]], 32, [10, 15]),
        (&[&[1, 1], &[3, 4]], 30, [10, 20]),
    ] {
        let mut fight = skirmish(drainer(&[THREE, HALF]));
        cast(&mut fight, &[2, 3], rolls);
        assert_eq!((fight.at(1).health_left(), health(&fight)), (stamina, left));
    }
}

#[test]
fn a_lone_sheet_asks_whether_it_hit_before_it_changes_itself() {
    let mut hero = drainer(&[]);
    hero.take(using(&hero, "Bolt"));
    hero.take(faces(&[3, 3]));
    assert_eq!(
        hero.prompt().unwrap().why.unwrap(),
        "Rolled 8 against Agility. Does that hit anyone?"
    );
    let (missed, _) = hero.apply(&[choose(ut::Verdict::Missed)]).unwrap();
    assert_eq!((missed.health_left(), missed.prompt()), (30, None));
    let (hit, events) = hero.apply(&[choose(ut::Verdict::Hit), faces(&[3, 4, 2])]).unwrap();
    assert_eq!(hit.health_left(), 32);
    assert_eq!(events.sentences().find(|one| one.aloud).unwrap().text, "9 Heat, 2 dice");
}

fn line_to_read(hero: &Character, rolls: &[&[i64]]) -> String {
    let answers = rolls.iter().map(|roll| faces(roll));
    let actions: Vec<_> = [using(hero, "Bolt")].into_iter().chain(answers).collect();
    hero.apply(&actions).unwrap().1.sentences().filter(|one| one.aloud).last().unwrap().text
}

#[test]
fn with_no_target_at_hand_the_line_has_the_roll_the_defence_and_both_amounts() {
    let rolls: &[&[i64]] = &[&[6, 7], &[3, 4]];
    assert_eq!(
        line_to_read(&caster(&[]).0, rolls),
        "15 against Agility. Hit: 9 Heat, 2 dice. Miss: nothing"
    );
    let (mut hero, bolt) = caster(&[HALF, ("Rolled against", "Body defence")]);
    add_effect(&mut hero, bolt, &[("Second effect", "A condition"), ("Condition", "Prone")]);
    assert_eq!(
        line_to_read(&hero, rolls),
        "15 against Body. Hit: 9 Heat, 2 dice; Prone. Miss: 4 Heat, 2 dice"
    );
}

#[test]
fn the_pad_does_not_guess_which_part_of_such_a_line_applies() {
    let read = |line: &str| typed_parts(line, &UT.blank().damage_types());
    let both = line_to_read(&caster(&[HALF]).0, &[&[6, 7], &[3, 4]]);
    assert!(read(&both).unwrap_err().contains("one for a miss"));
    assert!(read("9 Heat, 2 dice; Prone").unwrap_err().contains("several effects"));
    assert_eq!(read("Half for a miss: 4 Heat, 2 dice"), read("4 Heat, 2 dice"));
}

#[test]
fn a_player_on_their_own_phone_hears_their_own_result_if_their_defence_is_noted() {
    let mut fight = skirmish(caster(&[HALF, THREE]).0);
    fight.run(encounter::Action::SeatName("Cy".into()));
    let rolls: &[&[i64]] = &[&[5, 5], &[3, 4]];
    assert_eq!(
        cast(&mut fight, &[3, 4], rolls)[2],
        "Cy: 12 against Agility. Hit: 9 Heat, 2 dice. Miss: 4 Heat, 2 dice"
    );
    let note = Edit::set(EncounterSection::Player.into(), ut::Field::AgilityDefence, "14");
    fight.run(encounter::Action::Edit(Some(SeatId(4)), note));
    assert_eq!(cast(&mut fight, &[3, 4], rolls)[2], "Cy: 4 Heat, 2 dice");
}

#[test]
fn it_reaches_no_more_targets_than_it_says() {
    let fight = skirmish(caster(&[]).0);
    let action = aimed(1, fight.at(1).power_named("Bolt"), &[2, 3], &[]);
    assert_eq!(fight.refusal(action), "It reaches 1 target at most.");
}

#[test]
fn a_new_damaging_ability_is_rolled_against_agility_at_one_target() {
    let mut hero = UT.ready_made();
    let new = hero.add(Section::Features, "New feature");
    let fields = [("Can be used from Play", "on"), ("Effect", "Damage")];
    set_fields(&mut hero, Section::Features, new, &fields);
    let power = hero.power(hero.power_named("New feature")).unwrap();
    assert_eq!((power.defence().map(|name| &**name), power.targets), (Some("Agility"), Some(1)));
}

#[test]
fn a_damaging_ability_is_an_attack_for_conditions() {
    for (effect, dice) in [("Damage", 3), ("Healing", 2)] {
        let (mut hero, _) = caster(&[("Effect", effect)]);
        hero.gain("Prone");
        hero.take(using(&hero, "Bolt"));
        assert_eq!(hero.request().unwrap().dice().len(), dice, "{effect}");
    }
}

#[test]
fn in_death_clock_a_success_works_on_all_whatever_their_armour_and_a_failure_can_deal_half() {
    let mut fight = Fight::new(DC, &[DC.blank(), DC.ready_made()], 0);
    fight.run(encounter::Action::SeatFoes(stock(DC, "Storm caller"), 1));
    let hail = fight.at(3).power_named("Hail");
    // A 2 is within Ysolde's Armor Rating, and a 14 is over the caster's skill.
    for (face, left) in [(2, [3, 7]), (14, [7, 11])] {
        let (after, _) = fight.0.apply(&aimed(3, hail, &[1, 2], &[&[face], &[3, 4]])).unwrap();
        let at = |seat| after.character(SeatId(seat)).unwrap();
        assert_eq!(([at(1).health_left(), at(2).health_left()], at(3).dc().wp), (left, 10));
    }
}

#[test]
fn a_wounded_casters_miss_costs_the_action_once() {
    let mut hero = DC.ready_made();
    let lash = id_of(&hero, Section::Features, "Thorn lash");
    set_fields(&mut hero, Section::Features, lash, &[HALF]);
    hero.take(hit(DC, 14));
    for damage in [faces(&[3, 4]), CANCEL] {
        let actions =
            [using(&hero, "Thorn lash"), choose(dc::Intent::MyAction), faces(&[19]), damage];
        assert_eq!(hero.apply(&actions).unwrap().0.clock(), Some((3, 6)));
    }
}

#[test]
fn healing_for_several_can_include_its_user() {
    let fields = [("Effect", "Healing"), ("Roll", "4"), ("Skill roll", "None"), THREE];
    let (mut hero, _) = caster(&fields);
    hero.take(hit(UT, 10));
    assert_eq!(hero.tile("Bolt").aims, [Aim::Me, Aim::Other, Aim::MeAndOthers]);
    let events = hero.take(hero.power_named("Bolt").aimed(Aim::MeAndOthers));
    assert_eq!(hero.health_left(), 34);
    assert_eq!(events.sentences().find(|one| one.aloud).unwrap().text, "4 healing, for a Recovery");
}

#[test]
fn nothing_is_paid_for_a_use_that_its_target_cannot_take() {
    let mut spent = named(UT.blank(), "Spent");
    spent.take(set(Section::Health, ut::Field::Recoveries, "0"));
    let mut fight = Fight::new(UT, &[UT.ready_made(), spent], 0);
    let salve = aimed(1, fight.at(1).power_named("Healing salve"), &[2], &[]);
    assert_eq!(fight.refusal(salve), "Spent: No Recovery is left.");

    fight = skirmish(caster(&[]).0);
    fight.run(for_seats(&[3], gaining(fight.at(3), "Burning")));
    let bolt = aimed(1, fight.at(1).power_named("Bolt"), &[3], &[]);
    assert_eq!(fight.refusal(bolt), "First settle the roll that is due: Road robber, Burning.");
}

#[test]
fn an_ability_that_misses_is_still_the_turns_action() {
    let mut fight = skirmish(caster(&[]).0);
    fight.initiative(&[9, 2]);
    fight.pass();
    cast(&mut fight, &[3], &[&[1, 1]]);
    assert!(fight.0.encounter.action_taken);
}

#[test]
fn each_bestiary_has_a_healer_and_a_caster_who_can_reach_several() {
    for game in [UT, DC] {
        let foes = game.stock_foes();
        let powers =
            || foes.iter().flat_map(|foe| &foe.profile().abilities).flat_map(|one| &one.power);
        assert!(powers().any(Power::helps));
        assert!(powers().any(|power| power.deals_half_on_miss() && power.targets > Some(1)));
    }
}

#[test]
fn taking_the_first_effect_away_keeps_the_second_and_says_what_went() {
    let (mut hero, bolt) = caster(&[]);
    add_effect(&mut hero, bolt, &[("Second effect", "Damage"), ("Damage", "1d4 cold")]);
    let events = hero.take(set_by_label(&hero, Section::Features, bolt, "Effect", "None"));
    assert_eq!(hero.tile("Bolt").figures, "1d4 Cold · against Agility");
    assert!(math(&events).contains("2d8") && !math(&events).contains("1d4"), "{}", math(&events));
}

#[test]
fn a_file_cannot_hide_a_defence_that_the_game_lacks_behind_a_roll_that_is_switched_off() {
    let (hero, _) = caster(&[("Skill roll", "None")]);
    assert_eq!(hero.validate(), Ok(()));
    let text = serde_json::to_string(&hero).unwrap();
    let forged = text.replace(r#"{"Defence":"Agility"}"#, r#"{"Defence":"Luck"}"#);
    assert!(serde_json::from_str::<Character>(&forged).unwrap().validate().is_err());
}

#[test]
fn half_of_two_types_is_rounded_once() {
    let (mut hero, bolt) = caster(&[HALF, ("Damage", "1d6 heat")]);
    add_effect(&mut hero, bolt, &[("Second effect", "Damage"), ("Damage", "1d6 cold")]);
    for (dice, left) in [([3, 5], 20), ([1, 1], 23), ([3, 4], 21)] {
        let mut fight = skirmish(hero.clone());
        cast(&mut fight, &[3], &[&[1, 1], &dice]);
        assert_eq!(health(&fight), [14, left], "{dice:?}");
    }
}

#[test]
fn healing_that_is_added_to_damage_starts_as_the_casters_and_is_named_at_its_die() {
    let (mut hero, bolt) = caster(&[]);
    add_effect(&mut hero, bolt, &[("Second effect", "Healing")]);
    assert_eq!(hero.tile("Bolt").figures, "2d8+2 Heat, heals 1d6 on me · against Agility");
    hero.take(using(&hero, "Bolt"));
    hero.take(faces(&[9, 9]));
    hero.take(choose(ut::Verdict::Hit));
    let why = hero.prompt().unwrap().why.unwrap();
    assert!(why.ends_with("Then healing, 1d6: 1 to 6, mean 3.5."), "{why}");
}

#[test]
fn healing_whose_targets_are_picked_is_not_offered_to_anyone_else() {
    let mut fight = skirmish(caster(&[("Effect", "Healing"), ("Skill roll", "None")]).0);
    cast(&mut fight, &[3], &[]);
    assert_eq!(fight.0.due().unwrap().1.choices, []);
}

#[test]
fn on_a_sheet_one_undo_takes_back_a_spell_that_was_cast_with_real_dice() {
    let (mut tab, hero) = (Tab::new(), DC.ready_made());
    let id = tab.create(hero.clone());
    let before = tab.character(&id);
    for action in [using(&hero, "Thorn lash"), faces(&[2]), faces(&[3, 4])] {
        tab.act(&id, action);
        tab = tab.reopen();
    }
    assert_ne!(tab.character(&id), before);
    tab.undo(&id);
    assert_eq!(tab.character(&id), before);
}

#[test]
fn cancelling_a_spell_after_its_roll_says_that_it_stays_paid_for() {
    let mut hero = DC.ready_made();
    hero.take(using(&hero, "Thorn lash"));
    hero.take(faces(&[2]));
    let events = hero.take(Action::Answer(Answer::Waive));
    assert_eq!(said(&events), "Cancelled: Thorn lash. Its cost stays paid");
}
