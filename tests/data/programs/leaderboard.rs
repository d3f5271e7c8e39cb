use ranktreap::Leaderboard;

fn main() {
    let mut board = Leaderboard::new();
    let mut scores = [("fox", 7), ("owl", 9), ("elk", 7), ("fox", 10)];
    scores.iter_mut().for_each(|(_, score)| *score *= 10);
    for (id, score) in scores {
        board.set_score(id, score);
    }
    assert_eq!((board.rank("elk"), board.remove_kth(0)), (Some(2), Some(("fox", 100))));
    assert!(board.iter().map(|(id, _)| *id).eq(["owl", "elk"]));
}
