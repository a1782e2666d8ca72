//! Saves from released formats. They are never rewritten: every later build must open them.

use mettle::encounter::{Roller, Side};
use mettle::games::death_clock::Health;
use mettle::games::unbound_tales::Status;
use mettle::history::Command::{Redo, Undo};
use mettle::id::{DocumentId, SeatId};
use mettle::save::bestiary;
use mettle::save::format::read_file;
use mettle::save::import::Resolution;

use crate::fight::{Fight, aimed};
use crate::support::*;

const UNBOUND_TALES: &str = include_str!("../frozen/v1/unbound-tales.json");
const DEATH_CLOCK: &str = include_str!("../frozen/v1/death-clock.json");
const ENCOUNTER: &str = include_str!("../frozen/v1/table.json");
const LINK: &str = include_str!("../frozen/v1/link.txt");
pub const FILES: [&str; 3] = [UNBOUND_TALES, DEATH_CLOCK, ENCOUNTER];

const V2_UNBOUND_TALES: &str = include_str!("../frozen/v2/unbound-tales.json");
const V2_DEATH_CLOCK: &str = include_str!("../frozen/v2/death-clock.json");
const V2_ENCOUNTER: &str = include_str!("../frozen/v2/table.json");
const V2_BACKUP: &str = include_str!("../frozen/v2/backup.json");
const V2_LINK: &str = include_str!("../frozen/v2/link.txt");

/// A tab that has imported the file, and the ids of its documents.
fn open(file: &str) -> (Tab, Vec<DocumentId>) {
    let incoming = read_file(file.as_bytes()).unwrap();
    assert!(incoming.problems.is_empty());
    let all: Vec<_> = incoming.documents.into_iter().map(|d| (d, Resolution::KeepMine)).collect();
    let mut tab = Tab::new();
    let ids = tab.import(&all);
    (tab.reopen(), ids)
}

/// Undoes every step, and returns how many there were.
fn unwind(tab: &mut Tab, id: &DocumentId) -> usize {
    let steps = tab.doc(id).record.history.undo.len();
    (0..steps).for_each(|_| tab.send(id, Undo).unwrap());
    steps
}

#[test]
fn a_version_1_unbound_tales_character_opens_mid_fight() {
    let (mut tab, ids) = open(UNBOUND_TALES);
    let (id, hero) = (&ids[0], tab.character(&ids[0]));
    let sheet = hero.ut();
    assert_eq!((hero.name(), sheet.stamina, sheet.hit_points), ("Brannoc", 0, 6));
    assert_eq!(hero.condition_labels(), ["Fatigued 1", "Burning 1d6"]);
    assert_eq!(
        (hero.prompt_title().as_str(), hero.prompt().unwrap().formula.unwrap().as_str()),
        ("Capacity save", "2d10 +1")
    );
    assert_eq!(
        tab.doc(id).record.history.log[0].math.as_deref(),
        Some("17 Blunt − 6 Brigandine (3 × 2 dice) = 11")
    );

    tab.act(id, faces(&[7, 7]));
    assert_eq!(tab.character(id).ut().status, Status::Incapacitated);
    (0..2).for_each(|_| tab.undo(id));
    assert_eq!(tab.character(id).ut().hit_points, 3);
    assert_eq!((unwind(&mut tab, id), tab.health(id)), (4, 40));
}

#[test]
fn a_version_1_death_clock_character_opens_mid_fight() {
    let (mut tab, ids) = open(DEATH_CLOCK);
    let (id, hero) = (&ids[0], tab.character(&ids[0]));
    assert_eq!((hero.name(), hero.clock(), hero.dc().sp), ("Ysolde", Some((5, 6)), 11));
    assert_eq!(hero.condition_labels(), ["Blinded (ignored)", "Bleeding"]);
    assert_eq!(hero.prompt_title(), "Bleeding");

    tab.send(id, Redo).unwrap();
    assert_eq!(tab.character(id).dc().health, Health::Up { hp: 4 });
    assert_eq!((unwind(&mut tab, id), tab.health(id)), (6, 14));
}

#[test]
fn a_version_1_encounter_opens_with_its_characters() {
    let (mut tab, ids) = open(ENCOUNTER);
    let state = tab.state(&ids[0]);
    assert_eq!(
        [1, 2, 3, 4, 5].map(|seat| state.name(SeatId(seat)).to_string()),
        ["Brannoc", "Ann", "Cy", "Bandit 1", "Bandit 2"]
    );
    assert_eq!((state.encounter.round, state.encounter.acting), (1, Some(SeatId(4))));
    assert_eq!(state.encounter.initiative, [Side::Foes, Side::Party]);
    assert_eq!(state.character(SeatId(5)).unwrap().glance().status.unwrap(), "Down");
    assert_eq!(
        state.due().map(|(seat, prompt)| (seat, prompt.title)),
        Some((Roller::Seat(SeatId(1)), "Recover Health".into()))
    );

    tab.run(&ids[0], for_seats(&[1], faces(&[1])));
    assert_eq!(tab.character(&ids[2]).ut().hit_points, 1);
    (0..3).for_each(|_| tab.undo(&ids[0]));
    assert_eq!([tab.health(&ids[1]), tab.health(&ids[2])], [40, 40]);
    assert_eq!(tab.state(&ids[0]).character(SeatId(5)).unwrap().glance().health.current, 15);
}

#[test]
fn a_version_1_link_opens() {
    let (tab, ids) = open(LINK);
    let hero = tab.character(&ids[0]);
    assert_eq!((hero.name(), hero.clock()), ("Ysolde", Some((5, 6))));
    assert_eq!(
        (hero.dc().armor_rating().total(), hero.figure("Longsword").value.as_str()),
        (5, "13")
    );
}

#[test]
fn a_version_2_unbound_tales_character_opens_in_the_middle_of_using_an_item() {
    let (mut tab, ids) = open(V2_UNBOUND_TALES);
    let (id, hero) = (&ids[0], tab.character(&ids[0]));
    let profile = hero.profile();
    assert_eq!(
        (hero.name(), tab.health(id), hero.condition_labels()),
        ("Brannoc", 29, vec!["Prone".into()])
    );
    assert_eq!((profile.journal.len(), &*profile.journal[1].date), (2, "3 May"));
    assert_eq!(profile.look.portrait.as_deref(), Some("data:image/jpeg;base64,/9j/4AAQ"));
    assert_eq!(hero.prompt_title(), "Healing salve");

    tab.act(id, faces(&[3, 5]));
    assert_eq!(tab.health(id), 39);
    assert_eq!((unwind(&mut tab, id), tab.health(id)), (7, 40));
    assert_eq!(tab.character(id).profile().look.portrait, None);
}

#[test]
fn a_version_2_death_clock_character_opens_with_a_step_to_redo() {
    let (mut tab, ids) = open(V2_DEATH_CLOCK);
    let (id, hero) = (&ids[0], tab.character(&ids[0]));
    assert_eq!((hero.name(), hero.clock()), ("Ysolde", Some((5, 6))));

    tab.send(id, Redo).unwrap();
    assert_eq!(tab.character(id).dc().health, Health::Up { hp: 4 });
    assert_eq!((unwind(&mut tab, id), tab.health(id)), (3, 14));
}

#[test]
fn a_version_2_encounter_opens_in_the_middle_of_an_attack() {
    let (mut tab, ids) = open(V2_ENCOUNTER);
    let state = tab.state(&ids[0]);
    assert_eq!(
        [1, 2, 3, 4].map(|seat| state.name(SeatId(seat)).to_string()),
        ["Ysolde", "Odo", "Gate guard 1", "Gate guard 2"]
    );
    assert_eq!(&*state.encounter.seats[1].notes.conditions, "Prone");
    assert_eq!(state.roller(), Some(Roller::Seat(SeatId(1))));

    tab.run(&ids[0], for_seats(&[1], faces(&[5])));
    let left = |tab: &Tab| tab.state(&ids[0]).character(SeatId(3)).unwrap().health_left();
    assert_eq!(left(&tab), 5);
    tab.undo(&ids[0]);
    assert_eq!(left(&tab), 12);
}

#[test]
fn a_version_2_backup_holds_a_foe_a_half_made_character_and_the_bin() {
    let mut tab = Tab::new();
    let ids = tab.import_text(V2_BACKUP, Resolution::KeepMine).unwrap();
    assert_eq!(bestiary::foe_named(&tab.library, UT, "Old ogre"), Some(&ids[0]));
    assert_eq!(tab.character(&ids[1]).description(), "Being made");
    assert_eq!(&*tab.character(&ids[1]).ut().ancestry, "Dwarf");
    assert_eq!(tab.doc(&ids[2]).record.deleted, Some(1_790_000_000_000));
}

#[test]
fn a_version_2_link_opens() {
    let (tab, ids) = open(V2_LINK);
    let (from_file, file_ids) = open(V2_DEATH_CLOCK);
    assert_eq!(tab.character(&ids[0]), from_file.character(&file_ids[0]));
}

#[test]
fn version_2_abilities_do_what_they_did() {
    let mut file: serde_json::Value = serde_json::from_str(V2_UNBOUND_TALES).unwrap();
    let sheet = file.pointer_mut("/documents/0/content/Character/UnboundTales").unwrap();
    sheet["due"] = serde_json::json!([]);
    sheet["profile"]["abilities"][0]["power"] =
        serde_json::json!({ "skill": 1, "effect": { "Damage": { "dice": "2d8 Heat" } } });
    let (tab, ids) = open(&file.to_string());
    let hero = tab.character(&ids[0]);

    let (after, _) = hero.apply(&[using(&hero, "Second wind"), faces(&[4])]).unwrap();
    assert_eq!(after.ut().temp_stamina, 7);
    let (after, _) = hero.apply(&[using_on_me(&hero, "Healing salve"), faces(&[1, 1])]).unwrap();
    assert_eq!(after.health_left(), 33);

    // It names no defence and no number of targets, so even the worst roll lands on them all.
    let spell = hero.power_named("Forge-born");
    let mut fight = Fight::new(UT, &[hero], 2);
    fight.run(aimed(1, spell, &[2, 3], &[&[1, 1, 1], &[3, 4]]));
    assert_eq!([2, 3].map(|seat| fight.at(seat).health_left()), [8, 8]);
}
