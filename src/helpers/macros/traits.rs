//! The standard traits of a collection.

/// The traits that follow from a collection's `new`, `len`, `iter`, `==` and `collect`.
///
/// - `where` is what all its methods ask of its parameters.
/// - `owned` is the type of an item, and what adding one asks as well.
/// - `parts` are the parameters that make up an item.
/// - `debug` is the formatter's method for its shape, and `by` is its own method that visits the items.
/// - `order` is its own method that gives what `<` compares: an iterator, or a tree that skips what is shared.
///
/// `Iter` must be in scope.
macro_rules! derived_traits {
    (
        $Type:ident<$($G:ident),*> where [$($bounds:tt)*],
        owned: $Owned:ty where [$($adding:tt)*],
        parts: [$($Part:ident),*], debug: $debug:ident, by: self.$iter:ident(), order: self.$order:ident()
    ) => {
        impl<$($G),*> Default for $Type<$($G),*> where $($bounds)* {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<$($G),*> core::fmt::Debug for $Type<$($G),*> where $($Part: core::fmt::Debug,)* $($bounds)* {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.$debug().entries(self.$iter()).finish()
            }
        }

        impl<$($G),*> Eq for $Type<$($G),*> where $($Part: Eq,)* $($bounds)* {}

        impl<$($G),*> PartialOrd for $Type<$($G),*> where $($Part: PartialOrd,)* $($bounds)* {
            fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
                self.$order().partial_cmp(other.$order())
            }
        }

        impl<$($G),*> Ord for $Type<$($G),*> where $($Part: Ord,)* $($bounds)* {
            fn cmp(&self, other: &Self) -> core::cmp::Ordering {
                self.$order().cmp(other.$order())
            }
        }

        impl<$($G),*> core::hash::Hash for $Type<$($G),*> where $($Part: core::hash::Hash,)* $($bounds)* {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                state.write_usize(self.len());
                for item in self.$iter() {
                    item.hash(state);
                }
            }
        }

        impl<$($G,)* const N: usize> From<[$Owned; N]> for $Type<$($G),*> where $($adding)* $($bounds)* {
            fn from(items: [$Owned; N]) -> Self {
                Self::from_iter(items)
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

/// [`derived_traits`], and the rest for a struct whose one field, `items`, can be cloned, compared,
/// collected, extended and consumed.
///
/// `taken` is what consuming it asks of its parameters. The three texts are the costs, for the docs.
/// `IntoIter` must be in scope too.
macro_rules! collection_traits {
    (
        $Type:ident<$($G:ident),*> where [$($bounds:tt)*],
        owned: $Owned:ty where [$($adding:tt)*], $(taken where [$($taking:tt)*],)?
        parts: [$($Part:ident),*], debug: $debug:ident, order: self.$order:ident(),
        clone: $clone:literal, collect: $collect:literal,
        extend: $extend:literal
    ) => {
        $crate::helpers::macros::derived_traits! {
            $Type<$($G),*> where [$($bounds)*],
            owned: $Owned where [$($adding)*],
            parts: [$($Part),*], debug: $debug, by: self.iter(), order: self.$order()
        }

        impl<$($G),*> Clone for $Type<$($G),*> where $($Part: Clone,)* $($bounds)* {
            #[doc = $clone]
            fn clone(&self) -> Self {
                Self { items: self.items.clone() }
            }
        }

        impl<$($G),*> PartialEq for $Type<$($G),*> where $($Part: PartialEq,)* $($bounds)* {
            fn eq(&self, other: &Self) -> bool {
                self.items == other.items
            }
        }

        impl<$($G),*> FromIterator<$Owned> for $Type<$($G),*> where $($adding)* $($bounds)* {
            #[doc = $collect]
            fn from_iter<I: IntoIterator<Item = $Owned>>(items: I) -> Self {
                Self { items: items.into_iter().collect() }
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
    };
}

pub(crate) use {collection_traits, derived_traits};
