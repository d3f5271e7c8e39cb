use ranktreap::{Bebilith, Swarm};

fn main() {
    let mut swarm = Swarm::new(5);
    swarm.insert(1, Bebilith { speed: 7, venom: 90, claw: 10 });
    swarm.insert(2, Bebilith { speed: 7, venom: 10, claw: 90 });
    assert_eq!(swarm.kth(0), Some(2));
    swarm.set_pace(8);
    assert_eq!((swarm.first(), swarm.rank(2)), (Some(1), Some(1)));
}
