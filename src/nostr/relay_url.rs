//! A relay's address, from whatever a person types.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::util::require;

const MAX_LENGTH: usize = 120;

/// Always `wss://…`, or `ws://…` on loopback, in one spelling.
#[derive(Clone, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RelayUrl(String);

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum RelayUrlError {
    #[error("Type a relay's address, such as wss://relay.example.com.")]
    Empty,
    #[error("A relay's address can have at most {MAX_LENGTH} characters.")]
    TooLong,
    #[error("That is not a relay's address. One looks like wss://relay.example.com.")]
    Malformed,
    #[error("A relay's address must start with wss://, unless the relay runs on this device.")]
    NotEncrypted,
}

impl RelayUrl {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for RelayUrl {
    type Err = RelayUrlError;

    fn from_str(typed: &str) -> Result<Self, RelayUrlError> {
        let typed = typed.trim();
        require(!typed.is_empty(), RelayUrlError::Empty)?;
        require(typed.len() <= 2 * MAX_LENGTH, RelayUrlError::TooLong)?;

        let (scheme, rest) = typed.split_once("://").unwrap_or(("wss", typed));
        let (scheme, usual_port) = match scheme.trim().to_ascii_lowercase().as_str() {
            "wss" | "https" => ("wss", 443),
            "ws" | "http" => ("ws", 80),
            _ => return Err(RelayUrlError::Malformed),
        };
        let rest = rest.trim_start().trim_end_matches('/');
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let authority = authority.to_ascii_lowercase();
        let (host, port) = split_port(&authority)?;
        require(is_host(host) && is_path(path), RelayUrlError::Malformed)?;
        require(scheme == "wss" || is_loopback(host), RelayUrlError::NotEncrypted)?;

        let url = match port.filter(|&port| port != usual_port) {
            Some(port) => format!("{scheme}://{host}:{port}{path}"),
            None => format!("{scheme}://{host}{path}"),
        };
        require(url.len() <= MAX_LENGTH, RelayUrlError::TooLong)?;
        Ok(Self(url))
    }
}

impl TryFrom<String> for RelayUrl {
    type Error = RelayUrlError;

    fn try_from(text: String) -> Result<Self, RelayUrlError> {
        text.parse()
    }
}

fn split_port(authority: &str) -> Result<(&str, Option<u16>), RelayUrlError> {
    match authority.rsplit_once(':') {
        Some((host, port)) if !authority.ends_with(']') => {
            Ok((host, Some(port.parse().map_err(|_| RelayUrlError::Malformed)?)))
        }
        _ => Ok((authority, None)),
    }
}

fn ipv6(host: &str) -> Option<Ipv6Addr> {
    host.strip_prefix('[')?.strip_suffix(']')?.parse().ok()
}

fn is_host(host: &str) -> bool {
    let is_label = |label: &str| {
        !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    ipv6(host).is_some() || host.split('.').all(is_label)
}

fn is_path(path: &str) -> bool {
    path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-._~%".contains(&byte))
}

fn is_loopback(host: &str) -> bool {
    host == "localhost"
        || host.parse::<Ipv4Addr>().is_ok_and(|address| address.is_loopback())
        || ipv6(host).is_some_and(|address| address.is_loopback())
}
