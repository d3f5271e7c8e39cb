//! `Swarm`'s idea with a key and a payload of your own: a ranking whose rule flips at a threshold.
//!
//! Parcels go by deadline. Among those with the same deadline the dearest goes first if it is
//! urgent, and the lightest if not. Moving the line of urgency re-keys every parcel that it
//! passes, and still takes O(log n).

use std::cmp::Ordering;

use ranktreap::RankList;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Parcel {
    id: u32,
    deadline: u32,
    value: u32,
    weight: u32,
}

fn order(a: &Parcel, b: &Parcel, is_urgent: bool) -> Ordering {
    let tie = if is_urgent { b.value.cmp(&a.value) } else { a.weight.cmp(&b.weight) };
    a.deadline.cmp(&b.deadline).then(tie).then(a.id.cmp(&b.id))
}

/// `standby` holds the same parcels under the opposite rule. The deadline leads in both lists, so
/// a band of deadlines fills the same indexes in both.
#[derive(Default)]
struct Queue {
    urgent_before: u32,
    active: RankList<Parcel>,
    standby: RankList<Parcel>,
}

impl Queue {
    fn insert(&mut self, parcel: Parcel) {
        let is_urgent = parcel.deadline < self.urgent_before;
        self.active.insert_sorted_by(parcel, |a, b| order(a, b, is_urgent));
        self.standby.insert_sorted_by(parcel, |a, b| order(a, b, !is_urgent));
    }

    fn set_urgent_before(&mut self, day: u32) {
        let index_of = |day| self.active.partition_point(|parcel| parcel.deadline < day);
        let (old, new) = (index_of(self.urgent_before), index_of(day));
        let band = old.min(new)..old.max(new);

        let retired = self.active.remove_range(band.clone());
        let promoted = self.standby.replace_range(band.clone(), retired);
        self.active.replace_range(band.start..band.start, promoted);
        self.urgent_before = day;
    }
}

fn main() {
    let (mut queue, mut sorted, mut rng) =
        (Queue::default(), Vec::new(), fastrand::Rng::with_seed(1));
    for id in 0..5000 {
        let parcel =
            Parcel { id, deadline: rng.u32(..30), value: rng.u32(..99), weight: rng.u32(..99) };
        queue.insert(parcel);
        sorted.push(parcel);

        if id % 1000 == 999 {
            let day = rng.u32(..30);
            queue.set_urgent_before(day);
            println!("With all before day {day} urgent, the 500th is {:?}", queue.active[499]);

            sorted.sort_by(|a, b| order(a, b, a.deadline < day));
            assert!(queue.active.iter().eq(&sorted));
        }
    }
}
