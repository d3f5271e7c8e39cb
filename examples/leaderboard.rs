//! A leaderboard that shows the top, and the players around me.

use ranktreap::Leaderboard;

fn main() {
    let mut board = Leaderboard::new();
    board.extend([
        ("owl", 900),
        ("fox", 700),
        ("elk", 700),
        ("yak", 400),
        ("bat", 200),
        ("me", 100),
    ]);
    board.set_score("me", 700);

    for (player, score) in board.range_by_rank(..1) {
        println!("{player} leads with {score}");
    }
    if let Some(rank) = board.shared_rank("me") {
        println!("I share place {} of {}", rank + 1, board.len());
    }
    for (rank, player, score) in board.around("me", 1).expect("I have a score") {
        println!("{}. {player:<3} {score}", rank + 1);
    }
}
