//! A sorted ranking that keeps changing while another thread reads snapshots of it, with no lock.

use std::cmp::Reverse;
use std::sync::mpsc;
use std::thread;

use ranktreap::Rope;

/// A score and a player, with the highest score first.
type Ranking = Rope<(Reverse<u32>, u32)>;

fn report(ranking: &Ranking) {
    let (Reverse(best), leader) = *ranking.get(0).unwrap();
    let passed = ranking.partition_point(|&(Reverse(score), _)| score >= 5000);
    println!(
        "Of {} players, {passed} have 5000 or more, and {leader} leads with {best}",
        ranking.len()
    );
}

fn main() {
    let (publish, snapshots) = mpsc::channel::<Ranking>();
    let reader = thread::spawn(move || snapshots.iter().for_each(|ranking| report(&ranking)));

    let mut ranking = Ranking::new();
    for player in 1..=3000 {
        ranking.insert_sorted_by((Reverse(player * 7919 % 10_007), player), Ord::cmp);
        if player % 1000 == 0 {
            publish.send(ranking.clone()).unwrap(); // O(1)
        }
    }
    drop(publish);
    reader.join().unwrap();
}
