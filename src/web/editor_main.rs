//! The web player that has the editor. It is a program of its own, so that a site which only plays is spared that download.

#[cfg(desktop)]
fn main() -> std::process::ExitCode {
    eprintln!("This is for browsers only. On a desktop, the editor is a part of `miau`.");
    std::process::ExitCode::FAILURE
}

#[cfg(not(desktop))]
fn main() {
    miau::web::start(miau::web::editor);
}
