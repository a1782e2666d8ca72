//! Small helpers that many modules use.

/// Gives the `refusal` unless the condition `holds`.
pub(crate) fn require<E>(holds: bool, refusal: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(refusal) }
}

/// Whether a field can be left out of what is stored.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Drops the start of a list, to leave at most `max`.
pub(crate) fn keep_latest<T>(list: &mut Vec<T>, max: usize) {
    list.drain(..list.len().saturating_sub(max));
}
