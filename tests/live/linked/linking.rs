//! Linking two devices, and unlinking one.

use mettle::live::devices::linking::{self, CODE_LIFETIME, Stage};
use mettle::live::devices::{LinkCode, LinkRefusal, Standing};
use mettle::live::{self, Place};
use mettle::save::library::TextStore;

use super::person::*;
use crate::device::{Device, Relay};
use crate::support::*;

fn devices<const N: usize>() -> [Device; N] {
    std::array::from_fn(|index| Device::called(["A", "B", "C", "D", "E", "F"][index], index as u64))
}

#[test]
fn nothing_passes_until_both_have_confirmed_and_both_show_the_same_digits() {
    let ([mut a, mut b], mut relay) = (devices(), Relay::default());
    let id = a.create(named(UT.ready_made(), "Zzname"));
    assert_eq!(live::places(&a.tab.library), []);

    b.ask(&a.show_code()).unwrap();
    settle(&mut relay, [&mut a, &mut b]);
    let (Some(Stage::Asked(asker)), Some(Stage::Waiting(shower))) = (a.stage(), b.stage()) else {
        panic!()
    };
    assert_eq!((&*asker.name, &*shower.name, &asker.digits), ("B", "A", &shower.digits));
    assert!(relay.sent.iter().all(|sealed| !sealed.text().contains("Zzname")));

    a.confirm().unwrap();
    settle(&mut relay, [&mut a, &mut b]);
    assert_eq!((a.stage(), b.stage()), (None, None));
    assert_eq!(b.tab.character(&id).name(), "Zzname");
    assert_eq!(a.standings(), [("B".into(), Standing::UpToDate)]);
}

#[test]
fn a_code_works_once() {
    let ([mut a, mut b, mut c], mut relay) = (devices(), Relay::default());
    a.create(UT.ready_made());
    let code = a.show_code();
    b.ask(&code).unwrap();
    settle(&mut relay, [&mut a, &mut b]);
    c.ask(&code).unwrap();
    settle(&mut relay, [&mut a, &mut b, &mut c]);
    a.confirm().unwrap();
    settle(&mut relay, [&mut a, &mut b, &mut c]);
    assert_eq!((a.linked_with(), a.confirm()), (vec!["B".into()], Err(LinkRefusal::Expired)));

    c.clock += 2 * CODE_LIFETIME;
    settle(&mut relay, [&mut a, &mut c]);
    assert!(c.ending().starts_with("A did not answer."));
    assert_eq!((c.tab.names().len(), live::places(&c.tab.library)), (0, vec![]));
}

#[test]
fn a_code_runs_out_whichever_way_the_clock_moves() {
    for shift in [CODE_LIFETIME, -2 * CODE_LIFETIME] {
        let ([mut a, mut b], mut relay) = (devices(), Relay::default());
        b.ask(&a.show_code()).unwrap();
        settle(&mut relay, [&mut a, &mut b]);
        a.clock += shift;
        assert_eq!(a.confirm(), Err(LinkRefusal::Expired));
        settle(&mut relay, [&mut a, &mut b]);
        assert_eq!(a.ending(), "The code has run out. Show a new one.");
        assert_eq!(b.ending(), "A did not confirm, so nothing was linked.");
        assert_eq!([a, b].map(|one| live::places(&one.tab.library)), [[], []]);
    }
}

#[test]
fn one_that_was_declined_can_be_linked_by_a_new_code() {
    let ([mut a, mut b, mut c], mut relay) = (devices(), Relay::default());
    link(&mut relay, &mut b, &mut c);
    b.ask(&a.show_code()).unwrap();
    settle(&mut relay, [&mut a, &mut b]);
    linking::cancel(a.library());
    settle(&mut relay, [&mut a, &mut b]);
    assert_eq!((b.stage(), b.linked_with()), (None, vec!["C".into()]));

    link(&mut relay, &mut a, &mut b);
    settle(&mut relay, [&mut a, &mut b, &mut c]);
    assert_eq!(c.linked_with(), ["A", "B"]);
}

#[test]
fn safari_and_the_installed_app_are_linked_with_only_one_open_at_a_time() {
    let ([mut safari, mut app], mut relay) = (devices(), Relay::default());
    let id = safari.create(UT.ready_made());
    app.ask(&safari.show_code()).unwrap();
    settle(&mut relay, [&mut app]);
    safari.restart();
    settle(&mut relay, [&mut safari]);
    safari.confirm().unwrap();
    settle(&mut relay, [&mut safari]);
    app.restart();
    settle(&mut relay, [&mut app]);
    assert_eq!(app.tab.character(&id), safari.tab.character(&id));
}

#[test]
fn a_code_that_is_of_no_use_says_why() {
    let ([mut a, mut b], mut relay) = (devices(), Relay::default());
    let code = a.show_code();
    assert_eq!(a.ask(&code), Err(LinkRefusal::OwnCode));
    let text = code.code();
    let wrapped = format!("Here: https://x.test/#/link/{}\n> {} ", &text[..20], &text[20..]);
    assert_eq!(LinkCode::from_code(&LinkCode::code_in(&wrapped).unwrap()), Ok(code));
    assert_eq!(LinkCode::from_code(&text[..text.len() - 5]), Err(LinkRefusal::Damaged));
    assert_eq!(LinkCode::from_code(&format!("9{text}")), Err(LinkRefusal::TooNew));

    link(&mut relay, &mut a, &mut b);
    assert_eq!(b.ask(&a.show_code()), Err(LinkRefusal::AlreadyLinked("A".into())));
}

#[test]
fn five_devices_can_be_linked_and_no_more() {
    let ([mut a, mut b, mut c, mut dee, mut eve, mut fay], mut relay) =
        (devices(), Relay::default());
    link(&mut relay, &mut a, &mut b);
    link(&mut relay, &mut c, &mut b);
    link(&mut relay, &mut dee, &mut eve);
    link(&mut relay, &mut eve, &mut fay);
    dee.ask(&a.show_code()).unwrap();
    settle(&mut relay, [&mut a, &mut b, &mut c, &mut dee, &mut eve, &mut fay]);
    linking::cancel(a.library());
    dee.ask(&a.show_code()).unwrap();
    settle(&mut relay, [&mut a, &mut dee]);
    assert_eq!(a.confirm(), Err(LinkRefusal::TooMany));

    dee.unlink("F");
    link(&mut relay, &mut a, &mut dee);
    let id = eve.create(DC.ready_made());
    settle(&mut relay, [&mut a, &mut b, &mut c, &mut dee, &mut eve, &mut fay]);
    assert_eq!(c.linked_with(), ["A", "B", "D", "E"]);
    assert!(c.tab.library.get(&id).is_some() && fay.tab.library.get(&id).is_none());
    assert_eq!(c.ask(&fay.show_code()), Err(LinkRefusal::TooMany));
}

#[test]
fn an_unlinked_device_is_sent_nothing_readable_and_nothing_is_taken_from_it() {
    let ([mut a, mut b, mut c], mut relay) = (devices(), Relay::default());
    let id = a.create(UT.ready_made());
    link(&mut relay, &mut a, &mut b);
    link(&mut relay, &mut a, &mut c);
    settle(&mut relay, [&mut a, &mut b, &mut c]);
    let full = c.tab.health(&id);

    b.unlink("C");
    let since = relay.sent.len();
    settle(&mut relay, [&mut b, &mut a]);
    a.act(&id, hit(UT, 5));
    settle(&mut relay, [&mut a, &mut b]);
    let readable = relay.sent[since..].iter().filter(|sealed| c.keys.contains(&sealed.key));
    assert_eq!(readable.map(|sealed| sealed.text()).collect::<Vec<_>>(), ["", ""]);

    // It writes without reading, as a thief's would.
    c.act(&id, hit(UT, 9));
    c.commit();
    c.publish(&mut relay, || false);
    settle(&mut relay, [&mut a, &mut b]);
    assert_eq!(b.tab.health(&id), a.tab.health(&id));
    assert!(a.whole_log(&id).len() == 1 && a.tab.health(&id) < full);

    settle(&mut relay, [&mut c]);
    assert!(c.ending().starts_with("This device was unlinked by"));
    assert_eq!((c.whole_log(&id).len(), live::places(&c.tab.library)), (1, vec![]));
    assert_eq!(a.linked_with(), ["B"]);
}

#[test]
fn a_device_that_unlinks_itself_keeps_its_documents_and_can_be_linked_again() {
    let mut pair = Pair::with(UT.ready_made());
    linking::unlink_this_device(pair.phone.library());
    settle(&mut pair.relay, [&mut pair.phone, &mut pair.laptop]);
    assert_eq!([&pair.phone, &pair.laptop].map(|one| live::places(&one.tab.library)), [[], []]);
    let stored = pair.laptop.tab.store.read(&key(&pair.id)).unwrap();
    assert!(!stored.contains("\"linked\":"));

    pair.laptop.act(&pair.id, hit(UT, 5));
    link(&mut pair.relay, &mut pair.phone, &mut pair.laptop);
    pair.settle();
    assert_eq!((pair.phone.tab.names().len(), pair.phone.whole_log(&pair.id).len()), (1, 1));
}

#[test]
fn a_new_name_and_new_relays_reach_the_others() {
    let mut pair = Pair::with(UT.ready_made());
    let more = [relays(), vec!["ws://127.0.0.1:2".parse().unwrap()]].concat();
    linking::rename(pair.phone.library(), "  Old phone ").unwrap();
    linking::set_relays(pair.phone.library(), more.clone()).unwrap();
    pair.settle();
    assert_eq!(pair.laptop.linked_with(), ["Old phone"]);
    assert_eq!(pair.laptop.tab.library.link().unwrap().relays(), more);
    assert!(linking::rename(pair.phone.library(), " ").is_err());
}

#[test]
fn the_database_brings_back_a_link_that_the_store_has_lost_and_no_backup_holds_one() {
    let mut pair = Pair::with(UT.ready_made());
    let backup = pair.phone.tab.backup();
    assert!(!backup.contains("linked") && !backup.contains("Laptop"));

    let text = pair.phone.tab.library.this_device_text().unwrap();
    pair.phone.tab.store.remove("mettle:device");
    pair.phone.restart();
    assert!(pair.phone.library().recover_this_device(&text));
    assert_eq!(live::places(&pair.phone.tab.library), [Place::Devices]);

    pair.phone.unlink("Laptop");
    assert!(!pair.phone.library().recover_this_device(&text));
}

#[test]
fn cancelling_an_answer_leaves_no_device_listed_even_if_the_other_has_confirmed() {
    for has_confirmed in [false, true] {
        let ([mut a, mut b], mut relay) = (devices(), Relay::default());
        a.create(UT.ready_made());
        b.ask(&a.show_code()).unwrap();
        settle(&mut relay, [&mut a, &mut b]);
        linking::cancel(b.library());
        if has_confirmed {
            a.confirm().unwrap();
        }
        settle(&mut relay, [&mut a, &mut b]);
        assert_eq!(a.ending(), "B did not confirm, so nothing was linked.");
        assert!(b.tab.names().is_empty());
        assert_eq!([a, b].map(|one| live::places(&one.tab.library)), [[], []]);
    }
}

#[test]
fn an_unlinked_device_cannot_bring_in_another_through_one_that_slept() {
    let ([mut a, mut b, mut thief, mut accomplice], mut relay) = (devices(), Relay::default());
    link(&mut relay, &mut a, &mut b);
    link(&mut relay, &mut a, &mut thief);
    settle(&mut relay, [&mut a, &mut b, &mut thief]);
    a.unlink("C");
    link(&mut relay, &mut thief, &mut accomplice);
    settle(&mut relay, [&mut b, &mut thief, &mut accomplice]);
    assert_eq!(b.linked_with(), ["A", "C", "D"]);

    settle(&mut relay, [&mut a, &mut b]);
    let id = a.create(UT.ready_made());
    settle(&mut relay, [&mut a, &mut b, &mut accomplice]);
    assert_eq!([a.linked_with(), b.linked_with()], [["B"], ["A"]]);
    assert!(b.tab.library.get(&id).is_some() && accomplice.tab.library.get(&id).is_none());
}

#[test]
fn two_devices_of_one_name_are_told_apart() {
    let (mut one, mut other) = (Device::called("Mac", 1), Device::called("Mac", 2));
    link(&mut Relay::default(), &mut one, &mut other);
    assert_eq!([one.linked_with(), other.linked_with()], [["Mac 2"], ["Mac"]]);
}
