use ranktreap::Leaderboard;

fn main() {
    let mut board = Leaderboard::new();
    for (id, score) in [("fox", 70), ("owl", 90), ("elk", 70), ("fox", 95)] {
        board.set_score(id, score);
    }
    assert_eq!((board.rank("elk"), board.remove_kth(0)), (Some(2), Some(("fox", 95))));
    assert!(board.iter().map(|(id, _)| *id).eq(["owl", "elk"]));
}
