//! Each collection behind the same few calls, each by the most direct route that it offers.

use std::collections::BTreeSet;

use ranktreap::RankSet;
use sweep_bptree::argument::count::Count;
use sweep_bptree::BPlusTreeMap;
use wabi_tree::OSBTreeSet;

use peers::data::Key;

pub type Ours<K> = RankSet<K>;
pub type Indexset<K> = indexset::BTreeSet<K>;
pub type Wabi<K> = OSBTreeSet<K>;
pub type Sweep<K> = BPlusTreeMap<K, (), Count>;
/// It keeps repeats, so its inserts need not look for one. The keys here all differ.
pub type Sortedlist<K> = sortedlist_rs::SortedList<K>;
pub type Std<K> = BTreeSet<K>;

pub trait Set<K: Key>: Sized + 'static {
    const NAME: &'static str;

    fn new() -> Self;
    fn collect(keys: Vec<K>) -> Self;
    fn len(&self) -> usize;
    fn insert(&mut self, key: K) -> bool;
    fn remove(&mut self, key: &K) -> bool;
    fn contains(&self, key: &K) -> bool;
    fn pop_first(&mut self) -> Option<K>;
    fn iter(&self) -> impl Iterator<Item = &K>;

    /// Removes a stretch of consecutive keys, and counts them.
    fn remove_stretch(&mut self, keys: &[K]) -> usize {
        keys.iter().filter(|key| self.remove(key)).count()
    }

    fn grown(keys: &[K]) -> Self {
        let mut set = Self::new();
        for key in keys {
            set.insert(key.clone());
        }
        set
    }
}

pub trait Ranked<K: Key>: Set<K> {
    fn kth(&self, k: usize) -> Option<&K>;

    /// The key is present, because not every peer can rank an absent one.
    fn rank(&self, key: &K) -> usize;
}

pub trait Splits<K: Key>: Set<K> {
    fn split(&mut self, key: &K) -> Self;

    /// Takes back what `split` gave.
    fn rejoin(&mut self, upper: Self);
}

/// For the collections that follow std's names.
macro_rules! like_std {
    ($Set:ident, $name:literal $(, $extra:item)?) => {
        impl<K: Key> Set<K> for $Set<K> {
            const NAME: &'static str = $name;

            fn new() -> Self {
                Self::new()
            }
            fn collect(keys: Vec<K>) -> Self {
                keys.into_iter().collect()
            }
            fn len(&self) -> usize {
                self.len()
            }
            fn insert(&mut self, key: K) -> bool {
                self.insert(key)
            }
            fn remove(&mut self, key: &K) -> bool {
                self.remove(key)
            }
            fn contains(&self, key: &K) -> bool {
                self.contains(key)
            }
            fn pop_first(&mut self) -> Option<K> {
                self.pop_first()
            }
            fn iter(&self) -> impl Iterator<Item = &K> {
                self.iter()
            }
            $($extra)?
        }

        impl<K: Key> Splits<K> for $Set<K> {
            fn split(&mut self, key: &K) -> Self {
                self.split_off(key)
            }
            /// The peers move one item at a time, so it is the shorter side that moves.
            fn rejoin(&mut self, mut upper: Self) {
                if upper.len() > self.len() {
                    std::mem::swap(self, &mut upper);
                }
                self.append(&mut upper);
            }
        }
    };
}

like_std!(
    Indexset,
    "indexset",
    fn remove_stretch(&mut self, keys: &[K]) -> usize {
        let rank = self.rank(&keys[0]);
        keys.iter().filter(|&key| self.pop_index(rank) == *key).count()
    }
);
like_std!(Wabi, "wabi_tree");
like_std!(
    Ours,
    "ranktreap",
    fn remove_stretch(&mut self, keys: &[K]) -> usize {
        self.remove_range(&keys[0]..=&keys[keys.len() - 1]).len()
    }
);
like_std!(
    Std,
    "std",
    #[clippy::msrv = "1.91"]
    fn remove_stretch(&mut self, keys: &[K]) -> usize {
        self.extract_if(&keys[0]..=&keys[keys.len() - 1], |_| true).count()
    }
);

impl<K: Key> Set<K> for Sweep<K> {
    const NAME: &'static str = "sweep-bptree";

    fn new() -> Self {
        Self::new()
    }
    fn collect(keys: Vec<K>) -> Self {
        keys.into_iter().map(|key| (key, ())).collect()
    }
    fn len(&self) -> usize {
        self.len()
    }
    fn insert(&mut self, key: K) -> bool {
        self.insert(key, ()).is_none()
    }
    fn remove(&mut self, key: &K) -> bool {
        self.remove(key).is_some()
    }
    fn contains(&self, key: &K) -> bool {
        self.get(key).is_some()
    }
    fn pop_first(&mut self) -> Option<K> {
        self.remove_by_argument(0).map(|(key, ())| key)
    }
    fn iter(&self) -> impl Iterator<Item = &K> {
        self.iter().map(|(key, ())| key)
    }
}

impl<K: Key> Set<K> for Sortedlist<K> {
    const NAME: &'static str = "sortedlist-rs";

    fn new() -> Self {
        Self::new()
    }
    fn collect(keys: Vec<K>) -> Self {
        keys.into()
    }
    fn len(&self) -> usize {
        self.len()
    }
    fn insert(&mut self, key: K) -> bool {
        self.insert(key);
        true
    }
    fn remove(&mut self, key: &K) -> bool {
        self.binary_search(key).map(|rank| self.remove(rank)).is_ok()
    }
    fn contains(&self, key: &K) -> bool {
        self.contains(key)
    }
    fn pop_first(&mut self) -> Option<K> {
        (!self.is_empty()).then(|| self.remove(0))
    }
    fn iter(&self) -> impl Iterator<Item = &K> {
        self.iter()
    }
    fn remove_stretch(&mut self, keys: &[K]) -> usize {
        let rank = self.binary_search(&keys[0]).unwrap();
        keys.iter().filter(|&key| self.remove(rank) == *key).count()
    }
}

macro_rules! ranked {
    ($Set:ident, |$set:ident, $k:ident, $key:ident| $kth:expr, $rank:expr) => {
        impl<K: Key> Ranked<K> for $Set<K> {
            fn kth(&self, $k: usize) -> Option<&K> {
                let $set = self;
                $kth
            }
            fn rank(&self, $key: &K) -> usize {
                let $set = self;
                $rank
            }
        }
    };
}

ranked!(Ours, |set, k, key| set.kth(k), set.rank(key));
ranked!(Indexset, |set, k, key| set.get_index(k), set.rank(key));
ranked!(Sortedlist, |set, k, key| set.get(k), set.binary_search(key).unwrap());
ranked!(Wabi, |set, k, key| set.get_by_rank(k), set.rank_of(key).unwrap());
ranked!(
    Sweep,
    |set, k, key| set.get_by_argument(k).map(|(key, ())| key),
    set.rank_by_argument(key).unwrap()
);

/// Calls a generic function once for each ranked collection, and for any others that are listed.
macro_rules! contenders {
    ($make:ident::<$K:ty>$arguments:tt $(, $Other:ident)?) => {
        contenders!($make::<$K>$arguments; Ours, Indexset, Wabi, Sweep, Sortedlist $(, $Other)?)
    };
    ($make:ident::<$K:ty>$arguments:tt; $($Set:ident),*) => {
        vec![$($make::<$K, sets::$Set<$K>>$arguments),*]
    };
}

pub(super) use contenders;
