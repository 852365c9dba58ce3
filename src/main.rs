//! The `railroad` program.

fn main() -> std::process::ExitCode {
    railroad_engine::main()
}
