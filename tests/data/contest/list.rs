fn main() {
    let mut list = ranktreap::RankList::from_iter(0..5000);
    list.rotate_left(3000);
    list.insert(1, -1);
    assert_eq!((list[0], list[1], list.remove(2001)), (3000, -1, Some(0)));
    assert_eq!(list.remove_range(..2001).iter().last(), Some(&4999));
}
