//! rayon's traits, for the sets, [`RankMap`] and [`RankList`].
//!
//! Each has all that its std counterpart has, and every parallel iterator is indexed. `par_iter`
//! divides a collection by rank and copies nothing. The others go through a `Vec`, which takes O(n) on
//! one thread.
//!
//! ```
//! use rayon::prelude::*;
//!
//! let squares: ranktreap::RankMap<u64, u64> = (0..1000u64).into_par_iter().map(|n| (n, n * n)).collect();
//! assert_eq!(squares.par_iter().position_first(|(_, &square)| square > 500), Some(23));
//! ```

use std::ops::RangeBounds;

use rayon::iter::plumbing::{bridge, Consumer, Producer, ProducerCallback, UnindexedConsumer};
use rayon::prelude::*;

use crate::{list, map, multiset, set, RankList, RankMap, RankMultiset, RankSet};

/// What `par_iter` returns: the parallel form of `I`, a collection's own `Iter`. Each division takes O(log n).
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is consumed"]
pub struct ParIter<I>(I);

impl<I> ParallelIterator for ParIter<I>
where
    I: DoubleEndedIterator<Item: Send> + ExactSizeIterator + Clone + Send,
{
    type Item = I::Item;

    fn drive_unindexed<C: UnindexedConsumer<I::Item>>(self, consumer: C) -> C::Result {
        bridge(self, consumer)
    }

    fn opt_len(&self) -> Option<usize> {
        Some(self.0.len())
    }
}

impl<I> IndexedParallelIterator for ParIter<I>
where
    I: DoubleEndedIterator<Item: Send> + ExactSizeIterator + Clone + Send,
{
    fn len(&self) -> usize {
        self.0.len()
    }

    fn drive<C: Consumer<I::Item>>(self, consumer: C) -> C::Result {
        bridge(self, consumer)
    }

    fn with_producer<C: ProducerCallback<I::Item>>(self, callback: C) -> C::Output {
        callback.callback(Portion(self.0))
    }
}

/// One thread's share of the items.
struct Portion<I>(I);

impl<I: DoubleEndedIterator + ExactSizeIterator + Clone + Send> Producer for Portion<I> {
    type Item = I::Item;
    type IntoIter = I;

    fn into_iter(self) -> I {
        self.0
    }

    fn split_at(self, index: usize) -> (Self, Self) {
        let mut low = self.0.clone();
        let mut high = self.0;
        if index < low.len() {
            low.nth_back(low.len() - index - 1);
        }
        if index > 0 {
            high.nth(index - 1);
        }
        (Self(low), Self(high))
    }
}

/// Makes a parallel iterator of all that a sequential one yields.
macro_rules! through_a_vec {
    ($([$($generics:tt)*] $Source:ty => $Item:ty;)*) => {$(
        impl<$($generics)*> IntoParallelIterator for $Source {
            type Item = $Item;
            type Iter = rayon::vec::IntoIter<$Item>;

            fn into_par_iter(self) -> Self::Iter {
                Vec::from_iter(self).into_par_iter()
            }
        }
    )*};
}

through_a_vec! {
    [T: Send] RankSet<T> => T;
    [T: Send] RankMultiset<T> => T;
    [T: Send] RankList<T> => T;
    [K: Send, V: Send] RankMap<K, V> => (K, V);
    ['a, T: Send] &'a mut RankList<T> => &'a mut T;
    ['a, K: Sync, V: Send] &'a mut RankMap<K, V> => (&'a K, &'a mut V);
}

/// `par_iter`, `collect` and `par_extend`. `$Key` is the parameter that must be `Ord`, if one must.
macro_rules! parallel_traits {
    ($module:ident, $Type:ident<$($G:ident),*>, $Owned:ty, $Borrowed:ty $(, $Key:ident)?) => {
        impl<'a, $($G: Sync),*> IntoParallelIterator for &'a $Type<$($G),*> {
            type Item = $Borrowed;
            type Iter = ParIter<$module::Iter<'a, $($G),*>>;

            fn into_par_iter(self) -> Self::Iter {
                ParIter(self.iter())
            }
        }

        impl<$($G: Send),*> FromParallelIterator<$Owned> for $Type<$($G),*> where $($Key: Ord)? {
            fn from_par_iter<I: IntoParallelIterator<Item = $Owned>>(items: I) -> Self {
                let mut collection = Self::new();
                collection.par_extend(items);
                collection
            }
        }

        impl<$($G: Send),*> ParallelExtend<$Owned> for $Type<$($G),*> where $($Key: Ord)? {
            fn par_extend<I: IntoParallelIterator<Item = $Owned>>(&mut self, items: I) {
                self.extend(Vec::<$Owned>::from_par_iter(items));
            }
        }

        impl<'a, $($G: Copy + Send + Sync + 'a),*> ParallelExtend<$Borrowed> for $Type<$($G),*>
        where $($Key: Ord)? {
            fn par_extend<I: IntoParallelIterator<Item = $Borrowed>>(&mut self, items: I) {
                self.extend(Vec::<$Borrowed>::from_par_iter(items));
            }
        }
    };
}

parallel_traits!(set, RankSet<T>, T, &'a T, T);
parallel_traits!(multiset, RankMultiset<T>, T, &'a T, T);
parallel_traits!(list, RankList<T>, T, &'a T);
parallel_traits!(map, RankMap<K, V>, (K, V), (&'a K, &'a V), K);

impl<T: Send> ParallelDrainRange<usize> for &mut RankList<T> {
    type Item = T;
    type Iter = rayon::vec::IntoIter<T>;

    #[track_caller]
    fn par_drain<R: RangeBounds<usize>>(self, range: R) -> Self::Iter {
        self.remove_range(range).into_par_iter()
    }
}
