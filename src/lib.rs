//! The rules core of Mettle, a character sheet for Unbound Tales and Death Clock.
//!
//! It knows no browser, clock or randomness: the app supplies faces, ids and times.
//!
//! Every module is **internal**. They are public only so that the app and the tests can reach
//! them, and any release may change them.

#[doc(hidden)]
pub mod dice;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod save;
