//! From a quantile to the ranks that hold it.

/// The rank `ceil(q * len) - 1`, or 0 if that is negative. `core` has no `ceil`.
#[track_caller]
pub(crate) fn quantile_rank(q: f64, len: usize) -> usize {
    assert!((0.0..=1.0).contains(&q), "a quantile must be from 0 to 1, but it is {q}");
    let share = q * len as f64;
    let whole = share as usize;
    whole.saturating_sub(usize::from(whole as f64 == share))
}
