//! Writes the JavaScript that calls a WebAssembly module: `bestplan-glue MODULE FOLDER`.
//!
//! This is what the `wasm-bindgen` command does. That must have the very version of the crate, which Cargo.lock sees
//! to here.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = std::env::args_os().skip(1);
    let (module, folder) = paths.next().zip(paths.next()).ok_or("give the module and a folder")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true);
    Ok(bindgen.generate(folder)?)
}
