//! A fight on several devices, when nothing goes wrong.

use mettle::campaign;
use mettle::encounter::{self, Secret, Targeting};
use mettle::form::{CommonField, Section};
use mettle::games::{Action, Goods, RestKind, RestPlan};
use mettle::history::Command;
use mettle::live::joining;
use mettle::role::Reply;
use mettle::rules::abilities::Usable;
use mettle::save::library::TextStore;

use crate::support::*;
use crate::table::*;

#[test]
fn a_hit_lands_with_its_arithmetic_and_the_roll_that_it_calls_for() {
    let mut table = Table::of(UT, 2);
    table.give("Ann", typed_hit(UT, 50, 1, "Blunt"));
    assert_eq!(table.member("Ann").on_its_way.as_deref(), Some("1 hit on its way"));
    table.settle();

    let ann = &table.players[0];
    let line = ann.device.tab.doc(&ann.id).record.history.latest()[0].clone();
    assert_eq!(line.source.as_deref(), Some("From the GM"));
    assert!(line.math.as_ref().unwrap().contains("50 Blunt − 3 Brigandine"), "{line:?}");
    table.begin_with("Ann");
    table.settle();
    let ann = &mut table.players[0];
    assert_eq!(ann.sheet().prompt_title(), "Capacity save");
    assert!(ann.send(&Command::Undo).unwrap_err().contains("only the GM can undo"));
    ann.roll(1);
    table.settle();

    assert!(!table.copy("Ann").is_standing());
    assert_eq!(table.state().roller(), None);
    let told = table.players[1].guest().view.as_ref().unwrap().view.last_deed.clone();
    assert_eq!(told.as_deref(), Some("Ann gains Prone, and is Incapacitated"));
    table.assert_agrees(0);
}

#[test]
fn a_hit_costs_three_events() {
    let mut table = Table::of(UT, 5);
    for _ in 0..3 {
        let before = table.relay.sent.len();
        table.give("Cy", hit(UT, 2));
        table.settle();
        // The step, the players' view, and the sheet that has seen the step.
        assert_eq!(table.relay.sent.len() - before, 3);
    }
}

#[test]
fn a_hit_and_the_view_that_comes_with_it_are_one_write() {
    let writes = |player: &Player| {
        let text = player.device.tab.store.read(&format!("mettle:doc:{}", player.id)).unwrap();
        let stored: serde_json::Value = serde_json::from_str(&text).unwrap();
        stored["revision"]["writers"]["first"].as_u64().unwrap()
    };
    let mut table = Table::of(UT, 1);
    table.give("Ann", hit(UT, 2));
    table.gm.sync(&mut table.relay);
    let ann = &mut table.players[0];
    let (count, health, view) = (writes(ann), ann.sheet().health_left(), ann.guest().view.clone());
    ann.device.fetch(&table.relay);
    assert_eq!((writes(ann), ann.sheet().health_left()), (count + 1, health - 2));
    assert_ne!(ann.guest().view, view);
}

#[test]
fn the_gm_plays_on_for_a_sleeping_phone() {
    let mut table = Table::of(UT, 2);
    table.call_for_save("Ann");
    table.roll_for("Ann", 10);
    table.give("Ann", gaining(&table.copy("Ann"), "Prone"));
    table.begin_with("Ann");
    table.run(encounter::Action::Rest(RestPlan::full(RestKind::Long)));
    table.prepare(campaign::Action::Gain(vec![Goods::coins(12, "sp")]));
    let coins = table.gm.tab.doc(&table.campaign).record.content.campaign().unwrap().goods[0].id;
    table.prepare(campaign::Action::Give(coins, 12, table.seat("Ann")));
    table.settle_without(0);
    let expected = table.copy("Ann");
    table.settle();

    assert_eq!(table.copy("Ann"), expected);
    assert_eq!(table.notices(), [""; 0]);
    table.assert_agrees(0);
}

#[test]
fn a_players_attack_lands_and_the_verdict_comes_back() {
    for game in [UT, DC] {
        let mut table = Table::of(game, 2);
        table.players[0].hit_ogre();
        assert_eq!(table.players[0].guest().on_its_way().as_deref(), Some("1 step on its way"));
        table.settle();

        assert!(table.copy("Ogre").health_left() < OGRE_HEALTH);
        assert_eq!(table.players[0].reply(), Some(&Reply::Done("Ann hits Ogre".into())));
        assert_eq!(
            table.players[1].guest().view.as_ref().unwrap().view.last_deed.as_deref(),
            Some("Ann hits Ogre")
        );
        assert!(table.deeds().last().unwrap().starts_with("Ann hits Ogre for "));
        table.assert_agrees(0);
    }
}

#[test]
fn a_phones_attack_does_what_the_same_faces_do_on_one_device() {
    for (game, faces_to_try) in [(UT, 1..=10), (DC, 1..=20)] {
        for face in faces_to_try {
            let (mut live, mut alone) = (Table::of(game, 1), Table::of(game, 1));
            let weapon = live.players[0].weapon();
            live.players[0].aim(weapon, &["Ogre"]);
            while live.players[0].sheet().using().is_some() {
                live.players[0].roll(face);
            }
            live.settle();
            alone.run(encounter::Action::Target(
                Targeting::new(alone.seat("Ann"), weapon, vec![alone.seat("Ogre")]),
                Vec::new(),
            ));
            while alone.state().roller().is_some() {
                alone.roll_for("Ann", face);
            }
            assert_eq!(live.copy("Ogre"), alone.copy("Ogre"), "{face}");
            assert_eq!(live.deeds().last(), alone.deeds().last());
        }
    }
}

#[test]
fn a_spell_is_paid_for_at_once_and_meets_each_defence_on_the_gms_device() {
    let mut table = Table::of(UT, 3);
    let cy = &mut table.players[2];
    let (burst, before) = (cy.sheet().power_named("Frost burst"), cy.sheet().tile("Frost burst"));
    cy.aim(burst, &["Ogre", "Bo"]);
    cy.roll(10);
    cy.roll(3);
    assert_ne!(cy.sheet().tile("Frost burst"), before);
    table.settle();

    assert!(
        table.deeds().last().unwrap().starts_with("Cy's Frost burst hits Ogre"),
        "{:?}",
        table.deeds()
    );
    let bo = &table.players[1];
    let source = bo.device.tab.doc(&bo.id).record.history.latest()[0].source.clone();
    assert_eq!(source.as_deref(), Some("Cy uses Frost burst · via the GM"));
    (0..3).for_each(|player| table.assert_agrees(player));
}

#[test]
fn an_ability_that_must_know_if_it_hit_asks_the_gms_device() {
    let mut caster = hero(UT, 2);
    let mut json = serde_json::to_value(&caster).unwrap();
    let abilities = &mut json["UnboundTales"]["profile"]["abilities"];
    let healing = abilities[2]["power"]["effects"][0][0].clone();
    abilities[0]["power"]["effects"]
        .as_array_mut()
        .unwrap()
        .push(serde_json::json!([healing, "User"]));
    caster = serde_json::from_value(json).unwrap();
    caster.take(hit(UT, 20));
    for (face, is_hit) in [(10, true), (1, false)] {
        let mut table = Table::seeded(UT, vec![named(caster.clone(), "Ann")], 1);
        let ann = &mut table.players[0];
        ann.aim(ann.sheet().power_named("Fire bolt"), &["Ogre"]);
        ann.roll(face);
        assert!(ann.sheet().total_awaiting_verdict().is_some());
        table.settle();
        assert_eq!(table.players[0].sheet().has_roll_due(), is_hit);
        if is_hit {
            table.players[0].roll(2);
        }
        table.settle();
        assert_eq!(table.copy("Ogre").health_left() < OGRE_HEALTH, is_hit);
        assert_eq!(table.players[0].sheet().health_left() > caster.health_left(), is_hit);
    }
}

#[test]
fn a_player_helps_an_ally_on_another_phone() {
    let mut table = Table::of(DC, 3);
    let health = table.copy("Ann").health_left();
    table.give("Ann", hit(DC, health));
    table.settle();
    assert!(table.players[0].sheet().needs_aid());
    table.players[2].aim(Usable::Aid, &["Ann"]);
    table.players[2].roll(9);
    table.settle();

    assert_eq!(table.players[0].sheet().time_left(), None, "{:?}", table.players[0].log());
    table.assert_agrees(0);
}

#[test]
fn ending_a_turn_passes_it_where_only_one_can_be_next() {
    let mut table = Table::of(DC, 2);
    table.run(encounter::Action::Unseat(vec![table.seat("Ogre")]));
    table.begin_with("Ann");
    table.settle();
    let words = |table: &Table, player: usize| table.players[player].guest().turn().unwrap().words;
    assert_eq!(words(&table, 0), "Your turn · Round 1");
    // The hidden foe acts between them, and neither can tell.
    assert_eq!(words(&table, 1), "Ann is acting · you are next");
    table.players[0].act(Action::EndTurn);
    table.settle();
    assert_eq!(table.state().encounter.acting, Some(table.seat(GM_SECRET)));
    assert_eq!(words(&table, 0), "You have finished · Round 1");
    assert_eq!(words(&table, 1), "Ann has finished · Round 1");
}

#[test]
fn giving_up_lands_only_one_way() {
    let give_up = |table: &mut Table| {
        let ann = &mut table.players[0];
        let request = ann.guest().requests()[0].clone();
        assert!(request.aloud.is_some());
        joining::give_up(ann.device.library(), &ann.id, &request.id);
    };
    // Before the GM's device has it.
    let mut table = Table::of(UT, 1);
    table.players[0].hit_ogre();
    table.players[0].device.sync(&mut table.relay);
    give_up(&mut table);
    table.players[0].device.sync(&mut table.relay);
    table.settle();
    assert_eq!(
        (table.copy("Ogre").health_left(), table.players[0].reply()),
        (OGRE_HEALTH, Some(&Reply::Withdrawn))
    );

    // A relay has it, the phone has lost its signal, and the GM enters what is read aloud.
    let mut table = Table::of(UT, 1);
    table.players[0].hit_ogre();
    table.players[0].device.sync(&mut table.relay);
    give_up(&mut table);
    table.give("Ogre", hit(UT, 7));
    table.settle_without(0);
    assert_eq!(table.copy("Ogre").health_left(), OGRE_HEALTH - 7);

    // It has landed, and the phone has not heard.
    let mut table = Table::of(UT, 1);
    table.players[0].hit_ogre();
    table.players[0].device.sync(&mut table.relay);
    table.settle_without(0);
    give_up(&mut table);
    table.settle();
    assert!(table.players[0].notices()[0].contains("must not enter it again"));
}

#[test]
fn a_refusal_names_no_secret() {
    let mut table = Table::of(UT, 1);
    let hidden = table.seat(GM_SECRET);
    table.run(encounter::Action::Hide(vec![hidden], Secret::Name));
    table.run(encounter::Action::Reveal(vec![hidden], Secret::Foe));
    table.give(GM_SECRET, hit(UT, 500));
    table.send(&Command::Undo).unwrap();
    table.settle();
    let ann = &mut table.players[0];
    ann.aim(ann.weapon(), &["Unknown foe"]);
    ann.roll(10);
    ann.roll(2);
    table.send(&Command::Redo).unwrap();
    table.settle();

    assert!(table.players[0].notices()[0].ends_with("Its target is no longer in the fight."));
    assert!(table.readable_by(0).iter().all(|text| !text.contains(GM_SECRET)));
}

#[test]
fn the_gm_cannot_edit_replace_or_take_from_a_joined_sheet() {
    let mut table = Table::of(UT, 1);
    let (copy, before) = (table.member("Ann").sheet.unwrap(), table.copy("Ann"));
    let item = before.entry(Section::Items, 1);
    for command in [
        Command::Character(vec![rename("Mine")]),
        Command::Character(vec![set_in(Section::Items, item, CommonField::Quantity, "0")]),
        Command::Replace(mettle::history::Content::Character(UT.blank())),
    ] {
        let refusal = table.gm.send(&copy, &command).unwrap_err().to_string();
        assert_eq!(refusal, "Ann's sheet is on their own phone, and only they can change that.");
    }
    assert_eq!(table.copy("Ann"), before);
}

#[test]
fn joined_unjoined_and_kept_sheets_share_a_fight() {
    let mut table = Table::of(UT, 1);
    let (stamp, character) = (table.gm.stamp(), hero(UT, 1));
    let id =
        table.gm.library().create(mettle::history::Content::Character(character.clone()), &stamp);
    table.run(encounter::Action::SeatSaved { id, character });
    table.run(encounter::Action::SeatName("Cy".into()));
    table.run(for_seats(&["Ann", "Bo", "Cy"].map(|name| table.seat(name).0), hit(UT, 6)));
    table.settle();

    assert_eq!(
        [table.players[0].sheet(), table.copy("Bo")].map(|sheet| sheet.health_left()),
        [34, 34]
    );
    assert!(table.gm.tab.log(&table.campaign).last().unwrap().contains("Cy"));
}

#[test]
fn a_turn_that_both_have_played_with_no_signal_is_played_once() {
    let mut table = Table::of(DC, 1);
    table.run(encounter::Action::Unseat(vec![table.seat("Ogre"), table.seat(GM_SECRET)]));
    table.give("Ann", gaining(&table.copy("Ann"), "Prone"));
    table.settle();
    let prone = Action::Dismiss(table.copy("Ann").glance().conditions[0].id);
    for _ in 0..2 {
        table.run(encounter::Action::Next(table.seat("Ann")));
        table.players[0].act(Action::StartTurn);
        table.players[0].act(Action::EndTurn);
    }
    table.players[0].act(prone);
    table.run(encounter::Action::StopFighting);
    table.run(encounter::Action::EndPassingConditions);
    table.settle();

    assert_eq!(table.players[0].sheet().turn().turns_started, 2);
    assert_eq!(table.notices(), [""; 0]);
    table.assert_agrees(0);
}

#[test]
fn a_hit_that_the_gm_enters_does_not_refuse_the_healing_that_crosses_it() {
    let mut table = Table::of(UT, 3);
    table.give("Ann", hit(UT, 30));
    let cy = &mut table.players[2];
    cy.aim(cy.sheet().power_named("Mend"), &["Ann"]);
    cy.roll(2);
    table.settle();
    assert!(table.players[0].sheet().health_left() > 10);
}
