// Paging through a board while its scores change.

use std::cmp::Reverse;

use ranktreap::Leaderboard;

/// A score and an id.
pub type Row = (u64, u32);

/// Up to `len` rows that follow the last one shown, from the highest score down, and then by id.
pub fn next_page(board: &Leaderboard<u32, u64>, last: Option<Row>, len: usize) -> Vec<Row> {
    let place = |&(score, id): &Row| (Reverse(score), id);
    let mut rows: Vec<Row> = Vec::new();
    for (&id, &score) in board.range_by_score(..=last.map_or(u64::MAX, |(score, _)| score)) {
        // The board does not keep ties in order of id, so a tie is read to its end.
        if rows.len() >= len && rows.last().is_none_or(|row| row.0 != score) {
            break;
        }
        if last.is_none_or(|last| place(&last) < place(&(score, id))) {
            rows.push((score, id));
        }
    }
    rows.sort_by_key(place);
    rows.truncate(len);
    rows
}

fn main() {
    let mut board = Leaderboard::from_iter([(1, 90), (2, 70), (3, 70), (4, 50), (5, 10)]);
    let first = next_page(&board, None, 2);
    assert_eq!(first, [(90, 1), (70, 2)]);

    board.set_score(5, 99); // by offset, the next page would now show player 2 again
    assert_eq!(next_page(&board, first.last().copied(), 2), [(70, 3), (50, 4)]);
}
