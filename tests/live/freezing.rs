//! Plays a little of everything, and writes it in today's format, for a release to keep in
//! `tests/frozen`. docs/file-format.md says when and how to run it.

use std::fs;
use std::path::Path;

use mettle::campaign::{self, Campaign, SceneFoe};
use mettle::encounter::{self, Secret, Targeting};
use mettle::games::{Action, Game, Goods};
use mettle::history::Command;
use mettle::id::{DocumentId, SeatId};
use mettle::live::{Place, joining};
use mettle::rules::abilities::Usable;
use mettle::rules::sheet::Stage;
use mettle::save::format::{Document, export, export_to_share};
use mettle::save::{campaigns, new_foes, purge};

use crate::device::Device;
use crate::linked::person::{link, settle};
use crate::stores::Stores;
use crate::support::*;
use crate::table::*;

const PORTRAIT: &str = "data:image/jpeg;base64,/9j/4AAQ";

#[test]
#[ignore = "it writes the files of a release"]
fn freeze() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("frozen");
    fs::create_dir_all(&folder).unwrap();
    for (name, text) in [exports(), stores()].concat() {
        fs::write(folder.join(name), text).unwrap();
    }
}

fn exports() -> Vec<(&'static str, String)> {
    let mut tab = Tab::new();
    let (brannoc, ysolde) = (unbound_tales(&mut tab), death_clock(&mut tab));
    let (encounter, campaign) = (encounter(&mut tab), campaign(&mut tab));
    let link = share_code(tab.doc(&ysolde)).unwrap();
    let mut file = |id, write: fn(&[&Document]) -> _| {
        let needed = tab.library.with_needed(id);
        Result::unwrap(write(&needed.iter().map(AsRef::as_ref).collect::<Vec<_>>()))
    };
    vec![
        ("unbound-tales.json", file(&brannoc, export)),
        ("death-clock.json", file(&ysolde, export)),
        ("encounter.json", file(&encounter, export)),
        ("campaign.json", file(&campaign, export)),
        ("for-others.json", file(&brannoc, export_to_share)),
        ("backup.json", backup()),
        ("link.txt", format!("https://example.org/#/share/{link}\n")),
    ]
}

/// The ready-made character, with a portrait and an entry in the journal.
fn with_own_touches(tab: &mut Tab, game: Game) -> DocumentId {
    let id = tab.create(game.ready_made());
    tab.act(&id, set_portrait(PORTRAIT));
    tab.act(&id, journal_entry("The ford", "3 May", "We crossed at dusk."));
    id
}

/// Out of stamina, with a Capacity save due.
fn unbound_tales(tab: &mut Tab) -> DocumentId {
    let id = with_own_touches(tab, UT);
    tab.act(&id, typed_hit(UT, 17, 2, "Blunt"));
    tab.act(&id, tab.character(&id).attack());
    tab.act(&id, faces(&[9, 8]));
    tab.act(&id, faces(&[4, 5]));
    tab.act(&id, gaining(&tab.character(&id), "Prone"));
    tab.act(&id, hit(UT, 32));
    tab.act(&id, Action::StartTurn);
    id
}

/// Wounded and bleeding, with that roll due, and its answer to redo.
fn death_clock(tab: &mut Tab) -> DocumentId {
    let id = with_own_touches(tab, DC);
    tab.act(&id, hit(DC, 14));
    tab.act(&id, gaining(&tab.character(&id), "Bleeding"));
    tab.act(&id, Action::StartTurn);
    tab.act(&id, faces(&[2]));
    tab.undo(&id);
    id
}

fn begin_attack(tab: &mut Tab, id: &DocumentId, user: SeatId, target: SeatId) {
    let weapon = Usable::Attack(tab.state(id).character(user).unwrap().attacks()[0].0);
    tab.run(id, encounter::Action::Target(Targeting::new(user, weapon, vec![target]), Vec::new()));
}

/// An attack that has hit, with its damage due.
fn encounter(tab: &mut Tab) -> DocumentId {
    let (id, _) = tab.party([DC.ready_made()]);
    tab.run(&id, encounter::Action::SeatName("Odo".into()));
    tab.run(&id, encounter::Action::SeatFoes(named(DC.quick_foe(), "Guard"), 2));
    tab.run(&id, encounter::Action::Hide(vec![SeatId(4)], Secret::Foe));
    tab.run(&id, encounter::Action::Next(SeatId(1)));
    begin_attack(tab, &id, SeatId(1), SeatId(3));
    tab.run(&id, for_seats(&[1], faces(&[9])));
    id
}

/// The first scene is played and looted. The last is being fought, with a foe of the GM's own.
fn campaign(tab: &mut Tab) -> DocumentId {
    let id = campaigns::create_ready_made(&mut tab.library, UT, &stamp()).unwrap();
    let campaign =
        |tab: &Tab| -> Campaign { tab.doc(&id).record.content.campaign().unwrap().clone() };
    let prepare = |tab: &mut Tab, action| tab.send(&id, Command::Campaign(action)).unwrap();
    let seats = |tab: &Tab| -> Vec<_> {
        campaign(tab).encounter.seats.iter().map(|seat| seat.id.0).collect()
    };

    let forge = campaign(tab).scenes[2].id;
    let warden = named(UT.quick_foe(), "Forge warden");
    let warden = new_foes::add_foe(&mut tab.library, &warden, false, &stamp()).unwrap();
    prepare(
        tab,
        campaign::Action::AddFoes(forge, vec![SceneFoe::new(warden.id, "Forge warden", 1)]),
    );

    tab.run(&id, for_seats(&seats(tab)[3..], hit(UT, 20)));
    tab.run(&id, encounter::Action::StopFighting);
    prepare(tab, campaign::Action::HandOut(Vec::new()));
    prepare(tab, campaign::Action::Gain(vec![Goods::items(2, "Torch")]));

    let run = campaigns::run_command(&mut tab.library, &id, forge).unwrap();
    tab.send(&id, run).unwrap();
    tab.run(&id, encounter::Action::CallInitiative);
    let Action::Answer(initiative) = faces(&[9, 2]) else { unreachable!() };
    tab.run(&id, encounter::Action::Initiative(initiative));
    let (brannoc, goblin) = (seats(tab)[0], seats(tab)[3]);
    tab.run(&id, encounter::Action::Next(SeatId(brannoc)));
    begin_attack(tab, &id, SeatId(brannoc), SeatId(goblin));
    tab.run(&id, for_seats(&[brannoc], faces(&[9, 8])));
    tab.run(&id, for_seats(&[brannoc], faces(&[1, 1])));
    id
}

/// A foe, a half-made character, one in the bin, and a campaign whose fight has just ended.
fn backup() -> String {
    let mut tab = Tab::new();
    new_foes::add_foe(&mut tab.library, &named(UT.quick_foe(), "Old ogre"), false, &stamp())
        .unwrap();
    let mut half_made = UT.start_creation();
    pick(&mut half_made, Stage::Ancestry, "Dwarf");
    tab.create(half_made);
    let deleted = tab.create(named(DC.blank(), "Tam"));
    tab.library.set_deleted(&deleted, Some(1_790_000_000_000));
    let campaign = campaigns::create_ready_made(&mut tab.library, DC, &stamp()).unwrap();
    let hound = tab.state(&campaign).encounter.seats.last().unwrap().id;
    tab.run(&campaign, for_seats(&[hound.0], hit(DC, 30)));
    tab.run(&campaign, encounter::Action::StopFighting);
    tab.backup()
}

/// A table at which each device has a step that no other has heard of.
fn stores() -> Vec<(&'static str, String)> {
    let mut table = Table::of(UT, 1);
    let mut screen = Device::new(99);
    joining::ask(screen.library(), &Place::Onlooker, &table.invitation(), "Television", &[9; 32])
        .unwrap();
    table.gm.with_exchange(|exchange, _, _| exchange.open_invite(&table.campaign));
    settle(&mut table.relay, [&mut screen, &mut table.gm]);
    table.let_all_in();
    table.gm.exchange.close_invite();

    // Ann's tablet brings a character whose log has archived pages, and one that is then erased.
    let mut tablet = Device::called("Tablet", 70);
    let (veteran, erased) =
        (tablet.create(named(DC.blank(), "Veteran")), tablet.create(DC.blank()));
    for _ in 0..130 {
        tablet.act(&veteran, hit(DC, 1));
        tablet.act(&veteran, heal(DC, 1));
    }
    link(&mut table.relay, &mut table.players[0].device, &mut tablet);
    tablet.delete(&erased);
    purge(tablet.library(), &erased);

    table.begin_with("Ann");
    table.give("Ann", hit(UT, 7));
    table.settle();
    table.players[0].hit_ogre();
    let Table { gm, players, relay, .. } = &mut table;
    settle(relay, [gm, &mut players[0].device, &mut tablet, &mut screen]);

    table.give("Ann", hit(UT, 5));
    table.players[0].hit_ogre();
    tablet.act(&veteran, hit(DC, 3));

    let file = |device: &mut Device| {
        device.commit();
        Stores::of(&device.tab.store, &device.database).to_file()
    };
    vec![
        ("stored-gm.json", file(&mut table.gm)),
        ("stored-player.json", file(&mut table.players[0].device)),
        ("stored-linked-device.json", file(&mut tablet)),
        ("stored-onlooker.json", file(&mut screen)),
    ]
}
