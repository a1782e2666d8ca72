//! A campaign in storage and in files, and an encounter that is moved into one.

use mettle::campaign::{Action, SceneFoe};
use mettle::encounter::{self, Encounter};
use mettle::form::{CommonField, Section};
use mettle::games::unbound_tales as ut;
use mettle::history::{Archive, Command, Content};
use mettle::id::{DocumentId, SceneId};
use mettle::rules::sheet::JournalEntry;
use mettle::save::format::{Document, export, export_to_share};
use mettle::save::import::Resolution;
use mettle::save::{SaveRefusal, bestiary, move_in};

use crate::evening::Evening;
use crate::support::*;

/// A campaign with a foe of the GM's own, a scene's notes and a note.
fn prepared() -> (Evening, SceneId, DocumentId) {
    let mut evening = Evening::new(UT);
    let troll = evening.tab.create(named(UT.quick_foe(), "Troll").with_bestiary_mark(true));
    let bridge = evening.scene("Bridge", &[], "9 sp");
    evening.write(bridge, CommonField::Notes, "It fears bells.");
    evening.act(Action::AddFoes(bridge, vec![SceneFoe::new(Some(troll.clone()), "Troll", 2)]));
    evening.act(Action::Write(JournalEntry::new("Plot", "", "The mayor did it.")));
    (evening, bridge, troll)
}

fn exported(
    evening: &mut Evening,
    write: fn(&[&Document]) -> Result<String, SaveRefusal>,
) -> String {
    let documents = evening.tab.library.with_needed(&evening.id);
    write(&documents.iter().map(|document| &**document).collect::<Vec<_>>()).unwrap()
}

#[test]
fn an_export_and_a_backup_bring_the_campaign_whole_to_another_device() {
    let (mut evening, bridge, _) = prepared();
    evening.run(bridge);
    evening.begin();
    evening.step(encounter::Action::Unseat(vec![evening.seat("Odo")]));
    for file in [exported(&mut evening, export), evening.tab.backup()] {
        let mut there = Evening { tab: Tab::new(), id: evening.id.clone(), party: Vec::new() };
        there.tab.import_text(&file, Resolution::KeepMine).unwrap();
        assert_eq!(there.tab.names(), ["Brannoc", "New campaign", "Odo", "Troll", "Wren"]);
        assert_eq!(there.tab.doc(&there.id).record, evening.tab.doc(&evening.id).record);
    }
}

#[test]
fn an_export_for_others_has_none_of_the_gms_writing() {
    let (mut evening, ..) = prepared();
    let file = exported(&mut evening, export_to_share);
    assert!(file.contains("Bridge") && !file.contains("bells") && !file.contains("mayor"));
}

#[test]
fn a_copy_that_is_kept_beside_mine_follows_its_own_foes() {
    let (mut evening, bridge, troll) = prepared();
    let file = exported(&mut evening, export);
    evening.tab.act(&troll, set(Section::Health, ut::Field::MaxStamina, "90"));
    evening.act(Action::CountFoe(bridge, evening.campaign().scenes[0].foes[0].id, 1));
    evening.id = evening.tab.import_text(&file, Resolution::KeepBoth).unwrap().remove(0);
    evening.run(bridge);
    assert_eq!(evening.sheet("Troll (copy) 1").health_left(), 15);
}

#[test]
fn a_copy_that_replaces_mine_drops_no_scene_and_no_writing() {
    let (mut evening, bridge, _) = prepared();
    evening.write(bridge, CommonField::Notes, "It loves bells.");
    let file = exported(&mut evening, export);
    evening.write(bridge, CommonField::Notes, "It is deaf.");
    evening.scene("Ford", &[], "");
    evening.act(Action::Write(JournalEntry::new("Twist", "", "The mayor is dead.")));
    evening.tab.import_text(&file, Resolution::Replace).unwrap();
    let campaign = evening.campaign();
    let scenes: Vec<_> = campaign.scenes.iter().map(|one| (&*one.name, &*one.notes)).collect();
    assert_eq!(scenes, [("Bridge", "It loves bells."), ("Ford", "")]);
    let notes: Vec<_> = campaign.notes.iter().map(|note| &*note.text).collect();
    assert_eq!(notes, ["The mayor did it.", "The mayor is dead.", "It is deaf."]);
}

/// A stored encounter with Brannoc, a player of its own, two of Mettle's wolves and two new foes.
fn lone_encounter(evening: &mut Evening) -> DocumentId {
    let encounter = Encounter { name: "Old fight".into(), ..Encounter::new(UT) };
    let id = evening.tab.library.create(Content::Encounter(encounter.into()), &stamp());
    let (brannoc, wolf) = (evening.party[0].clone(), UT.stock_foes().remove(1));
    for action in [
        encounter::Action::SeatSaved { character: evening.tab.character(&brannoc), id: brannoc },
        encounter::Action::SeatName("Tam".into()),
        encounter::Action::SeatFoes(wolf, 2),
        encounter::Action::SeatFoes(named(UT.quick_foe(), "Rat"), 2),
        for_seats(&[3, 5], hit(UT, 4)),
    ] {
        evening.tab.run(&id, action);
    }
    id
}

fn moved(evening: &mut Evening, from: &DocumentId) -> Result<(), SaveRefusal> {
    move_in(&mut evening.tab.library, &evening.id, from, [&Archive::default(); 2], &stamp())
}

fn own_foes(evening: &Evening) -> Vec<String> {
    let own = bestiary::foes(&evening.tab.library, UT).into_iter().filter(|foe| foe.id.is_some());
    own.map(|foe| foe.character.name().into()).collect()
}

#[test]
fn an_encounter_becomes_a_scene_and_undo_brings_it_back() {
    let mut evening = Evening::new(UT);
    let old = lone_encounter(&mut evening);
    moved(&mut evening, &old).unwrap();
    let scene = evening.campaign().scenes.remove(0);
    assert_eq!((&*scene.name, &*scene.foes_in_words()), ("Old fight", "2 Grey wolves, 2 Rats"));
    assert_eq!(evening.names(), ["Brannoc", "Wren", "Odo", "Tam"]);
    assert_eq!(own_foes(&evening), ["Rat"]);
    assert!(evening.tab.log(&evening.id).contains(&"Added 2 foes: Rat"));
    assert!(evening.tab.doc(&old).record.deleted.is_some());
    assert_eq!(evening.sessions().len(), 1);

    evening.tab = evening.tab.reopen_at(&evening.id);
    evening.undo();
    assert_eq!((evening.campaign().scenes.len(), evening.tab.doc(&old).record.deleted), (0, None));
    assert_eq!(evening.sessions(), []);
    evening.tab.send(&evening.id, Command::Redo).unwrap();
    assert_eq!(evening.sessions().len(), 1);
    assert!(evening.tab.doc(&old).record.deleted.is_some());
    evening.run(scene.id);
    assert_eq!(evening.sheet("Rat 1").health_left(), 15);
}

#[test]
fn a_battle_goes_on_in_the_campaign_unless_a_scene_is_being_played() {
    let mut evening = Evening::new(UT);
    let old = lone_encounter(&mut evening);
    let mut theirs = Evening { id: old.clone(), ..evening };
    theirs.begin();
    let id = theirs
        .tab
        .library
        .documents()
        .find(|one| one.record.content.campaign().is_some())
        .unwrap()
        .record
        .id
        .clone();
    let mut evening = Evening { id, ..theirs };

    let gate = evening.scene("Gate", &[], "");
    evening.run(gate);
    assert_eq!(
        moved(&mut evening, &old).unwrap_err().to_string(),
        "Gate is being played. End it first."
    );
    assert_eq!((own_foes(&evening).len(), evening.tab.doc(&old).record.deleted), (0, None));

    evening.undo();
    moved(&mut evening, &old).unwrap();
    assert_eq!((evening.state().encounter.round, evening.sheet("Rat 1").health_left()), (1, 11));
    evening.act(Action::EndScene);
    assert_eq!(evening.names(), ["Brannoc", "Tam", "Wren", "Odo"]);
}
