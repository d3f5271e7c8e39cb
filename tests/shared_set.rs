//! What is particular to `SharedSet`: what it shares, what it may hold, and how it fails.

use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Included};
use std::panic::catch_unwind;

use allocation_counter::measure;
use ranktreap::{Interpolation, RankMultiset, RankSet, SharedSet};

#[test]
fn an_edit_that_changes_nothing_copies_nothing() {
    let saved = SharedSet::from_iter(0..5000);
    let mut set = saved.clone();
    let usage = measure(|| {
        assert!(!set.insert(7) && !set.remove(&5000));
        assert_eq!(set.insert_full(7), (7, false));
        set.extend(&saved);
        set.retain(|_| true);
        assert_eq!(set.extract_if(.., |_| false).count(), 0);
    });
    assert!(usage.count_total == 0 && set.ptr_eq(&saved), "{usage:?}");
}

#[test]
fn an_item_may_hold_a_set_of_its_own_kind() {
    #[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
    enum Term {
        Atom(u8),
        Group(SharedSet<Term>),
    }
    static NOTHING: Term = Term::Group(SharedSet::new());
    let pair = Term::Group([Term::Atom(2), Term::Atom(1)].into());
    let outer = SharedSet::from([pair.clone(), NOTHING.clone(), Term::Atom(9)]);
    assert_eq!(outer.position(&pair), Some(2));
    assert_eq!(format!("{outer:?}"), "{Atom(9), Group({}), Group({Atom(1), Atom(2)})}");
}

#[test]
fn its_debug_text_is_stds() {
    let items = ["owl", "elk"];
    assert_eq!(format!("{:#?}", SharedSet::from(items)), format!("{:#?}", BTreeSet::from(items)));
}

#[test]
fn bad_arguments_panic_alike_in_every_set() {
    macro_rules! assert_all_say {
        ($message:literal, |$set:ident| $call:expr) => {
            assert_all_say!($message, |$set| $call, RankSet, RankMultiset, SharedSet);
        };
        ($message:literal, |$set:ident| $call:expr, $($Set:ident),*) => {$(
            let mut set = $Set::from([1]);
            let $set = &mut set;
            let panic = catch_unwind(std::panic::AssertUnwindSafe(|| _ = $call)).unwrap_err();
            let text = panic.downcast_ref::<&str>().copied();
            assert_eq!(text.or(panic.downcast_ref().map(String::as_str)), Some($message));
            assert!(set.iter().eq(&[1]));
        )*};
    }
    assert_all_say!("range start is greater than range end", |set| set
        .range((Included(2), Included(1))));
    assert_all_say!("range start and end are equal and excluded", |set| set
        .range((Excluded(1), Excluded(1))));
    assert_all_say!("range start is greater than range end", |set| set
        .remove_range((Included(2), Excluded(1))));
    assert_all_say!("cannot split at rank 2, because the length is 1", |set| set.split_off_at(2));
    assert_all_say!("index 1 is out of bounds, because the length is 1", |set| &set[1]);
    assert_all_say!("a quantile must be from 0 to 1, but it is 1.5", |set| set.quantile(1.5));
    assert_all_say!("a quantile must be from 0 to 1, but it is NaN", |set| {
        set.quantile_by(f64::NAN, Interpolation::InvertedCdf, |_| 0.0)
    });
}
