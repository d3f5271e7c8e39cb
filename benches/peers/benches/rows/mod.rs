//! The comparisons with ranked peers, defined once for both the table of ratios and criterion.

mod bulk;
mod ceiling;
mod intervals;
mod jobs;
mod lists;
mod ourselves;
mod points;
mod rolling;
mod ropes;
mod sets;
mod solver;
mod summaries;
mod swarm;
mod textbook;

use peers::{data, Contender, Lap, Row};

pub fn all() -> impl Iterator<Item = Row> {
    let groups = [
        points::rows,
        bulk::rows,
        ceiling::rows,
        ourselves::rows,
        lists::rows,
        summaries::rows,
        intervals::rows,
        ropes::rows,
        rolling::rows,
        jobs::rows,
        swarm::rows,
        solver::rows,
    ];
    groups.into_iter().flat_map(|rows| rows())
}
