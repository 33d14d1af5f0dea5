fn main() -> std::process::ExitCode {
    miau::cli::main()
}
