//! The rows of `ratios`, a file to each kind of rival.

mod affine;
mod batches;
mod bulk;
mod ceiling;
mod handles;
mod intervals;
mod leaderboard;
mod linked;
mod lists;
mod merges;
mod parallel;
mod points;
mod rolling;
mod ropes;
mod sampling;
mod sets;
mod shared_maps;
mod shared_merges;
mod shared_sets;
mod solver;
mod summaries;
mod swarm;
mod textbook;
mod typing;
mod vectors;
mod versioned;
mod weighted;

use peers::{data, Contender, Lap, Row};

pub fn all() -> impl Iterator<Item = Row> {
    let groups = [
        points::rows,
        bulk::rows,
        merges::rows,
        ceiling::rows,
        batches::rows,
        parallel::rows,
        lists::rows,
        summaries::rows,
        weighted::rows,
        sampling::rows,
        intervals::rows,
        ropes::rows,
        vectors::rows,
        typing::rows,
        shared_maps::rows,
        shared_merges::rows,
        shared_sets::rows,
        handles::rows,
        rolling::rows,
        leaderboard::rows,
        swarm::rows,
        solver::rows,
    ];
    groups.into_iter().flat_map(|rows| rows())
}
