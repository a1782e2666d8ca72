//! Exported files, and what players hand back in their place.

use mettle::form::{CommonField, Section};
use mettle::games::Action;
use mettle::history::{Command, Content, Line, Stamp};
use mettle::save::format::{Document, MAX_FILE_BYTES, backup_is_due, export, read_file, read_link};
use mettle::save::import::Resolution;
use mettle::save::library::{MemoryStore, TextStore};
use serde_json::{Value, json};

use crate::support::*;

fn cause(bytes: impl AsRef<[u8]>) -> String {
    read_file(bytes.as_ref()).unwrap_err().to_string()
}

/// Why a document is refused once the value at this path in its sheet has been replaced.
fn cause_with(character: &mettle::games::Character, pointer: &str, new: Value) -> String {
    let mut value: Value = document(character.clone()).to_text().parse().unwrap();
    let pointer = format!("/content/Character/{:?}{pointer}", character.game());
    *value.pointer_mut(&pointer).unwrap() = new;
    cause(value.to_string())
}

#[test]
fn any_name_survives_a_file_and_a_link() {
    let name = r#"Ælin "Grük" <img src=x onerror=alert(1)> 🐉 #/share/"#;
    let sent = document(named(UT.blank(), name));
    assert_eq!(
        read_file(export(&[&sent]).unwrap().as_bytes()).unwrap().documents[0].record.content.name(),
        name
    );
    assert_eq!(read_link(&share_code(&sent).unwrap()).unwrap().record.content.name(), name);
}

#[test]
fn what_is_no_character_is_refused_with_its_cause() {
    assert_eq!(cause("{}"), "It is not from Mettle: it has no version.");
    assert_eq!(
        cause("[]"),
        "It is neither a Mettle file nor a link to a character. Paste all of one of those."
    );
    assert_eq!(cause(""), "It is empty.");
    assert_eq!(cause(b"\x89PNG\r\n"), "It is not UTF-8 text. Use the file as Mettle saved it.");
    assert_eq!(cause(r#"{"version":1,"documents":[]}"#), "It holds no character.");
    assert!(cause(r#"{"version":4,"other":0}"#).contains("newer Mettle (format 4)"));
    for version in ["1.0", r#""1""#, "0", "null"] {
        assert_eq!(
            cause(format!(r#"{{"version":{version}}}"#)),
            "Its version must be a number such as 1, with no point or quotes."
        );
    }
    assert!(cause(vec![b' '; MAX_FILE_BYTES + 1]).contains("over 200 MB"));
}

#[test]
fn a_bad_value_is_refused_with_its_field() {
    let hero = UT.ready_made();
    assert_eq!(cause_with(&hero, "/stamina", json!(-5)), "Stamina: -5. It cannot be under 0.");
    assert!(
        cause_with(&hero, "/stamina", json!("9")).starts_with("Character.UnboundTales.stamina")
    );
    assert!(
        cause_with(&hero, "/profile/items/1/quantity", json!(-1)).starts_with("Rations: Quantity")
    );
    assert!(cause_with(&hero, "/profile/items/1/id", json!(1)).contains("an id of its own"));
    assert!(cause_with(&hero, "/armour/worn", json!(9)).contains("what is worn"));
    assert!(cause_with(&hero, "/turn", json!({ "extra": 1 })).contains("unknown field `extra`"));
}

#[test]
fn numbers_too_large_to_add_are_refused_before_they_are_added() {
    let refusal = cause_with(&UT.blank(), "/temp_stamina", json!(i64::MAX));
    assert!(refusal.starts_with("Temporary stamina"));
    let (hero, _) = DC.blank().apply(&[hit(DC, 10), hit(DC, 1)]).unwrap();
    assert!(cause_with(&hero, "/attributes/1/talent", json!(i64::MIN)).contains("It cannot be"));
}

#[test]
fn a_roll_that_waits_behind_another_is_checked_too() {
    let mut hero = UT.blank();
    hero.gain("Burning");
    hero.take(faces(&[2]));
    hero.take(Action::StartTurn);
    let refusal = cause_with(&hero, "/due/1/tweak/favour", json!(21));
    assert_eq!(refusal, "The rolls that are due are out of range.");
}

#[test]
fn an_editors_changes_leave_the_same_character() {
    let sent = document(DC.ready_made());
    let text = export(&[&sent]).unwrap();
    let reordered = format!(r#"{{"version":1,"documents":[{}]}}"#, sent.to_text());
    let (marked, crlf) = (format!("\u{feff}{text}"), text.replace('\n', "\r\n"));
    for text in [marked, crlf, text.replace("  ", "\t"), reordered, sent.to_text()] {
        assert_eq!(read_file(text.as_bytes()).unwrap().documents, std::slice::from_ref(&sent));
    }
}

#[test]
fn a_crash_download_gives_up_every_document_that_can_be_read() {
    let [ann, bo] = ann_and_bo(UT).map(document);
    let (parsed, raw): (Value, _) = (ann.to_text().parse().unwrap(), bo.to_text());
    let file = json!({ "version": 1, "documents": [raw[..50], parsed, raw, raw] });
    let incoming = read_file(file.to_string().as_bytes()).unwrap();
    assert_eq!(incoming.documents, [ann, bo]);
    assert_eq!(
        incoming.problems.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["Entry 1: It is cut short.", "Entry 4: an earlier one has the same id."]
    );
}

#[test]
fn a_file_that_could_not_be_imported_again_is_not_written() {
    let mut large = document(UT.blank());
    large.record.history.log = vec![Line::plain(0, "x".repeat(MAX_FILE_BYTES / 100)).into(); 100];
    assert!(export(&[&large]).unwrap_err().to_string().starts_with("That is over 200 MB"));
}

#[test]
fn a_backup_holds_the_texts_that_cannot_be_read() {
    let (store, newer) = (MemoryStore::default(), r#"{"version":4,"id":"later"}"#);
    store.write(&key(&"later".into()), newer).unwrap();
    let backup: serde_json::Value = serde_json::from_str(&Tab::on(&store).backup()).unwrap();
    assert_eq!(backup["documents"], serde_json::json!([newer]));
}

fn assert_restores(tab: &mut Tab) {
    let backup = read_file(tab.backup().as_bytes()).unwrap();
    let stored: Vec<_> = tab.library.documents().map(|document| (**document).clone()).collect();
    assert!(backup.problems.is_empty() && backup.documents == stored);
}

#[test]
fn a_backup_of_a_full_store_of_japanese_is_read() {
    let mut tab = Tab::new();
    let mut writer = UT.blank();
    writer.take(set(Section::Notes, CommonField::Notes, &"語".repeat(20_000)));
    (0..180).for_each(|_| _ = tab.create(writer.clone()));
    assert!(tab.backup().len() > 10_800_000);
    assert_restores(&mut tab);
}

#[test]
fn an_undo_value_of_any_depth_leaves_a_backup_that_is_read() {
    let mut source = Tab::new();
    let id = source.create(UT.blank());
    source.act(&id, hit(UT, 5));
    for (depth, steps) in [(10, 1), (100, 0), (119, 0)] {
        let nested = format!("/stamina\",{}{}", "[".repeat(depth), "]".repeat(depth));
        let mut tab = Tab::new();
        let text = source.doc(&id).to_text().replace("/stamina\",40", &nested);
        tab.import_text(&text, Resolution::KeepMine).unwrap();
        assert_eq!((tab.health(&id), tab.doc(&id).record.history.undo.len()), (35, steps));
        assert_eq!(tab.log(&id) == ["Earlier history could not be read"], steps == 0);
        assert_restores(&mut tab);
    }
}

#[test]
fn play_at_any_time_is_saved_in_a_form_that_loads() {
    for at in [i64::MIN, -86_400_000, 0, i64::MAX] {
        let (mut tab, stamp) = (Tab::new(), Stamp { at, ..stamp() });
        let id = tab.library.create(Content::Character(UT.blank()), &stamp);
        tab.library.perform(&id, &Command::Character(vec![hit(UT, 5)]), None, &stamp).unwrap();
        tab.library.set_deleted(&id, Some(at));
        assert_eq!(tab.reopen().health(&id), 35);
    }
}

#[test]
fn a_backup_is_due_after_a_week_or_if_it_is_dated_in_the_future() {
    const DAY: i64 = 86_400_000;
    let now = 1_790_000_000_000;
    let due = [None, Some(0), Some(6), Some(8), Some(-1), Some(-26_000)]
        .map(|days_ago| backup_is_due(days_ago.map(|days| now - days * DAY), now));
    assert_eq!(due, [true, false, false, true, true, true]);
}

#[test]
fn a_document_with_no_history_opens_with_an_empty_one() {
    let document = Document::new("a".into(), Content::Character(DC.ready_made()), 0);
    let mut value: serde_json::Value = serde_json::from_str(&document.to_text()).unwrap();
    value.as_object_mut().unwrap().remove("history").unwrap();
    assert_eq!(Document::from_text(&value.to_string()), Ok(document));
}
