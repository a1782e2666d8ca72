//! Preparing a campaign, and running its scenes.

use mettle::campaign::{Action, SceneFoe};
use mettle::encounter::{self, Secrets, Shift, Side};
use mettle::form::{CommonField, Section};
use mettle::games::unbound_tales as ut;
use mettle::history::{Command, Content};
use mettle::route::{Page, Screen};
use mettle::rules::combat::Wellbeing;
use mettle::rules::sheet::JournalEntry;
use mettle::save::campaigns::{create_ready_made, run_command};
use mettle::search::Query;

use crate::evening::Evening;
use crate::support::*;

fn scene_names(evening: &Evening) -> Vec<String> {
    evening.campaign().scenes.iter().map(|scene| scene.name.to_string()).collect()
}

#[test]
fn a_scene_runs_with_fresh_foes_and_the_party_as_it_is_now() {
    for (game, foe) in [(UT, "Mire goblin"), (DC, "Cutpurse")] {
        let mut evening = Evening::new(game);
        let (gate, yard) =
            (evening.scene("Gate", &[(2, foe)], ""), evening.scene("Yard", &[(1, foe)], ""));
        let party = evening.names();
        evening.run(gate);
        assert_eq!(evening.names()[3..], [format!("{foe} 1"), format!("{foe} 2")]);
        evening.begin();
        evening.on(&party[0], hit(game, 3));
        evening.on(&format!("{foe} 1"), hit(game, 3));
        let hurt = evening.tab.health(&evening.party[0]);

        evening.run(yard);
        assert_eq!(evening.names(), [party.clone(), vec![foe.into()]].concat());
        assert_eq!(evening.sheet(&party[0]).health_left(), hurt);
        assert!(!evening.state().has_begun() && !evening.sheet(&party[0]).turn().in_battle);
        assert_eq!(&*evening.state().encounter.name, "Yard");

        evening.run(gate);
        assert_eq!(evening.sheet(&format!("{foe} 1")).wellbeing(), Wellbeing::Unhurt);
    }
}

#[test]
fn running_a_scene_is_one_step_and_undoing_it_brings_back_the_fight_that_it_ended() {
    let mut evening = Evening::new(UT);
    let (gate, yard) =
        (evening.scene("Gate", &[(2, "Mire goblin")], ""), evening.scene("Yard", &[], ""));
    evening.run(gate);
    evening.begin();
    let before = (evening.campaign(), evening.state());
    evening.run(yard);
    assert_eq!(
        evening.tab.doc(&evening.id).record.history.undo.last().unwrap().label,
        "Yard begins"
    );
    evening.undo();
    assert_eq!((evening.campaign(), evening.state()), before);
}

#[test]
fn a_foe_that_is_hidden_at_first_is_never_in_the_players_view_as_its_scene_starts() {
    let mut evening = Evening::new(UT);
    let forge = evening.scene("Forge", &[(1, "Hill ogre"), (1, "Grey wolf")], "");
    let ogre = evening.campaign().scenes[0].foes[0].id;
    evening.act(Action::SetSecrets(forge, ogre, Secrets { hidden: true, ..Secrets::default() }));
    evening.run(forge);
    let names =
        ["Hill ogre", "Grey wolf"].map(|name| evening.state().public_name(evening.seat(name)));
    assert_eq!(names, [None, Some("Grey wolf".into())]);
}

#[test]
fn counts_go_up_and_down_and_the_last_foe_takes_its_row() {
    let mut evening = Evening::new(UT);
    let gate = evening.scene("Gate", &[(1, "Grey wolf"), (1, "Hill ogre"), (1, "Grey wolf")], "");
    let [wolf, ogre] = [0, 1].map(|index| evening.campaign().scenes[0].foes[index].id);
    evening.act(Action::CountFoe(gate, wolf, 1));
    assert_eq!(evening.campaign().scenes[0].foes_in_words(), "3 Grey wolves, Hill ogre");
    evening.act(Action::CountFoe(gate, ogre, -1));
    assert_eq!(evening.campaign().scenes[0].foes_in_words(), "3 Grey wolves");
    assert_eq!(
        evening.refusal(Action::CountFoe(gate, ogre, -1)),
        "That is no longer in the campaign."
    );
    assert_eq!(
        evening.refusal(Action::CountFoe(gate, wolf, 498)),
        "A scene has from 1 to 500 of a foe."
    );
}

#[test]
fn a_scene_follows_the_bestiary_until_its_foe_is_erased() {
    let mut evening = Evening::new(UT);
    let troll = evening.tab.create(named(UT.quick_foe(), "Troll").with_bestiary_mark(true));
    let bridge = evening.scene("Bridge", &[], "");
    evening.act(Action::AddFoes(bridge, vec![SceneFoe::new(Some(troll.clone()), "Troll", 1)]));
    evening.tab.act(&troll, set(Section::Health, ut::Field::MaxStamina, "90"));
    evening.tab.library.set_deleted(&troll, Some(1));

    evening.tab = evening.tab.reopen_at(&evening.id);
    evening.run(bridge);
    assert_eq!(evening.sheet("Troll").health_left(), 90);

    evening.act(Action::EndScene);
    mettle::save::purge(&mut evening.tab.library, &troll);
    assert_eq!(
        run_command(&mut evening.tab.library, &evening.id, bridge).unwrap_err().to_string(),
        "Troll is no longer in the bestiary. Take it out of the scene, or add it again."
    );
}

#[test]
fn scenes_are_reordered_copied_and_removed_but_not_while_they_are_played() {
    let mut evening = Evening::new(DC);
    let [a, b, c] = ["A", "B", "C"].map(|name| evening.scene(name, &[], ""));
    evening.act(Action::MoveScene(c, a));
    evening.act(Action::ShiftScene(a, Shift::Later));
    evening.act(Action::CopyScene(c));
    assert_eq!(scene_names(&evening), ["C", "C (copy)", "B", "A"]);
    evening.run(b);
    assert_eq!(evening.campaign().next_scene().unwrap().id, a);
    assert_eq!(evening.refusal(Action::RemoveScene(b)), "B is being played. End it first.");
    evening.act(Action::RemoveScene(a));
    assert_eq!(evening.campaign().next_scene().unwrap().id, c);
    evening.undo();
    assert_eq!(scene_names(&evening), ["C", "C (copy)", "B", "A"]);
}

#[test]
fn a_member_who_is_taken_out_of_a_scene_or_changes_side_is_back_for_the_next() {
    let mut evening = Evening::new(UT);
    evening.step(encounter::Action::SeatName("Tam".into()));
    let gate = evening.scene("Gate", &[(1, "Grey wolf")], "");
    evening.run(gate);
    evening.step(encounter::Action::Unseat(vec![evening.seat("Wren"), evening.seat("Tam")]));
    evening.step(encounter::Action::Side(evening.seat("Odo"), Side::Foes));
    evening.act(Action::EndScene);
    assert_eq!(evening.names(), ["Brannoc", "Odo", "Wren", "Tam"]);
    assert!(evening.state().encounter.seats.iter().all(|seat| seat.side == Side::Party));

    evening.step(encounter::Action::Unseat(vec![evening.seat("Tam")]));
    evening.run(gate);
    assert_eq!(evening.names(), ["Brannoc", "Odo", "Wren", "Grey wolf"]);
}

#[test]
fn one_search_finds_scenes_by_their_notes_foes_and_loot_and_finds_notes_and_goods() {
    let mut evening = Evening::new(UT);
    let gate = evening.scene("Gate", &[(2, "Grey wolf")], "an iron key");
    evening.write(gate, CommonField::Notes, "Élan waits here.");
    evening.scene("Yard", &[], "");
    evening.act(Action::Write(JournalEntry::new("Plot", "", "The key is a fake.")));
    evening.act(Action::Gain(evening.goods("2 keys")));
    let campaign = evening.campaign();
    for words in ["elan", "wolf", "wolves", "KEY gate"] {
        let found: Vec<_> =
            campaign.find_scenes(&Query::new(words)).iter().map(|one| one.id).collect();
        assert_eq!(found, [gate], "{words}");
    }
    let key = Query::new("key");
    assert_eq!((campaign.find_notes(&key).len(), campaign.find_goods(&key).len()), (1, 1));
    assert!(campaign.find_notes(&Query::new("wolf")).is_empty());
}

#[test]
fn a_step_keeps_only_what_it_changed_however_many_scenes_there_are() {
    let size_of_step = |scenes: usize| {
        let mut evening = Evening::new(UT);
        let all: Vec<_> =
            (0..scenes).map(|_| evening.scene("Gate", &[(2, "Grey wolf")], "9 sp")).collect();
        let wolf = evening.campaign().scenes[1].foes[0].id;
        evening.act(Action::CountFoe(all[1], wolf, 1));
        serde_json::to_string(
            &evening.tab.doc(&evening.id).record.history.undo.last().unwrap().changes,
        )
        .unwrap()
    };
    assert_eq!(size_of_step(20), size_of_step(2));
}

#[test]
fn each_ready_made_campaign_opens_in_its_first_scene_and_every_scene_runs() {
    for game in [UT, DC] {
        let mut tab = Tab::new();
        let id = create_ready_made(&mut tab.library, game, &stamp()).unwrap();
        let mut evening = Evening { tab: tab.reopen(), id, party: Vec::new() };
        assert!(evening.tab.library.broken().is_empty());
        let campaign = evening.campaign();
        assert_eq!(campaign.running_scene(), campaign.scenes.first());
        assert_eq!(evening.state().sharers().len(), 3);
        for scene in &campaign.scenes[1..] {
            evening.run(scene.id);
            let foes: i64 = scene.foes.iter().map(|foe| foe.count).sum();
            assert_eq!(evening.names().len() as i64, 3 + foes);
        }
    }
}

#[test]
fn a_campaign_and_its_pages_have_addresses() {
    let mut evening = Evening::new(UT);
    let gate = evening.scene("Gate", &[], "");
    let screen = Screen::of(&evening.tab.doc(&evening.id).record);
    assert_eq!(screen.href(), format!("#/campaign/{}", evening.id));
    for page in [Page::Overview, Page::Scene(gate), Page::Notes, Page::Sessions] {
        let hash = page.href(&evening.id);
        assert_eq!((Screen::parse(&hash).0, Page::parse(&hash)), (screen.clone(), page));
    }
}

#[test]
fn an_encounter_takes_no_action_of_a_campaign() {
    let mut tab = Tab::new();
    let id = tab.library.create(Content::Encounter(encounter::Encounter::new(UT).into()), &stamp());
    let refusal = tab.send(&id, Command::Campaign(Action::AddScene)).unwrap_err();
    assert_eq!(refusal.to_string(), "That cannot be done here.");
}

#[test]
fn a_named_enemy_gets_no_loot_and_does_not_join_the_party() {
    let mut evening = Evening::new(UT);
    let hall = evening.scene("Hall", &[], "12 cp");
    evening.run(hall);
    for name in ["Lord Vane", "His steward"] {
        evening.step(encounter::Action::SeatName(name.into()));
        evening.step(encounter::Action::Side(evening.seat(name), Side::Foes));
    }
    evening.step(encounter::Action::Unseat(vec![evening.seat("His steward")]));
    evening.act(Action::HandOut(Vec::new()));
    assert_eq!(crate::evening::held(&evening.sheet("Wren"), "cp"), 4);
    evening.act(Action::EndScene);
    assert_eq!(evening.names(), ["Brannoc", "Wren", "Odo"]);
}

#[test]
fn the_running_scene_starts_again_with_its_foes_as_they_are_now_prepared() {
    let mut evening = Evening::new(UT);
    let gate = evening.scene("Gate", &[(1, "Grey wolf")], "");
    evening.run(gate);
    evening.act(Action::CountFoe(gate, evening.campaign().scenes[0].foes[0].id, 1));
    evening.run(gate);
    assert_eq!(evening.names()[3..], ["Grey wolf 1", "Grey wolf 2"]);
}
