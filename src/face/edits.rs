//! The methods that change a collection.

/// For every face. They all go through two private methods that the face supplies:
/// `edit(&mut self, change)`, which runs a closure on the `items`, and `of(items)`.
macro_rules! edit_methods {
    (key: $Key:ty, owned: $Owned:ty) => {
        /// Drops every item and frees all memory. O(n).
        pub fn clear(&mut self) {
            core::mem::take(&mut self.items.treap);
        }

        /// Removes the item with `k` items before it, if there is one. O(log n).
        #[doc(alias = "remove_index", alias = "pop_index")]
        #[inline]
        pub fn remove_kth(&mut self, k: usize) -> Option<$Owned> {
            self.edit(|items| items.treap.remove(k))
        }

        /// Removes the first item, if there is one. O(log n).
        pub fn pop_first(&mut self) -> Option<$Owned>
        where
            $Key: Ord,
        {
            self.remove_kth(0)
        }

        /// Removes the last item, if there is one. O(log n).
        pub fn pop_last(&mut self) -> Option<$Owned>
        where
            $Key: Ord,
        {
            self.remove_kth(self.len().checked_sub(1)?)
        }

        /// Keeps the items whose keys are less than `key`, and returns the rest. O(log n).
        pub fn split_off<Q>(&mut self, key: &Q) -> Self
        where
            Q: Ord + ?Sized,
            $Key: core::borrow::Borrow<Q> + Ord,
        {
            self.split_off_at(self.rank(key))
        }

        /// Keeps the first `k` items, and returns the rest. O(log n).
        ///
        /// # Panics
        ///
        /// If `k` is greater than the length.
        #[track_caller]
        pub fn split_off_at(&mut self, k: usize) -> Self {
            let len = self.len();
            assert!(k <= len, "cannot split at rank {k}, because the length is {len}");
            self.remove_range_by_rank(k..)
        }

        /// Removes and returns the items whose keys lie in `range`. O(log n), however many they are.
        ///
        /// # Panics
        ///
        /// On an inverted range, as [`range`](Self::range) does.
        #[doc(alias = "drain")]
        #[track_caller]
        pub fn remove_range<Q, R>(&mut self, range: R) -> Self
        where
            Q: Ord + ?Sized,
            $Key: core::borrow::Borrow<Q> + Ord,
            R: core::ops::RangeBounds<Q>,
        {
            self.remove_range_by_rank(self.items.ranks_of(&range))
        }

        /// Removes and returns the items whose ranks lie in `ranks`. O(log n), however many they are.
        ///
        /// Ranks past the end are ignored, and an inverted range is empty.
        pub fn remove_range_by_rank(&mut self, ranks: impl core::ops::RangeBounds<usize>) -> Self {
            let ranks = $crate::sorted::clamp_ranks(ranks, self.len());
            Self::of($crate::sorted::Sorted::new(self.edit(|items| items.treap.cut(ranks))))
        }

        /// Moves every item of `other` here, as if each were inserted in turn.
        ///
        /// O(log n) if all the keys of either collection come before all those of the other.
        /// Otherwise it merges m items into n in about the lesser of n + m and m log n steps.
        #[doc(alias = "join", alias = "merge")]
        pub fn append(&mut self, other: &mut Self)
        where
            $Key: Ord,
        {
            self.edit(|items| items.append(&mut other.items));
        }
    };
    // For the faces that cache nothing, and so have nothing to do after an edit.
    (key: $Key:ty, owned: $Owned:ty, plain: $Items:ty) => {
        /// An empty collection, which allocates nothing. O(1).
        #[must_use]
        pub const fn new() -> Self {
            Self::of($crate::sorted::Sorted::new($crate::treap::Treap::new()))
        }

        const fn of(items: $Items) -> Self {
            Self { items }
        }

        #[inline]
        fn edit<R>(&mut self, change: impl FnOnce(&mut $Items) -> R) -> R {
            change(&mut self.items)
        }

        $crate::face::edit_methods!(key: $Key, owned: $Owned);
    };
}

/// For the faces that map `K` to `V`.
macro_rules! map_edit_methods {
    () => {
        /// Puts `value` under `key`, and returns the value that was there. O(log n).
        ///
        /// If an equal key is present, it stays and `key` is dropped.
        #[inline]
        pub fn insert(&mut self, key: K, value: V) -> Option<V>
        where
            K: Ord,
        {
            self.insert_full(key, value).1
        }

        /// As [`insert`](Self::insert), but also returns the key's rank. O(log n).
        #[inline]
        pub fn insert_full(&mut self, key: K, value: V) -> (usize, Option<V>)
        where
            K: Ord,
        {
            let replace =
                |stored: &mut (K, V), new: (K, V)| core::mem::replace(&mut stored.1, new.1);
            self.edit(|items| items.insert((key, value), replace))
        }

        /// Removes `key`, and returns its value. O(log n).
        #[inline]
        pub fn remove<Q>(&mut self, key: &Q) -> Option<V>
        where
            K: core::borrow::Borrow<Q> + Ord,
            Q: Ord + ?Sized,
        {
            self.remove_entry(key).map(|(_, value)| value)
        }

        /// Removes `key`, and returns the stored key with its value. O(log n).
        #[inline]
        pub fn remove_entry<Q>(&mut self, key: &Q) -> Option<(K, V)>
        where
            K: core::borrow::Borrow<Q> + Ord,
            Q: Ord + ?Sized,
        {
            self.edit(|items| items.remove(key))
        }
    };
}

pub(crate) use {edit_methods, map_edit_methods};
