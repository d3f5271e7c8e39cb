//! One program, compiled against std's collections and against ours with only the imports changed.
//!
//! Much of it is checked by compiling at all. Random operations are compared in `src/tests`.

macro_rules! program {
    ($($AlsoNeeded:ident)?) => {
        use std::fmt::Debug;
        use std::iter::FusedIterator;
        use std::marker::PhantomPinned;
        use std::ops::{Bound, RangeFull};
        use std::panic::{RefUnwindSafe, UnwindSafe};

        #[derive(PartialEq, Eq, PartialOrd, Ord $(, $AlsoNeeded)?)]
        struct OnlyOrd(u8);

        #[test]
        fn collections_and_shared_iterators_are_covariant() {
            type Sets<'a, T> = (Set<T>, set::Iter<'a, T>, set::Range<'a, T>, set::IntoIter<T>);
            type Algebra<'a, T> = set::Intersection<'a, T>;
            type Maps<'a, T> = (
                Map<T, T>,
                map::Iter<'a, T, T>,
                map::Range<'a, T, T>,
                map::Keys<'a, T, T>,
                map::Values<'a, T, T>,
            );
            type Owning<T> = (map::IntoIter<T, T>, map::IntoKeys<T, T>, map::IntoValues<T, T>);
            type All<'a, T> = (Sets<'a, T>, Option<Algebra<'a, T>>, Maps<'a, T>, Owning<T>);

            fn shorten<'a>(all: All<'static, &'static str>) -> All<'a, &'a str> {
                all
            }
            let short = String::from("short");
            let ((mut set, ..), ..) = shorten(Default::default());
            assert!(set.insert(&short));
        }

        const _: () = {
            const fn shareable<T: Send + Sync + Unpin + RefUnwindSafe>() {}
            const fn unwinds<T: UnwindSafe + Unpin>() {}
            const fn iterator<I: DoubleEndedIterator + FusedIterator + Default>() {}
            const fn clones<I: Clone>() {}
            const fn shows<I: Debug>() {}

            type Pick = fn(&Bare, &mut Bare) -> bool;
            shareable::<(
                Set<Bare>,
                set::Iter<Bare>,
                set::Range<Bare>,
                set::IntoIter<Bare>,
                set::Union<Bare>,
            )>();
            shareable::<(
                Map<Bare, Bare>,
                map::IterMut<Bare, Bare>,
                map::RangeMut<Bare, Bare>,
                map::Entry<Bare, Bare>,
            )>();
            shareable::<(map::IntoIter<Bare, Bare>, map::ExtractIf<Bare, Bare, RangeFull, Pick>)>();
            unwinds::<(Set<PhantomPinned>, set::IntoIter<PhantomPinned>, set::Iter<PhantomPinned>)>(
            );

            iterator::<set::Iter<Bare>>();
            iterator::<set::IntoIter<Bare>>();
            iterator::<map::RangeMut<Bare, Bare>>();
            iterator::<map::ValuesMut<Bare, Bare>>();
            iterator::<map::IntoKeys<Bare, Bare>>();
            clones::<(
                set::Range<Bare>,
                set::Difference<Bare>,
                map::Iter<Bare, Bare>,
                map::Values<Bare, Bare>,
            )>();
            shows::<(
                map::Keys<u8, Bare>,
                map::IntoKeys<u8, Bare>,
                map::ValuesMut<Bare, u8>,
                map::VacantEntry<u8, Bare>,
            )>();
            shows::<(
                set::Intersection<u8>,
                set::ExtractIf<u8, Bare, Bare>,
                map::ExtractIf<u8, u8, Bare, Bare>,
            )>();
        };

        #[test]
        fn new_is_const_and_needs_no_traits() {
            static EMPTY: Map<Bare, Bare> = Map::new();
            const NONE: Set<Bare> = Set::new();
            assert_eq!((EMPTY.iter().len(), NONE.into_iter().len()), (0, 0));
        }

        #[test]
        fn keys_need_only_ord() {
            let mut set = Set::from([OnlyOrd(2), OnlyOrd(1)]);
            let mut upper = set.split_off(&OnlyOrd(2));
            upper.append(&mut set);
            assert!(upper.into_iter().map(|key| key.0).eq([1, 2]));
        }

        #[test]
        fn a_borrow_ends_with_the_last_use_of_an_iterator() {
            let (mut set, other) = (Set::from([1, 2]), Set::new());
            let (mut iter, mut range, mut union) = (set.iter(), set.range(2..), set.union(&other));
            let sum = iter.next().unwrap() + range.next().unwrap() + union.next().unwrap();
            assert!(set.insert(sum));
            let mut extract = set.extract_if(.., |_| true);
            let first = extract.next().unwrap();
            assert!(set.insert(first));

            let mut map = Map::from([(1, 1)]);
            let mut values = map.values_mut();
            *values.next().unwrap() += 1;
            let entry = map.entry(1);
            let key = *entry.key();
            assert_eq!(map.remove(&key), Some(2));
        }

        #[test]
        fn borrowed_items_may_die_before_the_collection() {
            let (mut set, mut map) = (Set::new(), Map::new());
            let word = String::from("late");
            set.insert(&word);
            map.insert(&word, &word);
            assert_eq!(set.first(), map.get(&&word));
        }

        #[test]
        fn lookups_go_through_borrow() {
            let mut map = Map::from(["a", "b", "c"].map(|key| (key.to_owned(), 0)));
            *map.get_mut("a").unwrap() += 1;
            for (_, value) in &mut map {
                *value += 1;
            }
            let from_b = (Bound::Included("b"), Bound::Unbounded);
            assert_eq!(map.range::<str, _>(from_b).count(), 2);
            assert_eq!(map.split_off::<str>("c").len(), 1);
            assert_eq!(format!("{map:?} {:?}", Set::from([2, 1])), r#"{"a": 2, "b": 1} {1, 2}"#);
        }

        #[test]
        #[cfg(feature = "quickcheck")]
        fn quickcheck_makes_and_shrinks_them() {
            fn is_small(set: Set<u8>, map: Map<u8, bool>) -> bool {
                set.is_empty() || map.is_empty()
            }
            let mut check =
                quickcheck::QuickCheck::new().rng(quickcheck::Gen::from_size_and_seed(20, 0));
            let failure = check.quicktest(is_small as fn(_, _) -> _).unwrap_err();
            assert!(format!("{failure:?}").contains(r#"["{0}", "{0: false}"]"#), "{failure:?}");
        }

        #[test]
        #[cfg(feature = "arbitrary")]
        fn a_fuzzer_makes_them() {
            let mut bytes = arbitrary::Unstructured::new(&[1, 9, 1, 4, 0, 1, 7, 8, 0]);
            assert_eq!(bytes.arbitrary(), Ok((Set::from([4u8, 9]), Map::from([(7u8, 8u8)]))));
        }

        #[test]
        fn extraction_ends_at_a_panic_and_keeps_the_item() {
            let mut set = Set::from([1, 2, 3]);
            let mut extract = set.extract_if(.., |&item| item < 2 || panic!("refused"));
            assert_eq!((extract.size_hint(), extract.next()), ((0, Some(3)), Some(1)));
            assert_eq!(format!("{extract:?}"), "ExtractIf { peek: Some(2), .. }");
            assert!(
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| extract.next())).is_err()
            );
            assert_eq!(extract.next(), None);
            assert_eq!(
                set.extract_if((Bound::Included(3), Bound::Included(2)), |_| true).count(),
                0
            );
            assert_eq!(set, [2, 3].into());

            let mut map = Map::from([(1, 0), (2, 0), (3, 0)]);
            let mut extract = map.extract_if(.., |&key, _| key < 2 || panic!("refused"));
            assert_eq!((extract.size_hint(), extract.next()), ((0, Some(3)), Some((1, 0))));
            assert_eq!(format!("{extract:?}"), "ExtractIf { peek: Some((2, 0)), .. }");
            assert!(
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| extract.next())).is_err()
            );
            assert_eq!(extract.next(), None);
            let inverted = (Bound::Included(3), Bound::Included(2));
            assert_eq!(map.extract_if(inverted, |_, _| true).count(), 0);
            assert!(map.into_keys().eq([2, 3]));
        }

        #[test]
        fn the_ends_have_entries() {
            let mut map = Map::from([(1, 'a'), (2, 'b')]);
            assert_eq!(map.entry(3).insert_entry('c').key(), &3);
            assert_eq!(map.first_entry().map(|entry| entry.remove()), Some('a'));
            assert_eq!(map.last_entry().map(|mut entry| entry.insert('z')), Some('c'));
            assert!(map.into_values().eq(['b', 'z']));
        }
    };
}

/// The part of the program that needs a collection to own its items alone, and never to clone one.
macro_rules! owning_program {
    () => {
        use std::cell::Cell;

        /// Has no traits but the automatic ones.
        struct Bare;

        #[test]
        fn size_hints_use_what_the_ends_tell() {
            let (evens, low) = (Set::from([2, 4, 6]), Set::from_iter(-9..=1));
            assert_eq!(evens.difference(&low).size_hint(), (3, Some(3)));
            assert_eq!(evens.intersection(&low).size_hint(), (0, Some(0)));
            let (a, b) = (Set::from([1, 2]), Set::from([2, 3]));
            for (a, b) in [(&a, &b), (&b, &a)] {
                assert_eq!(a.intersection(b).size_hint(), (1, Some(1)));
                assert_eq!(a.difference(b).size_hint(), (1, Some(1)));
            }
        }

        const _: () = {
            const fn sendable<T: Send>() {}
            const fn unwinds<T: UnwindSafe + Unpin>() {}

            sendable::<(
                Set<Cell<u8>>,
                map::IterMut<u8, Cell<u8>>,
                map::IntoIter<u8, Cell<u8>>,
                map::Entry<u8, Cell<u8>>,
            )>();
            unwinds::<(
                Set<&mut u8>,
                Map<u8, &mut u8>,
                map::IntoIter<u8, &mut u8>,
                set::Iter<&mut u8>,
            )>();
        };
    };
}

#[clippy::msrv = "1.92"]
mod with_std {
    use std::collections::{btree_map as map, btree_set as set, BTreeMap as Map, BTreeSet as Set};

    program!();
    owning_program!();
}

mod with_ours {
    use ranktreap::{map, set, RankMap as Map, RankSet as Set};

    program!();
    owning_program!();
}

mod with_the_shared_types {
    use ranktreap::{shared_map as map, shared_set as set, SharedMap as Map, SharedSet as Set};

    /// Has only what a shared map asks in order to change.
    #[derive(Clone)]
    struct Bare;

    program!(Clone);
}

/// Compiles only if the types that std has no twin for are as easy to live with.
#[test]
#[cfg(feature = "std")]
fn the_other_types_are_covariant_and_cross_threads() {
    use ranktreap::summary::{Max, Sum};
    use ranktreap::{list, Leaderboard, RankList, RankMultiset, SummaryList, SummaryMap, Swarm};

    type All<T> = (RankMultiset<T>, SummaryMap<T, u8, Sum<u8>>, Leaderboard<T, T>, Swarm);
    fn shorten<'a>(all: All<&'static str>) -> All<&'a str> {
        all
    }
    type Lists<'a, T> = (RankList<T>, list::Iter<'a, T>, list::IntoIter<T>, SummaryList<T, Max<T>>);
    fn shorten_lists<'a>(lists: Lists<'static, &'static str>) -> Lists<'a, &'a str> {
        lists
    }
    let lists = shorten_lists(Default::default());
    assert!(std::thread::spawn(move || lists.0.is_empty()).join().unwrap());
    let all = shorten(Default::default());
    let text = std::thread::scope(|scope| scope.spawn(|| format!("{all:?}")).join().unwrap());
    assert_eq!(text, "({}, {}, {}, Swarm { pace: 0, bebiliths: {} })");
    assert!(std::thread::spawn(move || all.2.is_empty()).join().unwrap());
}

#[test]
#[cfg(feature = "std")]
fn a_leaderboard_needs_no_annotation_for_its_hasher() {
    let (collected, mut empty) =
        (ranktreap::Leaderboard::from_iter([(1, 2)]), ranktreap::Leaderboard::new());
    empty.set_score(1, 2);
    assert_eq!((collected.rank(&1), empty.rank(&1)), (Some(0), Some(0)));
}

#[test]
#[cfg(all(feature = "quickcheck", feature = "arbitrary"))]
fn the_other_types_are_arbitrary_too() {
    use ranktreap::summary::Max;
    use ranktreap::*;

    fn check<C>(len: fn(&C) -> usize)
    where
        C: quickcheck::Arbitrary + for<'a> arbitrary::Arbitrary<'a>,
    {
        let mut g = quickcheck::Gen::from_size_and_seed(50, 0);
        let made = std::iter::repeat_with(|| <C as quickcheck::Arbitrary>::arbitrary(&mut g));
        let large = made.take(20).max_by_key(len).unwrap();
        assert!(large.shrink().any(|smaller| (1..len(&large)).contains(&len(&smaller))));
        let bytes = Vec::from_iter((1..=255).step_by(2));
        assert!(len(&arbitrary::Unstructured::new(&bytes).arbitrary().unwrap()) > 1);
    }
    check(RankMultiset::<u8>::len);
    check(RankList::<Bebilith>::len);
    check(SummaryList::<u8, Max<u8>>::len);
    check(SummaryMap::<u8, u8, Max<u8>>::len);
    check(Leaderboard::<u8, u8>::len);
    check(Swarm::len);
    check(Rope::<u8, Max<u8>>::len);
    check(SharedMap::<u8, u8>::len);
    check(SharedSet::<u8>::len);
    check(HandleList::<u8, Max<u8>>::len);
    check(RollingWindow::len);

    let mut window = RollingWindow::new(1);
    window.push(-1e300);
    assert!(quickcheck::Arbitrary::shrink(&window).take(100_000).count() < 100_000);
}

const _: () = {
    const fn unwinds<T: std::panic::UnwindSafe + Unpin>() {}
    unwinds::<(ranktreap::set::Iter<u8>, ranktreap::shared_set::Iter<u8>)>();
    unwinds::<(ranktreap::shared_set::IntoIter<u8>, ranktreap::list::IntoIter<&mut u8>)>();
};
