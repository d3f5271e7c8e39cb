//! Running the user's code after the user's code has panicked.

/// Runs `change` and then `mend`. With `std` it does so even if the change panics.
///
/// That panic is caught and resumed. A guard will not do, because a second panic in a destructor would abort the process.
#[inline]
pub(crate) fn change_and_mend<X, R>(
    subject: &mut X,
    change: impl FnOnce(&mut X) -> R,
    mend: impl FnOnce(&mut X),
) -> R {
    let change = || change(subject);
    #[cfg(feature = "std")]
    let change = || std::panic::catch_unwind(std::panic::AssertUnwindSafe(change));
    let outcome = change();
    mend(subject);
    #[cfg(feature = "std")]
    let outcome = outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    outcome
}
