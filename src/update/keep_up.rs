//! The boilerplate that lets a ready-made update keep up each ready-made summary.
//!
//! `Update` is implemented once for each summary, because users add summaries of their own. Only what
//! becomes of the summary differs. The rest is written once, for `NoSummary`, and passed on here.

/// Implements `Update` for one summary, given what the update makes of it, or `None` if that is too large.
///
/// Given the word `tuples`, it does so for every tuple of the summaries that the update keeps up.
/// `NoSummary`, `Update` and `overflowed` must be in scope.
macro_rules! keep_up {
    (
        $Update:ident, $S:ty, <$($Part:ident),*> where [$($bounds:tt)*],
        |$update:pat_param, $summary:pat_param, $len:pat_param| $updated:expr
    ) => {
        impl<V, $($Part),*> Update<V, $S> for $Update<V>
        where
            Self: Update<V, NoSummary>,
            $(Self: Update<V, $Part>,)*
            $($bounds)*
        {
            fn apply(&self, item: &V) -> V {
                Update::<V, NoSummary>::apply(self, item)
            }

            fn apply_to_summary(&self, summary: &$S, len: usize) -> $S {
                Update::<V, $S>::try_apply_to_summary(self, summary, len)
                    .unwrap_or_else(|| overflowed())
            }

            fn then(&self, later: &Self) -> Self {
                Update::<V, NoSummary>::then(self, later)
            }

            #[inline]
            fn try_apply_to_summary(&self, $summary: &$S, $len: usize) -> Option<$S> {
                let $update = self;
                $updated
            }

            fn margin(items: &[V]) -> Option<u8> {
                <Self as Update<V, NoSummary>>::margin(items)
            }

            fn reach(&self) -> u8 {
                Update::<V, NoSummary>::reach(self)
            }
        }
    };
    ($Update:ident, tuple of $($Part:ident $field:tt),*) => {
        keep_up! {
            $Update, ($($Part),*), <$($Part),*> where [],
            |update, parts, len| Some(($(update.try_apply_to_summary(&parts.$field, len)?),*))
        }
    };
    ($Update:ident, tuples) => {
        keep_up! { $Update, tuple of A 0, B 1 }
        keep_up! { $Update, tuple of A 0, B 1, C 2 }
        keep_up! { $Update, tuple of A 0, B 1, C 2, D 3 }
    };
}

pub(super) use keep_up;
