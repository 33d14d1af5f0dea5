//! A fresh Lua state for one manifest.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use miau_engine::catalog::Files;
use miau_engine::data::{decode_text, quoted, syntax_problem};
use mlua::chunk::ChunkMode;
use mlua::{Function, HookTriggers, Lua, LuaOptions, StdLib, Value, Variadic, VmState};

use super::{Evaluation, Fault, MEMORY_LIMIT, Trace, convert};
use crate::embedded;
use crate::mods::{Package, fingerprint};

const PRINTED_LINES: usize = 500;
const PRINTED_LINE_CHARS: usize = 500;

/// A trace that another thread can read while the manifest runs.
#[derive(Clone, Default)]
pub(super) struct SharedTrace(Arc<Mutex<Trace>>);

impl SharedTrace {
    pub fn get(&self) -> MutexGuard<'_, Trace> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs a manifest on this thread, with no limit on its time. That suits only those that ship with the game.
pub fn evaluate(package: &Package) -> Evaluation {
    evaluate_traced(package, &SharedTrace::default())
}

pub(super) fn evaluate_traced(package: &Package, trace: &SharedTrace) -> Evaluation {
    let manifest = run(package, trace).unwrap_or_else(|error| Err(fault_of(&error, trace)));
    Evaluation { manifest, trace: trace.get().clone() }
}

fn run(package: &Package, trace: &SharedTrace) -> mlua::Result<Result<serde_json::Value, Fault>> {
    let libraries = StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH;
    let lua = Lua::new_with(libraries, LuaOptions::default())?;
    lua.set_memory_limit(MEMORY_LIMIT)?;
    install_print(&lua, trace.clone())?;
    follow_progress(&lua, trace.clone())?;
    let (own, own_trace) = (package.clone(), trace.clone());
    let find_module = lua.create_function(move |lua, name: String| {
        let found = find_module(lua, &name, &own, &own_trace);
        Ok((found.clone().ok(), found.err()))
    })?;
    lua.load(embedded::script("prelude.lua")).set_name("=prelude").call::<()>(find_module)?;
    let manifest = compile(&lua, package.manifest_name(), package, trace).map_err(mlua::Error::runtime)?;
    Ok(convert::to_data(&manifest.call::<Value>(())?).map_err(|message| Fault { place: None, message }))
}

fn install_print(lua: &Lua, trace: SharedTrace) -> mlua::Result<()> {
    let print = move |_: &Lua, values: Variadic<Value>| {
        let parts = values.iter().map(Value::to_string).collect::<mlua::Result<Vec<_>>>()?;
        let tamed = |c: char| if c.is_control() && c != '\n' { ' ' } else { c };
        let printed = &mut trace.get().printed;
        match printed.len() {
            ..PRINTED_LINES => printed.push(parts.join(" ").chars().take(PRINTED_LINE_CHARS).map(tamed).collect()),
            PRINTED_LINES => printed.push(format!("(only the first {PRINTED_LINES} lines are kept)")),
            _ => {}
        }
        Ok(())
    };
    lua.globals().set("print", lua.create_function(print)?)
}

/// Notes now and then which of the mod's lines is running, so that a hang can be reported with its place.
fn follow_progress(lua: &Lua, trace: SharedTrace) -> mlua::Result<()> {
    lua.set_global_hook(HookTriggers::new().every_nth_instruction(5000), move |_, frame| {
        let file = frame.source().source.and_then(|source| source.strip_prefix('@').map(str::to_owned));
        if let Some(place) = file.zip(frame.current_line().map(|line| line as u32)) {
            trace.get().place = Some(place);
        }
        Ok(VmState::Continue)
    })
}

fn find_module(lua: &Lua, name: &str, package: &Package, trace: &SharedTrace) -> Result<Function, String> {
    if name == "miau" {
        return lua
            .load(embedded::script("miau.lua"))
            .set_name("=miau")
            .into_function()
            .map_err(|error| error.to_string());
    }
    let name = name.strip_suffix(".lua").unwrap_or(name);
    let stem = if name.contains(['/', '\\']) { name.to_owned() } else { name.replace('.', "/") };
    let candidates = [format!("{stem}.lua"), format!("{stem}/init.lua")];
    match candidates.iter().find(|path| read(path, package, trace).is_ok()) {
        Some(path) => compile(lua, path, package, trace),
        None => {
            let reason = package.read(&candidates[0]).err().unwrap_or_default();
            Err(format!("cannot require {}: {reason}; `require` reaches `miau` and the mod's own files", quoted(name)))
        }
    }
}

fn read(path: &str, package: &Package, trace: &SharedTrace) -> Result<Arc<[u8]>, String> {
    let bytes = package.read(path);
    trace.get().inputs.insert(path.into(), fingerprint(&bytes));
    bytes
}

/// An error has Lua's own form, `file:line: message`.
fn compile(lua: &Lua, path: &str, package: &Package, trace: &SharedTrace) -> Result<Function, String> {
    let text = decode_text(&read(path, package, trace)?);
    let text = text.map_err(|problem| format!("{path}:{}: {}", problem.line.unwrap_or(1), problem.message))?;
    let chunk = lua.load(&text).set_name(format!("@{path}")).set_mode(ChunkMode::Text);
    chunk.into_function().map_err(|error| match fault_of(&error, trace) {
        Fault { place: Some((_, line)), message } => {
            format!("{path}:{line}: {}", syntax_problem(&text, &message, (line, 1)).message)
        }
        Fault { message, .. } => message,
    })
}

fn fault_of(error: &mlua::Error, trace: &SharedTrace) -> Fault {
    let text = match error {
        mlua::Error::CallbackError { cause, .. } => return fault_of(cause, trace),
        mlua::Error::MemoryError(_) => {
            let message = format!("the mod used more than {} MB of memory", MEMORY_LIMIT >> 20);
            return Fault { place: trace.get().place.clone(), message };
        }
        mlua::Error::SyntaxError { message, .. } | mlua::Error::RuntimeError(message) => message.clone(),
        other => other.to_string(),
    };
    let (message, traceback) = text.split_once("\nstack traceback:").unwrap_or((&text, ""));
    let (place, message) = match split_place(message) {
        Some((place, rest)) => (Some(place), rest),
        None => (traceback.lines().find_map(|frame| Some(split_place(frame.trim())?.0)), message),
    };
    let advice = match message {
        _ if ["'io'", "'os'", "'dofile'", "'loadfile'"].iter().any(|name| message.contains(name)) => {
            "; mods have no `io`, `os` or file loading"
        }
        _ if message.contains("near 'repeat'") => "; as a key, write [\"repeat\"]",
        _ if message.contains("stack overflow") => {
            "; does a function call itself, or a file require itself, without end?"
        }
        _ => "",
    };
    let message: String =
        message.chars().take(PRINTED_LINE_CHARS).map(|c| if c.is_control() { ' ' } else { c }).collect();
    Fault { place, message: message + advice }
}

/// Splits `file.lua:12: message`.
fn split_place(text: &str) -> Option<((String, u32), &str)> {
    let (stem, rest) = text.split_once(".lua:")?;
    let (line, message) = rest.split_once(':')?;
    Some(((format!("{stem}.lua"), line.parse().ok()?), message.trim()))
}
