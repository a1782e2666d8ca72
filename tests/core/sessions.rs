//! A log as sessions, each told in a few lines.

use mettle::campaign::Action;
use mettle::encounter::{self, Secret, Verdict};
use mettle::form::{CommonField, Section};
use mettle::games::{self, RestKind, RestPlan, unbound_tales as ut};
use mettle::history::{Command, SessionEdit, Stamp};
use mettle::id::DocumentId;
use mettle::sessions::{Reader, Session, sessions};

use crate::evening::{Evening, told};
use crate::support::*;

const HOUR: i64 = 60 * 60 * 1_000;

/// An ambush in which Odo falls, played to its rest.
fn ambush() -> Evening {
    let mut evening = Evening::new(UT);
    let scene = evening.scene(
        "Mine ambush",
        &[(1, "Hill ogre"), (2, "Mire goblin")],
        "42 sp, 2 healing salves, an iron key",
    );
    evening.write(scene, CommonField::Notes, "The foreman is lying.");
    evening.run(scene);
    evening.begin();
    evening.attack("Wren", "Hill ogre", 6);
    evening.attack("Brannoc", "Mire goblin 1", 10);
    evening.on("Odo", hit(UT, 32));
    evening.on("Odo", games::Action::StartTurn);
    evening.on("Odo", faces(&[1, 1]));
    evening.on("Hill ogre", hit(UT, 99));
    evening.on("Mire goblin 2", hit(UT, 99));
    evening.step(encounter::Action::StopFighting);
    evening.step(encounter::Action::EndBattle);
    evening.on("Odo", faces(&[9, 9]));
    evening.step(encounter::Action::AwardVictory);
    evening.act(Action::HandOut(Vec::new()));
    evening.step(encounter::Action::Rest(RestPlan::full(RestKind::Long)));
    evening
}

fn own_sessions(tab: &Tab, id: &DocumentId) -> Vec<Session> {
    sessions(&tab.doc(id).record.history.log)
}

#[test]
fn a_session_tells_the_fight_who_fell_and_what_was_gained() {
    let mut evening = ambush();
    let lift = evening.scene("The lift", &[], "");
    evening.tab.act(&evening.party[1], set(Section::Identity, ut::Field::Level, "2"));
    evening.run(lift);
    let coins = evening.campaign().goods[0].id;
    evening.act(Action::Give(coins, 1, evening.seat("Wren")));
    assert_eq!(
        evening.recap(),
        "Mine ambush
Won in 1 round against Hill ogre and 2 Mire goblins.
Odo fell in round 1, and survived.
Brannoc felled Mire goblin 1, with the hardest hit: 19.
Gained 42 sp, 2 Healing salves and Iron key.
Earned a Victory. A Long Rest.

The lift
No fight.
Gave Healing salve to Wren.
Wren reached level 2."
    );
}

#[test]
fn a_characters_journal_has_the_same_kind_of_summary_from_their_side() {
    let evening = ambush();
    let [brannoc, odo] = [0, 2]
        .map(|index| told(&own_sessions(&evening.tab, &evening.party[index])[0], Reader::Players));
    let fight = ["Mine ambush", "Won in 1 round against Hill ogre and 2 Mire goblins"];
    let after = ["Gained 14 sp", "Earned a Victory. A Long Rest"];
    assert_eq!(
        brannoc,
        [&fight[..], &["Felled Mire goblin 1, with the hardest hit: 19"], &after].concat()
    );
    assert_eq!(
        odo,
        [&fight[..], &["Fell in round 1, and survived", "Took one hit, for 32"], &after].concat()
    );
}

#[test]
fn a_character_who_plays_alone_has_one_part_for_each_fight() {
    let mut tab = Tab::new();
    let id = tab.create(DC.blank());
    for action in [
        games::Action::StartTurn,
        hit(DC, 2),
        hit(DC, 3),
        games::Action::EndBattle,
        hit(DC, 99),
        hit(DC, 99),
        hit(DC, 99),
        hit(DC, 99),
        hit(DC, 99),
        hit(DC, 99),
    ] {
        tab.send(&id, Command::Character(vec![action])).ok();
    }
    let lines = told(&own_sessions(&tab, &id)[0], Reader::Players);
    assert_eq!(
        lines[..5],
        [
            "A fight",
            "Over in 1 round",
            "Took 5 damage in 2 hits, the worst for 3",
            "A fight",
            "Fell, and died"
        ]
    );
}

#[test]
fn what_is_undone_is_not_told_until_it_is_redone() {
    let mut evening = ambush();
    let whole = evening.recap();
    evening.undo();
    evening.undo();
    assert!(!evening.recap().contains("Gained") && !evening.recap().contains("Rest"));
    for _ in 0..2 {
        evening.tab.send(&evening.id, Command::Redo).unwrap();
    }
    assert_eq!(evening.recap(), whole);
}

#[test]
fn the_gm_can_say_that_a_fight_whose_foes_fled_was_won() {
    let mut evening = Evening::new(DC);
    let ford = evening.scene("Ford", &[(2, "Cutpurse")], "");
    evening.run(ford);
    evening.begin();
    evening.step(encounter::Action::StopFighting);
    assert_eq!(evening.recap(), "Ford\nBroken off after 1 round against 2 Cutpurses.");
    evening.step(encounter::Action::SetVerdict(Verdict::Won));
    assert_eq!(evening.recap(), "Ford\nWon in 1 round against 2 Cutpurses.");
}

#[test]
fn a_recap_has_nothing_that_is_hidden_even_if_it_was_hidden_later_or_has_left() {
    let mut evening = Evening::new(UT);
    let forge = evening.scene(
        "Forge",
        &[(1, "Hill ogre"), (1, "Hedge witch"), (1, "Grey wolf"), (1, "Ember mage")],
        "",
    );
    evening.run(forge);
    evening.begin();
    evening.attack("Brannoc", "Hill ogre", 10);
    evening.attack("Brannoc", "Ember mage", 10);
    evening.attack("Wren", "Hedge witch", 6);
    let [ogre, witch, mage] =
        ["Hill ogre", "Hedge witch", "Ember mage"].map(|name| evening.seat(name));
    evening.step(encounter::Action::Hide(vec![ogre, mage], Secret::Foe));
    evening.step(encounter::Action::Hide(vec![witch], Secret::Name));
    evening.step(encounter::Action::Unseat(vec![mage]));
    evening.step(encounter::Action::StopFighting);
    assert_eq!(
        evening.recap(),
        "Forge\nBroken off after 1 round against Unknown foe and Grey wolf.\nWren dealt the hardest hit: 12, to Unknown foe."
    );
    assert!(
        told(&evening.sessions()[0], Reader::Gm)[1]
            .contains("Hill ogre, Hedge witch and Grey wolf")
    );

    evening.step(encounter::Action::Reveal(vec![ogre], Secret::Foe));
    assert!(evening.recap().contains("to Hill ogre"));
}

#[test]
fn preparing_makes_no_session() {
    let mut evening = Evening::new(UT);
    evening.scene("Gate", &[(2, "Grey wolf")], "9 sp");
    evening.undo();
    assert_eq!(evening.sessions(), []);
}

/// A character who is hit at each of these hours.
fn hit_at(hours: &[i64]) -> (Tab, DocumentId) {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    for hour in hours {
        let command = Command::Character(vec![hit(UT, 1), games::Action::EndBattle]);
        tab.library.perform(&id, &command, None, &Stamp { at: hour * HOUR, ..stamp() }).unwrap();
    }
    (tab, id)
}

/// Each session's name and starting hour, newest first.
fn outline(tab: &Tab, id: &DocumentId) -> String {
    let each = own_sessions(tab, id)
        .into_iter()
        .map(|one| format!("{}@{}", one.name, one.start.unwrap() / HOUR));
    each.collect::<Vec<_>>().join(" ")
}

#[test]
fn six_hours_without_play_end_a_session_and_midnight_does_not() {
    let (tab, id) = hit_at(&[20, 23, 25, 31, 38, 200]);
    assert_eq!(outline(&tab, &id), "@200 @38 @20");
}

#[test]
fn sessions_are_named_joined_and_split_and_each_of_those_is_undone() {
    let (mut tab, id) = hit_at(&[1, 2, 30, 31]);
    let mut edit = |command| {
        tab.send(&id, command).unwrap();
        outline(&tab.reopen(), &id)
    };
    assert_eq!(edit(Command::Session(SessionEdit::Name(30 * HOUR, " Ford ".into()))), "Ford@30 @1");
    assert_eq!(edit(Command::Session(SessionEdit::JoinToEarlier(30 * HOUR))), "Ford@1");
    assert_eq!(edit(Command::Session(SessionEdit::Split(2 * HOUR))), "Ford@2 @1");
    assert_eq!(edit(Command::Session(SessionEdit::Split(30 * HOUR))), "Ford@30 @2 @1");
    let undone = [(); 4].map(|()| edit(Command::Undo));
    assert_eq!(undone, ["Ford@2 @1", "Ford@1", "Ford@30 @1", "@30 @1"]);
}

#[test]
fn fallen_foes_that_were_removed_still_count_in_the_fight_and_in_no_later_one() {
    let mut evening = Evening::new(DC);
    let [ford, yard] = ["Ford", "Yard"].map(|name| evening.scene(name, &[(2, "Marsh hound")], ""));
    evening.run(ford);
    evening.begin();
    for hound in ["Marsh hound 1", "Marsh hound 2"] {
        evening.on(hound, hit(DC, 99));
        evening.step(encounter::Action::Unseat(vec![evening.seat(hound)]));
    }
    assert!(evening.state().is_won());
    evening.run(yard);
    evening.begin();
    evening.step(encounter::Action::StopFighting);
    assert_eq!(
        evening.recap(),
        "Ford\nWon in 1 round against 2 Marsh hounds.\n\nYard\nBroken off after 1 round against 2 Marsh hounds."
    );
}
