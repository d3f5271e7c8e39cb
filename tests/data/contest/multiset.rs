fn main() {
    let mut bag = ranktreap::RankMultiset::new();
    (0..5000).for_each(|n| _ = bag.insert(n % 10));
    assert_eq!((bag.count(&3), bag.equal_range(&1), bag.quantile(0.5)), (500, 500..1000, Some(&4)));
    assert_eq!((bag.remove_all(&0), bag.kth(0)), (500, Some(&1)));
}
