//! How many labels, rows and generations a list has.

/// There are fewer rows than labels, so the whole list always fits the highest window.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub label_bits: u32,
    pub rows: u32,
    pub generations: u32,
}

const FULL: Limits = Limits { label_bits: u64::BITS, rows: u32::MAX, generations: u32::MAX };

#[cfg(all(test, feature = "std"))]
std::thread_local! {
    /// A test lowers these, so that small inputs reach them.
    pub static LIMITS: core::cell::Cell<Limits> = const { core::cell::Cell::new(FULL) };
}

pub(super) fn limits() -> Limits {
    #[cfg(all(test, feature = "std"))]
    return LIMITS.get();
    #[cfg(not(all(test, feature = "std")))]
    FULL
}
