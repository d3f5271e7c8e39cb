//! The solver against a plain sort.

use super::swarm::{bebilith, figure, ranking};
use super::*;
use crate::{judge, Bebilith};

operations!(AddTied * 8, AddWide * 8, Solve);

#[derive(Default)]
struct Task(Vec<Bebilith>);

impl Machine for Task {
    type Op = Op;

    fn step(&mut self, op: Op, a: u16, b: u16) {
        let mut rng = fastrand::Rng::with_seed(u64::from(a) << 16 | u64::from(b));
        let mut any_width = || rng.u32(..) >> rng.u8(..32);
        match op {
            Op::AddTied => self.0.push(bebilith(a)),
            Op::AddWide => {
                self.0.push(Bebilith { speed: any_width(), venom: any_width(), claw: any_width() })
            }
            Op::Solve => {
                let (pace, count) = (figure(a), self.0.len());
                let ranks = Vec::from_iter((0..count * pick(b, 2)).map(|_| rng.usize(1..=count)));
                let mut text = format!("{pace}\n{count}\n");
                text.extend(self.0.iter().map(|b| format!("{} {} {}\n", b.speed, b.venom, b.claw)));
                text += &format!("{}\n", ranks.len());
                text.extend(ranks.iter().map(|rank| format!("{rank}\n")));

                let (mut answers, ids) = (Vec::new(), ranking(pace, (1..).zip(self.0.clone())));
                judge::solve(
                    text.replace('\n', ["\n", "\r\n", " "][pick(a, 2)]).as_bytes(),
                    &mut answers,
                )
                .unwrap();
                let expected =
                    String::from_iter(ranks.iter().map(|rank| format!("{}\n", ids[rank - 1])));
                assert_eq!(String::from_utf8(answers).unwrap(), expected);
            }
        }
    }

    /// The solver keeps no state.
    fn verify(&self) {}
}

#[test]
fn the_solver_matches_a_plain_sort() {
    run::<Task>();
}
