//! Writes each fuzz target's seeds into a folder of its name, under the folder that is given.

use std::path::PathBuf;
use std::{env, fs, io};

use firstfault_tests::invariants::{
    archives, failures, investigations, links, objects, parsers, redaction, repair, rules,
};

fn main() -> io::Result<()> {
    let root = PathBuf::from(env::args_os().nth(1).ok_or_else(|| io::Error::other("give a folder"))?);
    let targets = [
        ("archives", archives::seeds()),
        ("failures", failures::seeds()),
        ("investigations", investigations::seeds()),
        ("links", links::seeds()),
        ("objects", objects::seeds()),
        ("parsers", parsers::seeds()),
        ("redaction", redaction::seeds()),
        ("repair", repair::seeds()),
        ("rules", rules::seeds()),
    ];
    for (target, seeds) in targets {
        fs::create_dir_all(root.join(target))?;
        for (index, seed) in seeds.iter().enumerate() {
            fs::write(root.join(target).join(format!("seed-{index}")), seed)?;
        }
    }
    Ok(())
}
