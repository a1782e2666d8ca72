//! A field that holds a small picture.

use super::kinds::replace;
use super::{Control, FieldInput, Form, FormError};
use crate::id::FieldId;
use crate::text::Text;
use crate::util::require;

/// The most characters in a portrait, so that forty characters with one fit in storage.
pub const MAX_PORTRAIT: usize = 16_000;

/// A picture must carry its own bytes, so that no file can make the app ask a server for one.
pub(crate) fn check_picture(address: &str) -> Result<(), FormError> {
    require(address.len() <= MAX_PORTRAIT, FormError::TooLong { limit: MAX_PORTRAIT })?;
    let base64 = address.strip_prefix("data:image/jpeg;base64,").ok_or(FormError::NotAPicture)?;
    let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
    require(!base64.is_empty() && base64.bytes().all(is_base64), FormError::NotAPicture)
}

impl Form<'_> {
    /// A JPEG as a `data:` address. Empty text takes it away.
    pub(crate) fn picture(
        &mut self,
        field: impl Into<FieldId>,
        picture: &mut Option<Text>,
    ) -> bool {
        let field = field.into();
        self.check_stored(field, || picture.as_deref().map_or(Ok(()), check_picture));
        let read = |setting: &FieldInput| match setting.typed()? {
            "" => Ok(None),
            address => check_picture(address).map(|()| Some(address.into())),
        };
        let new = self.field(field, picture, |held| Control::Picture(held.clone()), read);
        replace(picture, new)
    }
}
