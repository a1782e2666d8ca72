//! A device's keys, the keys that devices share, and the slot addresses that come from those.

use std::fmt;

use derive_more::Display;
use k256::NonZeroScalar;
use k256::ecdh::diffie_hellman;
use k256::elliptic_curve::ops::ReduceNonZero;
use k256::schnorr::{SigningKey, VerifyingKey};
use k256::{FieldBytes, Scalar};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest, Sha256};

/// Each piece goes in with its length, so that no two lists of pieces are the same input.
pub(super) fn hash(purpose: &str, pieces: &[&[u8]]) -> [u8; 32] {
    let mut hasher = Sha256::new();
    for piece in [b"mettle", purpose.as_bytes()].iter().chain(pieces) {
        hasher.update((piece.len() as u64).to_be_bytes());
        hasher.update(piece);
    }
    hasher.finalize().into()
}

/// What a device signs with.
#[derive(Clone)]
pub struct SecretKey(NonZeroScalar);

impl SecretKey {
    pub fn from_seed(seed: &[u8; 32]) -> Self {
        Self(NonZeroScalar::reduce_nonzero(&FieldBytes::from(hash("secret key", &[seed]))))
    }

    /// Costs a curve multiplication.
    pub fn public(&self) -> PublicKey {
        PublicKey(self.signing_key().verifying_key().to_bytes().into())
    }

    /// The key that only we and `other` can work out. `None` if `other` is not on the curve.
    pub fn agree(&self, other: &PublicKey) -> Option<SharedKey> {
        let secret = diffie_hellman(self.0, other.verifying_key()?.as_affine());
        Some(SharedKey(hash("agreement", &[secret.raw_secret_bytes()])))
    }

    pub(super) fn signing_key(&self) -> SigningKey {
        self.0.into()
    }
}

impl PartialEq for SecretKey {
    fn eq(&self, other: &Self) -> bool {
        *self.0 == *other.0
    }
}

impl Eq for SecretKey {}

impl fmt::Debug for SecretKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("SecretKey(..)")
    }
}

impl Serialize for SecretKey {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        hex::serialize(Scalar::to_bytes(&self.0), serializer)
    }
}

impl<'de> Deserialize<'de> for SecretKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes: [u8; 32] = hex::deserialize(deserializer)?;
        let scalar = NonZeroScalar::from_repr(bytes.into()).into_option();
        scalar.map(Self).ok_or_else(|| D::Error::custom("not a secret key"))
    }
}

/// Names a device. It is only an x coordinate (BIP-340), and may be off the curve until it is used.
#[derive(Clone, Copy, Display, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[display("{}", hex::encode(_0))]
pub struct PublicKey(#[serde(with = "hex")] [u8; 32]);

impl PublicKey {
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }

    pub(super) fn verifying_key(&self) -> Option<VerifyingKey> {
        VerifyingKey::from_slice(&self.0).ok()
    }
}

impl fmt::Debug for PublicKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "PublicKey({self})")
    }
}

/// What a slot is encrypted with.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SharedKey(#[serde(with = "hex")] [u8; 32]);

impl SharedKey {
    pub fn from_seed(seed: &[u8; 32]) -> Self {
        Self(hash("shared key", &[seed]))
    }

    /// Another key, which tells nothing of this one.
    pub fn derive(&self, label: &str) -> Self {
        Self(self.hash("derived key", &[label.as_bytes()]))
    }

    /// An address that only the holders of this key can work out.
    pub fn address(&self, label: &str) -> Address {
        Address(hex::encode(&self.hash("address", &[label.as_bytes()])[..16]))
    }

    /// A number under 2^53 that only the holders of this key can work out.
    pub fn number(&self, label: &str) -> u64 {
        let hash = self.hash("number", &[label.as_bytes()]);
        u64::from_be_bytes(std::array::from_fn(|index| hash[index])) >> 11
    }

    pub(super) fn hash(&self, purpose: &str, pieces: &[&[u8]]) -> [u8; 32] {
        hash(purpose, &[&[self.0.as_slice()], pieces].concat())
    }
}

impl fmt::Debug for SharedKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("SharedKey(..)")
    }
}

/// Names one of an author's slots. Relays see it.
#[derive(Clone, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(pub(super) String);
