//! The stored forms. They are a promise to users: `tests/data/forms` pins each one.
//!
//! Loading gives what inserting each item in turn would, as for std's collections, and never reads
//! a length hint.

mod swarm;
mod window;

use core::marker::PhantomData;
use core::{fmt, iter};

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[cfg(target_has_atomic = "ptr")]
use crate::update::Update;
use crate::{
    HandleList, RankList, RankMap, RankMultiset, RankSet, Summary, SummaryList, SummaryMap,
};

/// Builds a `C` from what `next` yields, or stops at its first error.
fn gather<C: Default + Extend<T>, T, E>(
    mut next: impl FnMut() -> Result<Option<T>, E>,
) -> Result<C, E> {
    let mut collection = C::default();
    let mut outcome = Ok(());
    collection.extend(iter::from_fn(|| match next() {
        Ok(item) => item,
        Err(error) => {
            outcome = Err(error);
            None
        }
    }));
    outcome.map(|()| collection)
}

struct Sequence<C, T>(PhantomData<(C, T)>);

impl<'de, C: Default + Extend<T>, T: Deserialize<'de>> Visitor<'de> for Sequence<C, T> {
    type Value = C;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<C, A::Error> {
        gather(|| items.next_element())
    }
}

struct Map<C, T>(PhantomData<(C, T)>);

impl<'de, C, K, V> Visitor<'de> for Map<C, (K, V)>
where
    C: Default + Extend<(K, V)>,
    K: Deserialize<'de>,
    V: Deserialize<'de>,
{
    type Value = C;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<C, A::Error> {
        gather(|| entries.next_entry())
    }
}

/// Stores a collection as what its iterator yields, and loads it by `Extend`.
macro_rules! stored_as {
    (Sequence, $($rest:tt)*) => { stored_as!(Sequence collect_seq deserialize_seq, $($rest)*); };
    (Map, $($rest:tt)*) => { stored_as!(Map collect_map deserialize_map, $($rest)*); };
    (
        $Form:ident $write:ident $read:ident,
        $Collection:ty, of ($($Part:ident),*) $(, <$S:ident: $Bound:path>)? where $($bounds:tt)*
    ) => {
        impl<$($Part: Serialize,)* $($S: $Bound)?> Serialize for $Collection {
            fn serialize<W: Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
                writer.$write(self)
            }
        }

        #[allow(unused_parens, reason = "an item is a tuple of its parts, which may be one")]
        impl<'de, $($Part: Deserialize<'de>,)* $($S: $Bound)?> Deserialize<'de> for $Collection where $($bounds)* {
            fn deserialize<R: Deserializer<'de>>(reader: R) -> Result<Self, R::Error> {
                reader.$read($Form::<Self, ($($Part),*)>(PhantomData))
            }
        }
    };
}

stored_as!(Sequence, RankSet<T>, of (T) where T: Ord);
stored_as!(Sequence, RankMultiset<T>, of (T) where T: Ord);
#[cfg(target_has_atomic = "ptr")]
stored_as!(Sequence, crate::SharedSet<T>, of (T) where T: Ord + Clone);
stored_as!(Sequence, RankList<T>, of (T) where);
stored_as!(Sequence, SummaryList<T, S>, of (T), <S: Summary<(), T>> where);
stored_as!(Map, RankMap<K, V>, of (K, V) where K: Ord);
#[cfg(target_has_atomic = "ptr")]
stored_as!(Map, crate::SharedMap<K, V>, of (K, V) where K: Ord + Clone, V: Clone);
stored_as!(Map, SummaryMap<K, V, S>, of (K, V), <S: Summary<K, V>> where K: Ord);

#[cfg(target_has_atomic = "ptr")]
impl<T: Serialize, S: Summary<(), T>, U: Update<T, S>> Serialize for crate::Rope<T, S, U> {
    fn serialize<W: Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
        writer.collect_seq(self.readings())
    }
}

#[cfg(target_has_atomic = "ptr")]
impl<T: Serialize> Serialize for crate::trees::shared::lazy::Reading<'_, T> {
    fn serialize<W: Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
        T::serialize(self, writer)
    }
}

#[cfg(target_has_atomic = "ptr")]
impl<'de, T, S, U> Deserialize<'de> for crate::Rope<T, S, U>
where
    T: Deserialize<'de> + Clone,
    S: Summary<(), T>,
    U: Update<T, S>,
{
    fn deserialize<R: Deserializer<'de>>(reader: R) -> Result<Self, R::Error> {
        reader.deserialize_seq(Sequence::<Self, T>(PhantomData))
    }
}

/// Its items alone, so loading gives new handles.
impl<T: Serialize, S: Summary<(), T>> Serialize for HandleList<T, S> {
    fn serialize<W: Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
        writer.collect_seq(self.items())
    }
}

impl<'de, T: Deserialize<'de>, S: Summary<(), T>> Deserialize<'de> for HandleList<T, S> {
    fn deserialize<R: Deserializer<'de>>(reader: R) -> Result<Self, R::Error> {
        reader.deserialize_seq(Sequence::<Self, T>(PhantomData))
    }
}

/// Pairs, because many formats reorder a map's keys, and that would lose the order of ties.
#[cfg(feature = "std")]
impl<Id: Serialize, Score: Serialize, H> Serialize for crate::Leaderboard<Id, Score, H> {
    fn serialize<W: Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
        writer.collect_seq(self)
    }
}

#[cfg(feature = "std")]
impl<'de, Id, Score, H> Deserialize<'de> for crate::Leaderboard<Id, Score, H>
where
    Id: Deserialize<'de> + core::hash::Hash + Eq + Clone,
    Score: Deserialize<'de> + Ord + Clone,
    H: core::hash::BuildHasher + Default,
{
    fn deserialize<R: Deserializer<'de>>(reader: R) -> Result<Self, R::Error> {
        reader.deserialize_seq(Sequence::<Vec<_>, (Id, Score)>(PhantomData)).map(Self::of_scores)
    }
}
