//! C2 and C3: resources, and what using an ability takes and does.

use mettle::encounter;
use mettle::form::{CommonField, Edit, Section};
use mettle::games::{Action, Character, death_clock as dc, unbound_tales as ut};
use mettle::id::EntryId;
use mettle::rules::abilities::ChangeAim;

use crate::fight::aimed;
use crate::support::*;

const GROWTH: fn() -> Section = || ut::OwnSection::Growth.into();

/// A sorcerer of level 3 with Foresight 2, and a spell called Bolt that has these fields.
pub fn sorcerer(fields: &[(&str, &str)]) -> (Character, EntryId) {
    let mut hero = created_as("Human", "Sorcerer");
    hero.retype(Section::Counters, "Value", "0");
    hero.take(set(Section::Identity, ut::Field::Level, "3"));
    hero.take(set(Section::Attributes, ut::Attribute::Foresight, "2"));
    let bolt = hero.add(Section::Features, "New spell");
    set_fields(&mut hero, Section::Features, bolt, &[&[("Name", "Bolt")], fields].concat());
    (hero, bolt)
}

#[test]
fn aether_starts_a_battle_at_the_victories_and_rises_each_turn_to_the_level() {
    let (mut hero, _) = sorcerer(&[]);
    hero.take(set(GROWTH(), ut::Field::Victories, "1"));
    assert_eq!(hero.cost(Action::StartTurn), "Æther 0 → 2");
    let turn = |_| {
        hero.take(Action::StartTurn);
        counter_value(&hero, "Æther")
    };
    assert_eq!([0; 3].map(turn), [2, 3, 3]);

    hero.take(Action::WinBattle);
    hero.take(hit(UT, 1));
    assert_eq!(counter_value(&hero, "Æther"), 2, "a hit starts the next battle");
    hero.take(set(Section::Identity, ut::Field::Level, "1"));
    assert_eq!(counter_value(&hero, "Æther"), 1);
}

#[test]
fn a_spell_pays_rolls_and_ends_in_a_line_to_read_aloud() {
    let (mut hero, _) = sorcerer(&[]);
    assert_eq!(hero.refusal(using(&hero, "Bolt")), "No Æther left.");
    hero.take(Action::StartTurn);

    let before = hero.clone();
    hero.take(using(&hero, "Bolt"));
    hero.take(CANCEL);
    assert_eq!(hero, before, "cancelling costs nothing");

    let (hero, events) =
        hero.apply(&[using(&hero, "Bolt"), faces(&[6, 7]), faces(&[3, 4])]).unwrap();
    assert!(said(&events).starts_with("Used Bolt. Æther 1 → 0. Bolt attack: 15. "));
    assert!(
        events
            .sentences()
            .last()
            .is_some_and(|last| last.aloud && last.text.contains("9 Heat, 2 dice"))
    );
    assert_eq!((counter_value(&hero, "Æther"), hero.prompt()), (0, None));
}

#[test]
fn a_roll_that_fails_is_paid_for_and_has_no_effect() {
    let (mut hero, _) = sorcerer(&[]);
    hero.take(Action::StartTurn);
    hero.take(using(&hero, "Bolt"));
    hero.take(set(Section::Roll, CommonField::TargetNumber, "16"));
    let events = hero.take(faces(&[6, 7]));
    assert_eq!(said(&events), "Used Bolt. Æther 1 → 0. Bolt attack: 15 against Agility 16, a miss");
    assert_eq!(hero.prompt(), None);
}

#[test]
fn each_effect_lands_on_its_user() {
    let plain = [("Paid from", "Nothing"), ("Skill roll", "None")];
    let used = |fields: &[(&str, &str)]| {
        let (mut hero, _) = sorcerer(&[&plain, fields].concat());
        hero.take(hit(UT, 10));
        said(&hero.take(using(&hero, "Bolt")))
    };
    assert_eq!(
        used(&[("Damage", "Level"), ("Lands on", "Me")]),
        "Used Bolt. 3 Heat. Took 3 damage. Stamina 30 → 27"
    );
    assert_eq!(
        used(&[("Effect", "Healing"), ("Roll", "4"), ("Lands on", "Me")]),
        "Used Bolt. 4 healing, for a Recovery. Healed 4. Stamina 30 → 34. 3 Recoveries left"
    );
    assert_eq!(
        used(&[("Effect", "Temporary stamina"), ("Roll", "2 x Level")]),
        "Used Bolt. 6 temporary stamina. Temporary stamina 0 → 6"
    );
    let prone = [("Effect", "A condition"), ("Condition", "Prone"), ("Lasts for turns", "2")];
    assert_eq!(used(&prone), "Used Bolt. Prone, 2 turns");
    assert_eq!(
        used(&[&prone[..], &[("Lands on", "Me")]].concat()),
        "Used Bolt. Prone, 2 turns. Gained Prone (2 turns)"
    );
}

#[test]
fn uses_and_counters_come_back_when_they_should_and_no_sooner() {
    use ut::Rest::{DownTime, Long, Short};
    let rest = |rest| Action::from(ut::Action::Rest(rest));
    let times = [Action::EndBattle, rest(Short(0)), rest(Long(0)), rest(DownTime)];
    for (first, when) in
        ["After each battle", "At any rest", "At a Long Rest"].into_iter().enumerate()
    {
        let fields =
            [("Skill roll", "None"), ("Effect", "None"), ("Uses", "1"), ("Uses come back", when)];
        let (mut hero, _) = sorcerer(&fields);
        let aether = hero.entry(Section::Counters, 0);
        set_fields(&mut hero, Section::Counters, aether, &[("Value", "2"), ("Refills", when)]);
        hero.take(using(&hero, "Bolt"));
        assert_eq!(hero.refusal(using(&hero, "Bolt")), "Bolt has no use left.");
        for (index, time) in times.iter().enumerate() {
            let mut later = hero.clone();
            later.take(time.clone());
            let is_back = later.apply(&[using(&later, "Bolt")]).is_ok();
            let expected = if index >= first { (true, 3) } else { (false, 1) };
            assert_eq!((is_back, counter_value(&later, "Æther")), expected, "{when}, {time:?}");
        }
    }
}

#[test]
fn a_resource_stays_at_0_or_more_and_a_tally_need_not() {
    let mut hero = DC.blank();
    let debt = hero.add(Section::Counters, "New counter");
    set_fields(&mut hero, Section::Counters, debt, &[("Value", "-2")]);
    assert_eq!(counter_value(&hero, "New counter"), -2);
    set_fields(&mut hero, Section::Counters, debt, &[("Gain at each turn start", "-1")]);
    hero.take(Action::StartTurn);
    assert_eq!(counter_value(&hero, "New counter"), 0);
    assert!(hero.apply(&[set_by_label(&hero, Section::Counters, debt, "Value", "-1")]).is_err());
}

#[test]
fn what_pays_for_a_spell_cannot_be_removed() {
    let (hero, _) = sorcerer(&[]);
    let spellcasting = id_of(&hero, Section::Skills, "Spellcasting");
    for edit in [
        Edit::Remove(Section::Counters, hero.entry(Section::Counters, 0)),
        Edit::Remove(Section::Skills, spellcasting),
    ] {
        assert_eq!(hero.refusal(Action::Edit(edit)), "Bolt needs it. Change or remove that first.");
    }
}

#[test]
fn a_use_is_refused_with_no_action_or_a_locked_pool() {
    let mut pinned = UT.ready_made();
    pinned.gain("Pinned");
    assert!(pinned.refusal(using(&pinned, "Second wind")).starts_with("Not while Pinned"));
    for (condition, refusal) in
        [("Stunned", "Not while Stunned."), ("Drained", "WP cannot be spent while Drained.")]
    {
        let mut hero = DC.ready_made();
        hero.gain(condition);
        for name in ["Ward", "Thorn lash"] {
            assert_eq!(hero.refusal(using(&hero, name)), refusal);
        }
    }
}

#[test]
fn a_salve_takes_one_and_a_recovery_or_can_be_turned_to_an_ally() {
    let mut hero = UT.ready_made();
    hero.take(hit(UT, 20));
    hero.take(using_on_me(&hero, "Healing salve"));
    let mut kind = hero.clone();
    hero.take(faces(&[3, 4]));
    assert_eq!((hero.ut().stamina, hero.ut().recoveries), (29, 4));

    kind.take(choose(ChangeAim::ToAnother));
    assert_eq!(kind.prompt_title(), "Healing salve for an ally");
    let events = kind.take(faces(&[3, 4]));
    assert_eq!(said(&events), "Used Healing salve. Healing salve 2 → 1. 9 healing, for a Recovery");
    assert_eq!((kind.ut().stamina, kind.ut().recoveries), (20, 5));

    let salve = using_on_me(&hero, "Healing salve");
    hero.take(set(Section::Health, ut::Field::Recoveries, "0"));
    assert!(hero.apply(&[salve.clone(), faces(&[1, 1])]).is_err());
    kind.take(salve.clone());
    kind.take(faces(&[1, 1]));
    assert_eq!(kind.refusal(salve), "No Healing salve left.");
}

#[test]
fn there_is_time_for_a_salve_before_the_survival_save_and_for_nothing_else() {
    let mut hero = UT.ready_made();
    hero.take(hit(UT, 45));
    hero.take(Action::EndBattle);
    assert!(hero.refusal(using(&hero, "Second wind")).starts_with("First settle"));
    hero.take(using_on_me(&hero, "Healing salve"));
    hero.take(faces(&[3, 4]));
    assert_eq!((hero.ut().stamina, hero.prompt_title().as_str()), (9, "Survival save"));
}

#[test]
fn the_wounded_are_asked_once_and_pay_their_ticks_after_the_effect() {
    let mut hero = DC.ready_made();
    hero.take(hit(DC, 14));
    let begin =
        |name| if name == "Thorn lash" { using(&hero, name) } else { using_on_me(&hero, name) };
    let after = |name, answers: &[Action]| {
        let (hero, _) = hero.apply(&[&[begin(name)], answers].concat()).unwrap();
        assert_eq!(hero.prompt(), None);
        (hero.clock().map(|(ticks, _)| ticks), hero.dc().wp)
    };
    let (action, free) = (choose(dc::Intent::MyAction), choose(dc::Intent::NoAction));
    assert_eq!(after("Thorn lash", &[action.clone(), faces(&[2]), faces(&[1, 1])]), (Some(3), 7));
    assert_eq!(after("Thorn lash", &[free, faces(&[2]), faces(&[1, 1])]), (Some(6), 7));
    assert_eq!(after("Thorn lash", &[action.clone(), faces(&[19])]), (Some(3), 7));
    assert_eq!(after("Healing salve", &[action.clone(), CANCEL]), (Some(6), 10));
    assert_eq!(after("Healing salve", &[action, faces(&[2])]), (None, 10));
}

#[test]
fn in_an_encounter_the_effect_reaches_its_target_and_one_undo_takes_it_back() {
    let (mut caster, _) = sorcerer(&[("Skill roll", "None")]);
    caster.take(Action::StartTurn);
    let with = caster.powers()[0].usable().unwrap();
    let mut tab = Tab::new();
    let (encounter, [user, target]) = tab.party([caster, UT.ready_made()]);
    tab.run(&encounter, encounter::Action::SeatName("Cy".into()));
    let aimed = |seat| aimed(1, with, &[seat], &[]);
    tab.run(&encounter, aimed(2));
    tab.run(&encounter, for_seats(&[1], faces(&[3, 4])));
    assert_eq!(tab.health(&target), 33, "9 Heat, less Resist 1 for each of two dice");
    assert!(tab.log(&user).last().unwrap().ends_with("On Brannoc: 9 Heat, 2 dice"));

    tab.undo(&encounter);
    assert_eq!((tab.health(&target), counter_value(&tab.character(&user), "Æther")), (40, 1));
    tab.run(&encounter, aimed(3));
    tab.run(&encounter, for_seats(&[1], faces(&[3, 4])));
    let aloud = tab.doc(&encounter).record.history.log.last().unwrap().aloud.clone();
    assert_eq!(aloud.unwrap(), "Cy: 9 Heat, 2 dice", "for a player on their own phone");
}

#[test]
fn an_effect_with_no_dice_reaches_its_target_at_once() {
    let fields = [
        ("Paid from", "Stamina"),
        ("Skill roll", "None"),
        ("Effect", "A condition"),
        ("Condition", "Prone"),
    ];
    let (caster, _) = sorcerer(&fields);
    let with = caster.powers()[0].usable().unwrap();
    let mut tab = Tab::new();
    let (encounter, [user, target]) = tab.party([caster, UT.ready_made()]);
    tab.run(&encounter, aimed(1, with, &[2], &[]));
    assert_eq!(
        (tab.health(&user), tab.character(&target).condition_labels()),
        (39, vec!["Prone".into()])
    );
}

#[test]
fn a_tally_empties_at_the_time_that_it_names_and_not_before() {
    let mut hero = UT.blank();
    let tally = hero.add(Section::Counters, "New counter");
    set_fields(
        &mut hero,
        Section::Counters,
        tally,
        &[("Name", "Strain"), ("Value", "3"), ("Empties", "At any rest")],
    );
    hero.take(Action::StartTurn);
    hero.take(Action::EndBattle);
    assert_eq!(counter_value(&hero, "Strain"), 3);
    hero.take(ut::Action::Rest(ut::Rest::Long(0)));
    assert_eq!(counter_value(&hero, "Strain"), 0);
}

#[test]
fn a_switch_that_takes_fields_away_says_what_they_held() {
    let hero = UT.ready_made();
    let wind = id_of(&hero, Section::Features, "Second wind");
    for (label, value) in [("Can be used from Play", "off"), ("Effect", "None")] {
        let (_, events) =
            hero.apply(&[set_by_label(&hero, Section::Features, wind, label, value)]).unwrap();
        let summary_line = math(&events);
        assert!(
            summary_line.starts_with("Cleared, until this is undone:")
                && summary_line.contains("1d"),
            "{summary_line}"
        );
    }
}

#[test]
fn an_abilitys_summary_says_when_its_uses_come_back() {
    let (hero, _) = sorcerer(&[("Uses", "2"), ("Uses come back", "At any rest")]);
    let summary = hero.page(Section::Features).rows.pop().unwrap().summary.unwrap();
    assert!(summary.contains("back at any rest"), "{summary}");
}
