//! What to type instead, when a solution cannot be started.

use std::io::{self, ErrorKind};
use std::path::Path;

pub(super) fn for_program(program: &Path, cause: &io::Error) -> Option<String> {
    let name = program.display();
    if !program.is_file() {
        let advice = "There is no shell: give the command's words without quotes.";
        return program.to_string_lossy().contains(' ').then(|| advice.into());
    }
    let interpreter = |command| Some(format!("Name its interpreter, as in: -- {command} {name}"));
    match program.extension().and_then(|ending| ending.to_str()).unwrap_or_default() {
        "py" => interpreter("python3"),
        "sh" => interpreter("sh"),
        "js" => interpreter("node"),
        "java" => interpreter("java"),
        "c" | "cc" | "cpp" | "cxx" | "go" | "pas" | "rs" => {
            Some("That is source code: compile it, and give the program.".into())
        }
        _ if !is_executable(program) => {
            let path = Path::new(".").join(program.strip_prefix(".").unwrap_or(program));
            Some(format!(
                "Name its interpreter, or run `chmod +x {name}` and write {}",
                path.display()
            ))
        }
        _ if program.parent() == Some(Path::new("")) => {
            Some(format!("For the file here, write ./{name}"))
        }
        _ => (cause.kind() == ErrorKind::NotFound).then(|| {
            "Its first line names a program that is missing, or has a Windows line end.".into()
        }),
    }
}

#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;

    file.metadata().is_ok_and(|about| about.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(_file: &Path) -> bool {
    true
}
