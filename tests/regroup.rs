//! The `regroup` binary, as a user runs it.
#![cfg(feature = "std")]

use std::fs;
use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

fn start(arguments: &[&str], output: Stdio) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_regroup"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(output)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit code, standard output and standard error.
type Outcome = (i32, String, String);

/// Stands for the exit code of a process that a signal has ended.
const ABORTED: i32 = -1;

fn finish(mut child: Child, input: &[u8]) -> Outcome {
    // It may rightly exit before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input);
    let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
    (
        status.code().unwrap_or(ABORTED),
        String::from_utf8(stdout).unwrap(),
        String::from_utf8(stderr).unwrap(),
    )
}

fn run(arguments: &[&str], input: &[u8]) -> Outcome {
    finish(start(arguments, Stdio::piped()), input)
}

fn success(answers: &str) -> Outcome {
    (0, answers.to_owned(), String::new())
}

/// Each judge case's path, input and answers.
fn cases() -> Vec<(String, String, String)> {
    let paths = fs::read_dir("tests/data/judge-cases").unwrap().map(|entry| entry.unwrap().path());
    let cases =
        Vec::from_iter(paths.filter(|path| path.extension().unwrap() == "in").map(|path| {
            let [input, answers] =
                [&path, &path.with_extension("out")].map(|path| fs::read_to_string(path).unwrap());
            (path.display().to_string(), input, answers)
        }));
    assert_eq!(cases.len(), 8);
    cases
}

#[test]
fn solves_every_case_from_a_file_or_standard_input() {
    for (path, input, answers) in cases() {
        for (arguments, input) in
            [(&[&*path][..], ""), (&["--", &path], ""), (&[], &input), (&["-"], &input)]
        {
            assert_eq!(run(arguments, input.as_bytes()), success(&answers), "{path} {arguments:?}");
        }
    }
}

#[test]
fn every_form_of_a_file_gives_the_same_answers() {
    for (path, input, answers) in cases() {
        let ends =
            ["\r\n", "\r", " ", "\n\n", " \t\n  ", "\u{2028}"].map(|end| input.replace('\n', end));
        let gaps = ["\t", "   ", "\n", "\u{a0}", "\u{202f}", " +", " 000000000000"]
            .map(|gap| input.replace(' ', gap));
        let edges =
            [input.trim_end().to_owned(), format!("\u{feff}{input}"), format!("\n {input}\u{1a}")];
        let windows = format!("\u{feff}{}", input.replace('\n', "\r\n"));
        let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|bytes| windows.encode_utf16().flat_map(bytes).collect())
            .into_iter()
            .filter(|_| cfg!(feature = "utf16"));

        let texts = ends.into_iter().chain(gaps).chain(edges).map(String::into_bytes);
        for (form, bytes) in texts.chain(utf16).enumerate() {
            assert_eq!(run(&[], &bytes), success(&answers), "{path}, form {form}");
        }
    }
}

#[test]
fn accepts_more_than_the_tasks_bounds() {
    assert_eq!(run(&[], b"0 0 0"), success(""));
    assert_eq!(run(&[], b"5 1 1 1 1 0"), success(""));
    assert_eq!(
        run(&[], b"4294967295 2  4294967295 9 0  4294967295 0 4294967295  3  1 2 1"),
        success("2\n1\n2\n")
    );
}

#[test]
fn bad_input_gives_one_message_and_no_answers() {
    let table = Vec::from_iter(
        include_str!("data/bad-input.txt").lines().filter(|line| !line.starts_with('#')),
    );
    assert!(table.len() > 40);
    for pair in table.chunks(2) {
        let message = format!("regroup: {}\n", pair[1].trim_start());
        // Trailing lines bring the error within reach of the parser's shortcuts.
        for (end, padding) in [("\n", 0), ("\n", 60), ("\r\n", 60), ("\r", 0)] {
            let input = pair[0].replace('|', end) + &end.repeat(padding);
            assert_eq!(
                run(&[], input.as_bytes()),
                (1, String::new(), message.clone()),
                "{input:?}"
            );
        }
    }
    assert_eq!(
        run(&[], b"").2,
        "regroup: line 1: expected the group's speed S, found the end of the input\n"
    );
}

#[test]
fn an_unknown_encoding_is_named_as_the_cause() {
    let encodings = if cfg!(feature = "utf16") {
        "UTF-8, or UTF-16 with a byte order mark"
    } else {
        "UTF-8; to read UTF-16 too, build with `--features utf16`"
    };
    for input in [&b"5\0\n\x001\0"[..], b"5\xa01", b"\xff", b"5 \xc2", b"\xff\xfe5\0 \0\x00\xd8"] {
        let (code, _, message) = run(&[], input);
        assert!(
            code == 1 && message.ends_with(&format!("(the text must be {encodings})\n")),
            "{message}"
        );
    }
}

#[test]
#[cfg(not(feature = "utf16"))]
fn a_utf16_file_is_told_the_flag_that_it_needs() {
    for text in ["\u{feff}5\r\n1\r\n1 2 3\r\n1\r\n1\r\n", "\u{feff}\r\n5 0 0"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let (code, answers, message) =
                run(&[], &Vec::from_iter(text.encode_utf16().flat_map(bytes)));
            assert_eq!((code, &*answers), (1, ""));
            assert!(
                message.contains("UTF-16") && message.contains("--features utf16"),
                "{message}"
            );
        }
    }
}

#[test]
fn a_count_past_the_limit_is_refused_without_waiting_for_more() {
    let mut child = start(&[], Stdio::null());
    let mut still_open = child.stdin.take().unwrap();
    still_open.write_all(b"5\n10000001\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    for path in ["no-such-file", "tests"] {
        let (code, answers, message) = run(&[path], b"");
        assert_eq!((code, &*answers, message.lines().count()), (1, "", 1));
        assert!(message.starts_with(&format!("regroup: cannot read {path}: ")), "{message}");
    }
}

#[test]
fn wrong_usage_exits_with_two() {
    for (arguments, problem) in
        [(&["--fast"][..], "unknown option \"--fast\""), (&["a", "b"], "at most one file")]
    {
        let (code, answers, message) = run(arguments, b"");
        assert_eq!((code, &*answers), (2, ""));
        assert!(
            message.contains(problem) && message.contains("Usage: regroup [FILE]"),
            "{message}"
        );
    }
}

#[test]
fn help_shows_the_format_and_version_the_version() {
    for flag in ["-h", "--help"] {
        let (code, help, _) = run(&[flag], b"");
        assert!(code == 0 && help.contains("B D C    N rows: speed, venom range, claw sharpness"));
    }
    for flag in ["-V", "--version"] {
        assert_eq!(
            run(&[flag], b""),
            success(concat!("regroup ", env!("CARGO_PKG_VERSION"), "\n"))
        );
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start(&[], Stdio::piped());
    drop(child.stdout.take());
    // More than a pipe holds, in case a process that another test is starting has a copy of it.
    assert_eq!(
        finish(child, format!("0 1 0 0 0 100000{}", " 1".repeat(100_000)).as_bytes()),
        success("")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn any_other_write_error_is_reported() {
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let (code, _, message) = finish(start(&[], full.into()), b"0 1 0 0 0 1 1");
    assert!(code == 1 && message.starts_with("regroup: cannot write the answers: "), "{message}");
}

#[test]
fn control_characters_in_a_file_name_are_escaped() {
    let (code, _, message) = run(&["a\u{1b}[2J\nb\u{202e}"], b"");
    assert_eq!(code, 1);
    assert!(message.starts_with(r#"regroup: cannot read "a\u{1b}[2J\nb\u{202e}": "#), "{message}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow unless optimised"]
fn running_out_of_memory_while_reading_or_sorting_gives_one_message() {
    let task = format!("0 1000000\n{}1\n7\n", "1 2 3\n".repeat(1_000_000));
    let refusal =
        (1, String::new(), "regroup: there is not enough memory for this task\n".to_owned());
    let mut outcomes = Vec::from_iter((8..48).map(|megabytes| {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit -v {} && exec \"$0\"", megabytes * 1024)]);
        shell.arg(env!("CARGO_BIN_EXE_regroup"));
        let child =
            shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        finish(child.unwrap(), task.as_bytes())
    }));
    // The treap takes a little more than the sort's copy did, so one limit may suffice for only the sort.
    if let Some(at) = outcomes.iter().position(|outcome| outcome.0 == ABORTED) {
        assert_eq!(outcomes.remove(at).1, "");
    }
    outcomes.dedup();
    assert_eq!(outcomes, [refusal, success("7\n")]);
}
