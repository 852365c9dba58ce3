//! Writes wasm-bindgen's JavaScript for a module: `glue MODULE.wasm FOLDER`. Unlike wasm-bindgen's
//! own command it has the version of `Cargo.lock`, and leaves out a test runner and its server.

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let [_, module, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        bail!("give a module and a folder")
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("native").web(true)?;
    bindgen
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(true)
        .generate(folder)
}
