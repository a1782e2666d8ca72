//! Typed input, visits to a field, and limits.

use mettle::dice::{MAX_TOTAL, parse_integer};
use mettle::form::{CommonField, Edit, Section};
use mettle::games::{Action, death_clock as dc, unbound_tales as ut};
use mettle::history::{Command, MAX_STEPS};
use mettle::id::DocumentId;
use mettle::rules::abilities::Subject;

use crate::support::*;

/// One keystroke in the maximum stamina, and whether it was accepted.
fn type_max(tab: &mut Tab, id: &DocumentId, edit_group: u32, text: &str) -> bool {
    let command = Command::Character(vec![set(Section::Health, ut::Field::MaxStamina, text)]);
    tab.library.perform(id, &command, Some(edit_group), &stamp()).is_ok()
}

#[test]
fn an_amount_is_a_whole_number_in_range() {
    let refusals =
        ["", "2.5", "1e3", "-4", "99999999999"].map(|text| typed_parts(text, &[]).unwrap_err());
    assert_eq!(
        refusals,
        [
            "Enter a number.",
            "At character 2, “.”: only whole numbers are understood.",
            "At character 3, “3”: use whole numbers, with + or - between them.",
            "It cannot be under 0.",
            "It cannot be over 9999."
        ]
    );
    for text in [" 12 ", "+12", "１２", "012"] {
        assert_eq!(parse_integer(text, 0, 99), Ok(12));
    }
    assert_eq!(parse_integer("−3", -9, 9), Ok(-3));
}

#[test]
fn the_core_refuses_a_negative_amount_whatever_the_app_let_through() {
    for game in [UT, DC] {
        for action in [hit(game, -4), heal(game, -4)] {
            assert_eq!(game.blank().refusal(action), "An amount cannot be under 0.");
        }
    }
}

#[test]
fn typing_in_one_field_is_one_step_and_only_the_finished_number_caps() {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    assert!(!type_max(&mut tab, &id, 1, ""));
    assert!(type_max(&mut tab, &id, 1, "4"));
    assert_eq!(tab.reopen().health(&id), 4);
    assert!(type_max(&mut tab, &id, 1, "45"));
    assert_eq!(tab.reopen().character(&id).figure("Stamina").value, "40 / 45");
    assert_eq!(
        (tab.doc(&id).record.history.undo.len(), tab.doc(&id).record.history.log.len()),
        (1, 1)
    );
}

#[test]
fn invalid_text_puts_back_the_state_before_the_field_was_entered() {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    let before = tab.doc(&id).clone();
    assert!(type_max(&mut tab, &id, 1, "4"));
    assert!(!type_max(&mut tab, &id, 1, "4x"));
    assert_eq!(*tab.reopen().doc(&id), before);
}

#[test]
fn entering_a_field_again_starts_a_second_step() {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    type_max(&mut tab, &id, 1, "20");
    type_max(&mut tab, &id, 2, "45");
    assert_eq!((tab.health(&id), tab.doc(&id).record.history.undo.len()), (20, 2));
}

#[test]
fn a_visit_never_types_over_what_another_tab_did_meanwhile() {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    type_max(&mut tab, &id, 1, "50");
    tab.reopen().act(&id, hit(UT, 5));
    type_max(&mut tab, &id, 1, "55");
    assert_eq!(tab.character(&id).figure("Stamina").value, "35 / 55");
}

#[test]
fn an_edit_shows_the_other_figures_before_and_after() {
    let events = DC.blank().take(set(Section::Attributes, dc::Attribute::Con, "16"));
    assert_eq!(said(&events), "CON: 10 → 16");
    assert!(math(&events).contains("Clock size 5 ticks → 7 ticks"));
}

#[test]
fn an_edit_to_a_removed_entry_never_lands_on_its_neighbour() {
    let mut hero = DC.ready_made();
    let item = hero.entry(Section::Items, 0);
    hero.take(Action::Edit(Edit::Remove(Section::Items, item)));
    let edit = set_in(Section::Items, item, CommonField::Quantity, "9");
    assert_eq!(hero.refusal(edit), "That is no longer on the sheet.");
}

#[test]
fn a_skill_that_an_attack_uses_cannot_be_removed() {
    let hero = DC.ready_made();
    let refusal =
        hero.refusal(Action::Edit(Edit::Remove(Section::Skills, hero.entry(Section::Skills, 0))));
    assert_eq!(refusal, "The attack Longsword needs its skill.");
}

#[test]
fn names_hold_200_characters_and_notes_20000() {
    for (section, field, limit) in
        [(Section::Identity, CommonField::Name, 200), (Section::Notes, CommonField::Notes, 20_000)]
    {
        let mut hero = UT.blank();
        hero.take(set(section, field, &"🐉".repeat(limit)));
        let refusal = hero.refusal(set(section, field, &"a".repeat(limit + 1)));
        assert_eq!(refusal, format!("It holds {limit} characters at most."));
    }
}

#[test]
fn a_list_holds_500_entries() {
    let bleeding = DC.blank().catalogue().swap_remove(7).1.gain();
    let (hero, _) = DC.blank().apply(&vec![bleeding.clone(); 500]).unwrap();
    assert_eq!(hero.refusal(bleeding), "A list holds 500 entries at most.");
    assert_eq!(hero.apply(&[Action::StartTurn]).unwrap().0.validate(), Ok(()));
}

#[test]
fn favour_adds_20_dice_at_most() {
    let mut hero = UT.blank();
    hero.gain("Poisoned");
    hero.take(faces(&[2]));
    hero.take(Action::Begin(Subject::Attribute(ut::Attribute::Body.into())));
    assert_eq!(hero.refusal(set(Section::Roll, ut::Field::Favour, "21")), "It cannot be over 20.");
    hero.take(set(Section::Roll, ut::Field::Favour, "-20"));
    assert_eq!(hero.prompt().unwrap().request.dice().len(), 22);
}

#[test]
fn stored_totals_saturate() {
    let (hero, _) = UT.blank().apply(&vec![hit(UT, MAX_TOTAL); 3]).unwrap();
    assert_eq!((hero.ut().hit_points, hero.validate()), (MAX_TOTAL, Ok(())));
}

#[test]
fn history_keeps_every_line_and_the_latest_steps() {
    let mut tab = Tab::new();
    let id = tab.create(DC.quick_foe());
    (1..=205).for_each(|n| tab.act(&id, rename(&n.to_string())));
    let history = &tab.doc(&id).record.history;
    assert_eq!((history.log.len(), history.undo.len()), (205, MAX_STEPS));
    assert_eq!(
        [&history.log[0].text, &history.undo[0].label],
        ["Name: Foe → 1", "Name: 175 → 176"]
    );
}

#[test]
fn a_quick_foe_takes_its_defences_as_one_line_each() {
    let mut hound = DC.quick_foe();
    hound.take(set(Section::Foe, dc::Field::ImmuneTo, " fire,POISON and cold "));
    hound.take(set(Section::Foe, CommonField::VulnerableTo, "piercing"));
    hound.take(set(Section::Foe, dc::Field::ImmuneTo, "fire"));
    assert_eq!(hound.glance().defences.unwrap(), "×2 Piercing · immune to Fire");

    let mut golem = UT.quick_foe();
    golem.take(set(Section::Foe, CommonField::ResistantTo, "heat 2 cold 1"));
    golem.take(set(Section::Foe, CommonField::VulnerableTo, "Thunder 3"));
    assert_eq!(golem.glance().defences.unwrap(), "Resist: Heat 2, Cold 1 · Vulnerable: Thunder 3");
    assert!(
        golem
            .refusal(set(Section::Foe, CommonField::ResistantTo, "Heat, Cold 1"))
            .contains("amount per die")
    );
}

#[test]
fn an_edit_logs_the_total_that_shares_its_field_s_name() {
    for (game, label) in [(UT, "Load"), (DC, "Encumbrance")] {
        let mut hero = game.ready_made();
        let item = hero.entry(Section::Items, 0);
        set_fields(&mut hero, Section::Items, item, &[("Left at camp", "0")]);
        let before = hero.figure(label).value;
        let logged = math(&hero.retype(Section::Items, label, "9"));
        assert!(
            logged.contains(&format!("{label} {before} → {}", hero.figure(label).value)),
            "{logged}"
        );
    }
    let mut hero = DC.blank();
    let id = hero.gain("Blinded");
    let halved = hero.take(set_in(Section::Conditions, id, dc::Field::Movement, 1));
    assert!(math(&halved).contains("Movement 10 → 5"));
}

#[test]
fn an_item_an_attack_or_an_ability_moves_in_one_step_that_changes_nothing_else() {
    for section in [Section::Items, Section::Attacks, Section::Features] {
        for hero in [UT.ready_made(), DC.ready_made()] {
            let mut tab = Tab::new();
            let id = tab.create(hero.clone());
            let mut rows = hero.page(section).rows;
            let (first, last) = (rows[0].clone(), rows[rows.len() - 1].clone());
            tab.act(&id, Action::Edit(Edit::Move(section, last.id, first.id)));
            rows.rotate_right(1);
            assert_eq!(tab.character(&id).page(section).rows, rows);
            let line = tab.doc(&id).record.history.log.last().unwrap().clone();
            assert_eq!(line.text, format!("Moved {} above {}", last.title, first.title));
            assert_eq!(line.math, None);
            tab.send(&id, mettle::history::Command::Undo).unwrap();
            assert_eq!(tab.character(&id), hero);
        }
    }
}

#[test]
fn a_move_to_the_place_of_an_entry_that_has_gone_is_refused() {
    let mut hero = UT.ready_made();
    let [first, second] = [0, 1].map(|index| hero.entry(Section::Items, index));
    hero.take(Action::Edit(Edit::Remove(Section::Items, second)));
    let refusal = hero.refusal(Action::Edit(Edit::Move(Section::Items, first, second)));
    assert_eq!(refusal, "That is no longer on the sheet.");
}
