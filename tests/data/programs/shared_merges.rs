use ranktreap::SharedMap;

fn main() {
    let multiples = |step| SharedMap::from_iter((0..3000u32).step_by(step).map(|key| (key, 1)));
    let (evens, thirds) = (multiples(2), multiples(3));
    let [mut all, mut common, mut only] = [(); 3].map(|()| evens.clone());
    all.union_with(&thirds, |_, ours, theirs| ours + theirs);
    common.intersect(&thirds);
    only.subtract(&thirds);
    assert!(common == multiples(6) && all.remove_if(|_, count| *count == 2) == 500);
    only.append(&mut common);
    only.range_mut(10..13).for_each(|(_, count)| *count = 0);
    assert!(evens.diff_range(&only, 11..).map(|change| *change.key()).eq([12]));
    assert_eq!(only.extract_if(.., |_, count| *count == 0).count(), 2);
}
