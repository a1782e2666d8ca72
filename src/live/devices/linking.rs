//! What a person does to link two devices, or to unlink one.

use super::message::{MAX_NAME, is_name};
use super::{LinkCode, LinkRefusal, Result, members};
use crate::linked::{Device, Ending, Link, MAX_DEVICES, Offer, Pending, Relays, ThisDevice};
use crate::live::message::check_relays;
use crate::nostr::{PublicKey, RelayUrl, SharedKey};
use crate::role::code_of;
use crate::save::library::Library;
use crate::text::Text;
use crate::util::require;

/// The milliseconds for which a code can be answered and confirmed.
pub const CODE_LIFETIME: i64 = 5 * 60 * 1_000;

/// The other device, while two are being linked.
#[derive(Debug, Clone, PartialEq)]
pub struct Counterpart {
    pub name: Text,
    /// The digits that its screen shows too.
    pub digits: String,
}

/// How far linking another device has come.
#[derive(Debug, Clone, PartialEq)]
pub enum Stage {
    /// This device shows a code, which it made at this time.
    Showing(LinkCode, i64),
    /// That code has been answered, and it is for this device to confirm.
    Asked(Counterpart),
    /// This device has answered another's code.
    Waiting(Counterpart),
}

pub fn stage(library: &Library) -> Option<Stage> {
    let ThisDevice { name, link, .. } = library.this_device();
    let link = link.as_ref()?;
    let counterpart =
        |one: &Device| Counterpart { name: one.name.clone(), digits: code_of(&one.pair_key) };
    let Some(Offer { secret, made_at, asker }) = &link.offer else {
        return link.pending.as_ref().map(|pending| Stage::Waiting(counterpart(&pending.device)));
    };
    Some(if let Some(asker) = asker {
        Stage::Asked(counterpart(&asker.device))
    } else {
        let (name, relays) = (name.clone(), link.relays.list.clone());
        Stage::Showing(
            LinkCode { name, relays, device: link.public, secret: secret.clone() },
            *made_at,
        )
    })
}

pub fn rename(library: &mut Library, name: &str) -> Result {
    let name = name.trim();
    require(is_name(name), LinkRefusal::BadName(MAX_NAME))?;
    library.amend_this_device(|this| this.name = name.into());
    Ok(())
}

/// The link that another device is to be added to. One that has none gets keys from the random `seed`.
fn open_link<'a>(
    this: &'a mut ThisDevice,
    relays: &[RelayUrl],
    seed: &[u8; 32],
) -> Result<&'a mut Link> {
    require(is_name(&this.name), LinkRefusal::BadName(MAX_NAME))?;
    let link = this.link.as_ref().filter(|link| !link.is_leaving());
    require(link.is_some() || check_relays(relays).is_ok(), LinkRefusal::RelayCount)?;
    require(link.is_none_or(|link| link.devices.len() + 1 < MAX_DEVICES), LinkRefusal::TooMany)?;
    this.ending = None;
    this.link.take_if(|link| link.is_leaving());
    let link = this.link.get_or_insert_with(|| Link::new(relays.into(), seed));
    link.withdraw();
    Ok(link)
}

/// Makes a new code, in place of any other. The `relays` are used unless this device has some.
pub fn show_code(library: &mut Library, relays: &[RelayUrl], seed: &[u8; 32], now: i64) -> Result {
    library.amend_this_device(|this| {
        let secret = SharedKey::from_seed(seed).derive("code");
        open_link(this, relays, seed)?.offer = Some(Offer { secret, made_at: now, asker: None });
        Ok(())
    })
}

/// Refuses a code that this device has no use for.
pub fn check(library: &Library, code: &LinkCode) -> Result {
    let Some(link) = library.this_device().link.as_ref().filter(|link| !link.is_leaving()) else {
        return Ok(());
    };
    require(link.public != code.device, LinkRefusal::OwnCode)?;
    link.device(code.device)
        .map_or(Ok(()), |known| Err(LinkRefusal::AlreadyLinked(known.name.clone())))
}

/// Answers another device's code. That is this device's confirmation.
pub fn ask(library: &mut Library, code: &LinkCode, seed: &[u8; 32], now: i64) -> Result {
    check(library, code)?;
    library.amend_this_device(|this| {
        // Two of one kind start with one name.
        let numbered = format!("{} 2", this.name);
        if this.name == code.name && is_name(&numbered) {
            this.name = numbered.into();
        }
        let link = open_link(this, &code.relays, seed)?;
        let device = link.meet(code.device, code.name.clone(), Some(code.secret.clone()));
        let device = device.ok_or(LinkRefusal::Damaged)?;
        link.pending = Some(Pending { device, relays: code.relays.clone(), asked_at: now });
        Ok(())
    })
}

/// Links the device that has answered this one's code.
pub fn confirm(library: &mut Library, now: i64) -> Result {
    library.amend_this_device(|this| {
        let link = this.link.as_mut().ok_or(LinkRefusal::Expired)?;
        let offer =
            link.offer.as_ref().filter(|offer| !has_run_out(offer.made_at, CODE_LIFETIME, now));
        let asker = offer.and_then(|offer| offer.asker.clone()).ok_or(LinkRefusal::Expired)?;
        require(
            asker.count.saturating_add(link.devices.len()) < MAX_DEVICES,
            LinkRefusal::TooMany,
        )?;
        link.relays = link.relays.joined(&asker.relays);
        link.devices.push(asker.device);
        link.offer = None;
        Ok(())
    })
}

/// Stops showing a code, says no to whoever has answered it, or stops waiting for an answer.
pub fn cancel(library: &mut Library) {
    library.amend_this_device(|this| {
        if let Some(link) = &mut this.link {
            link.withdraw();
        }
    });
}

/// A clock that has been set back must not make a code last longer.
fn has_run_out(since: i64, lifetime: i64, now: i64) -> bool {
    now.saturating_sub(since).saturating_abs() >= lifetime
}

/// Withdraws a code whose time is up, and says whether there was one.
pub(super) fn expire_code(library: &mut Library, now: i64) -> bool {
    let offer = library.this_device().link.as_ref().and_then(|link| link.offer.as_ref());
    let is_over = offer.is_some_and(|offer| has_run_out(offer.made_at, CODE_LIFETIME, now));
    if is_over {
        cancel(library);
        library.amend_this_device(|this| this.ending = Some(Ending::CodeExpired));
    }
    is_over
}

/// Stops waiting for a device that can no longer confirm, and says whether there was one.
pub(super) fn expire_answer(library: &mut Library, now: i64) -> bool {
    let pending = library.this_device().link.as_ref().and_then(|link| link.pending.as_ref());
    let over = pending.filter(|pending| has_run_out(pending.asked_at, CODE_LIFETIME + 60_000, now));
    let Some(name) = over.map(|pending| pending.device.name.clone()) else { return false };
    cancel(library);
    library.amend_this_device(|this| this.ending = Some(Ending::NoAnswer(name)));
    true
}

/// Forgets how linking last ended, once that has been seen.
pub fn dismiss_ending(library: &mut Library) {
    library.amend_this_device(|this| this.ending = None);
}

/// The other devices hear of the new relays through any of the old that is among them.
pub fn set_relays(library: &mut Library, relays: Vec<RelayUrl>) -> Result {
    check_relays(&relays).map_err(|_| LinkRefusal::RelayCount)?;
    library.amend_this_device(|this| {
        if let Some(link) = &mut this.link {
            link.relays = Relays { changes: link.relays.changes.saturating_add(1), list: relays };
        }
    });
    Ok(())
}

/// Unlinks another device. Every key that it had is changed, so every live table is left or stopped.
pub fn unlink(library: &mut Library, device: PublicKey) {
    members::unlink(library, &[device]);
}

/// Unlinks this device from all the others. It keeps its documents.
pub fn unlink_this_device(library: &mut Library) {
    library.amend_this_device(|this| {
        if let Some(link) = this.link.as_mut().filter(|link| link.is_linked()) {
            link.withdraw();
            link.unlinked.push(link.public);
        }
    });
    members::go_alone(library);
}
