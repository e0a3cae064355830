//! The `bestplan` command: parse, resolve, call the library.

mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}
