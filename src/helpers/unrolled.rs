//! Adding up a slice, where any addition may fail.

/// As `try_fold`. The compiler does not unroll a loop that can stop early, so this takes four items a turn.
#[inline]
pub(crate) fn try_add_up<T, S>(
    items: &[T],
    mut sum: S,
    add: impl Fn(S, &T) -> Option<S>,
) -> Option<S> {
    let mut fours = items.chunks_exact(4);
    for four in &mut fours {
        sum = four.iter().try_fold(sum, &add)?;
    }
    fours.remainder().iter().try_fold(sum, &add)
}
