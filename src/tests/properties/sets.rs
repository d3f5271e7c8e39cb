//! `RankSet` against `BTreeSet`. Its ranks are checked in `tests/quickcheck.rs`.

use std::collections::BTreeSet;

use super::*;
use crate::tests::validate::Validate;
use crate::RankSet;

operations!(
    Insert * 6,
    Replace,
    Remove * 3,
    Take * 2,
    PopEnds,
    Extend * 3,
    Append * 2,
    AppendIntoGap,
    Collect,
    SplitOff,
    ExtractIf,
    Retain,
    Look * 2,
    SearchBy,
    Iterate,
    Compare * 2,
);

#[derive(Default)]
struct AgainstStd {
    ours: RankSet<Tagged>,
    std: BTreeSet<Tagged>,
}

/// Collects into the same kind of collection as `_like`.
pub fn like<C: FromIterator<T>, T>(_like: &C, items: impl IntoIterator<Item = T>) -> C {
    items.into_iter().collect()
}

/// The keys alone, for std does not say from which set an intersection's items come.
pub fn keys<'a>(iter: impl Iterator<Item = &'a Tagged> + Clone) -> (Vec<u16>, Option<u16>) {
    let ((least, most), keys) =
        (iter.size_hint(), Vec::from_iter(iter.clone().map(|item| item.key)));
    assert!((least..=most.unwrap()).contains(&keys.len()));
    (keys, iter.min().map(|item| item.key))
}

impl Machine for AgainstStd {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let (item, batch, range) = (Tagged::new(a, b), Tagged::batch(a, b), key_range(a, b));
        let is_picked = |item: &Tagged| (item.tag ^ a).is_multiple_of(4);
        match op {
            Op::Insert => on_both!(self, |set| set.insert(item)),
            Op::Replace => on_both!(self, |set| set.replace(item)),
            Op::Remove => on_both!(self, |set| set.remove(&item.key)),
            Op::Take => on_both!(self, |set| set.take(&item)),
            Op::PopEnds => on_both!(self, |set| (set.pop_first(), set.pop_last())),
            Op::Extend => on_both!(self, |set| set.extend(&Vec::from_iter(batch.clone()))),
            Op::Append => on_both!(self, |set| {
                let mut other = like(set, batch.clone());
                set.append(&mut other);
                other
            }),
            Op::AppendIntoGap => on_both!(self, |set| {
                let mut middle = like(set, set.range(range).copied());
                set.retain(|item| !middle.contains(item));
                if a.is_multiple_of(2) {
                    std::mem::swap(set, &mut middle);
                }
                set.append(&mut middle);
            }),
            Op::Collect => {
                on_both!(self, |set| *set = like(set, set.clone().into_iter().chain(batch.clone())))
            }
            Op::SplitOff => on_both!(self, |set| set.split_off(&item.key)),
            Op::ExtractIf => on_both!(self, |set| Vec::from_iter(
                set.extract_if(range, is_picked).take(pick(b, 9))
            )),
            Op::Retain => on_both!(self, |set| set.retain(|item| !is_picked(item))),
            Op::Look => on_both!(self, |set| (
                set.get(&item),
                set.contains(&item.key),
                set.first(),
                set.last()
            )),
            Op::SearchBy => {
                let (band, sorted) = (Band::new(a, self.std.iter()), Vec::from_iter(&self.std));
                assert_eq!(self.ours.binary_search_by(|x| band.order(x)), band.first());
                assert_alike!(self.ours.range_by(|x| band.order(x)), &sorted[band.ranks]);

                // Answers that have no order still give a range.
                let mut rng = fastrand::Rng::with_seed(b.into());
                let range = self.ours.range_by(|_| rng.i8(-1..=1).cmp(&0));
                assert_eq!(range.len(), range.fold(0, |count, _| count + 1));
            }
            Op::Iterate => {
                on_both!(self, |set| (tour(set.iter(), a), tour(set.clone().into_iter(), b)));
                on_both!(self, |set| (
                    set.iter().min(),
                    set.range(range).max(),
                    set.len(),
                    set.is_empty()
                ));
            }
            Op::Compare => on_both!(self, |set| {
                let (set, other) = (&*set, &like(set, batch.clone()));
                [(set, other), (other, set), (set, set)].map(|(x, y)| {
                    let lazy = [keys(x.union(y)), keys(x.intersection(y)), keys(x.difference(y))];
                    let tests = (x.is_subset(y), x.is_superset(y), x.is_disjoint(y), x == y);
                    let built = (x | y, x - y, x ^ y, (x & y).len());
                    (
                        lazy,
                        keys(x.symmetric_difference(y)),
                        tests,
                        built,
                        x.cmp(y),
                        x.partial_cmp(y),
                    )
                })
            }),
        }
    }

    fn verify(&self) {
        self.ours.validate();
        assert!(self.ours.iter().map(Tagged::exact).eq(self.std.iter().map(Tagged::exact)));
    }
}

#[test]
fn a_set_matches_stds() {
    run::<AgainstStd>();
}
