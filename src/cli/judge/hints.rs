//! Why a command could not be started, and what to type instead.

use bestplan::{Error, ErrorKind};
use std::io;
use std::path::{MAIN_SEPARATOR, Path};

pub(super) fn cannot_start(name: &str, cause: &io::Error) -> Error {
    Error::of_kind(ErrorKind::Unreadable, format!("cannot be started: {cause}"))
        .with_hint(hint(name, cause))
        .in_file(name)
}

fn hint(name: &str, cause: &io::Error) -> String {
    let path = Path::new(name);
    if !path.exists() && name.contains(' ') {
        return format!("no shell is used, so leave the quotes off: --test -- {name}");
    }
    if let Some(hint) = for_source(name) {
        return hint;
    }
    if path.is_dir() {
        return "that is a folder; name the program in it".into();
    }
    if !path.exists() {
        return "check the name, and that the program has been compiled or installed".into();
    }
    match cause.kind() {
        // A bare name is looked for only on the PATH.
        io::ErrorKind::NotFound if !name.contains(std::path::is_separator) => {
            format!("a program in this folder needs its path: --test -- .{MAIN_SEPARATOR}{name}")
        }
        io::ErrorKind::PermissionDenied => format!("if it is a program, allow it to run: chmod +x {name}"),
        _ => "if it is a script, check its #! line, or put its interpreter before it".into(),
    }
}

fn for_source(name: &str) -> Option<String> {
    let path = Path::new(name);
    let interpreted = |interpreter: &str| format!("that is source code; run it with --test -- {interpreter} {name}");
    let compiled = |compiler: &str| {
        format!("that is source code; compile it with {compiler} {name} -o solution, and give --test -- ./solution")
    };
    Some(match path.extension()?.to_str()?.to_lowercase().as_str() {
        "py" => interpreted("python3"),
        "js" => interpreted("node"),
        "rb" => interpreted("ruby"),
        "c" => compiled("gcc -O2"),
        "cc" | "cpp" | "cxx" => compiled("g++ -O2"),
        "rs" => compiled("rustc -O"),
        "go" | "kt" | "cs" | "swift" => "that is source code; compile it, and give the command that runs it".into(),
        "java" | "class" => {
            format!("compile it with javac, and give its class: --test -- java {}", path.file_stem()?.display())
        }
        "in" | "txt" => "--test makes its own inputs, so give only the program".into(),
        _ => return None,
    })
}
