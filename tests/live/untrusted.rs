//! Messages that no Mettle would send, from a device that has the right keys.

use mettle::games::Action;
use mettle::history::{Command, Content};
use mettle::nostr::Post;
use mettle::role::Outdated;
use mettle::save::format::Document;
use mettle::save::library::TextStore;
use oorandom::Rand64;
use serde_json::{Value, json};

use crate::device::{Device, Sealed};
use crate::random_play::Chance;
use crate::support::*;
use crate::table::*;

/// Delivers, as the newest, a changed copy of the sender's message that has this field.
pub fn forge(
    from: &Device,
    to: &mut Device,
    field: &str,
    count: u64,
    spoil: impl FnOnce(&mut Value),
) {
    let read = |post: &Post| {
        serde_json::from_str::<Value>(&post.text)
            .ok()
            .filter(|json| json["message"].get(field).is_some())
    };
    let (author, post, mut json) =
        from.posts().find_map(|(author, post)| Some((author, post, read(post)?))).unwrap();
    spoil(&mut json);
    assert!(to.deliver(&Sealed::new(
        author,
        &Post { text: json.to_string(), ..post.clone() },
        (1 << 60) + count
    )));
}

fn pointers(value: &Value, at: &str, all: &mut Vec<String>) {
    all.push(at.into());
    match value {
        Value::Array(list) => list
            .iter()
            .enumerate()
            .take(3)
            .for_each(|(index, one)| pointers(one, &format!("{at}/{index}"), all)),
        Value::Object(fields) => {
            fields.iter().for_each(|(name, one)| pointers(one, &format!("{at}/{name}"), all));
        }
        _ => {}
    }
}

pub fn damage(json: &mut Value, chance: &mut Chance) {
    let mut all = Vec::new();
    pointers(json, "", &mut all);
    // A sheet is most of a message, and files have shown what becomes of a damaged one.
    all.retain(|pointer| !pointer.contains("/sheet/") || chance.one_in(30));
    let part = json.pointer_mut(&chance.pick(all).unwrap()).unwrap();
    let numbers = [0, -1, 1, 21, 10_000, 1 << 53, i64::MAX, i64::MIN].map(Value::from);
    let others = [
        Value::Null,
        json!([]),
        json!(""),
        json!("x".repeat(5_000)),
        json!([part.clone(), part.clone()]),
    ];
    *part = if part.is_number() { chance.pick(numbers) } else { chance.pick(others) }.unwrap();
}

#[track_caller]
fn assert_all_loads(device: &Device) {
    for (_, text) in device.snapshot() {
        assert!(
            Document::from_text(&text.unwrap())
                .unwrap()
                .record
                .history
                .log
                .iter()
                .all(|line| !line.text.contains("could not be read"))
        );
    }
}

#[test]
fn no_damaged_message_panics_or_leaves_a_document_unreadable() {
    let (mut chance, mut taken) = (Chance(Rand64::new(1)), 0);
    for round in 0..60 {
        let game = [UT, DC][round % 2];
        let mut table = Table::of(game, 1);
        table.give("Ann", typed_hit(game, 4, 1, "Fire"));
        table.give("Ann", gaining(&table.copy("Ann"), "Burning"));
        if table.copy("Ann").has_roll_due() {
            table.roll_for("Ann", 2);
        }
        table.players[0].hit_ogre();
        table.gm.commit();
        let Table { gm, players, .. } = &mut table;
        let ann = &mut players[0].device;
        ann.commit();
        for count in 0..20 {
            // New ids, or only the first would be carried out.
            let mut spoil = |json: &mut Value| {
                *json = serde_json::from_str(
                    &json.to_string().replace("\"id\":\"", &format!("\"id\":\"{count}")),
                )
                .unwrap();
                damage(json, &mut chance);
            };
            let before = (gm.snapshot(), ann.snapshot());
            forge(ann, gm, "requests", count, &mut spoil);
            forge(gm, ann, "steps", count, &mut spoil);
            taken +=
                usize::from(before.0 != gm.snapshot()) + usize::from(before.1 != ann.snapshot());
        }
        forge(gm, ann, "view", 0, |json| damage(json, &mut chance));
        assert_all_loads(gm);
        assert_all_loads(ann);
    }
    assert!(taken > 500, "only {taken} were taken in");
}

#[test]
fn the_gms_device_can_send_only_the_listed_steps() {
    let mut table = Table::of(UT, 1);
    table.players[0].act(hit(UT, 3));
    table.settle();
    let (before, id) = (table.players[0].sheet(), table.players[0].id.clone());
    let own_step = table.players[0].device.tab.doc(&id).record.history.undo[0].id.clone();
    let bodies = [
        json!({"Play": [[1, {"Act": {"Edit": {"Set": ["Name", "Mine"]}}}]]}),
        json!({"Play": [[1, {"Act": {"UnboundTales": {"Upgrade": {}}}}]]}),
        json!({"Play": [[1, {"Act": {"Receive": {"name": "sp", "amount": -14, "coin": true}}}]]}),
        json!({"Replace": serde_json::to_value(UT.blank()).unwrap()}),
        json!({"Undo": [own_step]}),
        // The first half must not land without the second.
        json!({"Play": [[1, {"Act": {"StartTurn": 0}}], [1, {"Act": "Revive"}]]}),
    ];
    let steps: Vec<_> = bodies
        .iter()
        .enumerate()
        .map(|(id, body)| json!({"id": id.to_string(), "body": body}))
        .collect();
    forge(&table.gm, &mut table.players[0].device, "steps", 0, |json| {
        json["message"]["steps"] = steps.into();
    });
    assert_eq!(table.players[0].sheet(), before);

    let allowed = json!([{"id": "a", "body": {"Play": [[1, {"Act": {"StartTurn": 0}}]]}}]);
    forge(&table.gm, &mut table.players[0].device, "steps", 1, |json| {
        json["message"]["steps"] = allowed;
    });
    assert_eq!(table.players[0].sheet(), before.apply(&[Action::StartTurn]).unwrap().0);
}

#[test]
fn a_player_cannot_undo_anothers_step_or_put_writing_on_the_gms_device() {
    let mut table = Table::of(UT, 2);
    table.players[1].hit_ogre();
    table.settle();
    let (state, theirs) = (table.state(), table.players[1].guest().requests()[0].id.clone());
    let step = table.gm.tab.doc(&table.campaign).record.history.undo.last().unwrap().id.clone();
    let whole_sheet = serde_json::to_value(table.players[0].sheet()).unwrap();
    forge(&table.players[0].device, &mut table.gm, "requests", 0, |json| {
        let undo = |id: &str, of| json!({"id": id, "is_given_up": false, "body": {"Undo": of}});
        json["message"]["requests"] =
            json!([undo("a", &theirs), undo("b", &step), undo(step.as_str(), &step)]);
        json["message"]["sheet"] = whole_sheet;
    });
    assert_eq!(table.state(), state);
    assert!(
        table.gm.snapshot().iter().all(|(_, text)| !text.as_ref().unwrap().contains(PLAYER_SECRET))
    );
}

#[test]
fn an_old_message_changes_nothing() {
    let mut table = Table::of(UT, 2);
    for _ in 0..3 {
        table.give("Ann", hit(UT, 2));
        table.players[1].hit_ogre();
        table.settle();
    }
    for device in table.players.iter_mut().map(|player| &mut player.device).chain([&mut table.gm]) {
        let before = device.snapshot();
        assert!(table.relay.sent.iter().filter(|old| device.deliver(old)).count() > 3);
        assert_eq!(device.snapshot(), before);
    }
}

#[test]
fn another_version_is_told_to_update_and_nothing_is_applied() {
    let mut table = Table::of(UT, 1);
    table.give("Ann", hit(UT, 5));
    table.gm.commit();
    table.players[0].send(&Command::Character(vec![hit(UT, 1)])).unwrap();
    table.players[0].device.commit();
    let before = [table.copy("Ann"), table.players[0].sheet()].map(Content::Character);
    forge(&table.gm, &mut table.players[0].device, "steps", 0, |json| json["protocol"] = 2.into());
    forge(&table.players[0].device, &mut table.gm, "requests", 0, |json| {
        json["protocol"] = 0.into();
    });

    assert_eq!(table.players[0].guest().version, Some(Outdated::Ours));
    assert_eq!(table.member("Ann").version, Some(Outdated::Theirs));
    assert_eq!([table.copy("Ann"), table.players[0].sheet()].map(Content::Character), before);
    table.settle();
    assert_eq!(
        (table.players[0].guest().version, table.players[0].sheet().health_left()),
        (None, 34)
    );
}

#[test]
fn what_could_not_be_stored_is_not_taken_in() {
    let mut table = Table::of(UT, 1);
    table.players[0].act(gaining(&hero(UT, 0), "Burning"));
    table.give("Ann", hit(UT, 1));
    table.settle();
    let deep = (0..122).fold(json!(0), |inner, _| json!([inner]));
    forge(&table.gm, &mut table.players[0].device, "steps", 0, |json| {
        json["message"]["steps"].as_array_mut().unwrap().push(json!({"id": "deep", "body": deep}));
    });
    assert_all_loads(&table.players[0].device);

    let size = |gm: &Device| gm.tab.store.used();
    let before = size(&table.gm);
    forge(&table.players[0].device, &mut table.gm, "told", 0, |json| {
        let long = |step: i32| json!({"step": step.to_string(), "lines": [{"text": "x".repeat(9_000), "math": null, "rolls": []}]});
        json["message"]["told"] = (0..30).map(long).collect();
    });
    assert!((1..10_000).contains(&(size(&table.gm) - before)));
}
