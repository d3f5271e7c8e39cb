//! What [`RankSet`](crate::RankSet) and [`RankMultiset`](crate::RankMultiset) share.

/// Everything but insertion, for a face whose items are their own keys.
macro_rules! set_like {
    ($Face:ident, $Policy:ty) => {
        impl<T> $Face<T> {
            $crate::face::edit_methods!(key: T, owned: T, plain: $crate::sorted::Sorted<T, $Policy>);
            $crate::face::read_methods!(<T>, key: T, item: &T = core::convert::identity);

            /// Whether some item equals `value`. O(log n).
            #[inline]
            pub fn contains<Q>(&self, value: &Q) -> bool
            where
                T: core::borrow::Borrow<Q> + Ord,
                Q: Ord + ?Sized,
            {
                self.get(value).is_some()
            }

            /// The first item that equals `value`. O(log n).
            #[inline]
            pub fn get<Q>(&self, value: &Q) -> Option<&T>
            where
                T: core::borrow::Borrow<Q> + Ord,
                Q: Ord + ?Sized,
            {
                self.items.get(value)
            }

            /// The least item. O(log n).
            pub fn first(&self) -> Option<&T>
            where
                T: Ord,
            {
                self.kth(0)
            }

            /// The greatest item. O(1).
            pub fn last(&self) -> Option<&T>
            where
                T: Ord,
            {
                self.items.treap.last()
            }

            /// How many leading items pass the test. O(log n).
            ///
            /// Every item that passes must come before every item that fails. If not, the answer
            /// is some number from 0 to the length.
            #[doc(alias = "bisect", alias = "bisect_right", alias = "upper_bound")]
            pub fn partition_point(&self, passes: impl FnMut(&T) -> bool) -> usize {
                self.items.treap.prefix($crate::treap::Probing::Frugal, passes).0
            }

            /// Drops the first item that equals `value`, and says whether there was one. O(log n).
            #[inline]
            pub fn remove<Q>(&mut self, value: &Q) -> bool
            where
                T: core::borrow::Borrow<Q> + Ord,
                Q: Ord + ?Sized,
            {
                self.take(value).is_some()
            }

            /// Removes and returns the first item that equals `value`. O(log n).
            #[inline]
            pub fn take<Q>(&mut self, value: &Q) -> Option<T>
            where
                T: core::borrow::Borrow<Q> + Ord,
                Q: Ord + ?Sized,
            {
                self.items.remove(value)
            }

            /// Asks `is_kept` about each item in ascending order, and drops those it refuses. O(n).
            pub fn retain<F>(&mut self, mut is_kept: F)
            where
                T: Ord,
                F: FnMut(&T) -> bool,
            {
                self.items.treap.retain(|item| is_kept(item));
            }

            /// Lazily removes and yields the items in `range` that `is_picked` accepts, in
            /// ascending order. O(log n) for each one removed, and O(1) for each one passed over.
            ///
            /// Items that the iterator has not reached stay, and so does one on which `is_picked`
            /// panics. An inverted range is empty.
            pub fn extract_if<F, R>(&mut self, range: R, is_picked: F) -> ExtractIf<'_, T, R, F>
            where
                T: Ord,
                R: core::ops::RangeBounds<T>,
                F: FnMut(&T) -> bool,
            {
                let ranks = self.items.ranks_within(&range);
                ExtractIf::new(self.items.treap.extract(ranks), is_picked)
            }
        }

        $crate::face::collection_traits!($Face<T> where [], key: T, owned: T, parts: [T], debug: debug_set);

        impl<'a, T: Ord + Copy + 'a> Extend<&'a T> for $Face<T> {
            fn extend<I: IntoIterator<Item = &'a T>>(&mut self, items: I) {
                self.extend(items.into_iter().copied());
            }
        }
    };
}

pub(crate) use set_like;
