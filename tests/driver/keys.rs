//! A TOML table whose keys are taken one by one, so that any left over is a failure.

use serde::de::DeserializeOwned;

pub type Failure = Box<dyn std::error::Error>;

#[derive(Default)]
pub struct Keys(pub toml::Table);

impl Keys {
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Failure> {
        let value = self.0.remove(key).map(toml::Value::try_into).transpose();
        value.map_err(|error| format!("{key}: {error}").into())
    }

    pub fn or<T: DeserializeOwned>(&mut self, key: &str, default: T) -> Result<T, Failure> {
        Ok(self.take(key)?.unwrap_or(default))
    }

    pub fn need<T: DeserializeOwned>(&mut self, key: &str) -> Result<T, Failure> {
        self.take(key)?.ok_or(format!("{key} is missing").into())
    }

    pub fn text(&mut self, key: &str) -> Result<Option<String>, Failure> {
        self.take(key)
    }

    pub fn table(&mut self, key: &str) -> Result<Self, Failure> {
        self.or(key, toml::Table::new()).map(Self)
    }

    pub fn tables(&mut self, key: &str) -> Result<Option<Vec<Self>>, Failure> {
        let tables: Option<Vec<toml::Table>> = self.take(key)?;
        Ok(tables.map(|tables| tables.into_iter().map(Self).collect()))
    }

    pub fn finish(self) -> Result<(), Failure> {
        self.0.keys().next().map_or(Ok(()), |key| Err(format!("unknown key {key}").into()))
    }

    /// Compares the key with what was `found`, if the key is given.
    pub fn expect<T>(&mut self, key: &str, found: Option<T>) -> Result<(), Failure>
    where
        T: DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        match (self.take::<T>(key)?, found) {
            (Some(wanted), found) if Some(&wanted) != found.as_ref() => {
                Err(format!("{key} should be {wanted:?}, but is {found:?}").into())
            }
            _ => Ok(()),
        }
    }

    pub fn expect_odds(&mut self, key: &str, found: f64) -> Result<(), Failure> {
        match self.take::<f64>(key)? {
            Some(wanted) if !(-1e-9..=1e-9).contains(&(wanted - found)) => {
                Err(format!("{key} should be {wanted}, but is {found}").into())
            }
            _ => Ok(()),
        }
    }
}
