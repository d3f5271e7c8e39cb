//! The standard traits of a collection.

/// For every face. `$bounds` is whatever its methods ask of its parameters, `$debug` is the
/// formatter's method for its shape, and `Iter` and `IntoIter` must be in scope.
macro_rules! collection_traits {
    (
        $Face:ident<$($G:ident),*> where [$($bounds:tt)*],
        key: $Key:ty, owned: $Owned:ty, parts: [$($Part:ident),*], debug: $debug:ident
    ) => {
        impl<$($G),*> Default for $Face<$($G),*> where $($bounds)* {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<$($G),*> Clone for $Face<$($G),*> where $($Part: Clone,)* $($bounds)* {
            /// O(n).
            fn clone(&self) -> Self {
                Self::of(self.items.clone())
            }
        }

        impl<$($G),*> core::fmt::Debug for $Face<$($G),*> where $($Part: core::fmt::Debug,)* $($bounds)* {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.$debug().entries(self).finish()
            }
        }

        impl<$($G),*> PartialEq for $Face<$($G),*> where $($Part: PartialEq,)* $($bounds)* {
            fn eq(&self, other: &Self) -> bool {
                self.len() == other.len() && self.iter().eq(other)
            }
        }

        impl<$($G),*> Eq for $Face<$($G),*> where $($Part: Eq,)* $($bounds)* {}

        impl<$($G),*> PartialOrd for $Face<$($G),*> where $($Part: PartialOrd,)* $($bounds)* {
            fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
                self.iter().partial_cmp(other)
            }
        }

        impl<$($G),*> Ord for $Face<$($G),*> where $($Part: Ord,)* $($bounds)* {
            fn cmp(&self, other: &Self) -> core::cmp::Ordering {
                self.iter().cmp(other)
            }
        }

        impl<$($G),*> core::hash::Hash for $Face<$($G),*> where $($Part: core::hash::Hash,)* $($bounds)* {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                state.write_usize(self.len());
                self.iter().for_each(|item| item.hash(state));
            }
        }

        impl<$($G),*> FromIterator<$Owned> for $Face<$($G),*> where $Key: Ord, $($bounds)* {
            /// O(n) if the items are sorted, and O(n log n) if not. Where keys must be distinct,
            /// the last of equal ones is kept.
            fn from_iter<I: IntoIterator<Item = $Owned>>(items: I) -> Self {
                Self::of(items.into_iter().collect())
            }
        }

        impl<$($G,)* const N: usize> From<[$Owned; N]> for $Face<$($G),*> where $Key: Ord, $($bounds)* {
            fn from(items: [$Owned; N]) -> Self {
                Self::from_iter(items)
            }
        }

        impl<$($G),*> Extend<$Owned> for $Face<$($G),*> where $Key: Ord, $($bounds)* {
            /// Inserts each item in turn: O(log n) an item, or linear time if they are sorted.
            fn extend<I: IntoIterator<Item = $Owned>>(&mut self, new: I) {
                self.edit(|items| items.extend(new));
            }
        }

        impl<$($G),*> IntoIterator for $Face<$($G),*> where $($bounds)* {
            type Item = $Owned;
            type IntoIter = IntoIter<$($G),*>;

            fn into_iter(self) -> Self::IntoIter {
                IntoIter(self.items.treap.into_iter())
            }
        }

        impl<'a, $($G),*> IntoIterator for &'a $Face<$($G),*> where $($bounds)* {
            type Item = <Iter<'a, $($G),*> as Iterator>::Item;
            type IntoIter = Iter<'a, $($G),*>;

            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }
    };
}

pub(crate) use collection_traits;
