//! U23 and D21: making a character.

use mettle::form::{Control, Edit, Section};
use mettle::games::{Action, Character, Upkeep, death_clock as dc, unbound_tales as ut};
use mettle::history::Command;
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
fn a_figure_that_the_wiki_lacks_is_provisional_and_can_be_changed() {
    let (mut hero, class) = (UT.start_creation(), ut::OwnSection::Class.into());
    let marked = |stage| -> Vec<_> {
        let picks = hero.guide(stage).picks.into_iter();
        picks.filter(|pick| pick.provisional.is_some()).map(|pick| pick.label).collect()
    };
    assert_eq!(marked(Stage::Ancestry), ["Aruna", "Cambion", "Elf", "Gnome", "Human"]);
    assert_eq!(marked(Stage::Class), ["Guardian", "Mage", "Warrior"]);

    pick(&mut hero, Stage::Class, "Warrior");
    assert_eq!((hero.ut().max_stamina, hero.figure("Body defence").value.as_str()), (50, "11"));
    hero.retype(class, "Class's stamina", "30");
    hero.take(train_second(&hero, "Charisma"));
    pick(&mut hero, Stage::Class, "Warrior");
    assert_eq!((hero.ut().max_stamina, hero.figure("Body defence").value.as_str()), (45, "10"));
}

#[test]
fn no_stage_or_its_rule_calls_anything_unknown() {
    for hero in [being_made_as("Mage"), DC.start_creation()] {
        for stage in hero.stages() {
            let guide = hero.guide(stage);
            let words = format!("{guide:?} {:?}", guide.rule.passage());
            assert!(!words.contains("unknown"), "{words}");
        }
    }
}

fn being_made_as(class: &str) -> Character {
    let mut hero = UT.start_creation();
    pick(&mut hero, Stage::Class, class);
    hero
}

fn second_defences(hero: &Character) -> Vec<String> {
    let field = hero.field(ut::OwnSection::Class.into(), "Second trained defence");
    let Control::Choice { options, .. } = field.control else { panic!("not a choice") };
    options.to_vec()
}

fn train_second(hero: &Character, defence: &str) -> Action {
    let index = second_defences(hero).iter().position(|option| option == defence).unwrap();
    set(ut::OwnSection::Class.into(), ut::Field::SecondTrained, index)
}

fn unspent(hero: &Character) -> Vec<String> {
    hero.loose_ends().into_iter().map(|end| end.what).collect()
}

#[test]
fn death_clock_mentions_the_skills_that_are_left_to_set() {
    assert_eq!(unspent(&DC.blank()), ["4 skills to set"]);
    assert_eq!(unspent(&DC.ready_made()), [""; 0]);
}

#[test]
fn a_sorcerer_is_asked_for_a_second_defence_that_is_not_foresight() {
    let mut hero = being_made_as("Sorcerer");
    assert_eq!(hero.guide(Stage::Class).caution.unwrap(), "Choose a second trained defence.");
    assert_eq!(
        second_defences(&hero),
        ["Not chosen", "Agility", "Body", "Charisma", "Dexterity", "Education"]
    );
    hero.take(train_second(&hero, "Body"));
    assert_eq!(hero.guide(Stage::Class).caution, None);
}

#[test]
fn an_older_sorcerer_who_chose_foresight_twice_opens_and_is_asked_again() {
    let mut json = serde_json::to_value(being_made_as("Sorcerer")).unwrap();
    json["UnboundTales"]["choices"]["trained"][1] = "Foresight".into();
    json["UnboundTales"]["profile"]["counters"] = serde_json::json!([]);
    let mut hero: Character = serde_json::from_value(json).unwrap();
    hero.validate().unwrap();
    assert_eq!(unspent(&hero)[0], "1 trained defence");
    hero.take(Upkeep::FinishCreation);
    assert_eq!(counter_value(&hero, "Æther"), 1);
}

#[test]
fn what_is_unspent_is_listed_until_it_is_spent() {
    let mut hero = being_made_as("Sorcerer");
    assert_eq!(unspent(&hero), ["1 trained defence", "6 attribute points", "5 skill ranks"]);
    hero.take(train_second(&hero, "Body"));
    hero.take(set(Section::Attributes, ut::Attribute::Body, "5"));
    hero.retype(Section::Skills, "Ranks", "6");
    assert_eq!(unspent(&hero), ["1 attribute point"]);
}

#[test]
fn the_open_stage_is_saved_and_is_no_step() {
    let mut tab = Tab::new();
    let id = tab.create(UT.start_creation());
    tab.act(&id, rename("Odo"));
    let history = tab.doc(&id).record.history.clone();
    tab.send(&id, Command::OpenStage(Stage::Skills)).unwrap();
    assert_eq!(tab.doc(&id).record.history, history);
    assert_eq!(tab.reopen().character(&id).stage_to_show(None), Some(Stage::Skills));

    tab.send(&id, Command::Undo).unwrap();
    let hero = tab.character(&id);
    assert_eq!((hero.name(), hero.stage_to_show(None)), ("Unnamed", Some(Stage::Skills)));
    assert_eq!(
        hero.stage_to_show(Some(Stage::Spells)),
        Some(Stage::Gear),
        "only a caster has Spells"
    );
}

#[test]
fn whoever_has_spellcasting_has_a_spells_stage() {
    let has_spells = |hero: &Character| hero.stages().contains(&Stage::Spells);
    let mut bard = being_made_as("Bard");
    assert!(!has_spells(&bard));
    let skill = bard.add(Section::Skills, "New skill");
    set_fields(&mut bard, Section::Skills, skill, &[("Name", "spellcasting")]);
    for caster in [bard, being_made_as("Mage"), being_made_as("Sorcerer"), DC.start_creation()] {
        assert!(has_spells(&caster));
    }
}

#[test]
fn a_new_caster_can_cast_each_example_and_a_spell_of_their_own() {
    for caster in [being_made_as("Mage"), being_made_as("Sorcerer"), DC.start_creation()] {
        let examples = caster.example_spells();
        assert!(examples.len() >= 4);
        let own = Action::Edit(Edit::Add(Section::Features, caster.blank_spell().unwrap()));
        let examples = (0..examples.len()).map(|index| Upkeep::AddExampleSpell(index).into());
        for add in examples.chain([own]) {
            let mut hero = caster.clone();
            hero.take(add);
            hero.take(Upkeep::FinishCreation);
            hero.validate().unwrap();
            hero.take(hero.ability());
            assert!(hero.has_roll_due(), "{:?}", hero.profile().abilities);
        }
    }
}

#[test]
fn examples_follow_a_change_of_class_and_an_edited_spell_keeps_what_it_needs() {
    let spells = |hero: &Character| -> Vec<_> {
        hero.page(Section::Features).rows.into_iter().map(|row| (row.title, row.summary)).collect()
    };
    let [mut hero, mut mage] = ["Sorcerer", "Mage"].map(being_made_as);
    for caster in [&mut hero, &mut mage] {
        caster.take(Upkeep::AddExampleSpell(1));
    }
    let mut edited = hero.clone();
    assert_ne!(spells(&hero), spells(&mage));
    pick(&mut hero, Stage::Class, "Mage");
    assert_eq!((spells(&hero), hero.profile().counters.len()), (spells(&mage), 0));
    let bard = hero.guide(Stage::Class).picks.remove(0).edit;
    let line = said(&hero.take(Action::Edit(bard)));
    assert_eq!(line, "Class: Mage → Bard. The example spells went with Spellcasting");
    assert_eq!(hero, being_made_as("Bard"));

    edited.retype(Section::Features, "Name", "My frost");
    let before = spells(&edited);
    pick(&mut edited, Stage::Class, "Bard");
    assert_eq!(spells(&edited), before);
    edited.validate().unwrap();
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
        dealt(&[using(&hero, "Bolt"), faces(&[9, 9]), faces(&[2, 2, 2, 3])])
            .contains("3 Heat + 2 Cold, 3 dice + 1 die")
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
