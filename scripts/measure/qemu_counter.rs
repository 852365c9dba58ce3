//! A plugin for qemu 7 and 8 that prints how many instructions the guest has run.

use std::ffi::{c_int, c_uint, c_void};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

type Block = *mut c_void;

unsafe extern "C" {
    fn qemu_plugin_register_vcpu_tb_trans_cb(id: u64, call: unsafe extern "C" fn(u64, Block));
    fn qemu_plugin_register_atexit_cb(id: u64, call: extern "C" fn(u64, usize), data: usize);
    fn qemu_plugin_tb_n_insns(block: Block) -> usize;
    fn qemu_plugin_register_vcpu_tb_exec_cb(
        block: Block,
        call: extern "C" fn(c_uint, usize),
        flags: c_int,
        data: usize,
    );
}

#[unsafe(export_name = "qemu_plugin_version")]
static VERSION: c_int = 1;
static COUNT: AtomicUsize = AtomicUsize::new(0);

#[unsafe(no_mangle)]
unsafe extern "C" fn qemu_plugin_install(id: u64) -> c_int {
    unsafe {
        qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
        qemu_plugin_register_atexit_cb(id, on_exit, 0);
    }
    0
}

unsafe extern "C" fn on_translation(_id: u64, block: Block) {
    unsafe { qemu_plugin_register_vcpu_tb_exec_cb(block, on_run, 0, qemu_plugin_tb_n_insns(block)) }
}

extern "C" fn on_run(_processor: c_uint, instructions: usize) {
    COUNT.fetch_add(instructions, Relaxed);
}

extern "C" fn on_exit(_id: u64, _data: usize) {
    eprintln!("{}", COUNT.load(Relaxed));
}
