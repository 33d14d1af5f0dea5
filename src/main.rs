#[cfg(desktop)]
fn main() -> std::process::ExitCode {
    miau::cli::main()
}

#[cfg(not(desktop))]
fn main() {
    miau::web::start(|_, _| None);
}
