//! The order of equal items in a `RankMultiset`, against a `Vec` of items that can be told apart.

use super::*;
use crate::tests::validate::Validate;
use crate::RankMultiset;

operations!(
    Insert * 6,
    Take * 3,
    RemoveAll,
    Extend * 3,
    Append * 2,
    AppendTies * 2,
    Collect,
    SplitOff,
    RemoveRanks,
    Look * 2,
);

#[derive(Default)]
struct Bags {
    ours: RankMultiset<Tagged>,
    model: Vec<Tagged>,
}

impl Machine for Bags {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let Self { ours, model } = self;
        let (item, batch) = (Tagged::new(a, b), Tagged::batch(a, b));
        let equal = model.partition_point(|x| *x < item)..model.partition_point(|x| *x <= item);
        let (ranks, span) = rank_range(a, b, model.len());
        match op {
            Op::Insert => {
                assert_eq!(ours.insert(item), equal.end);
                model.push(item);
            }
            Op::Take => {
                assert_alike!(ours.take(&item.key), equal.min().map(|rank| model.remove(rank)))
            }
            Op::RemoveAll => assert_eq!(ours.remove_all(&item.key), model.drain(equal).len()),
            Op::Extend => {
                ours.extend(batch.clone());
                model.extend(batch);
            }
            Op::Append => {
                ours.append(&mut batch.clone().collect());
                model.extend(batch);
            }
            Op::AppendTies => {
                // One side fits a gap of the other, and may tie with it at either end.
                let mut middle = ours.remove_range_by_rank(ranks);
                if a.is_multiple_of(2) {
                    std::mem::swap(ours, &mut middle);
                }
                *model = ours.iter().chain(&middle).copied().collect();
                ours.append(&mut middle);
                assert!(middle.is_empty());
            }
            Op::Collect => *ours = model.iter().copied().collect(),
            Op::SplitOff => {
                assert_alike!(ours.split_off(&item).iter(), model.split_off(equal.start))
            }
            Op::RemoveRanks => {
                assert_alike!(ours.remove_range_by_rank(ranks).iter(), model.drain(span).as_slice())
            }
            Op::Look => {
                assert_eq!(
                    (ours.equal_range(&item), ours.count(&item)),
                    (equal.clone(), equal.len())
                );
                assert_eq!(ours.position(&item), equal.clone().min());
                assert_alike!(ours.get(&item), model[equal.clone()].first());
                assert_alike!(ours.get_full(&item), equal.clone().min().map(|at| (at, ours[at])));
                assert_eq!(ours.partition_point(|x| *x <= item), equal.end);
                let band = Band::new(a, model.iter());
                assert_eq!(ours.binary_search_by(|x| band.order(x)), band.first());
                assert_eq!(
                    tour(ours.range_by(|x| band.order(x)), b),
                    tour(model[band.ranks].iter(), b)
                );
                let range = key_range(a, b);
                let held = model.iter().filter(|x| std::ops::RangeBounds::contains(&range, *x));
                assert_eq!(tour(ours.range(range), a), tour(Vec::from_iter(held).into_iter(), a));
            }
        }
        model.sort();
    }

    fn verify(&self) {
        self.ours.validate();
        assert!(self.ours.iter().map(Tagged::exact).eq(self.model.iter().map(Tagged::exact)));
    }
}

#[test]
fn equal_items_stay_in_order_of_arrival() {
    run::<Bags>();
}
