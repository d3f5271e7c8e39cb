//! Sizes that are set in bytes.

/// How many of `E` fill so many bytes, within `least` and `most`.
pub(crate) const fn fitting<E>(bytes: usize, least: usize, most: usize) -> usize {
    match bytes.checked_div(size_of::<E>()) {
        Some(count) if count < least => least,
        Some(count) if count < most => count,
        _ => most,
    }
}
