fn main() {
    assert_eq!(format!("{:?}", ::ranktreap::RankSet::from([2, 1])), "{1, 2}");
}
