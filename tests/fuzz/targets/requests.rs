#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| railroad_engine::fuzzing::requests(bytes));
