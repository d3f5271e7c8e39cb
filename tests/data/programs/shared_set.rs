use std::collections::BTreeSet;

use ranktreap::SharedSet;

fn main() {
    let multiples = |step| (0..3000u32).step_by(step);
    let (mut evens, thirds) = (SharedSet::from_iter(multiples(2)), SharedSet::from_iter(multiples(3)));
    let model = &BTreeSet::from_iter(multiples(2)) ^ &BTreeSet::from_iter(multiples(3));
    assert!((&evens ^ &thirds).iter().eq(&model));

    let snapshot = evens.clone();
    assert!(evens.insert(7) && evens.remove(&0));
    assert_eq!((evens[3], evens.rank(&7), snapshot.diff(&evens).count()), (7, 3, 2));
}
