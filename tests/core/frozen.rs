//! Saves from released formats. They are never rewritten: every later build must open them.

use mettle::encounter::{Roller, Side};
use mettle::form::{CommonField, Section};
use mettle::games::Character;
use mettle::games::death_clock::Health;
use mettle::games::unbound_tales::Status;
use mettle::history::Command::{Redo, Undo};
use mettle::history::Content;
use mettle::id::{DocumentId, SeatId};
use mettle::live::{Place, hosting, joining};
use mettle::role::Standing;
use mettle::save::bestiary;
use mettle::save::format::{Document, backup, export, export_to_share, read_file, read_page};
use mettle::save::import::Resolution;
use mettle::save::library::{MemoryStore, TextStore};

use crate::fight::{Fight, aimed};
use crate::stores::Stores;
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

const V3_UNBOUND_TALES: &str = include_str!("../frozen/v3/unbound-tales.json");
const V3_DEATH_CLOCK: &str = include_str!("../frozen/v3/death-clock.json");
const V3_ENCOUNTER: &str = include_str!("../frozen/v3/encounter.json");
const V3_CAMPAIGN: &str = include_str!("../frozen/v3/campaign.json");
const V3_FOR_OTHERS: &str = include_str!("../frozen/v3/for-others.json");
const V3_BACKUP: &str = include_str!("../frozen/v3/backup.json");
const V3_LINK: &str = include_str!("../frozen/v3/link.txt");
const V3_GM: &str = include_str!("../frozen/v3/stored-gm.json");
const V3_PLAYER: &str = include_str!("../frozen/v3/stored-player.json");
const V3_LINKED_DEVICE: &str = include_str!("../frozen/v3/stored-linked-device.json");
const V3_ONLOOKER: &str = include_str!("../frozen/v3/stored-onlooker.json");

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

#[track_caller]
fn assert_has_portrait_and_journal(hero: &Character) {
    let (look, journal) = (&hero.profile().look, &hero.profile().journal);
    assert_eq!(look.portrait.as_deref(), Some("data:image/jpeg;base64,/9j/4AAQ"));
    let entry = journal.last().unwrap();
    assert_eq!(
        [&*entry.title, &*entry.date, &*entry.text],
        ["The ford", "3 May", "We crossed at dusk."]
    );
}

fn seat_names(tab: &Tab, id: &DocumentId) -> Vec<String> {
    let state = tab.state(id);
    state.encounter.seats.iter().map(|seat| state.name(seat.id).to_string()).collect()
}

fn hidden_seats(tab: &Tab, id: &DocumentId) -> Vec<String> {
    let state = tab.state(id);
    let hidden = state.encounter.seats.iter().filter(|seat| seat.secrets.hidden);
    hidden.map(|seat| state.name(seat.id).to_string()).collect()
}

#[test]
fn a_version_3_unbound_tales_character_opens_with_a_save_due() {
    let (mut tab, ids) = open(V3_UNBOUND_TALES);
    let (id, hero) = (&ids[0], tab.character(&ids[0]));
    assert_eq!((hero.name(), hero.ut().stamina, hero.ut().hit_points), ("Brannoc", 0, 3));
    assert_has_portrait_and_journal(&hero);
    assert_eq!(hero.condition_labels(), ["Prone"]);
    assert_eq!(tab.log(id)[3..5], ["Warhammer attack: 23", "12 Blunt, 2 dice"]);
    assert_eq!(hero.prompt_title(), "Capacity save");

    tab.act(id, faces(&[1, 1]));
    assert_eq!(tab.character(id).ut().status, Status::Incapacitated);
    assert_eq!((unwind(&mut tab, id), tab.health(id)), (10, 40));
    assert_eq!(tab.character(id).profile().look.portrait, None);
}

#[test]
fn a_version_3_death_clock_character_opens_with_a_roll_due_and_a_step_to_redo() {
    let (mut tab, ids) = open(V3_DEATH_CLOCK);
    let (id, hero) = (&ids[0], tab.character(&ids[0]));
    assert_eq!((hero.name(), hero.clock()), ("Ysolde", Some((5, 6))));
    assert_has_portrait_and_journal(&hero);
    assert_eq!(tab.log(id).last(), Some(&"Undone: Bleeding"));
    assert_eq!(hero.prompt_title(), "Bleeding");

    tab.send(id, Redo).unwrap();
    assert_eq!(tab.character(id).clock(), Some((3, 6)));
    assert_eq!((unwind(&mut tab, id), tab.health(id)), (6, 14));
}

#[test]
fn a_version_3_encounter_opens_in_the_middle_of_an_attack() {
    let (mut tab, ids) = open(V3_ENCOUNTER);
    let id = &ids[0];
    assert_eq!(seat_names(&tab, id), ["Ysolde", "Odo", "Guard 1", "Guard 2"]);
    assert_eq!(hidden_seats(&tab, id), ["Guard 2"]);
    assert_eq!(tab.state(id).roller(), Some(Roller::Seat(SeatId(1))));

    tab.run(id, for_seats(&[1], faces(&[5])));
    let left = |tab: &Tab| tab.state(id).character(SeatId(3)).unwrap().health_left();
    assert_eq!(left(&tab), 3);
    tab.undo(id);
    assert_eq!(left(&tab), 10);
    unwind(&mut tab, id);
    assert_eq!(seat_names(&tab, id), [""; 0]);
}

#[test]
fn a_version_3_campaign_opens_mid_fight_with_its_party_and_its_foe() {
    let (mut tab, ids) = open(V3_CAMPAIGN);
    let id = &ids[0];
    let campaign = tab.doc(id).record.content.campaign().unwrap().clone();
    let scenes: Vec<_> = campaign.scenes.iter().map(|scene| &*scene.name).collect();
    assert_eq!(scenes, ["The gate", "The lift", "The deep forge"]);
    assert_eq!(&*campaign.notes[0].title, "What is really going on");
    let goods: Vec<_> = campaign.goods.iter().map(ToString::to_string).collect();
    assert_eq!(goods, ["2 sp", "Iron key", "2 Torches"]);
    let warden = bestiary::foe_named(&tab.library, UT, "Forge warden").unwrap();
    assert_eq!(campaign.scenes[2].foes[2].source.as_ref(), Some(warden));

    assert_eq!(
        seat_names(&tab, id),
        ["Brannoc", "Wren", "Odo", "Mire goblin 1", "Mire goblin 2", "Hill ogre", "Forge warden"]
    );
    assert_eq!(hidden_seats(&tab, id), ["Hill ogre"]);
    assert_eq!((campaign.encounter.round, campaign.encounter.acting), (1, Some(SeatId(1))));
    assert_eq!(tab.log(id).last(), Some(&"Mire goblin 1: Took 5 damage. Stamina 14 → 9"));

    let goblin = campaign.encounter.seats[3].id;
    let left = |tab: &Tab| tab.state(id).character(goblin).unwrap().health_left();
    assert_eq!(left(&tab), 9);
    tab.undo(id);
    assert_eq!(left(&tab), 14);
    assert_eq!(unwind(&mut tab, id), 10);
    assert_eq!(seat_names(&tab, id), ["Brannoc", "Wren", "Odo"]);
}

#[test]
fn a_version_3_backup_holds_a_foe_a_half_made_character_the_bin_and_an_ended_fight() {
    let mut tab = Tab::new();
    let ids = tab.import_text(V3_BACKUP, Resolution::KeepMine).unwrap();
    assert_eq!(
        tab.names(),
        ["Garrick", "Isa", "Old ogre", "Tam", "The Fen Road", "Unnamed", "Ysolde"]
    );
    assert_eq!(bestiary::foe_named(&tab.library, UT, "Old ogre"), Some(&ids[0]));
    assert_eq!(tab.character(&ids[1]).description(), "Being made");
    assert_eq!(&*tab.character(&ids[1]).ut().ancestry, "Dwarf");
    assert_eq!(tab.doc(&ids[2]).record.deleted, Some(1_790_000_000_000));
    assert!(tab.state(&ids[6]).encounter.aftermath.is_some());
}

#[test]
fn a_version_3_link_and_a_file_for_others_open() {
    let character = |file| {
        let (tab, ids) = open(file);
        tab.character(&ids[0])
    };
    let mut ysolde = character(V3_DEATH_CLOCK);
    ysolde.take(set(Section::Look, CommonField::Portrait, ""));
    assert_eq!(character(V3_LINK), ysolde);

    assert!(read_file(V3_FOR_OTHERS.as_bytes()).unwrap().is_from_another);
    let brannoc = Content::Character(character(V3_UNBOUND_TALES));
    assert_eq!(Content::Character(character(V3_FOR_OTHERS)), brannoc.without_private_writing());
}

/// A tab of the browser that had stored this.
fn open_stores(file: &str) -> Tab {
    let stores = Stores::from_file(file);
    let tab = stores.database().open(&stores.store());
    assert_eq!(tab.library.broken(), []);
    tab
}

#[test]
fn a_version_3_gm_still_hosts_and_has_a_hit_to_send() {
    let tab = open_stores(V3_GM);
    let mut members = hosting::members(&tab.library, &tab.id_named("New campaign"));
    members.sort_by(|one, other| one.name.cmp(&other.name));
    let [ann, television] = &members[..] else { panic!("there are {} members", members.len()) };
    assert_eq!((&*ann.name, ann.on_its_way.as_deref()), ("Ann", Some("1 hit on its way")));
    assert_eq!(tab.health(ann.sheet.as_ref().unwrap()), 28);
    assert_eq!((&*television.name, &television.sheet), ("Television", &None));
}

#[test]
fn a_version_3_player_and_onlooker_are_still_at_their_table() {
    let (player, onlooker) = (open_stores(V3_PLAYER), open_stores(V3_ONLOOKER));
    let ann = player.id_named("Ann");
    let guest = player.doc(&ann).guest().unwrap();
    assert_eq!((player.health(&ann), guest.standing), (33, Standing::Joined));
    assert_eq!(guest.requests().last().unwrap().reply, None);

    let watching = joining::guest(&onlooker.library, &Place::Onlooker).unwrap();
    assert_eq!(watching.standing, Standing::Joined);
    assert_eq!(watching.view.as_ref().unwrap().view, guest.view.as_ref().unwrap().view);
}

#[test]
fn a_version_3_device_is_still_linked_and_has_its_archived_log() {
    let tab = open_stores(V3_LINKED_DEVICE);
    assert_eq!(&*tab.library.this_device().name, "Tablet");
    assert_eq!(tab.library.link().unwrap().relays(), ["ws://127.0.0.1:1".parse().unwrap()]);
    assert_eq!(tab.names(), ["Ann", "Veteran"]);
    let veteran = tab.id_named("Veteran");
    let whole = Stores::from_file(V3_LINKED_DEVICE).database().whole(&tab, &veteran);
    assert_eq!((tab.health(&veteran), tab.log(&veteran).len()), (7, 211));
    assert_eq!(whole.record.history.log.len(), 261);
}

const CHANGED: &str = "a released format has changed: see Versions in docs/file-format.md";

/// Shows where the two part, since the whole of either is too long to read.
#[track_caller]
fn assert_same_text(written: &str, frozen: &str) {
    let same = written.chars().zip(frozen.chars()).take_while(|(a, b)| a == b).count();
    let near =
        |text: &str| text.chars().skip(same.saturating_sub(60)).take(120).collect::<String>();
    assert_eq!(near(written), near(frozen), "{CHANGED}");
}

#[test]
fn files_and_links_are_written_as_they_were_frozen() {
    let read = |file: &str| -> Vec<Document> { read_file(file.as_bytes()).unwrap().documents };
    for file in [V3_UNBOUND_TALES, V3_DEATH_CLOCK, V3_ENCOUNTER, V3_CAMPAIGN] {
        assert_same_text(&export(&Vec::from_iter(&read(file))).unwrap(), file);
    }
    assert_same_text(&export_to_share(&[&read(V3_UNBOUND_TALES)[0]]).unwrap(), V3_FOR_OTHERS);
    assert_same_text(&backup(&read(V3_BACKUP), &[]).unwrap(), V3_BACKUP);
    let (_, code) = V3_LINK.trim_end().split_once("#/share/").unwrap();
    assert_same_text(&share_code(&read(V3_DEATH_CLOCK)[0]).unwrap(), code);
}

#[test]
fn storage_is_written_as_it_was_frozen() {
    for file in [V3_GM, V3_PLAYER, V3_LINKED_DEVICE, V3_ONLOOKER] {
        let frozen = Stores::from_file(file);
        // An empty localStorage is filled from the database, which has each text written afresh.
        let (store, mut database) = (MemoryStore::default(), frozen.database());
        database.open(&store);
        let library = open_stores(file).library;
        for (key, text) in &frozen.local_storage {
            let written = match key.as_str() {
                "mettle:device" => library.this_device_text(),
                "mettle:onlooker" => {
                    serde_json::to_string(&joining::guest(&library, &Place::Onlooker)).ok()
                }
                _ => store.read(key),
            };
            assert_same_text(&written.expect(key), text.get());
        }
        for (id, entry) in &frozen.index {
            assert_same_text(&database.index[id].to_text(), entry.get());
        }
        for page in frozen.log.values().flatten() {
            assert_same_text(&serde_json::to_string(&read_page(page.get())).unwrap(), page.get());
        }
    }
}
