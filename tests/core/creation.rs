//! U23 and D21: making a character.

use mettle::form::{Edit, Section};
use mettle::games::{Action, Character, Upkeep, death_clock as dc, unbound_tales as ut};
use mettle::rules::rolls::{Answer, Source};
use mettle::rules::sheet::Stage;

use crate::support::*;

fn sums(hero: &Character, stage: Stage) -> Vec<String> {
    let sums = hero.guide(stage).sums.into_iter();
    sums.map(|sum| format!("{} {}: {}", sum.value, sum.unit, sum.working)).collect()
}

#[test]
fn each_sum_is_shown_and_follows_the_choices() {
    let mut hero = UT.start_creation();
    pick(&mut hero, Stage::Ancestry, "Dwarf");
    pick(&mut hero, Stage::Class, "Ranger");
    hero.take(set(Section::Attributes, ut::Attribute::Body, "1"));
    hero.take(set(Section::Attributes, ut::Attribute::Agility, "4"));
    assert_eq!(
        sums(&hero, Stage::Attributes),
        [
            "1 to spend: 4 Agility + 1 Body = 5",
            "45 stamina: 15 Dwarf + 25 Ranger + 5 × Body 1",
            "5 Recoveries: 4 Ranger + Body 1",
        ]
    );
    assert_eq!(hero.guide(Stage::Attributes).caution.unwrap(), "Outside −1 to +3: Agility.");

    hero.take(Upkeep::FinishCreation);
    hero.take(set(Section::Attributes, ut::Attribute::Body, "3"));
    assert_eq!(hero.ut().max_stamina, 45, "it is stored from then on");
}

#[test]
fn skipping_every_stage_gives_the_typical_sheet_and_the_purse() {
    let mut hero = UT.start_creation();
    hero.take(Upkeep::FinishCreation);
    let sheet = hero.ut();
    assert_eq!(
        (sheet.max_stamina, sheet.max_recoveries, sheet.profile.purse[0].amount),
        (40, 5, 100)
    );
    assert_eq!(hero.refusal(Upkeep::FinishCreation), "The character is made already.");
}

#[test]
fn changing_one_s_mind_leaves_nothing_of_the_first_choice() {
    for (ancestry, class) in [("Gnome", "Sorcerer"), ("Wyrmkind", "Mage"), ("Dwarf", "Guardian")] {
        let mut hero = UT.start_creation();
        for (ancestry, class) in [(ancestry, class), ("Human", "Bard")] {
            pick(&mut hero, Stage::Ancestry, ancestry);
            pick(&mut hero, Stage::Class, class);
        }
        hero.take(Upkeep::FinishCreation);
        assert_eq!(hero, created_as("Human", "Bard"));
    }
}

#[test]
fn an_ancestry_and_a_class_bring_what_the_wiki_gives_them() {
    let gnome = created_as("Gnome", "Duelist");
    let values = ["Stealth", "Agility defence", "Foresight defence", "Body defence", "Speed"];
    assert_eq!(values.map(|name| gnome.figure(name).value), ["+2", "12", "11", "10", "4"]);
    assert_eq!(gnome.page(Section::Features).rows[0].title, "Small");
    assert_eq!(counter_value(&gnome, "Panache"), 0);

    let wyrmkind = created_as("Wyrmkind", "Guardian");
    assert_eq!(wyrmkind.figure("Claws").note.unwrap(), "2d6 Slashing");
    assert_eq!(wyrmkind.max_of(&wyrmkind.profile().counters[0]), Some(2));
}

#[test]
fn an_unknown_figure_is_said_to_be_so_and_asked_for() {
    let (mut hero, class) = (UT.start_creation(), ut::OwnSection::Class.into());
    let is_unknown = |hero: &Character| hero.field(class, "Class's stamina").hint.is_some();
    pick(&mut hero, Stage::Class, "Bard");
    assert!(!is_unknown(&hero));
    pick(&mut hero, Stage::Class, "Warrior");
    assert!(is_unknown(&hero));
    hero.retype(class, "Class's stamina", "35");
    hero.take(set(class, ut::Field::SecondTrained, 2));
    pick(&mut hero, Stage::Class, "Warrior");
    assert_eq!((hero.ut().max_stamina, hero.figure("Body defence").value.as_str()), (50, "11"));
}

#[test]
fn removing_a_purchase_refunds_it_only_during_creation() {
    let mut hero = UT.start_creation();
    hero.take(Upkeep::Acquire { section: Section::Armour, preset: 6, price: Some(60), count: 1 });
    assert_eq!(sums(&hero, Stage::Gear)[0], "40 sp left: 100 − 60 on gear");
    let removal = Action::Edit(Edit::Remove(Section::Armour, hero.entry(Section::Armour, 0)));
    let left = |actions: &[Action]| hero.apply(actions).unwrap().0.profile().purse[0].amount;
    assert_eq!(left(std::slice::from_ref(&removal)), 100);
    assert_eq!(left(&[Upkeep::FinishCreation.into(), removal]), 40);
}

#[test]
fn typing_a_listed_ancestry_brings_its_health_rule() {
    let mut hero = UT.ready_made();
    for (typed, rules) in
        [("Hill dwarf", (true, false)), ("gnome", (false, true)), ("Elf", (false, false))]
    {
        hero.retype(Section::Identity, "Ancestry", typed);
        assert_eq!((hero.ut().dwarf, hero.ut().gnome), rules, "{typed}");
    }
}

#[test]
fn death_clock_rolls_4d6_keeping_three_and_shows_the_hp_and_clock() {
    let mut hero = DC.start_creation();
    let mut thrown = vec![2; hero.guide(Stage::Attributes).dice.len()];
    thrown[4..8].copy_from_slice(&[6, 1, 5, 5]);
    let roll = Upkeep::RollAttributes(Answer::Faces(thrown, Source::App));
    assert!(said(&hero.take(roll.clone())).starts_with("STR 6. CON 16. AGL 6"));
    assert_eq!(
        sums(&hero, Stage::Attributes)[..2],
        ["16 HP: CON 16, which is SP too", "7 ticks: Base Talent of CON 16"]
    );
    hero.take(set(Section::Attributes, dc::Attribute::Wil, "15"));
    hero.take(Upkeep::FinishCreation);
    assert_eq!((hero.dc().hp(), hero.dc().wp, counter_value(&hero, "Experience")), (16, 15, 0));
    assert_eq!(hero.refusal(roll), "The character is made already.");
}

#[test]
fn the_purse_follows_a_quantity_that_is_changed_during_creation() {
    let mut hero = UT.start_creation();
    let preset = hero
        .presets(Section::Items)
        .iter()
        .position(|row| row.title.starts_with("Rations"))
        .unwrap();
    hero.take(Upkeep::Acquire { section: Section::Items, preset, price: Some(4), count: 3 });
    let rations = hero.entry(Section::Items, 0);
    let left = |hero: &Character| hero.profile().purse[0].amount;
    assert_eq!(left(&hero), 88);
    for (field, typed, expected) in [
        ("Quantity", "1", 96),
        ("Quantity", "+4", 80),
        ("Left at camp", "2", 80),
        ("Quantity", "0", 92),
    ] {
        set_fields(&mut hero, Section::Items, rations, &[(field, typed)]);
        assert_eq!(left(&hero), expected, "{field} {typed}");
    }
    let too_many = set_by_label(&hero, Section::Items, rations, "Quantity", "24");
    assert_eq!(hero.refusal(too_many), "Only 92 sp left.");
    hero.take(Action::Edit(Edit::Remove(Section::Items, rations)));
    assert_eq!(left(&hero), 100);
}

#[test]
fn a_rank_that_was_taken_outlasts_a_change_of_class() {
    let skills = |hero: &Character| hero.page(Section::Skills).rows;
    let mut hero = UT.start_creation();
    let usual: Vec<_> = skills(&hero).into_iter().map(|row| row.title).collect();
    pick(&mut hero, Stage::Class, "Mage");
    let own = skills(&hero).into_iter().find(|row| !usual.contains(&row.title)).unwrap();
    set_fields(&mut hero, Section::Skills, own.id, &[("Ranks", "1")]);
    pick(&mut hero, Stage::Class, "Ranger");
    let kept = hero.ut().skills.iter().find(|skill| *skill.name == own.title);
    assert_eq!(kept.map(|skill| skill.ranks), Some(1));
}

#[test]
fn a_gnome_deals_one_less_with_every_die_of_damage_and_heals_in_full() {
    let mut hero = UT.ready_made();
    let spell = hero.add(Section::Features, "New feature");
    let fields = [
        ("Name", "Bolt"),
        ("Can be used from Play", "on"),
        ("Effect", "Damage"),
        ("Damage", "3d6 heat + 1d4 cold"),
    ];
    set_fields(&mut hero, Section::Features, spell, &fields);
    hero.retype(Section::Identity, "Ancestry", "Gnome");
    assert_eq!(hero.figure("Warhammer").note.unwrap(), "2d8+3-2 Blunt");

    let dealt = |actions: &[Action]| said(&hero.apply(actions).unwrap().1);
    let miss = ut::Action::Missed(hero.entry(Section::Attacks, 0).into()).into();
    assert!(dealt(&[hero.attack(), faces(&[9, 9]), faces(&[5, 4])]).ends_with("10 Blunt, 2 dice"));
    assert!(dealt(&[miss, faces(&[2])]).ends_with("4 Blunt, 1 die, non-lethal"));
    assert!(
        dealt(&[using(&hero, "Bolt"), faces(&[2, 2, 2, 3])])
            .ends_with("3 Heat + 2 Cold, 3 dice + 1 die")
    );
    let salve =
        |hero: &Character| hero.powers().into_iter().find(|one| one.name == "Healing salve");
    assert_eq!(salve(&hero), salve(&UT.ready_made()));
}

#[test]
fn every_dwarf_starts_at_speed_five() {
    let mut from_paper = UT.blank();
    from_paper.retype(Section::Start, "Ancestry", "Dwarf");
    for dwarf in [UT.ready_made(), created_as("Dwarf", "Ranger"), from_paper] {
        assert_eq!(dwarf.ut().speed, 5);
    }
}
