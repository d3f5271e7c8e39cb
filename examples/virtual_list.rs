//! A virtual list: rows of different heights, of which only those on screen are drawn.

use ranktreap::summary::Sum;
use ranktreap::SummaryList;

fn main() {
    let mut heights = SummaryList::<u32, Sum<u32>>::from(vec![20; 100_000]);

    // Row 5 unfolds into three, a thousand rows are filtered out, and row 2 wraps to two lines.
    heights.replace_range(5..6, [20, 35, 35].into());
    heights.remove_range(1000..2000);
    heights.update(2, |height| *height *= 2);

    let Sum(total) = heights.summary(..);
    println!("{} rows are {total} pixels tall", heights.len());

    for offset in [0, 150, 1_000_000] {
        let (row, Sum(top), height) = heights.seek_full(|bottom| bottom.0 > offset).unwrap();
        println!("Pixel {offset} is in row {row}, which starts at {top} and is {height} tall");
    }
}
