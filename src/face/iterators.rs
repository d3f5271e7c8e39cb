//! Public iterators, each a newtype of one of the treap's three.

/// Declares an iterator that yields `$view` of each item that `$Inner` yields.
///
/// - `debug` lists the parameters that `Debug` needs, and what it shows of a borrowed item.
/// - `shared` adds `Clone`.
/// - `ascending` says that the yielded items are sorted, so `min` and `max` need no scan.
macro_rules! iterator {
    (
        $(#[$doc:meta])*
        $Name:ident<$($G:tt),*>($Inner:ty) yields $Item:ty = $view:expr,
        debug [$($Shown:ident),*] = $show:expr $(, $extra:ident)*
    ) => {
        $(#[$doc])*
        ///
        /// It runs from both ends and knows its length. `nth`, `nth_back`, `count` and `last` take
        /// O(log n), besides dropping any items that it owns.
        #[must_use = "an iterator does nothing until it is consumed"]
        pub struct $Name<$($G),*>(pub(crate) $Inner);

        impl<$($G),*> Iterator for $Name<$($G),*> {
            type Item = $Item;

            #[inline]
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

            #[inline]
            fn fold<B, F: FnMut(B, $Item) -> B>(self, init: B, f: F) -> B {
                self.0.map($view).fold(init, f)
            }

            $($crate::face::iterator!(@methods $extra);)*
        }

        impl<$($G),*> DoubleEndedIterator for $Name<$($G),*> {
            #[inline]
            fn next_back(&mut self) -> Option<$Item> {
                self.0.next_back().map($view)
            }

            fn nth_back(&mut self, n: usize) -> Option<$Item> {
                self.0.nth_back(n).map($view)
            }
        }

        impl<$($G),*> ExactSizeIterator for $Name<$($G),*> {}

        impl<$($G),*> core::iter::FusedIterator for $Name<$($G),*> {}

        impl<$($G),*> Default for $Name<$($G),*> {
            fn default() -> Self {
                Self(Default::default())
            }
        }

        impl<$($G),*> core::fmt::Debug for $Name<$($G),*> where $($Shown: core::fmt::Debug),* {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_list().entries(self.0.remaining().map($show)).finish()
            }
        }

        $crate::face::iterator!(@clone $Name<$($G),*> $($extra)*);
    };

    (@methods shared) => {};
    (@methods ascending) => {
        fn min(mut self) -> Option<Self::Item> where Self::Item: Ord {
            self.next()
        }

        fn max(mut self) -> Option<Self::Item> where Self::Item: Ord {
            self.next_back()
        }
    };

    (@clone $Name:ident<$($G:tt),*> shared $($other:ident)*) => {
        impl<$($G),*> Clone for $Name<$($G),*> {
            fn clone(&self) -> Self {
                Self(self.0.clone())
            }
        }
    };
    (@clone $($not_shared:tt)*) => {};
}

/// Declares the iterator of `extract_if`. `$test` calls an `F` on a mutable stored item.
macro_rules! extract_if {
    ($(#[$doc:meta])* <$($G:ident),*>, owned: $Owned:ty, F: [$($Test:tt)*] = $test:expr) => {
        $(#[$doc])*
        #[must_use = "nothing is removed until the iterator is consumed; `retain` removes at once"]
        pub struct ExtractIf<'a, $($G,)* R, F> {
            inner: $crate::treap::Extract<'a, $Owned>,
            is_picked: F,
            /// The range has become ranks. Its type stays, because std's iterator names it.
            range: core::marker::PhantomData<R>,
        }

        impl<'a, $($G,)* R, F> ExtractIf<'a, $($G,)* R, F> {
            pub(crate) fn new(inner: $crate::treap::Extract<'a, $Owned>, is_picked: F) -> Self {
                Self { inner, is_picked, range: core::marker::PhantomData }
            }
        }

        impl<$($G,)* R, F: $($Test)*> Iterator for ExtractIf<'_, $($G,)* R, F> {
            type Item = $Owned;

            fn next(&mut self) -> Option<$Owned> {
                let test: fn(&mut F, &mut $Owned) -> bool = $test;
                self.inner.next(|item| test(&mut self.is_picked, item))
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.inner.size_hint()
            }
        }

        impl<$($G,)* R, F: $($Test)*> core::iter::FusedIterator for ExtractIf<'_, $($G,)* R, F> {}

        impl<$($G: core::fmt::Debug,)* R, F> core::fmt::Debug for ExtractIf<'_, $($G,)* R, F> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct("ExtractIf").field("peek", &self.inner.peek()).finish_non_exhaustive()
            }
        }
    };
}

pub(crate) use {extract_if, iterator};
