//! The standard traits of a collection.

/// For a struct whose one field, `items`, can be cloned, compared, collected, extended and consumed.
///
/// `$bounds` is whatever its methods ask of its parameters, `$adding` what adding an item does, and
/// `$taking` what consuming it does. `$debug` is the formatter's method for its shape.
/// `Iter` and `IntoIter` must be in scope.
macro_rules! collection_traits {
    (
        $Type:ident<$($G:ident),*> where [$($bounds:tt)*],
        owned: $Owned:ty where [$($adding:tt)*], $(taken where [$($taking:tt)*],)?
        parts: [$($Part:ident),*], debug: $debug:ident,
        clone: $clone:literal, collect: $collect:literal,
        extend: $extend:literal
    ) => {
        impl<$($G),*> Default for $Type<$($G),*> where $($bounds)* {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<$($G),*> Clone for $Type<$($G),*> where $($Part: Clone,)* $($bounds)* {
            #[doc = $clone]
            fn clone(&self) -> Self {
                Self { items: self.items.clone() }
            }
        }

        impl<$($G),*> core::fmt::Debug for $Type<$($G),*> where $($Part: core::fmt::Debug,)* $($bounds)* {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.$debug().entries(self).finish()
            }
        }

        impl<$($G),*> PartialEq for $Type<$($G),*> where $($Part: PartialEq,)* $($bounds)* {
            fn eq(&self, other: &Self) -> bool {
                self.items == other.items
            }
        }

        impl<$($G),*> Eq for $Type<$($G),*> where $($Part: Eq,)* $($bounds)* {}

        impl<$($G),*> PartialOrd for $Type<$($G),*> where $($Part: PartialOrd,)* $($bounds)* {
            fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
                self.iter().partial_cmp(other)
            }
        }

        impl<$($G),*> Ord for $Type<$($G),*> where $($Part: Ord,)* $($bounds)* {
            fn cmp(&self, other: &Self) -> core::cmp::Ordering {
                self.iter().cmp(other)
            }
        }

        impl<$($G),*> core::hash::Hash for $Type<$($G),*> where $($Part: core::hash::Hash,)* $($bounds)* {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                state.write_usize(self.len());
                self.iter().for_each(|item| item.hash(state));
            }
        }

        impl<$($G),*> FromIterator<$Owned> for $Type<$($G),*> where $($adding)* $($bounds)* {
            #[doc = $collect]
            fn from_iter<I: IntoIterator<Item = $Owned>>(items: I) -> Self {
                Self { items: items.into_iter().collect() }
            }
        }

        impl<$($G,)* const N: usize> From<[$Owned; N]> for $Type<$($G),*> where $($adding)* $($bounds)* {
            fn from(items: [$Owned; N]) -> Self {
                Self::from_iter(items)
            }
        }

        impl<$($G),*> Extend<$Owned> for $Type<$($G),*> where $($adding)* $($bounds)* {
            #[doc = $extend]
            fn extend<I: IntoIterator<Item = $Owned>>(&mut self, new: I) {
                self.items.extend(new);
            }
        }

        impl<$($G),*> IntoIterator for $Type<$($G),*> where $($($taking)*)? $($bounds)* {
            type Item = $Owned;
            type IntoIter = IntoIter<$($G),*>;

            fn into_iter(self) -> Self::IntoIter {
                IntoIter(self.items.into_iter())
            }
        }

        impl<'a, $($G),*> IntoIterator for &'a $Type<$($G),*> where $($bounds)* {
            type Item = <Iter<'a, $($G),*> as Iterator>::Item;
            type IntoIter = Iter<'a, $($G),*>;

            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }
    };
}

pub(crate) use collection_traits;
