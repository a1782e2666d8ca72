//! C1: rolls and maxima that name the sheet's numbers.

use mettle::form::{Edit, Section};
use mettle::games::{Action, Character, unbound_tales as ut};

use crate::support::*;

/// Brannoc, whose javelin deals this. He has Body 3, Foresight 2, Charisma −1 and level 2.
fn throwing(text: &str) -> Result<Character, String> {
    let hero = UT.ready_made();
    let edit =
        set_by_label(&hero, Section::Attacks, hero.entry(Section::Attacks, 1), "Damage", text);
    hero.apply(&[edit]).map(|(hero, _)| hero).map_err(|refusal| refusal.to_string())
}

fn written(hero: &Character) -> String {
    hero.page(Section::Attacks).rows[1].summary.clone().unwrap()
}

#[test]
fn names_are_read_as_people_type_them() {
    for (typed, reads, rolls) in [
        ("2d8 + Foresight heat", "2d8 + Foresight Heat", "2d8+2 Heat"),
        ("2D8+FORESIGHT fire", "2d8 + Foresight Heat", "2d8+2 Heat"),
        ("2d8 heat + foresight", "2d8 + Foresight Heat", "2d8+2 Heat"),
        ("Foresight + 2d8 heat", "2d8 + Foresight Heat", "2d8+2 Heat"),
        ("2d8 plus Foresight heat damage.", "2d8 + Foresight Heat", "2d8+2 Heat"),
        ("2d8 + Foresight", "2d8 + Foresight Impaling", "2d8+2 Impaling"),
        ("d6 – Charisma cold", "1d6 − Charisma Cold", "1d6+1 Cold"),
        ("d6 +- body cold", "1d6 − Body Cold", "1d6-3 Cold"),
        ("3d6 + Blunt Weapons + 1 blunt", "3d6+1 + Blunt Weapons Blunt", "3d6+1+6 Blunt"),
        ("1d4 + 2x level acid", "1d4 + 2 × Level Acid", "1d4+4 Acid"),
        ("1d4 acid + Level cold", "1d4 Acid + Level Cold", "1d4 Acid + 2 Cold"),
        (
            "d4 acid + d6 + Body + Level cold",
            "1d4 Acid + 1d6 + Body + Level Cold",
            "1d4 Acid + 1d6+3+2 Cold",
        ),
        ("Body heat", "Body Heat", "3 Heat"),
    ] {
        let hero = throwing(typed).expect(typed);
        assert_eq!(written(&hero), reads, "{typed}");
        assert_eq!(hero.figure("Javelin").note.unwrap(), rolls, "{typed}");
        assert_eq!(throwing(reads), Ok(hero), "{reads} does not read back");
    }
}

#[test]
fn a_name_that_is_not_on_the_sheet_is_named() {
    let unknown = "“Forsight” is not an attribute or a skill on this sheet.";
    assert_eq!(throwing("2d8 + Forsight heat").unwrap_err(), unknown);
    assert!(throwing("2d8 + Body / 2").unwrap_err().starts_with("At character 12, “/”"));
}

#[test]
fn a_formula_follows_the_sheet_and_shows_its_terms() {
    let mut hero = throwing("2d6 + Foresight + Medicine heat").unwrap();
    hero.take(set(Section::Attributes, ut::Attribute::Foresight, "4"));
    let medicine = id_of(&hero, Section::Skills, "Medicine");
    set_fields(&mut hero, Section::Skills, medicine, &[("Name", "Leechcraft")]);
    assert_eq!(written(&hero), "2d6 + Foresight + Leechcraft Heat");

    hero.take(Action::Begin(hero.figure("Javelin").subject().unwrap()));
    hero.take(faces(&[5, 5]));
    assert_eq!(hero.prompt().unwrap().ledgers[0].to_string(), "4 Foresight + 5 Leechcraft = 9");
    let dealt = hero.take(faces(&[1, 2]));
    assert_eq!(said(&dealt), "12 Heat, 2 dice");
    assert!(math(&dealt).ends_with("2d6+4+5 Heat (4 Foresight + 5 Leechcraft = 9)"));

    let removal = Action::Edit(Edit::Remove(Section::Skills, medicine));
    assert_eq!(hero.refusal(removal), "Javelin needs it. Change or remove that first.");
}

#[test]
fn a_maximum_takes_names_and_no_dice() {
    let mut hero = UT.ready_made();
    let grit = id_of(&hero, Section::Counters, "Grit");
    let max = |hero: &Character| hero.max_of(&hero.profile().counters[0]);
    for (typed, expected) in [("2*level", 4), ("+1", 5), ("Body - 1", 2), ("Charisma", 0), ("7", 7)]
    {
        set_fields(&mut hero, Section::Counters, grit, &[("Maximum", typed)]);
        assert_eq!(max(&hero), Some(expected), "{typed}");
    }
    let refused =
        |text| hero.refusal(set_by_label(&hero, Section::Counters, grit, "Maximum", text));
    assert_eq!(refused("1d6"), "This is a number or a sum, with no dice.");
    assert_eq!(refused("2 levels"), "“Levels” is not an attribute or a skill on this sheet.");
    assert_eq!(refused("3-4"), "It cannot be under 0.");
}

#[test]
fn death_clock_names_its_own_numbers_and_has_no_level() {
    let hero = DC.ready_made();
    let read = |text| hero.read_roll(text, &hero.damage_types()).map(|roll| roll.to_string());
    assert_eq!(read("1d6 + wil - Spot Hidden fire").unwrap(), "1d6+10-10 Fire");
    assert!(read("1d6 + Level").is_err());
}

#[test]
fn a_formula_keeps_its_own_of_two_skills_of_one_name_and_a_new_one_is_queried() {
    let mut hero = throwing("2d6 + Medicine heat").unwrap();
    let bonus = hero.figure("Medicine").value;
    let other = hero.entry(Section::Skills, 0);
    set_fields(&mut hero, Section::Skills, other, &[("Name", "Medicine"), ("Ranks", "0")]);
    let [hammer, javelin] = [0, 1].map(|index| hero.entry(Section::Attacks, index));
    set_fields(&mut hero, Section::Attacks, javelin, &[("Damage", "3d6 + Medicine heat")]);
    assert_eq!(hero.figure("Javelin").note.unwrap(), format!("3d6{bonus} Heat"));
    assert_eq!(
        hero.refusal(set_by_label(&hero, Section::Attacks, hammer, "Damage", "d6 + medicine")),
        "Two things on this sheet are called “Medicine”. Rename one, to say which is meant."
    );
}

#[test]
fn an_apostrophe_in_a_name_may_be_curly_straight_or_left_out() {
    let spellings = ["Thieves' Tools", "Thieves’ Tools", "Thieves Tools"];
    for (name, typed) in spellings[..2].iter().flat_map(|name| spellings.map(|typed| (name, typed)))
    {
        let mut hero = UT.ready_made();
        let (skill, javelin) =
            (id_of(&hero, Section::Skills, "Medicine"), hero.entry(Section::Attacks, 1));
        set_fields(&mut hero, Section::Skills, skill, &[("Name", name)]);
        set_fields(
            &mut hero,
            Section::Attacks,
            javelin,
            &[("Damage", &format!("d6 + {typed} cold"))],
        );
        assert_eq!(written(&hero), format!("1d6 + {name} Cold"));
    }
}
