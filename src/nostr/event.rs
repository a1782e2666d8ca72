//! A signed Nostr event (NIP-01), and how one carries a part of a slot.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use k256::schnorr::signature::hazmat::{PrehashSigner, PrehashVerifier};
use k256::schnorr::{Signature, SigningKey};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::sealing::{MAX_PARTS, Part};
use super::{Address, PublicKey, SecretKey, SharedKey};

/// An addressable kind: a relay keeps the latest event for each author and `d` tag.
pub const KIND: u32 = 32487;
/// Far beyond any real date, and far inside what can be counted in milliseconds.
const LAST_DATE: i64 = 1 << 40;

pub(super) type EventId = [u8; 32];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    #[serde(with = "hex")]
    pub id: [u8; 32],
    pub pubkey: PublicKey,
    /// Seconds since 1970.
    pub created_at: i64,
    pub kind: u32,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    #[serde(with = "hex")]
    pub sig: [u8; 64],
}

impl Event {
    /// Fills in the author, the id and the signature.
    pub fn signed(self, identity: &SecretKey) -> Option<Self> {
        Signer::new(identity).sign(self)
    }

    /// Whether the id is that of the fields, and the author signed it.
    pub fn is_authentic(&self) -> bool {
        let is_signed = || {
            let signature = Signature::from_slice(&self.sig).ok()?;
            self.pubkey.verifying_key()?.verify_prehash(&self.id, &signature).ok()
        };
        self.id == self.hash() && is_signed().is_some()
    }

    fn hash(&self) -> EventId {
        let fields = json!([0, self.pubkey, self.created_at, self.kind, self.tags, self.content]);
        Sha256::digest(fields.to_string()).into()
    }

    fn tag(&self, name: &str) -> Option<&str> {
        let tag = self.tags.iter().find(|tag| tag.first().is_some_and(|first| first == name))?;
        tag.get(1).map(String::as_str)
    }

    /// The slot and the index of the part that this claims to be, if it is of our kind at all.
    pub(super) fn place(&self) -> Option<(Address, u8)> {
        let is_ours = self.kind == KIND && (0..LAST_DATE).contains(&self.created_at);
        let name = self.tag("d").filter(|_| is_ours)?;
        let (address, index) = name.split_once('.').unwrap_or((name, "0"));
        let index = index.parse().ok().filter(|&index| usize::from(index) < MAX_PARTS)?;
        Some((Address(address.into()), index))
    }

    pub(super) fn expires_at(&self) -> i64 {
        self.tag("expiration").and_then(|date| date.parse().ok()).unwrap_or(LAST_DATE)
    }

    pub(super) fn decrypt(&self, key: &SharedKey) -> Option<Part> {
        let (address, index) = self.place()?;
        let bytes = STANDARD.decode(&self.content).ok()?;
        Part::decrypt(&self.pubkey, &address, key, &bytes).ok().filter(|part| part.index == index)
    }
}

/// An identity whose public key has been worked out.
pub(super) struct Signer {
    key: SigningKey,
    pub author: PublicKey,
}

impl Signer {
    pub fn new(identity: &SecretKey) -> Self {
        let key = identity.signing_key();
        Self { author: PublicKey::from_bytes(key.verifying_key().to_bytes().into()), key }
    }

    fn sign(&self, mut event: Event) -> Option<Event> {
        event.pubkey = self.author;
        event.id = event.hash();
        event.sig = self.key.sign_prehash(&event.id).ok()?.to_bytes();
        Some(event)
    }

    /// Each part needs a `d` tag of its own to be kept. They share an `s` tag, to be asked for by.
    pub fn sign_part(
        &self,
        (address, index): (&Address, u8),
        ciphertext: &[u8],
        created_at: i64,
        expires_at: i64,
    ) -> Option<Event> {
        let name = if index == 0 { address.to_string() } else { format!("{address}.{index}") };
        let tags =
            [("d", name), ("s", address.to_string()), ("expiration", expires_at.to_string())];
        self.sign(Event {
            id: [0; 32],
            pubkey: self.author,
            created_at,
            kind: KIND,
            tags: tags.map(|(name, value)| vec![name.into(), value]).into(),
            content: STANDARD.encode(ciphertext),
            sig: [0; 64],
        })
    }
}
