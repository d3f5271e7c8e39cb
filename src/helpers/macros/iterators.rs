//! Public iterators, each a newtype of a private one.

/// The traits of an iterator that yields `$view` of each item that its first field yields. The words after
/// that are as for [`iterator`].
macro_rules! iterator_traits {
    ($Name:ident<$($G:tt),*> where [$($bounds:tt)*] yields $Item:ty = $view:expr $(, $extra:ident)*) => {
        impl<$($G),*> Iterator for $Name<$($G),*> where $($bounds)* {
            type Item = $Item;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn next(&mut self) -> Option<$Item> {
                self.0.next().map($view)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.size_hint()
            }

            fn nth(&mut self, n: usize) -> Option<$Item> {
                self.0.nth(n).map($view)
            }

            fn count(self) -> usize {
                self.len()
            }

            fn last(mut self) -> Option<$Item> {
                self.next_back()
            }

            fn fold<B, F: FnMut(B, $Item) -> B>(self, init: B, f: F) -> B {
                self.0.map($view).fold(init, f)
            }

            $($crate::helpers::macros::iterator_traits!(@methods $extra);)*
        }

        impl<$($G),*> DoubleEndedIterator for $Name<$($G),*> where $($bounds)* {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn next_back(&mut self) -> Option<$Item> {
                self.0.next_back().map($view)
            }

            fn nth_back(&mut self, n: usize) -> Option<$Item> {
                self.0.nth_back(n).map($view)
            }
        }

        impl<$($G),*> ExactSizeIterator for $Name<$($G),*> where $($bounds)* {}

        impl<$($G),*> core::iter::FusedIterator for $Name<$($G),*> where $($bounds)* {}
    };

    (@methods cloneable) => {};
    (@methods ascending) => {
        fn min(mut self) -> Option<Self::Item> where Self::Item: Ord {
            self.next()
        }

        fn max(mut self) -> Option<Self::Item> where Self::Item: Ord {
            self.next_back()
        }
    };
}

/// Declares an iterator that yields `$view` of each item that `$Inner` yields.
///
/// - `where`, which may be left out, is what iterating asks of the parameters.
/// - `debug` lists the parameters that `Debug` needs, and what it shows of a borrowed item.
/// - `cloneable` adds `Clone`.
/// - `ascending` says that the yielded items are sorted, so `min` and `max` need no scan.
macro_rules! iterator {
    (
        $(#[$doc:meta])*
        $Name:ident<$($G:tt),*>($Inner:ty) yields $Item:ty = $view:expr,
        $($rest:tt)*
    ) => {
        $crate::helpers::macros::iterator! {
            $(#[$doc])* $Name<$($G),*>($Inner) where [] yields $Item = $view, $($rest)*
        }
    };
    (
        $(#[$doc:meta])*
        $Name:ident<$($G:tt),*>($Inner:ty) where [$($bounds:tt)*] yields $Item:ty = $view:expr,
        debug [$($Shown:ident),*] = $show:expr $(, $extra:ident)*
    ) => {
        $(#[$doc])*
        ///
        /// It runs from both ends and knows its length. `nth`, `nth_back`, `count` and `last` take
        /// O(log n), besides dropping any items that it owns.
        #[must_use = "an iterator does nothing until it is consumed"]
        pub struct $Name<$($G),*>(pub(crate) $Inner);

        $crate::helpers::macros::iterator_traits! {
            $Name<$($G),*> where [$($bounds)*] yields $Item = $view $(, $extra)*
        }

        impl<$($G),*> Default for $Name<$($G),*> {
            fn default() -> Self {
                Self(Default::default())
            }
        }

        impl<$($G),*> core::fmt::Debug for $Name<$($G),*> where $($Shown: core::fmt::Debug,)* $($bounds)* {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_list().entries(self.0.remaining().map($show)).finish()
            }
        }

        $crate::helpers::macros::iterator!(@clone $Name<$($G),*> [$($bounds)*] $($extra)*);
    };

    (@clone $Name:ident<$($G:tt),*> [$($bounds:tt)*] cloneable $($other:ident)*) => {
        impl<$($G),*> Clone for $Name<$($G),*> where $($bounds)* {
            fn clone(&self) -> Self {
                Self(self.0.clone())
            }
        }
    };
    (@clone $($not_cloneable:tt)*) => {};
}

/// Declares what a summary collection's `filter` returns. `$Inner` finds the next rank and
/// entry that pass a test, `$summary` is what the user's test sees, and `$view` makes the item.
macro_rules! filter {
    (
        $(#[$doc:meta])*
        Filter<$($G:ident),*>($Inner:ty) where [$($bounds:tt)*], tests |$stored:ident| $summary:expr,
        yields $Item:ty = $view:expr $(, clones $Cloned:ident)?
    ) => {
        $(#[$doc])*
        #[must_use = "an iterator does nothing until it is consumed"]
        pub struct Filter<'a, $($G,)* F> {
            pub(crate) items: $Inner,
            pub(crate) passes: F,
        }

        impl<'a, $($G,)* F: FnMut(&S) -> bool> Iterator for Filter<'a, $($G,)* F> where $($bounds)* {
            type Item = $Item;

            #[inline]
            fn next(&mut self) -> Option<$Item> {
                self.items.next(|$stored| (self.passes)($summary)).map($view)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (0, Some(self.items.ranks().len()))
            }
        }

        impl<$($G,)* F: FnMut(&S) -> bool> core::iter::FusedIterator for Filter<'_, $($G,)* F>
        where $($bounds)* {}

        impl<$($G,)* F: Clone> Clone for Filter<'_, $($G,)* F> $(where $Cloned: Clone)? {
            fn clone(&self) -> Self {
                Self { items: self.items.clone(), passes: self.passes.clone() }
            }
        }

        impl<$($G,)* F> core::fmt::Debug for Filter<'_, $($G,)* F> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct("Filter").field("ranks", self.items.ranks()).finish_non_exhaustive()
            }
        }
    };
}

/// Declares the lazy result of an operation on two sets. `$Inner` holds what is left of both.
///
/// In `next`, `size` and `debug`, the pattern stands for that. `debug` gives what to show of each set.
macro_rules! set_operation {
    (
        $Name:ident($Inner:ty) from $Set:ident::$method:ident,
        |$inner:pat_param| next: $next:expr, size: $size:expr, debug: $show:expr
    ) => {
        #[doc = concat!("The lazy result of [`", stringify!($Set), "::", stringify!($method), "`], in ascending order.")]
        #[must_use = "an iterator does nothing until it is consumed"]
        pub struct $Name<'a, T>($Inner);

        impl<'a, T: Ord> Iterator for $Name<'a, T> {
            type Item = &'a T;

            fn next(&mut self) -> Option<&'a T> {
                let $inner = &mut self.0;
                $next
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                let $inner = &self.0;
                $size
            }

            fn min(mut self) -> Option<&'a T> {
                self.next()
            }
        }

        impl<T: Ord> core::iter::FusedIterator for $Name<'_, T> {}

        impl<T> Clone for $Name<'_, T> {
            fn clone(&self) -> Self {
                Self(self.0.clone())
            }
        }

        impl<T: core::fmt::Debug> core::fmt::Debug for $Name<'_, T> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let $inner = &self.0;
                let [ours, theirs] = $show;
                f.debug_tuple(stringify!($Name)).field(&ours).field(&theirs).finish()
            }
        }
    };
}

pub(crate) use {filter, iterator, iterator_traits, set_operation};
