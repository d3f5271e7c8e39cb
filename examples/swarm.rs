//! A live swarm: bebiliths come and go while the group changes its pace.

use ranktreap::{Bebilith, Swarm};

fn main() {
    let spitter = Bebilith { speed: 7, venom: 90, claw: 10 };
    let slasher = Bebilith { speed: 7, venom: 10, claw: 90 };
    let laggard = Bebilith { speed: 2, venom: 50, claw: 50 };
    let mut swarm = Swarm::numbered(5, [spitter, slasher, laggard]);
    println!("At pace 5 claws decide: {:?}", swarm.iter());

    println!("At pace 8 the worst would be {:?}", swarm.kth_at_pace(8, 0));
    swarm.set_pace(8);
    println!("At pace 8 venom decides: {:?}", swarm.iter());

    swarm.insert(4, Bebilith { speed: 9, venom: 1, claw: 1 });
    swarm.remove(1);
    println!("Number 4 arrives and number 1 falls: {:?}", swarm.iter());
}
