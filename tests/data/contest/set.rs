fn main() {
    let mut set: ranktreap::RankSet<u32> = (0..5000).map(|n| n * 7919 % 5000 * 2).collect();
    assert!(set.insert(5) && set.remove(&0));
    assert_eq!((set.kth(2), set.rank(&100), set.range(10..20).len()), (Some(&5), 50, 5));
    let upper = set.split_off(&4000);
    assert_eq!((upper.first(), (&set | &upper).len()), (Some(&4000), 5000));
}
