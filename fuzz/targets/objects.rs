#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| firstfault_tests::invariants::objects::check(bytes));
