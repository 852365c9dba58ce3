//! Writes wasm-bindgen's JavaScript for a module: `glue MODULE.wasm FOLDER`. Unlike wasm-bindgen's
//! own command it has the version of `Cargo.lock`, and leaves out a test runner and its server.

use std::fs;
use std::path::Path;

use anyhow::{bail, ensure};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Operator, Parser, Payload};

/// `i32x4.relaxed_dot_i8x16_i7x16_add_s`.
const DOT_PRODUCTS: [u8; 3] = [0xfd, 0x93, 0x02];
/// `v128.bitselect`, padded to that length. It takes and gives the same types.
const STAND_IN: [u8; 3] = [0xfd, 0xd2, 0x00];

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
        .generate(folder)?;
    take_out_dot_products(folder.as_ref())
}

/// So that every browser takes the module. `lib/dot-products.js` puts them back.
fn take_out_dot_products(folder: &Path) -> anyhow::Result<()> {
    let file = folder.join("native_bg.wasm");
    let (mut module, mut offsets) = (fs::read(&file)?, Vec::new());
    for payload in Parser::new(0).parse_all(&module) {
        let Payload::CodeSectionEntry(function) = payload? else { continue };
        for entry in function.get_operators_reader()?.into_iter_with_offsets() {
            if let (Operator::I32x4RelaxedDotI8x16I7x16AddS, offset) = entry? {
                offsets.push(offset);
            }
        }
    }
    ensure!(!offsets.is_empty(), "the module has no dot products");
    for &offset in &offsets {
        module[offset..][..STAND_IN.len()].copy_from_slice(&STAND_IN);
    }
    fs::write(file, module)?;
    let (mut script, mut types) = (String::new(), String::new());
    for (name, numbers) in [
        ("INSTRUCTION", format!("{DOT_PRODUCTS:?}")),
        ("STAND_IN", format!("{STAND_IN:?}")),
        ("OFFSETS", format!("{offsets:?}")),
    ] {
        script += &format!("export const {name} = {numbers};\n");
        types += &format!("export const {name}: number[];\n");
    }
    fs::write(folder.join("dot-products.js"), script)?;
    Ok(fs::write(folder.join("dot-products.d.ts"), types)?)
}
