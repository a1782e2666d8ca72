//! The ways in which playing on two copies of a sheet could go wrong.

use std::collections::BTreeSet;

use mettle::campaign;
use mettle::encounter::{self, Targeting};
use mettle::form::{CommonField, Edit, Section};
use mettle::games::{Action, Goods, Upkeep, unbound_tales as ut};
use mettle::history::{Command, Content};
use mettle::id::SkillId;
use mettle::list::MAX_ENTRIES;
use mettle::live::{hosting, joining};
use mettle::nostr::MAX_PART;
use mettle::role::{PROTOCOL, Standing};
use mettle::rules::abilities::Subject;
use mettle::save::format::VERSION;
use mettle::save::import::Resolution;

use crate::database::Database;
use crate::support::*;
use crate::table::*;

const SKILL_ROLL: Action = Action::Begin(Subject::Skill(SkillId(1)));

#[test]
fn each_sheets_part_of_a_step_lands_fails_or_is_undone_alone() {
    let mut table = Table::of(DC, 3);
    table.players[2].act(hit(DC, 500));
    while !table.players[2].sheet().is_dead() {
        table.players[2].act(Action::StartTurn);
        table.players[2].send(&Command::Character(vec![hit(DC, 500)])).ok();
    }
    let before = [0, 1].map(|player| table.players[player].sheet());
    let seats = ["Ann", "Bo", "Cy", GM_SECRET].map(|name| table.seat(name).0);
    table.run(for_seats(&seats, hit(DC, 3)));
    table.settle_without(2);
    table.players[1].act(hit(DC, 1));
    table.send(&Command::Undo).unwrap();
    table.settle();

    assert_eq!(table.players[0].sheet(), before[0]);
    assert_eq!(table.players[1].sheet().health_left(), before[1].health_left() - 4);
    let notices = table.notices();
    assert_eq!(notices.len(), 2, "{notices:?}");
    assert!(notices.iter().any(|one| one.starts_with("Bo") && one.contains("acted since")));
    assert!(notices.iter().any(|one| one.starts_with("Cy") && one.ends_with("Cy is dead.")));
    (0..3).for_each(|player| table.assert_agrees(player));
}

#[test]
fn a_pocketed_skill_roll_holds_up_nobody_and_is_cancelled_by_a_hit() {
    let mut table = Table::of(UT, 1);
    table.players[0].act(SKILL_ROLL);
    table.settle();
    table.begin_with("Ann");
    table.give("Ann", hit(UT, 5));
    table.settle();

    let sheet = table.players[0].sheet();
    assert_eq!((sheet.health_left(), sheet.has_roll_due()), (35, false));
    assert_eq!(table.notices(), [""; 0]);
}

#[test]
fn a_roll_that_is_paid_for_is_still_there_after_a_hit() {
    let mut table = Table::of(UT, 1);
    let ann = &mut table.players[0];
    ann.aim(ann.weapon(), &["Ogre"]);
    ann.roll(10);
    table.settle();
    table.call_for_save("Ann");
    table.settle();
    assert_eq!(table.players[0].sheet().prompt_title(), "Capacity save");
    table.players[0].roll(10);
    table.players[0].roll(2);
    table.settle();

    assert_eq!(table.copy("Ogre").health_left(), OGRE_HEALTH - 7);
}

#[test]
fn steps_wait_in_order_behind_a_forced_roll_which_either_side_can_make() {
    for is_the_gms in [false, true] {
        let mut table = Table::of(UT, 1);
        table.players[0].act(hit(UT, 41));
        table.players[0].act(Action::StartTurn);
        table.give("Ann", gaining(&table.copy("Ann"), "Prone"));
        table.give("Ann", heal(UT, 9));
        table.settle();
        assert_eq!(table.players[0].guest().held_steps(), 2);
        assert_eq!(table.member("Ann").on_its_way.as_deref(), Some("2 steps after their roll"));
        if is_the_gms {
            table.roll_for("Ann", 10);
        } else {
            table.players[0].roll(10);
        }
        table.settle();

        let log = table.players[0].log().join("\n");
        let at = |words| log.rfind(words).unwrap_or_else(|| panic!("{words} in {log}"));
        assert!(at("Capacity") < at("Prone") && at("Prone") < at("Healed"));
        table.assert_agrees(0);
    }
}

#[test]
fn two_conditions_that_were_given_apart_are_told_apart() {
    let mut table = Table::of(UT, 1);
    table.players[0].act(gaining(&hero(UT, 0), "Grappled"));
    table.give("Ann", gaining(&table.copy("Ann"), "Prone"));
    table.give("Ann", Action::Dismiss(table.copy("Ann").glance().conditions[0].id));
    table.settle();
    assert_eq!(table.players[0].sheet().condition_labels(), ["Grappled"]);
}

#[test]
fn when_both_answer_one_save_the_players_stands_and_the_next_is_untouched() {
    let mut table = Table::of(UT, 1);
    table.call_for_save("Ann");
    table.settle();
    table.players[0].roll(10);
    table.players[0].act(Action::StartTurn);
    table.roll_for("Ann", 1);
    table.settle();

    let sheet = table.players[0].sheet();
    assert!(sheet.is_standing() && sheet.has_roll_due());
    assert!(table.notices()[0].ends_with("theirs stands."));
    assert!(
        table.deeds().iter().all(|deed| !deed.contains("Incapacitated")),
        "{:?}",
        table.deeds()
    );
    table.assert_agrees(0);
}

#[test]
fn a_restored_backup_neither_loses_later_steps_nor_joins() {
    let mut table = Table::of(UT, 1);
    let backup = table.players[0].device.tab.backup();
    table.give("Ann", hit(UT, 5));
    table.settle();
    table.players[0].device.tab.import_text(&backup, Resolution::Replace).unwrap();
    table.give("Ann", hit(UT, 2));
    table.players[0].device.restart();
    table.settle();
    assert_eq!(table.players[0].sheet().health_left(), 38);
    table.assert_agrees(0);

    let mut other = Tab::new();
    let id = other.import_text(&backup, Resolution::Replace).unwrap().remove(0);
    assert_eq!(other.doc(&id).guest(), None);
}

#[test]
fn a_gm_whose_stores_have_gone_back_is_still_heard_and_repeats_nothing() {
    let mut table = Table::of(UT, 1);
    table.give("Ann", hit(UT, 1));
    let earlier = table.gm.snapshot();
    for _ in 0..3 {
        table.give("Ann", hit(UT, 2));
        table.gm.restart();
        table.settle();
    }
    table.gm.roll_back(&earlier);
    table.gm.database = Database::default();
    table.gm.restart();
    table.give("Ann", hit(UT, 10));
    table.settle();

    assert_eq!(table.players[0].sheet().health_left(), 40 - 1 - 6 - 10);
    table.assert_agrees(0);
}

#[test]
fn no_defence_reaches_a_phone_even_when_the_gm_rolls_its_attack() {
    for (game, face) in [(UT, 10), (UT, 1), (DC, 3), (DC, 19)] {
        let mut table = Table::of(game, 1);
        let targeting =
            Targeting::new(table.seat("Ann"), table.players[0].weapon(), vec![table.seat("Ogre")]);
        table.run(encounter::Action::Target(targeting, Vec::new()));
        while table.state().roller().is_some() {
            table.settle();
            table.roll_for("Ann", face);
        }
        table.players[0].act(journal_entry(PLAYER_SECRET, "", ""));
        table.players[0].send(&Command::Undo).unwrap();
        table.settle();

        assert_eq!(table.notices(), [""; 0]);
        let first = table.players[0].log().join(". ");
        assert_eq!(
            first.contains("a miss") || first.contains("Failure"),
            [1, 19].contains(&face),
            "{first}"
        );
        table.assert_agrees(0);
        table.assert_secrets_kept(&mut crate::promises::Tally::new());
    }
}

#[test]
fn a_heal_that_two_copies_of_the_gms_store_pass_on_lands_once() {
    let mut table = Table::of(UT, 3);
    table.give("Ann", hit(UT, 30));
    table.settle();
    let earlier = table.gm.snapshot();
    let cy = &mut table.players[2];
    cy.aim(cy.sheet().power_named("Mend"), &["Ann"]);
    cy.roll(2);
    table.settle();
    let healed = table.players[0].sheet();
    assert!(healed.health_left() > 10);

    table.gm.roll_back(&earlier);
    table.gm.database = Database::default();
    table.gm.restart();
    table.settle();
    assert_eq!(table.players[0].sheet(), healed);
    table.assert_agrees(0);
}

#[test]
fn undo_names_its_step_and_redo_is_a_new_one() {
    let mut table = Table::of(UT, 1);
    table.call_for_save("Ann");
    table.settle();
    table.players[0].roll(10);
    table.settle();
    assert!(table.send(&Command::Undo).unwrap_err().ends_with("Ann has changed since."));
    table.players[0].send(&Command::Undo).unwrap();
    table.settle();
    for (command, health) in [(Command::Undo, 40), (Command::Redo, 0), (Command::Undo, 40)] {
        table.send(&command).unwrap();
        table.settle();
        assert_eq!(table.players[0].sheet().health_left(), health);
    }

    let mut steps = std::collections::BTreeMap::new();
    for json in table
        .readable_by(0)
        .iter()
        .filter_map(|text| serde_json::from_str::<serde_json::Value>(text).ok())
    {
        for step in json["message"]["steps"].as_array().into_iter().flatten() {
            assert_eq!(
                steps.entry(step["id"].to_string()).or_insert(step.clone()),
                step,
                "a sent step changed"
            );
        }
    }
    assert_eq!(steps.len(), 4);
}

#[test]
fn a_player_takes_back_their_attack_unless_someone_has_acted_since() {
    let mut table = Table::of(UT, 2);
    table.players[0].hit_ogre();
    for (command, damage) in [(Command::Undo, 0), (Command::Redo, 7)] {
        table.settle();
        table.players[0].send(&command).unwrap();
        table.settle();
        assert_eq!(table.copy("Ogre").health_left(), OGRE_HEALTH - damage);
    }
    table.players[1].hit_ogre();
    table.settle();
    table.players[0].send(&Command::Undo).unwrap();
    table.settle();
    assert!(table.players[0].notices()[0].ends_with("Bo has acted since, so it stands."));
}

#[test]
fn a_field_is_sent_when_it_is_left() {
    let mut table = Table::of(UT, 1);
    for typed in ["1", "12"] {
        let (ann, edit) = (&mut table.players[0], set(Section::Health, ut::Field::Stamina, typed));
        let stamp = ann.device.stamp();
        ann.device
            .library()
            .perform(&ann.id, &Command::Character(vec![edit]), Some(1), &stamp)
            .unwrap();
        table.settle();
        assert_eq!(table.copy("Ann").health_left(), 40);
    }
    table.players[0].device.library().leave_field();
    table.settle();
    assert_eq!(table.copy("Ann").health_left(), 12);
}

#[test]
fn nothing_is_sent_before_it_is_on_disk() {
    let mut table = Table::of(UT, 1);
    table.give("Ann", hit(UT, 5));
    table.gm.update_mail();
    assert!(!table.gm.publish(&mut table.relay, || false));
    table.gm.commit();
    assert!(table.gm.publish(&mut table.relay, || false));
}

#[test]
fn a_gift_goes_by_value_and_is_neither_lost_nor_doubled() {
    let mut table = Table::of(UT, 3);
    let give = |table: &mut Table, to: &str| {
        let ann = &mut table.players[0];
        let ally = ann
            .guest()
            .allies()
            .into_iter()
            .find(|ally| &*ally.combatant.identity.name == to)
            .unwrap();
        let (item, stamp) =
            (id_of(&ann.sheet(), Section::Items, "Javelins").into(), ann.device.stamp());
        joining::give(ann.device.library(), &ann.id, item, 1, Some(ally.handle), &stamp).unwrap();
        assert!(ann.send(&Command::Undo).unwrap_err().contains("gift"));
        table.settle();
    };
    give(&mut table, "Bo");
    let javelin = table.players[1].sheet().profile().items.last().unwrap().clone();
    assert_eq!((&*javelin.name, javelin.quantity, javelin.weight.0), ("Javelins", 1, 25));
    assert!(table.send(&Command::Undo).unwrap_err().contains("gift"));
    let bo = &table.players[1];
    let source = bo.device.tab.doc(&bo.id).record.history.latest()[0].source.clone();
    assert_eq!(source.as_deref(), Some("A gift from Ann · via the GM"));

    // Cy's list fills up while the GM's copy still has room.
    let room = MAX_ENTRIES - table.players[2].sheet().profile().items.len();
    let junk =
        (0..room).map(|number| Upkeep::Receive(Goods::items(1, &format!("Junk {number}x"))).into());
    table.players[2].send(&Command::Character(junk.collect())).unwrap();
    table.prepare(campaign::Action::Gain(vec![Goods::items(1, "Iron key")]));
    let iron_key = table.gm.tab.doc(&table.campaign).record.content.campaign().unwrap().goods[0].id;
    table.prepare(campaign::Action::Give(iron_key, 1, table.seat("Cy")));
    assert_eq!(table.party_goods(), [""; 0]);
    give(&mut table, "Cy");
    assert_eq!(table.party_goods().len(), 2, "{:?}", table.party_goods());
    assert_eq!(quantity(&table.players[0].sheet(), "Javelins"), 1);
}

#[test]
fn weeks_of_steps_go_oldest_first_in_messages_that_fit() {
    let mut table = Table::of(DC, 1);
    for step in 0..600 {
        table.give("Ann", if step % 2 == 0 { hit(DC, 1) } else { heal(DC, 1) });
    }
    table.settle_without(0);
    assert_eq!(
        table.member("Ann").on_its_way.as_deref(),
        Some("300 hits and 300 steps on their way")
    );
    table.settle();

    let ann = &table.players[0];
    let log = ann.device.database.whole(&ann.device.tab, &ann.id).record.history.log;
    assert_eq!(log.len(), 600);
    assert!(log.iter().step_by(2).all(|line| line.text.starts_with("Took")));
    assert!(table.relay.sent.iter().all(|sealed| sealed.text().len() < MAX_PART));
    table.assert_agrees(0);
}

#[test]
fn a_change_to_the_presets_or_the_format_raises_the_protocol() {
    let mut presets = String::new();
    for (game, section) in [UT, DC]
        .into_iter()
        .flat_map(|game| game.sections().into_iter().map(move |one| (game, one)))
    {
        let blank = game.blank();
        for index in 0..blank.page(section).presets.len() {
            let added = blank.apply(&[Action::Edit(Edit::Add(section, index))]).ok();
            presets.extend(added.map(|(sheet, _)| serde_json::to_string(&sheet).unwrap()));
        }
    }
    let fingerprint = mettle::nostr::SharedKey::from_seed(&[0; 32]).number(&presets);
    assert_eq!(
        (PROTOCOL, VERSION, fingerprint),
        (1, 3, 5_003_210_737_418_389),
        "raise PROTOCOL, and then mend this line"
    );
}

#[test]
fn steps_queued_by_an_older_version_are_listed_and_never_replayed() {
    let mut table = Table::of(UT, 1);
    table.give("Ann", hit(UT, 5));
    table.players[0].hit_ogre();
    for device in [&mut table.gm, &mut table.players[0].device] {
        let as_older = |(key, text): (String, Option<String>)| {
            (key, text.map(|text| text.replace("\"protocol\":1", "\"protocol\":0")))
        };
        device.roll_back(&device.snapshot().into_iter().map(as_older).collect::<Vec<_>>());
        device.database = Database::default();
        device.restart();
    }
    table.settle();

    assert_eq!(
        (table.players[0].sheet().health_left(), table.copy("Ogre").health_left()),
        (40, OGRE_HEALTH)
    );
    assert!(
        table.notices()[0].starts_with("Ann: Took 5")
            && table.notices()[0].ends_with("take it again.")
    );
    assert!(table.players[0].notices()[0].starts_with("Warhammer at Ogre"));
    table.assert_agrees(0);
}

#[test]
fn requests_are_read_only_while_invite_is_open_and_ten_at_most() {
    let mut table = Table::of(UT, 1);
    for stranger in 0..12 {
        table.add(Player::new(100 + stranger, named(UT.blank(), &format!("Stranger {stranger}"))));
    }
    table.settle();
    assert_eq!(table.gm.exchange.requests(), []);
    table.gm.with_exchange(|exchange, _, _| exchange.open_invite(&table.campaign));
    table.settle();

    let requests = table.gm.exchange.requests().to_vec();
    assert_eq!(requests.len(), 10);
    assert!(requests.iter().map(|request| &request.code).collect::<BTreeSet<_>>().len() > 1);
    table.gm.with_exchange(|exchange, library, _| exchange.decline(library, requests[0].key));
    table.settle();
    let declined: Vec<_> =
        table.players.iter().filter(|one| one.guest().standing == Standing::Declined).collect();
    assert_eq!(
        declined.iter().map(|one| one.guest().code()).collect::<Vec<_>>(),
        [requests[0].code.clone()]
    );
}

#[test]
fn joining_never_replaces_a_joined_sheet() {
    let mut table = Table::of(UT, 1);
    let before = table.copy("Ann");
    let mut impostor = table.players[0].sheet();
    impostor.take(set(Section::Identity, CommonField::Name, "ANN"));
    table.add(Player::new(77, impostor));
    table.gm.with_exchange(|exchange, _, _| exchange.open_invite(&table.campaign));
    table.settle();

    let request = table.gm.exchange.requests()[0].clone();
    let refusal = request.check(&table.gm.tab.library, &table.campaign).unwrap_err();
    assert!(refusal.to_string().contains("has already joined"));
    assert_eq!(hosting::replaced_by(&table.gm.tab.library, &table.campaign, &request), None);
    assert!(
        table
            .gm
            .with_exchange(|exchange, library, stamp| exchange.let_in(library, request.key, stamp))
            .is_err()
    );
    assert_eq!(Content::Character(table.copy("Ann")), Content::Character(before));
}
