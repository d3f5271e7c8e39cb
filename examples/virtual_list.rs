//! A virtual list: rows of different heights, of which only those on screen are drawn.

use ranktreap::summary::Sum;
use ranktreap::SummaryList;

/// Heights are whole tenths of a pixel. Floats would round, and the top of a row would often seem to lie in the row before.
pub type Heights = SummaryList<u64, Sum<u64>>;

/// How far to scroll, to bring a row to the top.
pub fn top_of(heights: &Heights, row: usize) -> u64 {
    heights.summary(..row).0
}

/// The row that shows at this offset, unless that is past the end.
pub fn row_at(heights: &Heights, offset: u64) -> Option<usize> {
    let (row, _top, _height) = heights.seek_full(|bottom| bottom.0 > offset)?;
    Some(row)
}

fn main() {
    let mut heights = Heights::from(vec![204; 100_000]);

    // Row 5 unfolds into three, a thousand rows are filtered out, and row 2 wraps to two lines.
    heights.replace_range(5..6, [204, 350, 350].into());
    heights.remove_range(1000..2000);
    heights.update(2, |height| *height *= 2);
    println!("{} rows are {} pixels tall", heights.len(), heights.total().0 / 10);

    let offset = top_of(&heights, 50_000);
    assert_eq!(row_at(&heights, offset), Some(50_000));
    println!("Row 50,000 starts at pixel {}", offset / 10);
}
