//! The `antmill` binary.

fn main() -> std::process::ExitCode {
    antmill::cli::main()
}
