//! A fresh Lua state for one manifest.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use miau_engine::catalog::Files;
use miau_engine::data::{decode_text, quoted};
use miau_language::tr;
use mlua::chunk::ChunkMode;
use mlua::{Function, HookTriggers, Lua, LuaOptions, StdLib, Value, Variadic, VmState};

use super::evaluation::{Diagnostic, Evaluation, MEMORY_LIMIT, Place, Trace, fingerprint, module_paths};
use super::syntax::Chunk;
use super::{SourceMap, convert, errors};
use crate::embedded;

const PRINTED_LINES: usize = 500;
const PRINTED_LINE_CHARS: usize = 500;
const MOST_UNDEFINED: usize = 20;

/// A trace that another thread can read while the manifest runs.
#[derive(Clone, Default)]
pub struct SharedTrace(Arc<Mutex<Trace>>);

impl SharedTrace {
    pub fn get(&self) -> MutexGuard<'_, Trace> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs the file `main` on this thread, with no limit on its time.
pub fn evaluate(files: Arc<dyn Files>, main: &str, trace: &SharedTrace) -> Evaluation {
    let (host, mut globals) = (Host { files, trace: trace.clone() }, Vec::new());
    let manifest = host.run(main, &mut globals);
    let manifest = manifest.unwrap_or_else(|error| Err(errors::runtime_error(&error, trace.get().place.clone())));
    let trace = trace.get().clone();
    let is_told = |name: &str| manifest.as_ref().is_err_and(|error| errors::blames_global(&error.message, name));
    let (mut texts, mut chunks) = (trace.texts(&*host.files), BTreeMap::new());
    let warn = |(name, place): (&String, &Place)| {
        let chunk = chunks.entry(place.file.clone()).or_insert_with(|| Chunk::parse(texts.remove(&place.file)?));
        errors::undefined_global(name, place.clone(), chunk.as_ref(), &globals)
    };
    let warnings = trace.undefined.iter().filter(|(name, _)| !is_told(name)).filter_map(warn).collect();
    Evaluation { manifest, warnings, trace }
}

#[derive(Clone)]
struct Host {
    files: Arc<dyn Files>,
    trace: SharedTrace,
}

impl Host {
    /// `globals` gets the names of the standard ones.
    fn run(&self, main: &str, globals: &mut Vec<String>) -> mlua::Result<Result<serde_json::Value, Diagnostic>> {
        let libraries = StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH;
        let lua = Lua::new_with(libraries, LuaOptions::default())?;
        lua.set_memory_limit(MEMORY_LIMIT)?;
        install_print(&lua, self.trace.clone())?;
        follow_progress(&lua, self.trace.clone())?;
        let host = self.clone();
        let find_module = lua.create_function(move |lua, name: String| {
            let found = host.find_module(lua, &name);
            Ok((found.clone().ok(), found.err()))
        })?;
        let helpers = (find_module, undefined_recorder(&lua, self.trace.clone())?);
        for script in ["prelude/keys.lua", "prelude/sort.lua", "prelude/environment.lua"] {
            lua.load(embedded::script(script)).set_name("=prelude").call::<()>(helpers.clone())?;
        }
        globals.extend(lua.globals().pairs::<String, Value>().flatten().map(|(name, _)| name));
        globals.sort();
        let manifest = self.compile(&lua, main).map_err(mlua::Error::runtime)?.call::<Value>(())?;
        Ok(convert::to_data(&manifest).map_err(|problem| {
            let texts = self.trace.get().texts(&*self.files);
            let place = SourceMap::new(texts, main, serde_json::Value::Null).finder()(&problem);
            Diagnostic { place, message: problem.detail() }
        }))
    }

    fn find_module(&self, lua: &Lua, name: &str) -> Result<Function, String> {
        if name == "miau" {
            let helper = lua.load(embedded::script("miau.lua")).set_name("=miau");
            return helper.into_function().map_err(|error| error.to_string());
        }
        let paths = module_paths(name);
        match paths.iter().find(|path| self.read(path).is_ok()) {
            Some(path) => self.compile(lua, path),
            None => {
                let (name, reason) = (quoted(name), self.files.read(&paths[0]).err().unwrap_or_default());
                Err(tr!("lua-cannot-require", name, reason))
            }
        }
    }

    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        let bytes = self.files.read(path);
        self.trace.get().inputs.insert(path.into(), fingerprint(&bytes));
        bytes
    }

    /// An error has Lua's own form, `file:line: message`.
    fn compile(&self, lua: &Lua, path: &str) -> Result<Function, String> {
        let text = decode_text(&self.read(path)?);
        let text = text.map_err(|problem| format!("{path}:{}: {}", problem.line.unwrap_or(1), problem.message))?;
        let chunk = lua.load(&text).set_name(format!("@{path}")).set_mode(ChunkMode::Text);
        chunk.into_function().map_err(|error| errors::syntax_error(&error, path, &text))
    }
}

fn install_print(lua: &Lua, trace: SharedTrace) -> mlua::Result<()> {
    let print = move |_: &Lua, values: Variadic<Value>| {
        let parts = values.iter().map(Value::to_string).collect::<mlua::Result<Vec<_>>>()?;
        let printable = |c: char| if c.is_control() && c != '\n' { ' ' } else { c };
        let printed = &mut trace.get().printed;
        match printed.len() {
            ..PRINTED_LINES => printed.push(parts.join(" ").chars().take(PRINTED_LINE_CHARS).map(printable).collect()),
            PRINTED_LINES => printed.push(tr!("lua-printed-too-much", most = PRINTED_LINES)),
            _ => {}
        }
        Ok(())
    };
    lua.globals().set("print", lua.create_function(print)?)
}

/// Where a function is running, if it is in one of the mod's own files.
fn place_of(frame: &mlua::debug::Debug) -> Option<Place> {
    let file = frame.source().source?.strip_prefix('@')?.to_owned();
    Some(Place { file, line: frame.current_line()? as u32 })
}

/// Notes now and then which of the mod's lines is running, so that a hang can be reported with its place.
fn follow_progress(lua: &Lua, trace: SharedTrace) -> mlua::Result<()> {
    lua.set_global_hook(HookTriggers::new().every_nth_instruction(5000), move |_, frame| {
        if let Some(place) = place_of(frame) {
            trace.get().place = Some(place);
        }
        Ok(VmState::Continue)
    })
}

/// A function for the prelude to call with the name of a global that the mod reads, and that has no value.
fn undefined_recorder(lua: &Lua, trace: SharedTrace) -> mlua::Result<Function> {
    lua.create_function(move |lua, name: mlua::BString| {
        // Level 0 is this function, and level 1 the prelude's.
        let place = lua.inspect_stack(2, place_of).flatten();
        let undefined = &mut trace.get().undefined;
        if let Some(place) = place.filter(|_| undefined.len() < MOST_UNDEFINED) {
            undefined.entry(name.to_string()).or_insert(place);
        }
        Ok(())
    })
}
