use ranktreap::summary::Max;

fn main() {
    let list = ranktreap::SummaryList::<u32, Max<u32>>::from_iter(0..5000);
    assert_eq!(list.summary(..70), Max(Some(69)));
    let board = ranktreap::Leaderboard::from([('a', 1), ('b', 3), ('c', 3)]).with_dense_ranks();
    assert_eq!(board.dense_rank(&'a'), Some(1));
}
