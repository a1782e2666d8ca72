//! How things stand with the relays, for the screen.

use derive_more::Display;

use super::{Problem, RelayUrl};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub relays: Vec<RelayStatus>,
    /// Whether a relay that is still connected has given all that it holds for every watch.
    pub caught_up: bool,
    /// How many posts no relay has accepted yet, in their latest text.
    pub waiting: usize,
    /// How many of those will never go, being longer than `MAX_TEXT`.
    pub too_long: usize,
    /// Whether a relay refused this device's time, so that events are dated by a guess.
    pub clock_is_wrong: bool,
}

impl Status {
    /// How many relays carry our messages, slowly or not.
    pub fn answering(&self) -> usize {
        let answers = |state: &_| matches!(state, RelayState::Answering | RelayState::Slowed);
        self.relays.iter().filter(|relay| answers(&relay.state)).count()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RelayStatus {
    pub url: RelayUrl,
    pub state: RelayState,
}

#[derive(Clone, Debug, Display, PartialEq)]
pub enum RelayState {
    #[display("Connecting…")]
    Connecting,
    #[display("Answering.")]
    Answering,
    #[display("Slowed by its limit on messages.")]
    Slowed,
    #[display("{_0}")]
    Refusing(Problem),
    #[display("It cannot be reached.")]
    Unreachable,
}
