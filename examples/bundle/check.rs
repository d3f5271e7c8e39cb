//! Type-checking a bundle with the installed compiler.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::excuses::Excuses;
use crate::Result;

/// The editions that judges use, and that the library's part suits.
pub const EDITIONS: [&str; 2] = ["2021", "2024"];

/// The compiler's errors, in order. `file` is what they call the text, and what `include!` starts from.
pub fn errors(text: &str, file: &str, edition: &str, has_main: bool) -> Result<Vec<String>> {
    let folder = Path::new(file).parent().filter(|folder| folder.is_dir());
    let mut rustc = Command::new("rustc")
        .args(["-", "--edition", edition, "--crate-type", if has_main { "bin" } else { "lib" }])
        .args(["--color=never", "--emit=metadata=-", "--out-dir"])
        .arg(std::env::temp_dir())
        .current_dir(folder.unwrap_or(Path::new(".")))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .map_err(|error| format!("cannot run rustc to check the bundle: {error}"))?;
    // If rustc has already given up, what it said is more use than a broken pipe.
    _ = rustc.stdin.take().expect("it is piped").write_all(text.as_bytes());
    let output = rustc.wait_with_output()?;
    let said = String::from_utf8_lossy(&output.stderr).replace("<anon>", file);
    let errors =
        said.split("\n\n").filter(|it| it.starts_with("error") && !it.starts_with("error: abort"));
    match Vec::from_iter(errors.map(String::from)) {
        errors if errors.is_empty() && !output.status.success() => Ok(vec![said]),
        errors => Ok(errors),
    }
}

/// Passes if the program and then the library compile in either edition.
///
/// Some judges offer crates that are not at hand here. What follows from the lack of one is excused,
/// with a warning.
pub fn check(
    program: &str,
    library: &str,
    file: &str,
    has_main: bool,
    excuses: Option<&Excuses>,
) -> Result<()> {
    let mut failures = Vec::new();
    for edition in EDITIONS {
        let errors = errors(&format!("{program}{library}"), file, edition, has_main)?;
        let faults = excuses.map_or(errors.iter().collect(), |it| it.unexcused(&errors));
        if let Some(&first) = faults.first() {
            failures.push((faults.len(), first.clone()));
            continue;
        } else if !failures.is_empty() {
            eprintln!("The bundle needs edition {edition}.");
        }
        let Some(lack) = errors.first() else { return Ok(()) };
        eprintln!("warning: your program is unchecked where it needs another crate:\n{lack}");
        return check("", library, file, false, None);
    }
    // The edition with fewer errors is likely the one that was meant.
    let (_, error) = failures.into_iter().min_by_key(|it| it.0).expect("there are editions");
    let hint = "If it compiles only on the judge, add --no-check.";
    Err(format!("the bundle does not compile, so it was not written:\n{error}\n{hint}").into())
}
