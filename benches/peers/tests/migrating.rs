//! What `docs/migrating.md` says of other crates, run against those crates.

use std::cmp::Ordering;
use std::mem;
use std::panic::{catch_unwind, AssertUnwindSafe};

use imbl::Vector;
use ranktreap::{RankList, RankMap, RankMultiset, RankSet, Rope, SharedMap, SharedSet};
use skiplist::{OrderedSkipList, SkipList, SkipSet};
use sorted_vec::{SortedSet, SortedVec};

/// Runs some code, which the page must show as it stands here.
macro_rules! shown {
    ($($code:tt)*) => {{
        assert_is_shown(stringify!($($code)*));
        $($code)*
    }};
}

fn assert_is_shown(code: &str) {
    let squeezed = |text: &str| text.replace(char::is_whitespace, "").replace(r"\|", "|");
    let page = squeezed(include_str!("../../../docs/migrating.md"));
    assert!(page.contains(&squeezed(&format!("`{code}`"))), "the page lacks `{code}`");
}

fn panics<R>(work: impl FnOnce() -> R) -> bool {
    catch_unwind(AssertUnwindSafe(work)).is_err()
}

/// Compares by its number alone. Its letter shows which of several equal items it is.
#[derive(Clone, Copy, Debug, Eq)]
struct Lettered(u8, char);

impl Ord for Lettered {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Lettered {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Lettered {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

const EQUALS: [Lettered; 3] = [Lettered(1, 'a'), Lettered(1, 'b'), Lettered(1, 'c')];
const NEW: Lettered = Lettered(1, 'n');

fn letters<'a>(items: impl IntoIterator<Item = &'a Lettered>) -> String {
    items.into_iter().map(|item| item.1).collect()
}

#[test]
fn each_call_on_a_vector_has_its_match_on_a_rope() {
    for (len, i, j) in [(1, 0, 1), (5, 1, 3), (5, 4, 5), (3000, 0, 0), (3000, 1234, 2999)] {
        let (x, n) = (7, i);
        macro_rules! check {
            (|$a:ident, $b:ident| $([$($theirs:tt)*] is [$($ours:tt)*];)*) => {$(
                #[allow(unused_mut, unused_variables, reason = "each call needs only some")]
                {
                    let [mut $a, mut $b] = [(); 2].map(|()| Vector::<u32>::from_iter(0..len));
                    let theirs = format!("{:?}", shown!($($theirs)*));
                    let vector = $a;
                    let [mut $a, mut $b] = [(); 2].map(|()| Rope::<u32>::from_iter(0..len));
                    assert_eq!(format!("{:?}", shown!($($ours)*)), theirs);
                    assert!($a.iter_ref().eq(&vector));
                }
            )*};
        }
        check! { |a, b|
            [Vector::<u32>::new()] is [Rope::<u32>::new()];
            [imbl::vector![1, 2]] is [Rope::<u32>::from([1, 2])];
            [a.get(i)] is [a.get_ref(i)];
            [a.head()] is [a.get_ref(0)];
            [a.last()] is [a.iter_ref().next_back()];
            [a.back_mut()] is [a.iter_mut().next_back()];
            [a.set(i, x)] is [mem::replace(&mut a[i], x)];
            [a.update(i, x)] is [{ let mut b = a.clone(); b[i] = x; b }];
            [a.remove(i)] is [a.remove(i).unwrap()];
            [a.append(b)] is [a.append(&mut b)];
            [a.slice(i..j)] is [a.remove_range(i..j)];
            [a.take(n)] is [a.slice(..n)];
            [a.skip(n)] is [a.slice(n.min(a.len())..)];
            [a.clone().split_at(n)] is [(a.slice(..n), a.slice(n..))];
            [a.index_of(&x)] is [a.iter_ref().position(|item| *item == x)];
            [a.insert_ord(x)] is [{ a.insert_sorted_by(x, Ord::cmp); }];
        }
    }
}

#[test]
#[allow(clippy::reversed_empty_ranges, reason = "it is the point")]
fn what_a_rope_does_otherwise_than_a_vector() {
    let (mut theirs, mut ours) = (Vector::<u8>::from_iter(0..5), Rope::<u8>::from_iter(0..5));
    assert_eq!((theirs.slice(..2).len(), theirs.len()), (2, 3));
    assert_eq!((ours.slice(..2).len(), ours.len()), (2, 5));

    assert!(panics(|| theirs.remove(9)) && ours.remove(9).is_none());
    for range in [9..12, 2..1] {
        assert!(theirs.slice(range.clone()).is_empty() && panics(|| ours.remove_range(range)));
    }
    assert!(theirs.skip(9).is_empty() && panics(|| ours.slice(9..)));
    assert!(!panics(|| theirs.swap(9, 9)) && panics(|| ours.swap(9, 9)));
    assert!(!theirs.ptr_eq(&theirs.clone()) && ours.ptr_eq(&ours.clone()));

    let found =
        (Vector::from_iter([0; 9]).binary_search(&0), Rope::<u8>::from([0; 9]).binary_search(&0));
    assert_eq!(found, (Ok(8), Ok(0)));

    let (mut theirs, mut ours) = (Vector::from_iter(EQUALS), Rope::<_>::from(EQUALS));
    theirs.insert_ord(NEW);
    ours.insert_sorted_by(NEW, Ord::cmp);
    assert!(letters(&theirs) != "abcn" && letters(ours.iter_ref()) == "abcn");

    let mut items = Vec::from_iter((0..2).cycle().zip('a'..='t').map(|it| Lettered(it.0, it.1)));
    let (mut theirs, mut ours) = (Vector::from(items.clone()), Rope::<_>::from(items.clone()));
    items.sort();
    theirs.sort();
    ours.sort();
    assert!(letters(&theirs) != letters(&items) && letters(ours.iter_ref()) == letters(&items));
}

#[test]
fn what_the_shared_collections_do_otherwise_than_imbls() {
    let (mut theirs, mut ours) =
        (imbl::OrdMap::<_, u8>::unit(EQUALS[0], 0), SharedMap::from([(EQUALS[0], 0)]));
    theirs.insert(NEW, 1);
    ours.insert(NEW, 1);
    assert_eq!([letters(theirs.keys()), letters(ours.keys())], ["n", "a"]);

    let (low, high) = (Lettered(5, 'l'), Lettered(0, 'h'));
    assert!(theirs.range(low..high).next().is_none() && panics(|| ours.range(low..high)));

    let [a, b] = [[1, 2], [2, 3]].map(SharedSet::<u8>::from);
    assert!(a.difference(&b).eq(&[1]));
    let [a, b] = [a, b].map(imbl::OrdSet::<u8>::from_iter);
    #[allow(deprecated, reason = "old programs call it")]
    let difference = a.difference(b);
    assert!(difference.iter().eq(&[1, 3]));
}

#[test]
fn what_differs_from_skiplist() {
    let mut theirs = OrderedSkipList::<Lettered>::from_iter(EQUALS);
    let mut ours = RankMultiset::from(EQUALS);
    theirs.insert(NEW);
    ours.insert(NEW);
    assert_eq!([letters(&theirs), letters(&ours)], ["ncba", "abcn"]);
    theirs.remove_by_value(&NEW);
    ours.remove(&NEW);
    assert_eq!([letters(&theirs), letters(&ours)], ["cba", "bcn"]);
    assert!(panics(|| theirs.remove(9)) && ours.remove_kth(9).is_none());
    assert!(
        panics(|| SkipList::<u8>::from_iter([1]).remove(9))
            && RankList::from([1]).remove(9).is_none()
    );

    let (mut theirs, mut a, k) = (SkipSet::<Lettered>::from_iter(EQUALS), RankSet::from(EQUALS), 9);
    assert_eq!([letters(&theirs), letters(&a)], ["a", "c"]);
    assert!(theirs.split_off_index(k).is_empty() && panics(|| a.split_off_at(k)));
    assert!(shown!(a.remove_range_by_rank(k..)).is_empty());
}

#[test]
fn what_differs_from_sorted_vec() {
    let items = EQUALS.to_vec();
    let theirs = SortedSet::from_unsorted(items.clone());
    assert_eq!([letters(theirs.iter()), letters(&RankSet::from_iter(items.clone()))], ["a", "c"]);
    let first_is_kept = shown!({
        let mut a = RankSet::new();
        a.extend(items);
        a
    });
    assert_eq!(letters(&first_is_kept), "a");

    let (mut theirs, mut ours) =
        (SortedVec::from_unsorted(EQUALS.to_vec()), RankMultiset::from(EQUALS));
    assert!(panics(|| theirs.remove_index(9)) && ours.remove_kth(9).is_none());
    assert!(panics(|| theirs[1..9].len()) && ours.range_by_rank(1..9).len() == 2);
    assert!(
        theirs.binary_search(&NEW) != Ok(0) && ours.binary_search_by(|it| it.cmp(&NEW)) == Ok(0)
    );
    assert!(theirs.insert(NEW) < 3 && ours.insert(NEW) == 3);
    assert!(theirs.remove_item(&NEW).unwrap().1 != 'a' && ours.take(&NEW).unwrap().1 == 'a');
}

#[test]
fn what_differs_from_indexset() {
    let (mut theirs, mut ours) = (indexset::BTreeSet::from_iter(EQUALS), RankSet::from(EQUALS));
    assert_eq!([letters(&theirs), letters(&ours)], ["a", "c"]);
    theirs.append(&mut [NEW].into());
    ours.append(&mut [NEW].into());
    assert_eq!([letters(&theirs), letters(&ours)], ["n", "c"]);
    assert!(panics(|| theirs.pop_index(9)) && ours.remove_kth(9).is_none());
}

#[test]
fn indexsets_files_must_be_converted() {
    let small = indexset::BTreeSet::from([10u32, 20, 30]);
    let (text, bytes) =
        (serde_json::to_string(&small).unwrap(), postcard::to_allocvec(&small).unwrap());
    assert!(serde_json::from_str::<RankSet<u32>>(&text).is_err());
    assert_eq!(postcard::from_bytes::<RankSet<u32>>(&bytes).unwrap(), [3].into());

    for len in [0, 3, 5000] {
        let bytes = postcard::to_allocvec(&indexset::BTreeSet::from_iter(0..len)).unwrap();
        let old: indexset::BTreeSet<u32> = postcard::from_bytes(&bytes).unwrap();
        let bytes = postcard::to_allocvec(&shown!(RankSet::from_iter(old))).unwrap();
        assert!(postcard::from_bytes::<RankSet<u32>>(&bytes).unwrap().into_iter().eq(0..len));

        let entries = || (0..len).map(|key| (key, key / 2));
        let text = serde_json::to_string(&indexset::BTreeMap::from_iter(entries())).unwrap();
        let old: indexset::BTreeMap<u32, u32> = serde_json::from_str(&text).unwrap();
        assert!(shown!(RankMap::from_iter(old)).into_iter().eq(entries()));
    }
}

#[test]
fn the_files_of_imbl_rpds_and_sorted_vec_load_as_they_are() {
    macro_rules! check {
        ($($theirs:expr => $Ours:ty, $items:expr;)*) => {$(
            let (text, bytes) = (serde_json::to_string(&$theirs).unwrap(), postcard::to_allocvec(&$theirs).unwrap());
            let loaded: [$Ours; 2] = [serde_json::from_str(&text).unwrap(), postcard::from_bytes(&bytes).unwrap()];
            assert!(loaded.into_iter().all(|ours| ours.into_iter().eq($items)));
        )*};
    }
    let (items, entries) = (|| 0..300u32, || (0..300u32).map(|key| (key, key / 2)));
    check! {
        Vector::from_iter(items()) => Rope<u32>, items();
        imbl::OrdSet::<u32>::from_iter(items()) => SharedSet<u32>, items();
        imbl::OrdMap::<u32, u32>::from_iter(entries()) => SharedMap<u32, u32>, entries();
        rpds::Vector::<u32>::from_iter(items()) => Rope<u32>, items();
        rpds::RedBlackTreeSet::<u32>::from_iter(items()) => SharedSet<u32>, items();
        rpds::RedBlackTreeMap::<u32, u32>::from_iter(entries()) => SharedMap<u32, u32>, entries();
        SortedVec::from_unsorted(items().collect()) => RankMultiset<u32>, items();
        SortedSet::from_unsorted(items().collect()) => RankSet<u32>, items();
    }
}
