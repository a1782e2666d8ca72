//! The foes that are kept outside any encounter.

use mettle::encounter::{Action, Encounter, Seat};
use mettle::form::{CommonField, Edit, Section};
use mettle::games::{Character, Game, unbound_tales as ut};
use mettle::history::{Command, Content};
use mettle::id::DocumentId;
use mettle::save::bestiary::{self, SaveFoe};
use mettle::save::format::read_link;
use mettle::save::import::Resolution;
use mettle::save::purge;
use mettle::search::Query;

use crate::fight::stock;
use crate::frozen::FILES;
use crate::support::*;

fn own(tab: &Tab, game: Game) -> Vec<Character> {
    let foes = bestiary::foes(&tab.library, game).into_iter();
    foes.filter(|foe| foe.id.is_some()).map(|foe| foe.character).collect()
}

#[test]
fn each_game_has_eight_sound_foes_and_none_is_stored() {
    let tab = Tab::new();
    for game in [UT, DC] {
        let foes = bestiary::foes(&tab.library, game);
        assert_eq!(foes.len(), 8);
        for foe in foes {
            assert_eq!((foe.character.validate(), foe.id), (Ok(()), None));
            assert_eq!(foe.character.fresh(&foe.character.stock()), foe.character);
            assert!(!foe.character.attacks().is_empty());
        }
    }
    assert_eq!(dump(&tab.store), []);
}

#[test]
fn a_search_finds_names_attacks_and_abilities() {
    let found = |words| {
        let foes = bestiary::foes(&Tab::new().library, UT).into_iter();
        let found = foes.filter(|foe| foe.matches(&Query::new(words)));
        found.map(|foe| foe.character.name().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(
        [" OGRE", "sling", "eye evil"].map(found),
        [["Hill ogre"], ["Mire goblin"], ["Hedge witch"]]
    );
}

/// An encounter with this action's foes in seats 1 and up.
fn encounter_with(tab: &mut Tab, seating: Action) -> DocumentId {
    let encounter = tab.library.create(Content::Encounter(Encounter::new(UT).into()), &stamp());
    tab.run(&encounter, seating);
    encounter
}

fn seat(tab: &Tab, encounter: &DocumentId, index: usize) -> Seat {
    tab.state(encounter).encounter.seats[index].clone()
}

/// Saves the foe at this index in the likelier way, and returns all the ways that were offered.
fn save(tab: &mut Tab, encounter: &DocumentId, index: usize) -> Vec<SaveFoe> {
    let seat = seat(tab, encounter, index);
    let ways = bestiary::ways_to_save(&tab.library, encounter, &seat);
    bestiary::save_foe(&mut tab.library, encounter, &seat, &ways[0], &stamp()).unwrap();
    ways
}

fn max_stamina(figure: &str) -> mettle::games::Action {
    set(Section::Health, ut::Field::MaxStamina, figure)
}

#[test]
fn a_seated_foe_is_saved_with_its_edits_and_without_its_number_or_its_wounds() {
    let (mut tab, ogre) = (Tab::new(), stock(UT, "Hill ogre"));
    let encounter = encounter_with(&mut tab, Action::SeatFoes(ogre.clone(), 2));
    let another_attack = mettle::games::Action::Edit(Edit::Add(Section::Attacks, 0));
    for action in [
        another_attack,
        ogre.ability(),
        faces(&[1, 1]),
        faces(&[1, 1]),
        gaining(&ogre, "Prone"),
        hit(UT, 99),
    ] {
        tab.run(&encounter, for_seats(&[2], action));
    }
    assert_eq!(save(&mut tab, &encounter, 1), [SaveFoe::Add { name: "Hill ogre".into() }]);

    let mut tab = tab.reopen();
    let [kept] = &own(&tab, UT)[..] else { panic!("not one foe") };
    assert_eq!((kept.name(), kept.attacks().len(), kept.health_left()), ("Hill ogre", 2, 70));
    assert!(
        kept.condition_labels().is_empty()
            && kept.is_standing()
            && kept.apply(&[kept.ability()]).is_ok()
    );
    assert_eq!(bestiary::foes(&tab.library, UT).len(), 8, "it takes the place of Mettle's own");

    tab.run(&encounter, for_seats(&[2], max_stamina("80")));
    let [SaveFoe::Update { id, .. }] = &save(&mut tab, &encounter, 1)[..] else {
        panic!("no update")
    };
    assert_eq!(own(&tab, UT).iter().map(Character::health_left).collect::<Vec<_>>(), [80]);
    tab.undo(id);
    assert_eq!(tab.health(id), 70);
}

#[test]
fn a_foe_is_saved_back_to_the_one_it_came_from_whatever_others_are_called() {
    let mut tab = Tab::new();
    let foes = ["Guard", "Guard", "Guard 2"]
        .map(|name| named(UT.quick_foe(), name).with_bestiary_mark(true));
    let ids = foes.clone().map(|foe| tab.create(foe));
    let encounter =
        encounter_with(&mut tab, Action::SeatFromBestiary(ids[1].clone(), foes[1].clone(), 2));
    tab.run(&encounter, for_seats(&[2], max_stamina("80")));
    assert_eq!(&*seat(&tab, &encounter, 1).name, "Guard 2");
    assert_eq!(
        save(&mut tab, &encounter, 1),
        [
            SaveFoe::Update { id: ids[1].clone(), name: "Guard".into() },
            SaveFoe::Add { name: "Guard".into() }
        ]
    );
    assert_eq!(ids.each_ref().map(|id| tab.health(id)), [15, 80, 15]);
    assert_eq!(tab.character(&ids[1]).name(), "Guard");

    tab.library.set_deleted(&ids[1], Some(1));
    assert_eq!(save(&mut tab, &encounter, 1), [SaveFoe::Add { name: "Guard".into() }]);
    assert_eq!((tab.health(&ids[0]), own(&tab.reopen(), UT).len()), (15, 3));
}

#[test]
fn a_foe_is_seated_in_full_health_and_saving_it_back_loses_nothing_that_play_used_up() {
    let mut made = UT.ready_made().with_bestiary_mark(true);
    made.take(max_stamina("50"));
    made.gain("Blinded");
    let mut tab = Tab::new();
    let id = tab.create(made);
    let kept = own(&tab, UT).remove(0);
    assert_eq!((kept.health_left(), kept.condition_labels()), (50, vec!["Blinded".into()]));

    let encounter = encounter_with(&mut tab, Action::SeatFromBestiary(id, kept.clone(), 1));
    for (name, dice) in [("Healing salve", &[1, 1][..]), ("Second wind", &[1])] {
        tab.run(&encounter, for_seats(&[1], using(&kept, name)));
        tab.run(&encounter, for_seats(&[1], faces(dice)));
    }
    tab.run(&encounter, for_seats(&[1], gaining(&kept, "Prone")));
    save(&mut tab, &encounter, 0);
    let [saved] = &own(&tab, UT)[..] else { panic!("not one foe") };
    assert_eq!(
        (saved.powers(), saved.condition_labels()),
        (kept.powers(), kept.condition_labels())
    );
}

#[test]
fn a_remembered_foe_whose_name_is_taken_gets_its_encounters_too() {
    let mut tab = Tab::new();
    tab.create(named(stock(UT, "Hill ogre"), "Bandit").with_bestiary_mark(true));
    let encounter = tab.import_text(FILES[2], Resolution::KeepMine).unwrap().remove(0);
    bestiary::gather_remembered_foes(&mut tab.library);
    let apart = format!("Bandit ({})", tab.doc(&encounter).record.content.name());
    assert_eq!(own(&tab, UT).iter().map(Character::name).collect::<Vec<_>>(), ["Bandit", &apart]);
}

#[test]
fn a_foe_stays_a_foe_through_a_link_and_can_switch_its_dying_rules() {
    let foe = stock(DC, "Bridge troll").with_bestiary_mark(true);
    let received = read_link(&share_code(&document(foe.clone())).unwrap()).unwrap();
    let mut tab = Tab::new();
    let id = tab.import(&[(received, Resolution::KeepMine)]).remove(0);
    assert_eq!(own(&tab, DC), [foe]);
    for full in [true, false] {
        tab.act(&id, set(Section::Dying, CommonField::DyingRules, full));
    }
    assert_eq!(tab.doc(&id).record.content.player_character(), None);
}

#[test]
fn what_an_encounter_of_the_release_remembers_comes_across_once_and_its_undo_still_works() {
    let mut tab = Tab::new();
    let encounter = tab.import_text(FILES[2], Resolution::KeepMine).unwrap().remove(0);
    bestiary::gather_remembered_foes(&mut tab.library);
    let mut tab = tab.reopen();
    assert_eq!(own(&tab, UT).iter().map(Character::name).collect::<Vec<_>>(), ["Bandit"]);

    // The same file again is the same foe.
    tab.import_text(FILES[2], Resolution::Replace).unwrap();
    bestiary::gather_remembered_foes(&mut tab.library);
    assert_eq!(own(&tab, UT).len(), 1);

    let bandit = bestiary::foe_named(&tab.library, UT, "Bandit").unwrap().clone();
    tab.library.set_deleted(&bandit, Some(0));
    purge(&mut tab.library, &bandit);
    while !tab.doc(&encounter).record.history.undo.is_empty() {
        tab.send(&encounter, Command::Undo).unwrap();
    }
    bestiary::gather_remembered_foes(&mut tab.library);
    assert_eq!(own(&tab, UT), []);
}

#[test]
fn remembered_foes_outlive_their_encounter_and_a_full_storage() {
    let mut tab = Tab::new();
    let encounter = tab.import_text(FILES[2], Resolution::KeepMine).unwrap().remove(0);
    let mut full = tab.reopen();
    full.store.quota.set(Some(0));
    bestiary::gather_remembered_foes(&mut full.library);
    full.store.quota.set(None);
    let stored = tab.reopen();
    let Content::Encounter(stored) = &stored.doc(&encounter).record.content else {
        panic!("no encounter")
    };
    assert_eq!(stored.remembered.len(), 1);

    tab.library.set_deleted(&encounter, Some(0));
    purge(&mut tab.library, &encounter);
    assert_eq!(own(&tab.reopen(), UT).len(), 1);
}
