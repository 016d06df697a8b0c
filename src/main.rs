//! The `trundle` command.

fn main() -> std::process::ExitCode {
    trundle::cli::main()
}
