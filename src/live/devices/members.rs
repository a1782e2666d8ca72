//! Who is linked: what each device tells each other one of that, and what it makes of their word.

use super::message::{Asking, Greeting, Slot};
use crate::linked::{Asker, Device, Ending, Link, MAX_DEVICES, Pending, ThisDevice};
use crate::live::hosting::{self, amend_host};
use crate::live::message::{self, Unread};
use crate::live::{Place, joining, places};
use crate::nostr::{Letter, Mail, Post, PublicKey, Sender, SharedKey, Watch};
use crate::role::{Outdated, Standing};
use crate::save::library::Library;
use crate::util::keep_latest;

/// How many of those that have been unlinked are still told so.
const MAX_TURNED_AWAY: usize = 10;
/// The milliseconds by which the time that a device was last heard may be out, to save a write for each step.
const HEARD_WITHIN: i64 = 30_000;

/// All that this device sends and reads but documents.
pub(super) fn mail(this: &ThisDevice, link: &Link) -> Mail {
    let post = |address, key: &SharedKey, text| Post { address, key: key.clone(), text };
    let watch = |address, from: &Device| Watch {
        address,
        from: Sender::Known(from.public, from.pair_key.clone()),
    };
    let (mut posts, mut watches, mut relays) = (Vec::new(), Vec::new(), link.relays.list.clone());
    let greeting = message::write(&Greeting {
        name: this.name.clone(),
        key: link.key(),
        devices: link
            .devices
            .iter()
            .filter(|one| one.open_code().is_none())
            .map(|one| (one.public, one.name.clone()))
            .collect(),
        unlinked: link.unlinked.clone(),
        relays: link.relays.clone(),
    });
    for device in &link.devices {
        let address = Slot::Greeting.address(&device.pair_key);
        posts.push(post(address.clone(), &device.pair_key, greeting.clone()));
        watches.extend((!link.is_leaving()).then(|| watch(address, device)));
    }
    posts.extend(
        link.turned_away.iter().map(|key| post(Slot::Greeting.address(key), key, String::new())),
    );
    posts.extend(
        link.declined
            .iter()
            .map(|(secret, key)| post(Slot::Declined.address(secret), key, String::new())),
    );
    if let Some(offer) = link.offer.as_ref().filter(|offer| offer.asker.is_none()) {
        let from = Sender::AnyoneBut(link.unlinked.clone());
        watches.push(Watch { address: Slot::Asking.address(&offer.secret), from });
    }
    let declining =
        |device| Some(watch(Slot::Declined.address(Device::open_code(device)?), device));
    watches.extend(link.counterparts().filter_map(declining));
    if let Some(Pending { device, relays: theirs, .. }) = &link.pending
        && let Some(code) = &device.code
    {
        let asking = Asking {
            name: this.name.clone(),
            count: link.devices.len() + 1,
            relays: link.relays.clone(),
        };
        posts
            .insert(0, post(Slot::Asking.address(code), &device.pair_key, message::write(&asking)));
        watches.push(watch(Slot::Greeting.address(&device.pair_key), device));
        relays.splice(..0, theirs.iter().cloned());
    }
    Mail { identity: link.identity.clone(), relays, first_count: link.first_count, posts, watches }
}

/// Takes in a letter, if it is about who is linked.
pub(super) fn receive(library: &mut Library, letter: &Letter, now: i64) -> Option<()> {
    let link = library.this_device().link.as_ref().filter(|link| !link.is_leaving())?;
    if link
        .offer
        .as_ref()
        .is_some_and(|offer| letter.address == Slot::Asking.address(&offer.secret))
    {
        return hear_asking(library, letter);
    }
    let from = link.counterparts().find(|device| device.public == letter.author)?.clone();
    if from.open_code().is_some_and(|code| letter.address == Slot::Declined.address(code)) {
        return hear_declined(library, from);
    }
    // One that has only answered this device's code has no say until that is confirmed.
    let asker = link.offer.as_ref().and_then(|offer| offer.asker.as_ref());
    if asker.is_some_and(|asker| asker.device.public == from.public) {
        return None;
    }
    if letter.address != Slot::Greeting.address(&from.pair_key) || letter.count <= from.heard {
        return None;
    }
    match message::read::<Greeting>(&letter.text) {
        Ok(greeting) if !greeting.unlinked.contains(&link.public) => {
            let unlinked = greeting.unlinked.clone();
            library.amend_this_device(|this| {
                this.link.as_mut().map(|link| hear_greeting(link, from, greeting, letter.count))
            });
            note_heard(library, letter, None, now);
            unlink(library, &unlinked);
        }
        Err(Unread::Version(outdated)) => note_heard(library, letter, Some(outdated), now),
        Err(Unread::Invalid) if !letter.text.is_empty() => {}
        Ok(_) | Err(Unread::Invalid) => {
            library.amend_this_device(|this| {
                (this.link, this.ending) = (None, Some(Ending::Unlinked(from.name)));
            });
            go_alone(library);
        }
    }
    Some(())
}

/// The other device has said no, perhaps after this one said yes.
fn hear_declined(library: &mut Library, from: Device) -> Option<()> {
    library.amend_this_device(|this| {
        let link = this.link.as_mut()?;
        link.devices.retain(|device| device.public != from.public);
        link.pending.take_if(|pending| pending.device.public == from.public);
        link.offer.take_if(|offer| from.code.as_ref() == Some(&offer.secret));
        this.ending = Some(Ending::Declined(from.name));
        Some(())
    })?;
    if library.link().is_none() {
        library.unlink_documents();
    }
    Some(())
}

/// Only the first to answer a code is heard.
fn hear_asking(library: &mut Library, letter: &Letter) -> Option<()> {
    let Asking { name, count, relays } = message::read(&letter.text).ok()?;
    library.amend_this_device(|this| {
        let link = this.link.as_mut()?;
        let is_new =
            link.device(letter.author).is_none() && !link.unlinked.contains(&letter.author);
        let code = link.offer.as_ref()?.secret.clone();
        let device = link.meet(letter.author, name, Some(code)).filter(|_| is_new)?;
        link.offer.as_mut()?.asker.get_or_insert(Asker { device, count, relays });
        Some(())
    })
}

fn hear_greeting(link: &mut Link, from: Device, greeting: Greeting, count: u64) {
    let greeter = from.public;
    link.pending.take_if(|pending| pending.device.public == greeter);
    let from = Device { name: greeting.name, key: Some(greeting.key), heard: count, ..from };
    match link.devices.iter_mut().find(|known| known.public == from.public) {
        Some(known) => *known = from,
        None => link.devices.push(from),
    }
    // One that was unlinked may have told of others, here or to this greeter, before that was known.
    if link.devices.iter().any(|device| greeting.unlinked.contains(&device.public)) {
        let is_named = |public| {
            greeting.unlinked.contains(&public)
                || greeting.devices.iter().any(|(other, _)| *other == public)
        };
        link.devices.retain(|device| {
            device.public == greeter || device.code.is_some() || is_named(device.public)
        });
    }
    if link.unlinked.iter().all(|public| greeting.unlinked.contains(public)) {
        for (public, name) in greeting.devices {
            let is_new = public != link.public
                && link.device(public).is_none()
                && !link.unlinked.contains(&public);
            if is_new && link.devices.len() < 2 * MAX_DEVICES {
                link.devices.extend(link.meet(public, name, None));
            }
        }
    }
    link.relays = greeting.relays.max(link.relays.clone());
}

/// Notes when a letter's author was last heard, and whether either device must update.
pub(super) fn note_heard(
    library: &mut Library,
    letter: &Letter,
    version: Option<Outdated>,
    now: i64,
) {
    library.amend_this_device(|this| {
        let mut devices = this.link.iter_mut().flat_map(|link| &mut link.devices);
        if let Some(device) = devices.find(|device| device.public == letter.author) {
            let sent_at = letter.sent_at.min(now);
            let is_about_right =
                |last: i64| last <= now && sent_at < last.saturating_add(HEARD_WITHIN);
            device.heard_at =
                device.heard_at.filter(|&last| is_about_right(last)).or(Some(sent_at));
            device.version = version;
        }
    });
}

/// Stops talking to these devices, and changes every key that they had.
pub(super) fn unlink(library: &mut Library, devices: &[PublicKey]) {
    let gone = library.amend_this_device(|this| {
        let link = this.link.as_mut()?;
        let new: Vec<_> = devices
            .iter()
            .filter(|&one| !link.unlinked.contains(one) && *one != link.public)
            .collect();
        link.unlinked.extend(new);
        let gone: Vec<_> =
            link.devices.extract_if(.., |device| devices.contains(&device.public)).collect();
        link.turned_away.extend(gone.iter().map(|device| device.pair_key.clone()));
        keep_latest(&mut link.turned_away, MAX_TURNED_AWAY);
        Some(gone.first()?.name.clone())
    });
    if let Some(name) = gone {
        library.load_rest();
        if is_at_a_table(library) {
            library.amend_this_device(|this| this.ending = Some(Ending::LeftTables(name)));
        }
        library.as_one_write(|library| {
            leave_tables(library);
            if library.link().is_none() {
                library.unlink_documents();
            }
        });
    }
}

/// Whether any character or campaign here has the keys of a live table.
pub fn is_at_a_table(library: &Library) -> bool {
    places(library).iter().any(|place| matches!(place, Place::Document(_)))
}

/// The keys of a table cannot be changed but by joining it again.
fn leave_tables(library: &mut Library) {
    for place in places(library) {
        let Place::Document(id) = &place else { continue };
        place.amend_guest(library, |guest| guest.is_exposed = true);
        if place.guest(library).is_some_and(|guest| guest.standing != Standing::Leaving) {
            joining::leave(library, &place);
        }
        if amend_host(library, id, |host| host.is_exposed = true).is_ok() {
            hosting::stop(library, id).ok();
        }
    }
}

/// Makes every document this device's own, now that it is linked with no other. Those others say
/// goodbye to any table.
pub(super) fn go_alone(library: &mut Library) {
    library.load_rest();
    library.as_one_write(|library| {
        let at_tables =
            library.documents().filter(|one| one.role.is_some() && one.version.is_some());
        for id in at_tables.map(|one| one.record.id.clone()).collect::<Vec<_>>() {
            library.amend(&id, |document| document.role.take());
        }
        library.unlink_documents();
    });
}
