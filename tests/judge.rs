//! The `judge` module: what only a reader or a writer of one's own can show.
#![cfg(feature = "std")]

use std::io::{self, ErrorKind, Read};

use ranktreap::judge::{solve, Error};

/// The answers, or the message.
fn outcome(input: impl Read) -> Result<String, String> {
    let mut answers = Vec::new();
    solve(input, &mut answers).map_err(|error| error.to_string())?;
    Ok(String::from_utf8(answers).unwrap())
}

/// Yields one byte at a time, with an interruption before each.
struct Trickle<'a>(&'a [u8], bool);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1 = !self.1;
        if self.1 {
            return Err(ErrorKind::Interrupted.into());
        }
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn how_the_reads_fall_changes_nothing() {
    let good = "\u{feff}5\r\n2\r\n7\u{a0}90\u{2003}1\r\n7 1 90\r\n2\r\n1 2";
    let bad = format!("{good} 🕷");
    let message = r#"line 6: expected the end of the input, found "🕷""#;
    for (text, expected) in [(good, Ok("2\n1\n".to_owned())), (&bad, Err(message.to_owned()))] {
        let mut forms = vec![text.as_bytes().to_vec(), text.trim_start_matches('\u{feff}').into()];
        if cfg!(feature = "utf16") {
            forms.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        for bytes in forms {
            assert_eq!(outcome(Trickle(&bytes, false)), expected);
            for cut in 0..bytes.len() {
                assert_eq!(outcome(bytes[..cut].chain(&bytes[cut..])), expected);
            }
        }
    }
}

#[test]
fn errors_say_which_side_failed() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    assert_eq!(
        outcome(b"0 0 0 ".chain(Broken)),
        Err("cannot read the input: unplugged".to_owned())
    );
    assert!(matches!(solve(&b"0 1 0 0 0 1 1"[..], &mut [0; 1][..]), Err(Error::Write(_))));
    assert!(
        matches!(solve(&b"0\n\nx"[..], io::sink()), Err(Error::Input(error)) if error.line() == 3)
    );
}

#[test]
fn memory_follows_the_numbers_and_not_the_claims_or_the_padding() {
    let usage = allocation_counter::measure(|| {
        assert!(outcome(&b"0 10000000 1 2 3"[..]).is_err());
        assert!(outcome(&b"0 1 1 2 3 10000000 1"[..]).is_err());
        assert!(outcome(io::repeat(b'7')).is_err());
        let padded = io::repeat(b' ')
            .take(1 << 20)
            .chain(io::repeat(b'0').take(1 << 20))
            .chain(&b" 0 0"[..]);
        assert_eq!(outcome(padded), Ok(String::new()));
    });
    assert!(usage.bytes_max < 200_000, "{usage:?}");
}

#[test]
#[ignore = "slow unless optimised"]
fn solves_a_task_with_the_most_bebiliths() {
    // All are alike, so each rank is held by the bebilith with that number.
    let mut ranks =
        Vec::from_iter((0..8).flat_map(|power| [10u32.pow(power) - 1, 10u32.pow(power)]).skip(1));
    ranks.extend((1..10_000_000).step_by(997));
    let answers = String::from_iter(ranks.iter().map(|rank| format!("{rank}\n")));
    let task = format!("0\n10000000\n{}{}\n{answers}", "1 2 3\n".repeat(10_000_000), ranks.len());
    assert_eq!(outcome(task.as_bytes()), Ok(answers));
}

#[test]
fn a_file_that_is_not_laid_out_in_rows_may_break_its_lines_anywhere() {
    for text in [
        "5 2 7 90 1 7 1 90 2 1 2",
        "5\n2\n7\n90\n1\n7\n1\n90\n2 1 2",
        "5\n2\n7 90 1 7 1 90\n2 1 2\n",
        "5 2\n7 90\n1 7\n1 90\n2 1 2",
        "5 2 7 90 1\n7 1\n90 2\n1 2",
        "5\n2 7\n90 1 7\n1 90\n2\n1\n2",
        "5\n\n2\n7 90 1\n\n7 1 90\n2 1 2",
    ] {
        assert_eq!(outcome(text.as_bytes()), Ok("2\n1\n".to_owned()), "{text:?}");
    }
}

#[test]
fn a_wrong_row_is_named_wherever_it_stands() {
    for (at, wrong) in (0..40).flat_map(|at| ["1", "1 1", "1 1 1 1"].map(|wrong| (at, wrong))) {
        let mut rows = vec!["1 1 1"; 40];
        rows[at] = wrong;
        for (head, first_line) in [("5\n40", 3), ("5 40", 2)] {
            let text = format!("{head}\n{}\n30\n{}", rows.join("\n"), "29\n".repeat(30));
            let start = format!("line {}: the row of bebilith {} has", at + first_line, at + 1);
            assert!(outcome(text.as_bytes()).unwrap_err().starts_with(&start), "{text}");
        }
    }
}

#[test]
fn a_ctrl_z_may_only_end_the_file() {
    for end in ["\x1a", "\r\n\x1a", "\n\x1a\x1a\r\n"] {
        assert_eq!(outcome(format!("0 1 1 2 3 1 1{end}").as_bytes()), Ok("1\n".to_owned()));
    }
    for (text, start) in [
        ("0\n1\n1\x1a2 3\n1\n1", "line 3: expected the venom range of bebilith 1"),
        ("0 1 1 2 3 1 1\n\x1a\n\nmore", "line 2: expected the end of the input"),
    ] {
        let message = format!("{start}, found a Ctrl-Z with more text after it");
        assert_eq!(outcome(text.as_bytes()), Err(message));
    }
}
