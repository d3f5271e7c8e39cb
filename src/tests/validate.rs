//! What it means for each public type to be sound inside.

use std::hash::Hash;

use crate::map::either::Either;
use crate::trees::sorted::{Policy, Sorted};
use crate::trees::treap::{Cache, Cached, Treap};
use crate::{
    HandleList, Leaderboard, RankList, RankMap, RankMultiset, RankSet, SharedMap, SharedSet,
    Summary, SummaryList, SummaryMap, Swarm,
};

pub trait Validate {
    /// Panics unless all that holds even after a panic does. Leaves out the order of keys unless `is_ordered`.
    fn validate_if(&self, is_ordered: bool);

    /// Whether nothing is stale or unbalanced, as only a panic may leave it.
    fn is_tidy(&self) -> bool {
        true
    }

    fn validate_after_panic(&self) {
        self.validate_if(true);
    }

    fn validate(&self) {
        self.validate_if(true);
        assert!(self.is_tidy(), "it is not tidy");
    }
}

/// An empty treap has one stale cache, that of its tail.
fn has_no_stale_cache<T, S: Summary<(), T> + PartialEq>(treap: &Treap<T, Cached<S>>) -> bool {
    Cached::<S>::IS_BLANK || treap.check_caches() == Ok(usize::from(treap.is_empty()))
}

impl<T, P: Policy<T, Key: Ord>, C: Cache> Validate for Sorted<T, P, C> {
    fn validate_if(&self, is_ordered: bool) {
        let is_in_order =
            |a: &T, b: &T| P::key(a) < P::key(b) || (!P::IS_DISTINCT && P::key(a) == P::key(b));
        self.treap().check(|a, b| !is_ordered || is_in_order(a, b)).unwrap();
    }
}

macro_rules! by_items {
    ($($Set:ident),*) => {$(
        impl<T: Ord> Validate for $Set<T> {
            fn validate_if(&self, is_ordered: bool) {
                self.items.validate_if(is_ordered);
            }
        }
    )*};
}

by_items!(RankSet, RankMultiset);

impl<K: Ord, V> Validate for RankMap<K, V> {
    fn validate_if(&self, is_ordered: bool) {
        match &self.items {
            Either::Small(items) => items.validate_if(is_ordered),
            Either::Large(items) => items.validate_if(is_ordered),
        }
    }
}

impl<K: Ord, V, S: Summary<K, V> + PartialEq> Validate for SummaryMap<K, V, S> {
    fn validate_if(&self, is_ordered: bool) {
        self.items.read().validate_if(is_ordered);
        self.items.read().treap().check_caches().unwrap();
    }

    fn is_tidy(&self) -> bool {
        has_no_stale_cache(self.items.read().treap())
    }
}

impl<K: Ord + Clone, V: Clone> Validate for SharedMap<K, V> {
    fn validate_if(&self, is_ordered: bool) {
        let _is_tidy = self.items.check();
        assert!(!is_ordered || self.keys().is_sorted_by(|a, b| a < b));
    }

    fn is_tidy(&self) -> bool {
        self.items.check()
    }
}

impl<T: Ord + Clone> Validate for SharedSet<T> {
    fn validate_if(&self, is_ordered: bool) {
        self.map.validate_if(is_ordered);
    }

    fn is_tidy(&self) -> bool {
        self.map.is_tidy()
    }
}

impl Validate for Swarm {
    fn validate_if(&self, _: bool) {
        self.bebiliths.validate();
        self.active.validate();
        self.standby.validate();
        assert_eq!([self.active.len(), self.standby.len()], [self.len(); 2]);
        for (&id, bebilith) in &self.bebiliths {
            let (active, standby) = bebilith.keys(id, self.pace());
            assert!(self.active.contains(&active) && self.standby.contains(&standby));
        }
    }
}

impl<T> Validate for RankList<T> {
    fn validate_if(&self, _: bool) {
        self.items.check_shape().unwrap();
    }
}

impl<T, S: Summary<(), T> + PartialEq> Validate for SummaryList<T, S> {
    fn validate_if(&self, _: bool) {
        self.items.read().check_shape().unwrap();
        self.items.read().check_caches().unwrap();
    }

    fn is_tidy(&self) -> bool {
        has_no_stale_cache(self.items.read())
    }
}

impl<T, S: Summary<(), T> + PartialEq> Validate for HandleList<T, S> {
    fn validate_if(&self, _: bool) {
        self.check();
    }

    fn is_tidy(&self) -> bool {
        has_no_stale_cache(self.entries.read())
    }
}

impl<Id: Hash + Eq, Score: Ord> Validate for Leaderboard<Id, Score> {
    fn validate_if(&self, is_ordered: bool) {
        let order = self.ranking.order();
        order.validate_if(is_ordered);
        assert_eq!(self.standings.len(), order.len());
        assert!(order.treap().iter().all(|(standing, id)| self.standings[id] == *standing));
        if let Some(ties) = self.ranking.ties.get() {
            ties.sizes.read().check_shape().unwrap();
            assert_eq!(ties.sizes.read().check_caches(), Ok(usize::from(order.len() == 0)));
            assert_eq!(ties.sizes.read().iter().sum::<usize>(), order.len());
            let scores = Vec::from_iter(self.iter().map(|(_, score)| score));
            let sizes = scores.chunk_by(|a, b| a == b).map(<[_]>::len);
            assert!(!is_ordered || sizes.eq(ties.sizes.read().iter().copied()));
        }
    }
}
