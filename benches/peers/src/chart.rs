//! The chart of ratios.

use std::error::Error;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

const ROW_HEIGHT: i32 = 28;
const TOP: i32 = 72;
/// Where the bars start, and how long one is at a ratio of 1.
const LEFT: i32 = 150;
const UNIT: f64 = 280.0;

/// Draws a bar for each named ratio: blue if we win, orange if we lose.
pub fn draw(path: &str, ratios: &[(&str, f64)]) -> Result<(), Box<dyn Error>> {
    let x = |ratio: f64| LEFT + (ratio * UNIT).ceil() as i32;
    let longest = ratios.iter().map(|&(_, ratio)| ratio).fold(1.5, f64::max);
    let bottom = TOP + ROW_HEIGHT * ratios.len() as i32;
    let page =
        SVGBackend::new(path, (x(longest) as u32 + 70, bottom as u32 + 12)).into_drawing_area();
    let text = |size, side| TextStyle::from(("sans-serif", size)).pos(Pos::new(side, VPos::Center));

    page.fill(&WHITE)?;
    page.draw_text(
        "A million u64: our time over the fastest ranked peer's",
        &text(23, HPos::Left),
        (12, 22),
    )?;
    page.draw_text("we are faster", &text(17, HPos::Right), (x(1.0) - 10, TOP - 14))?;
    page.draw_text("we are slower", &text(17, HPos::Left), (x(1.0) + 10, TOP - 14))?;
    for (&(name, ratio), top) in ratios.iter().zip((TOP..).step_by(ROW_HEIGHT as usize)) {
        let colour = if ratio <= 1.0 { RGBColor(0, 114, 178) } else { RGBColor(230, 126, 34) };
        let (middle, label) = (top + ROW_HEIGHT / 2, crate::report::show_ratio(ratio));
        page.draw(&Rectangle::new(
            [(LEFT, top + 3), (x(ratio), top + ROW_HEIGHT - 3)],
            colour.filled(),
        ))?;
        page.draw_text(name, &text(18, HPos::Right), (LEFT - 8, middle))?;
        page.draw_text(&label, &text(18, HPos::Left), (x(ratio.max(1.0)) + 8, middle))?;
    }
    page.draw(&PathElement::new([(x(1.0), TOP - 24), (x(1.0), bottom)], BLACK))?;
    Ok(page.present()?)
}
