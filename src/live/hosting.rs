//! What the GM does about a campaign's table.

use super::message::check_relays;
use super::{Invitation, JoinRequest, LiveRefusal, Result};
use crate::id::DocumentId;
use crate::nostr::{PublicKey, RelayUrl};
use crate::role::{Former, Host, Member, Notice, Outdated, Role};
use crate::save::format::Document;
use crate::save::library::Library;
use crate::text::Text;

/// One who has been let in, as the GM sees them.
#[derive(Debug, Clone, PartialEq)]
pub struct MemberStatus {
    pub key: PublicKey,
    pub name: Text,
    /// An onlooker has none.
    pub sheet: Option<DocumentId>,
    /// `1 hit on its way`
    pub on_its_way: Option<String>,
    /// When their last message was sent.
    pub heard_at: i64,
    pub version: Option<Outdated>,
}

pub(super) fn host_of<'a>(library: &'a Library, campaign: &DocumentId) -> Option<&'a Host> {
    library.get(campaign)?.host()
}

pub(super) fn amend_host<T>(
    library: &mut Library,
    campaign: &DocumentId,
    change: impl FnOnce(&mut Host) -> T,
) -> Result<T> {
    library.amend(campaign, |document| document.host_mut().map(change)).ok_or(LiveRefusal::Gone)
}

/// Readies a campaign for others to join, with keys from the random `seed`, unless it is ready.
pub fn start(
    library: &mut Library,
    campaign: &DocumentId,
    relays: Vec<RelayUrl>,
    seed: &[u8; 32],
) -> Result {
    if host_of(library, campaign).is_some_and(|host| !host.is_exposed) {
        return amend_host(library, campaign, |host| host.is_stopping = false);
    }
    check_relays(&relays)?;
    let started = library.amend(campaign, |document| {
        document.record.content.campaign()?;
        document.role = Some(Role::Host(Host::new(relays, seed).into()).into());
        Some(())
    });
    started.ok_or(LiveRefusal::Gone)
}

pub fn invitation(library: &Library, campaign: &DocumentId) -> Option<Invitation> {
    let (host, content) = (host_of(library, campaign)?, &library.get(campaign)?.record.content);
    Some(Invitation {
        name: content.name().into(),
        game: content.game(),
        relays: host.relays.clone(),
        host: host.public,
        secret: host.invitation.clone(),
    })
}

/// Those who have joined hear of the new relays through any of the old that is among them.
pub fn set_relays(library: &mut Library, campaign: &DocumentId, relays: Vec<RelayUrl>) -> Result {
    check_relays(&relays)?;
    amend_host(library, campaign, |host| host.relays = relays)
}

pub fn members(library: &Library, campaign: &DocumentId) -> Vec<MemberStatus> {
    let status = |member: &Member| {
        let sheet = member.sheet.as_ref().and_then(|id| library.get(id));
        MemberStatus {
            key: member.author,
            name: sheet
                .map_or_else(|| member.name.clone(), |sheet| sheet.record.content.name().into()),
            sheet: member.sheet.clone(),
            on_its_way: sheet.and_then(|sheet| sheet.mirror()?.on_its_way()),
            heard_at: member.heard_at,
            version: member.version,
        }
    };
    host_of(library, campaign).into_iter().flat_map(|host| &host.members).map(status).collect()
}

/// The name of the GM's copy, or of the seat with no sheet, that would give way to one who asks.
pub fn replaced_by(
    library: &Library,
    campaign: &DocumentId,
    request: &JoinRequest,
) -> Option<Text> {
    Some(library.encounter_state(campaign)?.name(request.seat_to_take(library, campaign)?))
}

/// Removes a member. Their sheet stays, as an ordinary one that the GM keeps.
pub fn remove(library: &mut Library, campaign: &DocumentId, key: PublicKey) -> Result {
    library.sync(campaign);
    let member = host_of(library, campaign)
        .and_then(|host| host.member(key))
        .cloned()
        .ok_or(LiveRefusal::Gone)?;
    library.as_one_write(|library| {
        let unseen = member.sheet.and_then(|sheet| library.amend(&sheet, release));
        amend_host(library, campaign, |host| {
            for step in unseen.into_iter().flatten() {
                let cause =
                    "They left the table before their phone confirmed it. Your copy has it.";
                Notice { step, cause: cause.into() }.add_to(&mut host.notices);
            }
            host.turn_away(Former { author: key, key: member.key });
        })
    })
}

/// Makes a copy the GM's own, and returns the labels of the steps that its player has not confirmed.
fn release(document: &mut Document) -> Option<Vec<Text>> {
    let unseen = document.mirror_mut()?.give_up_steps();
    document.role = None;
    Some(unseen)
}

/// Removes everyone. Once a relay has that, the campaign contacts no host again.
pub fn stop(library: &mut Library, campaign: &DocumentId) -> Result {
    library.as_one_write(|library| {
        for member in members(library, campaign) {
            remove(library, campaign, member.key)?;
        }
        amend_host(library, campaign, |host| host.is_stopping = true)
    })
}
