//! What holds after particular panics and leaks.

use super::*;

#[test]
fn summaries_stay_right_after_a_panic_leaves_caches_stale() {
    for fuse in 0..20 {
        control(fuse, Some(4));
        let mut map = SummaryMap::<Item, Item, Total>::sample();
        assert!(with_fuse(Call::Summary, fuse, || map.extend((0..40).map(|n| pair(2 * n + 1)))));
        assert!(map.items.read().treap().check_caches().unwrap() > 0);
        for end in 0..80 {
            let total = (0..=end).sum();
            assert_eq!(map.summary(..=Item::new(end)).0 .0, total);
            assert_eq!(map.seek(|prefix| prefix.0 .0 >= total).unwrap().0 .0, end);
            let (from, to) = (Item::new(end / 2), Item::new(end));
            let total = (from.0..=end).sum();
            let reaches = |sum: &Total| sum.0 .0 >= total;
            assert_eq!(map.seek_in(&from.., reaches).unwrap().0, end as usize);
            assert_eq!(map.seek_back_in(..=&to, reaches).unwrap().0 as u32, from.0.max(end.min(1)));
            assert!(map.filter(.., |sum| sum.0 .0 >= end).map(|(_, key, _)| key.0).eq(end..80));
        }
    }
}

#[test]
fn summaries_are_fresh_after_an_iterator_or_a_closure_panics() {
    control(0, Some(4));
    let (mut map, mut list) =
        (SummaryMap::<_, _, Total>::sample(), SummaryList::<_, Total>::sample());
    assert!(with_fuse(Call::Closure, 150, || map.extend(feed(0..200).map(pair))));
    assert!(with_fuse(Call::Closure, 0, || map.update(&Item::new(9), |_| call(Call::Closure))));
    assert!(with_fuse(Call::Closure, 150, || list.extend(feed(0..200).map(Item::new))));
    assert_eq!((map.len(), map.items.read().treap().check_caches()), (150, Ok(0)));
    assert_eq!((list.len(), list.items.read().check_caches()), (190, Ok(0)));
}

#[test]
fn a_panic_in_append_leaves_the_rest_in_the_other_collection() {
    // Each of the 80 items but the last takes at least one comparison.
    for fuse in 0..79 {
        control(fuse, Some(4));
        let (mut evens, mut odds) =
            (RankSet::sample(), (0..40).map(|n| Item::new(2 * n + 1)).collect());
        assert!(with_fuse(Call::Compare, fuse, || evens.append(&mut odds)));
        assert!(evens.len() + odds.len() == 80, "an item was lost");
    }
}

#[test]
fn a_panic_in_a_shared_append_leaves_each_entry_in_its_own_map_or_moved() {
    for victim in [Call::Compare, Call::Clone, Call::Drop] {
        for fuse in 0.. {
            control(fuse, Some(4));
            let mut ours = SharedMap::from_iter([15, 16, 51].map(pair));
            let mut theirs = SharedMap::sample();
            let _snapshots = (ours.clone(), theirs.clone());
            if !with_fuse(victim, fuse, || ours.append(&mut theirs)) {
                assert!(fuse > 0, "{victim:?} was never called");
                break;
            }
            ours.validate_after_panic();
            theirs.validate_after_panic();
            let mut all = [ours.contents(), theirs.contents()].concat();
            all.sort_unstable();
            all.dedup();
            assert_eq!(all.len(), 42);
            assert_eq!(in_both(ours.contents(), &[15, 16, 51]).len(), 3);
            assert!(theirs.keys().all(|key| key.0 % 2 == 0));
        }
    }
}

#[test]
fn a_leaderboard_loses_nobody_if_a_hash_panics_while_its_table_makes_room() {
    // Churn fills the table with tombstones until it has to rehash every entry.
    control(0, Some(4));
    let mut panics = 0;
    for _ in 0..10 {
        let mut board = Leaderboard::from_iter((0..448).map(pair));
        for n in 1000..20_000 {
            board.truncate(220);
            if with_fuse(Call::Hash, 20, || board.set_score(Item::new(n), Item::new(n))) {
                board.validate();
                assert_eq!(board.len(), 220);
                panics += 1;
                break;
            }
        }
    }
    assert!(panics > 0, "the test never reached the case that it is for");
}

#[test]
fn a_window_keeps_what_an_iterator_gave_before_it_panicked() {
    for fuse in 1..50 {
        control(fuse, Some(4));
        let mut window = RollingWindow::new(20);
        assert!(with_fuse(Call::Closure, fuse, || window.extend(feed(0..50).map(f64::from))));
        window.ranked.validate();
        assert_eq!((window.count() as u64, window.max()), (fuse.min(20), Some(fuse as f64 - 1.0)));
    }
}

#[test]
fn a_swarm_keeps_what_an_iterator_gave_before_it_panicked() {
    for fuse in 0..50 {
        control(fuse, Some(4));
        let mut swarm = Swarm::new(3);
        let bebiliths =
            feed(0..50).map(|id| (id, Bebilith { speed: id % 5, venom: id % 3, claw: id % 4 }));
        assert!(with_fuse(Call::Closure, fuse, || swarm.extend(bebiliths)));
        swarm.set_pace(1);
        swarm.validate();
        assert_eq!(swarm.len() as u64, fuse);
    }
}

#[test]
fn retain_keeps_all_that_it_had_not_refused_before_a_panic() {
    for fuse in 0..40 {
        control(fuse, Some(4));
        let mut set = RankSet::<Item>::sample();
        assert!(with_fuse(Call::Closure, fuse, || set.retain(is_picked)));
        let kept = (0..40).filter(|n| n % 3 == 0 || u64::from(*n) >= fuse).map(|n| 2 * n);
        assert_eq!(set.contents(), Vec::from_iter(kept));
    }
}

#[test]
fn leaked_iterators_and_entries_leave_a_collection_whole() {
    fn leak(mut iter: impl Iterator) {
        assert!(iter.nth(2).is_some());
        mem::forget(iter);
    }
    control(0, Some(4));
    let asked = Cell::new(0);
    let every_other = || asked.replace(asked.get() + 1) % 2 == 0;

    let mut map = RankMap::<Item, Item>::sample();
    leak(map.iter_mut());
    leak(map.range_mut(Item::new(9)..));
    leak(map.extract_if(.., |_, _| every_other()));
    mem::forget(map.entry(Item::new(6)).and_modify(|value| value.0 += 1));
    mem::forget(map.entry(Item::new(7)));
    let (mut set, mut multiset) = (RankSet::<Item>::sample(), RankMultiset::<Item>::sample());
    leak(set.extract_if(.., |_| every_other()));
    leak(multiset.extract_if(.., |_| every_other()));
    let mut list = RankList::<Item>::sample();
    leak(list.range_mut(9..));
    assert_eq!(list.contents(), RankList::<Item>::sample().contents());
    for subject in [&map as &dyn Validate, &set, &multiset, &list] {
        subject.validate();
    }
    assert_eq!([map.len(), set.len(), multiset.len()], [37; 3]);
}

#[test]
fn the_checks_notice_a_collection_that_is_left_stale() {
    control(0, Some(4));
    let mut map = SharedMap::<Item, Item>::sample();
    let _snapshot = map.clone();
    assert!(with_fuse(Call::Clone, 3, || map.remove(&Item::new(36))));
    let mut list = SummaryList::<Item, Total>::sample();
    assert!(with_fuse(Call::Summary, 0, || list.push_back(Item::new(0))));
    for subject in [&map as &dyn Validate, &list] {
        subject.validate_after_panic();
        assert!(catch_unwind(AssertUnwindSafe(|| subject.validate())).is_err());
    }
}

#[test]
fn a_panic_in_the_append_of_a_near_clone_changes_neither_map() {
    control(0, Some(4));
    let base = SharedMap::from_iter((0..200).map(|n| pair(2 * n)));
    for victim in [Call::Compare, Call::Clone] {
        for fuse in 0.. {
            let (mut ours, mut theirs) = (base.clone(), base.clone());
            ours.extend([pair(7), pair(301)]);
            theirs.extend([pair(99)]);
            let before = [ours.contents(), theirs.contents()];
            let has_panicked = with_fuse(victim, fuse, || ours.append(&mut theirs));
            ours.validate();
            theirs.validate();
            if !has_panicked {
                assert!(fuse > 0 && theirs.is_empty());
                assert!(ours.keys().map(|key| key.0).filter(|key| key % 2 == 1).eq([7, 99, 301]));
                assert_eq!(ours.len(), 203);
                break;
            }
            assert_eq!([ours.contents(), theirs.contents()], before);
        }
    }
}
