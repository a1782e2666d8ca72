//! Why two devices cannot be linked.

use crate::linked::MAX_DEVICES;
use crate::nostr::MAX_RELAYS;
use crate::text::Text;

/// Displayed, it is a sentence for the user.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum LinkRefusal {
    #[error("The code is damaged or cut short. Copy it again, or scan it.")]
    Damaged,
    #[error("The other device has a newer Mettle. Update this one, and use the code again.")]
    TooNew,
    #[error("The other device has an older Mettle. Update it, and have it show a new code.")]
    TooOld,
    #[error("That is this device's own code. Scan or paste it on the other one.")]
    OwnCode,
    #[error("This device is already linked with {0}.")]
    AlreadyLinked(Text),
    #[error("At most {MAX_DEVICES} devices can be linked. Unlink one first.")]
    TooMany,
    #[error("The code has run out. Show a new one.")]
    Expired,
    #[error("Name from 1 to {MAX_RELAYS} relays.")]
    RelayCount,
    #[error("A device needs a name, of {0} characters at most.")]
    BadName(usize),
}
