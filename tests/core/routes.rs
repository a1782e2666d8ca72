//! Addresses. Those of a release must lead to the same place in every later one.

use mettle::games::Game;
use mettle::id::SeatId;
use mettle::reference::Book;
use mettle::route::{Screen, Tab};
use strum::{IntoEnumIterator, VariantArray};

fn seated() -> Screen {
    Screen::Sheet { id: "abc".into(), seat: Some(SeatId(4)) }
}

#[test]
fn released_addresses_lead_where_they_did() {
    for (hash, screen, tab) in [
        ("#/", Screen::Characters, Tab::Play),
        ("#/new", Screen::New, Tab::Play),
        ("#/import", Screen::Import, Tab::Play),
        ("#/share/1abc", Screen::Share("1abc".into()), Tab::Play),
        ("#/rules/unbound-tales", Screen::Rules(Book::UnboundTales), Tab::Play),
        ("#/rules/death-clock", Screen::Rules(Book::DeathClock), Tab::Play),
        ("#/rules/dice", Screen::Rules(Book::Dice), Tab::Play),
        ("#/rules/table", Screen::Rules(Book::Encounter), Tab::Play),
        ("#/c/abc/gear", Screen::character(&"abc".into()), Tab::Gear),
        ("#/c/abc/print", Screen::character(&"abc".into()), Tab::Print),
        ("#/t/abc", Screen::Encounter("abc".into()), Tab::Play),
        ("#/t/abc/4/skills", seated(), Tab::Skills),
    ] {
        assert_eq!(screen.at(tab), hash);
        assert_eq!(Screen::parse(hash), (screen, tab));
    }
}

#[test]
fn the_bestiary_the_players_view_and_invite_have_addresses() {
    for (hash, screen) in [
        ("#/bestiary/death-clock", Screen::Bestiary(Game::DeathClock)),
        ("#/t/abc/players", Screen::PlayersView("abc".into())),
        ("#/watch", Screen::Watch),
        ("#/t/abc/invite", Screen::Invite { id: "abc".into(), is_from_fight: true }),
        ("#/campaign/abc/invite", Screen::Invite { id: "abc".into(), is_from_fight: false }),
    ] {
        assert_eq!((screen.href().as_str(), Screen::parse(hash).0), (hash, screen));
    }
}

#[test]
fn joining_and_linking_have_addresses_with_and_without_a_code() {
    for (hash, screen) in [
        ("#/join/1.abc", Screen::Join("1.abc".into())),
        ("#/join/", Screen::JOIN),
        ("#/link/1.abc", Screen::Devices("1.abc".into())),
        ("#/devices", Screen::DEVICES),
        ("#/new/for-table", Screen::NewForTable),
    ] {
        assert_eq!((screen.href().as_str(), Screen::parse(hash).0), (hash, screen));
    }
}

#[test]
fn every_tab_and_book_has_an_address_of_its_own() {
    for screen in [Screen::character(&"abc".into()), seated()] {
        for &tab in Tab::VARIANTS {
            assert_eq!(Screen::parse(&screen.at(tab)), (screen.clone(), tab));
        }
    }
    for screen in Book::iter().map(Screen::Rules) {
        assert_eq!(Screen::parse(&screen.href()).0, screen);
    }
}

#[test]
fn an_address_that_is_cut_or_mistyped_leads_somewhere_near() {
    for hash in ["", "#", "#/nowhere", "#/c", "#//", "#/🐉/İ"] {
        assert_eq!(Screen::parse(hash), (Screen::Characters, Tab::Play), "{hash}");
    }
    assert_eq!(Screen::parse("#/rules/nothing").0, Screen::Rules(Book::UnboundTales));
    assert_eq!(Screen::parse("#/c/abc/ge"), (Screen::character(&"abc".into()), Tab::Play));
    assert_eq!(Screen::parse("#/c/abc/GEAR").1, Tab::Gear);
}
