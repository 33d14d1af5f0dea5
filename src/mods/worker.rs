//! Runs a manifest in a process of its own.
//!
//! Lua cannot be interrupted inside a pattern match, a finaliser or an error handler, and a thread cannot be killed.
//! A process can, so a mod that hangs costs two seconds and leaves nothing behind.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use miau_language::tr;

use super::package::{Location, Package};
use crate::lua::{Diagnostic, Evaluation, SharedTrace, Trace};

/// The hidden command that makes `miau` a worker.
pub const WORKER_COMMAND: &str = "evaluate-manifest";

/// How long a manifest may run.
const TIME_LIMIT: Duration = Duration::from_secs(2);
/// What the worker gets on top of the time limit, to start and to answer, before it is killed.
const GRACE: Duration = Duration::from_secs(5);
/// Deep recursion in Lua's C functions has to reach Lua's own limit before the stack's.
const STACK_BYTES: usize = 64 << 20;
/// Without it, Windows opens a console for the worker.
#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// Evaluates the mod at `path` in a new process of `program`.
pub fn evaluate_in_worker(program: &Path, path: &Path) -> Evaluation {
    ask_worker(program, path).unwrap_or_else(|message| failure(message, Trace::default()))
}

fn failure(message: String, trace: Trace) -> Evaluation {
    Evaluation { manifest: Err(Diagnostic { place: trace.place.clone(), message }), warnings: Vec::new(), trace }
}

fn out_of_time() -> String {
    tr!("lua-out-of-time", seconds = TIME_LIMIT.as_secs())
}

/// A worker has only the built-in languages.
fn spoken_by_worker() -> String {
    let built_in = Vec::from_iter(miau_language::built_in().into_iter().map(|(_, file)| file));
    miau_language::Language::nearest(miau_language::current().tag(), &built_in).unwrap_or("en").into()
}

fn ask_worker(program: &Path, path: &Path) -> Result<Evaluation, String> {
    let mut command = Command::new(program);
    command
        .args([WORKER_COMMAND, "--lang", &spoken_by_worker(), "--"])
        .arg(path)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    let mut child = command.spawn().map_err(|error| tr!("lua-cannot-start", error))?;
    let (sender, receiver) = mpsc::channel();
    let output = child.stdout.take();
    std::thread::spawn(move || {
        let mut answer = Vec::new();
        let _ = output.map(|mut output| output.read_to_end(&mut answer));
        sender.send(answer)
    });
    let answer = receiver.recv_timeout(TIME_LIMIT + GRACE);
    let _ = child.kill().and_then(|()| child.wait());
    serde_json::from_slice(&answer.map_err(|_| out_of_time())?).map_err(|_| tr!("lua-crashed"))
}

/// The worker's side: prints one [`Evaluation`] within the time limit. The process must end when this returns.
pub fn serve(path: PathBuf) -> std::io::Result<()> {
    let trace = SharedTrace::default();
    let (sender, receiver) = mpsc::channel();
    let shared = trace.clone();
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let _ = sender.send(match Package::open(&Location::Path(path)) {
            Ok(package) => package.evaluate(&shared),
            Err(message) => failure(message, Trace::default()),
        });
    })?;
    let evaluation = receiver.recv_timeout(TIME_LIMIT).unwrap_or_else(|_| failure(out_of_time(), trace.get().clone()));
    std::io::stdout().write_all(&serde_json::to_vec(&evaluation)?)
}
