//! The solver, called as a library, through a glob that an inner module inherits.

use ranktreap::*;

mod solution {
    use super::*;

    pub fn answers(task: &str) -> Result<String, judge::Error> {
        let mut output = Vec::new();
        judge::solve(task.as_bytes(), &mut output)?;
        Ok(String::from_utf8(output).unwrap())
    }
}

fn main() {
    assert_eq!(solution::answers("5 2  1 1 1  9 1 1  2 1 2").unwrap(), "2\n1\n");
    assert!(solution::answers("5 x").unwrap_err().to_string().contains("found \"x\""));
}
