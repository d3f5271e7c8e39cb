//! The maps whose clones share their entries, behind one trait.

use immutable_chunkmap::map::{MapM, MapS};
use peers::data::Key;
use ranktreap::SharedMap;

/// Each is edited in place, by the methods that copy only what is shared, and can cross threads.
pub trait Versioned<K: Key>: Clone + 'static {
    const NAME: &'static str;

    fn new() -> Self;
    fn put(&mut self, key: K, value: u64);
    fn at(&self, key: &K) -> u64;
    fn discard(&mut self, key: &K) -> bool;
    /// Adds up the values of the twenty entries from a key on.
    fn page(&self, from: &K) -> u64;
    /// Adds up all the values, in a `for` loop.
    fn total(&self) -> u64;

    fn grown(keys: &[K]) -> Self {
        let mut map = Self::new();
        keys.iter().zip(0..).for_each(|(key, value)| map.put(key.clone(), value));
        map
    }
}

pub type Ours<K> = SharedMap<K, u64>;
pub type Imbl<K> = imbl::OrdMap<K, u64>;
pub type Chunkmap<K> = MapS<K, u64>;
/// Its longer chunks are quicker to read, and slower to write.
pub type WideChunkmap<K> = MapM<K, u64>;
pub type Rpds<K> = rpds::RedBlackTreeMapSync<K, u64>;

macro_rules! versioned {
    ($Map:ident, $name:literal, $new:ident, $insert:ident, $remove:ident $(.$was_there:ident())?, range<$($range:ty),*>) => {
        impl<K: Key> Versioned<K> for $Map<K> {
            const NAME: &'static str = $name;

            fn new() -> Self {
                Self::$new()
            }
            fn put(&mut self, key: K, value: u64) {
                self.$insert(key, value);
            }
            fn at(&self, key: &K) -> u64 {
                *self.get(key).unwrap()
            }
            fn discard(&mut self, key: &K) -> bool {
                self.$remove(key)$(.$was_there())?
            }
            fn page(&self, from: &K) -> u64 {
                self.range::<$($range),*>(from..).take(20).map(|(_, value)| value).sum()
            }
            fn total(&self) -> u64 {
                let mut total = 0;
                for (_, value) in self {
                    total += value;
                }
                total
            }
        }
    };
}

versioned!(Ours, "ranktreap", new, insert, remove.is_some(), range<K, _>);
versioned!(Imbl, "imbl", new, insert, remove.is_some(), range<_, K>);
versioned!(Chunkmap, "immutable-chunkmap", new, insert_cow, remove_cow.is_some(), range<K, _>);
versioned!(WideChunkmap, "immutable-chunkmap, wide", new, insert_cow, remove_cow.is_some(), range<K, _>);
versioned!(Rpds, "rpds", new_sync, insert_mut, remove_mut, range<K, _>);
