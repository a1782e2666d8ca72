//! Why a relay is of no use, in plain words.

use thiserror::Error;

/// The most characters of a relay's own words that are shown.
const MAX_QUOTE: usize = 120;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Problem {
    #[error("It cannot be reached.")]
    Unreachable,
    #[error("It does not answer.")]
    NoAnswer,
    #[error("It asks for proof of work, which Mettle does not do.")]
    ProofOfWork,
    #[error("It asks for payment.")]
    Payment,
    #[error("It serves only people whom it knows.")]
    UnknownKey,
    #[error("It has had too many messages from here. Try again in a minute.")]
    Rate,
    #[error("This device's clock is wrong: it is ahead.")]
    ClockAhead,
    #[error("This device's clock is wrong: it is behind.")]
    ClockBehind,
    #[error("It does not take messages as large as Mettle's.")]
    TooLarge,
    #[error("It accepted a message, but did not keep it.")]
    NotKept,
    #[error("This browser gives no random numbers to make a key from.")]
    NoRandomness,
    #[error("It refuses, and gives no reason.")]
    Unexplained,
    #[error("It refuses, and says: “{0}”")]
    Other(String),
}

impl Problem {
    /// NIP-01 fixes only a few prefixes, so the rest is told by the words that relays use.
    pub(super) fn from_refusal(message: &str) -> Self {
        let quote: String =
            message.trim().chars().filter(|letter| !letter.is_control()).take(MAX_QUOTE).collect();
        let lower = quote.to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));

        if says(&["rate-limit", "rate limit", "slow down", "too fast"]) {
            Self::Rate
        } else if says(&["pow:", "pow required", "proof of work", "proof-of-work"]) {
            Self::ProofOfWork
        } else if says(&["payment", "paid", "pay "]) {
            Self::Payment
        } else if says(&["too old", "too early", "expired", "in the past"]) {
            Self::ClockBehind
        } else if says(&["future", "too late", "created_at", "creation date"]) {
            Self::ClockAhead
        } else if says(&["too large", "too big", "too long", "size", "should be enough"]) {
            Self::TooLarge
        } else if says(&["auth-required", "restricted:", "whitelist", "pubkey", "web of trust"])
            || (says(&["not allowed"]) && !says(&["kind"]))
        {
            Self::UnknownKey
        } else if quote.is_empty() {
            Self::Unexplained
        } else {
            Self::Other(quote)
        }
    }
}
