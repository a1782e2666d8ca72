//! Inviting, letting in, leaving and removing.

use mettle::encounter;
use mettle::history::{Command, Content};
use mettle::live::{self, Invitation, LiveRefusal, Place, hosting, joining};
use mettle::role::Standing;
use mettle::save::format::{PrivateWriting, export, share_code};

use crate::device::Device;
use crate::support::*;
use crate::table::*;

#[test]
fn nothing_has_a_connection_until_someone_invites_or_asks() {
    let mut player = Player::new(1, hero(UT, 0));
    player.act(hit(UT, 3));
    player.device.commit();
    assert_eq!(live::places(&player.device.tab.library), []);
    assert_eq!(player.device.posts().count(), 0);
}

#[test]
fn an_invitation_survives_a_chat_and_names_what_is_wrong_with_it() {
    let invitation = Table::inviting(UT, 1).invitation();
    let code = invitation.code();
    let (start, end) = code.split_at(60);
    let pasted = format!("Join us!\n> https://example.org/#/join/{start}\n> {end}. See you at 7");
    assert_eq!(Invitation::from_code(&Invitation::code_in(&pasted).unwrap()), Ok(invitation));
    assert_eq!(Invitation::code_in("https://example.org/#/share/2.abc"), None);
    for length in 0..code.len() - 2 {
        assert_eq!(Invitation::from_code(&code[..length]), Err(LiveRefusal::LinkDamaged));
    }
    assert_eq!(Invitation::from_code(&format!("9{code}")), Err(LiveRefusal::LinkTooNew));
}

#[test]
fn joining_is_once_for_the_campaign() {
    let mut table = Table::of(DC, 2);
    table.gm.restart();
    table.players[1].device.restart();
    table.give("Bo", hit(DC, 3));
    table.settle();
    assert!(table.players[1].log()[0].starts_with("Took"));
    table.assert_agrees(1);
}

#[test]
fn the_gms_earlier_copy_gives_way_and_is_kept_in_the_bin() {
    let mut table = Table::inviting(UT, 1);
    let (stamp, character) = (table.gm.stamp(), named(UT.blank(), "ann"));
    let earlier = table.gm.library().create(Content::Character(character.clone()), &stamp);
    table.run(encounter::Action::SeatSaved { id: earlier.clone(), character });
    table.run(encounter::Action::SeatName("Bo".into()));
    let seats = ["ann", "Bo"].map(|name| table.seat(name));
    for player in 0..2 {
        table.add(Player::new(20 + player as u64, hero(UT, player)));
    }
    table.settle();
    let gives_way = |request| hosting::replaced_by(&table.gm.tab.library, &table.campaign, request);
    assert_eq!(table.gm.exchange.requests().iter().filter_map(gives_way).count(), 2);
    table.let_all_in();
    table.settle();

    assert_eq!(["Ann", "Bo"].map(|name| table.seat(name)), seats);
    assert!(table.gm.tab.doc(&earlier).record.deleted.is_some());
    table.assert_agrees(0);
    assert!(table.send(&Command::Undo).unwrap_err().contains("Remove them instead"));
    table.prepare(mettle::campaign::Action::EndScene);
    assert_eq!(table.state().encounter.seats.len(), 2);
}

#[test]
fn a_player_who_leaves_stays_as_a_copy_and_contacts_nobody() {
    let mut table = Table::of(UT, 2);
    let place = table.players[0].place();
    joining::leave(table.players[0].device.library(), &place);
    table.settle();

    assert_eq!(live::places(&table.players[0].device.tab.library), []);
    assert_eq!(hosting::members(&table.gm.tab.library, &table.campaign).len(), 1);
    table.give("Ann", rename("Ann the elder"));
}

#[test]
fn a_removed_player_is_told_reads_nothing_more_and_changes_nothing() {
    let mut table = Table::of(UT, 2);
    table.give("Ann", hit(UT, 4));
    table.remove(table.member("Ann").key);
    table.gm.commit();
    let since = table.relay.sent.len();
    table.players[0].hit_ogre();
    table.players[0].device.sync(&mut table.relay);
    table.give("Bo", hit(UT, 5));
    table.settle();

    table.assert_shut_out(0, since);
    assert_eq!(table.copy("Ogre").health_left(), OGRE_HEALTH);
    assert!(table.notices()[0].contains("left the table before"));
    assert!(table.players[0].notices()[0].contains("removed from the table"));
    assert_eq!(
        table.players[1].guest().view.as_ref().unwrap().view,
        table.gm.tab.public_view(&table.campaign)
    );
}

#[test]
fn deleting_the_gms_copy_removes_its_player() {
    let mut table = Table::of(UT, 1);
    let copy = table.member("Ann").sheet.unwrap();
    table.gm.library().set_deleted(&copy, Some(1));
    table.settle();
    assert_eq!(table.players[0].guest().standing, Standing::Removed);
    assert_eq!(table.players[0].device.tab.doc(&table.players[0].id).record.deleted, None);
}

#[test]
fn a_gm_who_stops_tells_everyone_and_then_contacts_nobody() {
    let mut table = Table::of(DC, 2);
    hosting::stop(table.gm.library(), &table.campaign).unwrap();
    table.settle();
    assert_eq!(live::places(&table.gm.tab.library), []);
    assert!(table.players.iter().all(|player| player.guest().standing == Standing::Removed));
}

#[test]
fn an_onlooker_gets_the_view_and_no_sheet() {
    let mut table = Table::of(UT, 1);
    let mut screen = Device::new(99);
    joining::ask(
        screen.library(),
        &Place::Onlooker,
        &table.invitation(),
        "The television",
        &[9; 32],
    )
    .unwrap();
    screen.sync(&mut table.relay);
    table.gm.with_exchange(|exchange, _, _| exchange.open_invite(&table.campaign));
    table.settle();
    table.let_all_in();
    table.give("Ann", hit(UT, 7));
    table.settle();
    screen.restart();
    while screen.sync(&mut table.relay) {}

    let view = &joining::guest(&screen.tab.library, &Place::Onlooker).unwrap().view;
    assert_eq!(view.as_ref().unwrap().view, table.gm.tab.public_view(&table.campaign));
    assert_eq!(table.member("The television").sheet, None);
    let mut readable =
        table.relay.sent.iter().filter_map(|sealed| sealed.open(screen.keys.get(&sealed.key)?));
    assert!(readable.all(|text| !text.contains(&own_mark(0)) && !text.contains(GM_SECRET)));
}

#[test]
fn a_portrait_goes_once_and_in_a_slot_of_its_own() {
    let picture = format!("data:image/jpeg;base64,{}", "QUJD".repeat(500));
    let mut table = Table::of(UT, 2);
    table.players[0].act(set_portrait(&picture));
    table.settle();
    table.give("Ann", hit(UT, 7));
    table.settle();

    table.assert_agrees(0);
    let other = &table.players[1];
    let view = other.device.exchange.with_portraits(&other.guest().view.as_ref().unwrap().view);
    assert_eq!(view, table.gm.tab.public_view(&table.campaign));
    // From her phone to the GM, and from there to all.
    assert_eq!(
        table.relay.sent.iter().filter(|sealed| sealed.text().contains(&picture)).count(),
        2
    );
}

#[test]
fn no_file_or_link_holds_a_key() {
    let mut table = Table::of(UT, 1);
    let id = table.players[0].id.clone();
    let document = table.players[0].device.tab.doc(&id).clone();
    let link = share_code(&document, PrivateWriting::Included).unwrap();
    assert_eq!(mettle::save::format::read_link(&link).unwrap().guest(), None);

    // A text that cannot be read goes into a backup as it is.
    let stored = table.players[0].device.snapshot().remove(0).1.unwrap();
    let cut = stored[..stored.len() - 9].to_owned();
    table.players[0].device.roll_back(&[(key(&"cut".into()), Some(cut))]);
    table.players[0].device.restart();
    for text in
        [export(&[&document]).unwrap(), table.players[0].device.tab.backup(), table.gm.tab.backup()]
    {
        assert!(
            text.contains("Ann") && !text.contains("identity") && !text.contains("first_count")
        );
    }
    assert_eq!(
        mettle::save::format::read_file(stored.as_bytes()).unwrap().documents[0].guest(),
        None
    );
}

#[test]
fn only_a_finished_character_of_the_right_game_can_ask() {
    let mut table = Table::of(UT, 1);
    let invitation = table.invitation();
    assert_eq!(Player::new(7, hero(DC, 0)).ask(&invitation), Err(LiveRefusal::OtherGame));
    assert_eq!(Player::new(7, UT.start_creation()).ask(&invitation), Err(LiveRefusal::CannotJoin));
    let elsewhere = Table::inviting(UT, 2).invitation();
    assert!(matches!(table.players[0].ask(&elsewhere), Err(LiveRefusal::AtAnotherTable(_))));
    let own = joining::ask(table.gm.library(), &Place::Onlooker, &invitation, "", &[1; 32]);
    assert_eq!(own, Err(LiveRefusal::OwnCampaign));
}
