//! Sibling types have the same names. This does not compile if one lacks a method or a trait that is listed.
//!
//! Each list says which siblings have it. One that leaves a sibling out gives the reason.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Index, IndexMut, Sub};

use include_dir::{include_dir, Dir};
use ranktreap::summary::Sum;
use ranktreap::{Interpolation, RankMap, RankMultiset, RankSet, SharedMap, SharedSet};
use syn::{ImplItem, Item, Type, Visibility};

type SummaryMap = ranktreap::SummaryMap<u8, u8, Sum<u8>>;
type RankList = ranktreap::RankList<u8>;
type SummaryList = ranktreap::SummaryList<u8, Sum<u8>>;
type Rope = ranktreap::Rope<u8, Sum<u8>>;
type PlainRope = ranktreap::Rope<u8>;
type HandleList = ranktreap::HandleList<u8>;

/// Compiles each call on each type, and gives the names of the methods. `$other` is a second value of the type.
macro_rules! calls {
    (|$other:ident| $($Type:ty),* => $calls:tt) => {{
        $(calls!(@compile $other, $Type, $calls);)*
        calls!(@names $calls)
    }};
    (@compile $other:ident, $Type:ty, { $($method:ident($($argument:expr),*));* $(;)? }) => {
        let _ = |make: fn() -> $Type| {$(
            #[allow(unused_mut, unused_variables, reason = "only some calls take another")]
            let mut $other = make();
            let _ = make().$method($($argument),*);
        )*};
    };
    (@names { $($method:ident $arguments:tt);* $(;)? }) => { vec![$(stringify!($method)),*] };
}

/// Compiles only if each type has these traits. `T` stands for the type.
macro_rules! traits {
    ($($Type:ty),* => $($bounds:tt)*) => {{
        fn has<T>() where $($bounds)* {}
        $(has::<$Type>();)*
    }};
}

/// The traits that all ten have.
trait Collection<Item>:
    Clone
    + Debug
    + Default
    + Ord
    + Hash
    + Send
    + Sync
    + FromIterator<Item>
    + From<[Item; 2]>
    + Extend<Item>
    + IntoIterator<Item = Item>
{
}

impl Collection<u8> for RankSet<u8> {}
impl Collection<u8> for RankMultiset<u8> {}
impl Collection<u8> for SharedSet<u8> {}
impl Collection<(u8, u8)> for RankMap<u8, u8> {}
impl Collection<(u8, u8)> for SummaryMap {}
impl Collection<(u8, u8)> for SharedMap<u8, u8> {}
impl Collection<u8> for RankList {}
impl Collection<u8> for SummaryList {}
impl Collection<u8> for Rope {}
impl Collection<u8> for HandleList {}

fn sets() -> Vec<&'static str> {
    traits!(RankSet<u8>, RankMultiset<u8>, SharedSet<u8> =>
        T: Collection<u8> + for<'a> Extend<&'a u8> + Index<usize, Output = u8>,
        for<'a> &'a T: IntoIterator);
    let all = calls!(|other| RankSet<u8>, RankMultiset<u8>, SharedSet<u8> => {
        len(); is_empty(); clear(); contains(&0); get(&0); get_full(&0); first(); last();
        insert(0); remove(&0); take(&0); remove_kth(0); pop_first(); pop_last();
        kth(0); kth_many(&[0]); rank(&0); position(&0); partition_point(|_| true); binary_search_by(|x| x.cmp(&0));
        quantile(0.5); quantile_by(0.5, Interpolation::Linear, |_| 0.0);
        iter(); range(0..1); range_by(|x| x.cmp(&0)); range_by_rank(..);
        append(&mut other); split_off(&0); split_off_at(0); remove_range(0..1); remove_range_by_rank(..);
        retain(|_| true); extract_if(.., |_| true);
    });

    // A multiset always inserts, and its `insert` gives the rank.
    let distinct = calls!(|other| RankSet<u8>, SharedSet<u8> => { insert_full(0); replace(0) });

    // With repeats each of these has two usual meanings, so a multiset picks neither.
    traits!(RankSet<u8>, SharedSet<u8> =>
        for<'a> &'a T: BitOr<Output = T> + BitAnd<Output = T> + BitXor<Output = T> + Sub<Output = T>);
    let algebra = calls!(|other| RankSet<u8>, SharedSet<u8> => {
        union(&other); intersection(&other); difference(&other); symmetric_difference(&other);
        is_subset(&other); is_superset(&other); is_disjoint(&other);
    });
    [all, distinct, algebra].concat()
}

fn maps() -> Vec<&'static str> {
    traits!(RankMap<u8, u8>, SummaryMap, SharedMap<u8, u8> =>
        T: Collection<(u8, u8)> + for<'a> Index<&'a u8, Output = u8>,
        for<'a> &'a T: IntoIterator);
    let all = calls!(|other| RankMap<u8, u8>, SummaryMap, SharedMap<u8, u8> => {
        len(); is_empty(); clear(); contains_key(&0); get(&0); get_key_value(&0); get_full(&0);
        first_key_value(); last_key_value();
        insert(0, 0); insert_full(0, 0); remove(&0); remove_entry(&0); remove_kth(0); pop_first(); pop_last();
        kth(0); kth_many(&[0]); rank(&0); position(&0); partition_point(|_, _| true); binary_search_by(|x| x.cmp(&0));
        quantile(0.5);
        iter(); keys(); values(); into_keys(); into_values(); range(0..1); range_by(|x| x.cmp(&0)); range_by_rank(..);
        append(&mut other); split_off(&0); split_off_at(0); remove_range(0..1); remove_range_by_rank(..);
        retain(|_, _| true);
    });

    // Programs that call `extend([])` on a `SummaryMap` would no longer compile if it had a second `Extend`.
    traits!(RankMap<u8, u8>, SharedMap<u8, u8> => T: for<'a> Extend<(&'a u8, &'a u8)>);

    // These lend out a `&mut V`, which would get past a `SummaryMap`'s summaries. It has `update`.
    traits!(RankMap<u8, u8>, SharedMap<u8, u8> => for<'a> &'a mut T: IntoIterator);
    let mutable = calls!(|other| RankMap<u8, u8>, SharedMap<u8, u8> => {
        get_mut(&0); kth_mut(0); entry(0); first_entry(); last_entry();
        iter_mut(); values_mut(); range_mut(0..1); range_by_rank_mut(..); extract_if(.., |_, _| true);
    });
    [all, mutable].concat()
}

fn lists() -> Vec<&'static str> {
    traits!(RankList, SummaryList, Rope, HandleList =>
        T: Collection<u8> + From<Vec<u8>> + Into<Vec<u8>>,
        for<'a> &'a T: IntoIterator);
    let all = calls!(|other| RankList, SummaryList, Rope, HandleList => {
        len(); is_empty(); clear(); truncate(0); front(); back(); iter(); range(..);
        insert(0, 0); push_back(0); push_front(0); pop_back(); pop_front(); swap(0, 0);
        partition_point(|_| true); binary_search(&0); binary_search_by(|x| x.cmp(&0)); binary_search_by_key(&0, |x| *x);
        insert_sorted_by(0, u8::cmp);
    });

    // Programs that call `extend([])` on a `HandleList` would no longer compile if it had a second `Extend`.
    traits!(RankList, SummaryList, Rope => T: for<'a> Extend<&'a u8>);

    // A `HandleList` has the same names, but they take a handle.
    traits!(RankList, SummaryList, Rope => T: Index<usize, Output = u8>);
    traits!(HandleList => T: Index<ranktreap::handle_list::Handle, Output = u8>);
    let by_index = calls!(|other| RankList, SummaryList, Rope => { get(0); remove(0); contains(&0); retain(|_| true) });
    calls!(|other| HandleList => {
        get(other.push_back(0)); remove(other.push_back(0)); contains(other.push_back(0)); retain(|_, _| true);
        update(other.push_back(0), |_| ()); get_mut(other.push_back(0));
    });

    // A handle belongs to one list, and moving a range would relabel every item of it.
    let splicing = calls!(|other| RankList, SummaryList, Rope => {
        append(&mut other); split_off(0); remove_range(..); replace_range(.., other); rotate_left(0); rotate_right(0);
    });

    // A `HandleList` would have to relabel every item.
    let sorting = calls!(|other| RankList, SummaryList, Rope => { sort(); sort_by(u8::cmp); sort_by_key(|x| *x) });

    // The others' `iter`, `get` and `range` give plain references already.
    calls!(|other| Rope => { iter_ref(); get_ref(0); range_ref(..) });

    // A `RankList` has no summary, and so needs no `update` either.
    let summaries = calls!(|other| SummaryList, Rope, HandleList => {
        total(); checked_total(); summary(..); seek(|_| true); seek_full(|_| true); seek_in(.., |_| true); seek_back_in(.., |_| true);
        filter(.., |_| true);
    });
    let update = calls!(|other| SummaryList, Rope => { update(0, |_| ()) });

    // These lend out a `&mut T`, which would get past a summary. So only a plain `Rope` has them.
    traits!(RankList, PlainRope, HandleList => for<'a> &'a mut T: IntoIterator);
    traits!(RankList, PlainRope => T: IndexMut<usize>);
    traits!(HandleList => T: IndexMut<ranktreap::handle_list::Handle>);
    let mutable = [
        calls!(|other| RankList, PlainRope, HandleList => { iter_mut() }),
        calls!(|other| RankList, PlainRope => { get_mut(0) }),
    ];
    [all, by_index, splicing, sorting, summaries, update, mutable.concat()].concat()
}

/// rayon's traits are only on the plain collections of the treap, whose like std has.
#[cfg(all(feature = "serde", feature = "quickcheck", feature = "arbitrary"))]
const _: fn() = || {
    traits!(
        RankSet<u8>, RankMultiset<u8>, SharedSet<u8>, RankMap<u8, u8>, SummaryMap, SharedMap<u8, u8>,
        RankList, SummaryList, Rope, HandleList =>
        T: serde::Serialize + serde::de::DeserializeOwned + quickcheck::Arbitrary + for<'a> arbitrary::Arbitrary<'a>
    );
};

/// Adds each public method in a folder of the source, under its name, with the type that has it.
fn gather_methods(folder: &Dir, owners: &mut HashMap<String, Vec<String>>) {
    for inner in folder.dirs() {
        gather_methods(inner, owners);
    }
    let sources = folder.files().filter(|file| file.path().extension().unwrap() == "rs");
    for item in
        sources.flat_map(|file| syn::parse_file(file.contents_utf8().unwrap()).unwrap().items)
    {
        let Item::Impl(block) = item else { continue };
        let Type::Path(owner) = *block.self_ty else { continue };
        for item in block.items {
            let ImplItem::Fn(method) = item else { continue };
            if matches!(method.vis, Visibility::Public(_)) && method.sig.receiver().is_some() {
                let owner = owner.path.segments[0].ident.to_string();
                owners.entry(method.sig.ident.to_string()).or_default().push(owner);
            }
        }
    }
}

#[test]
fn every_method_that_two_siblings_have_is_listed() {
    static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
    let mut owners = HashMap::new();
    gather_methods(&SOURCE, &mut owners);
    for (family, mut listed) in [
        (&["RankSet", "RankMultiset", "SharedSet"][..], sets()),
        (&["RankMap", "SummaryMap", "SharedMap"], maps()),
        (&["RankList", "SummaryList", "Rope", "HandleList"], lists()),
    ] {
        let is_shared =
            |types: &[String]| types.iter().filter(|it| family.contains(&it.as_str())).count() > 1;
        let mut shared =
            Vec::from_iter(owners.iter().filter(|it| is_shared(it.1)).map(|it| it.0.as_str()));
        shared.sort_unstable();
        listed.sort_unstable();
        assert_eq!(listed, shared, "{family:?}");
    }
}
