//! Loading the user's rules, and the `rules` subcommands.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use firstfault_core::Scanner;
use firstfault_core::authoring::{RuleEntry, catalogue, test_rules};
use firstfault_core::rules::{Knowledge, Problem, RuleFile, RuleSet, RuleText};

use crate::args::{ListFormat, RuleOptions, RulesCommand};

pub(crate) fn load(options: &RuleOptions) -> Result<(Knowledge, Vec<Problem>)> {
    let mut knowledge = if options.no_builtin { Knowledge::default() } else { firstfault_rules::knowledge() };
    let problems = knowledge.add(&read(&options.rule_paths)?);
    Ok((knowledge, problems))
}

fn read(paths: &[PathBuf]) -> Result<Vec<RuleText>> {
    let mut texts = Vec::new();
    for path in paths {
        let before = texts.len();
        for entry in walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name() {
            let entry = entry.context("the rules could not be read")?;
            let is_yaml = entry.path().extension().is_some_and(|extension| extension == "yaml" || extension == "yml");
            // A pipe that is named is read; one that is found in a folder would hang.
            let is_named = entry.depth() == 0 && !entry.file_type().is_dir();
            if is_named || (is_yaml && entry.file_type().is_file()) {
                let name = entry.path().display().to_string();
                let bytes = read_enough(entry.path()).with_context(|| format!("{name} could not be read"))?;
                texts.push(RuleText::from_bytes(name, &bytes));
            }
        }
        if texts.len() == before {
            bail!("{} holds no .yaml file", path.display());
        }
    }
    Ok(texts)
}

/// All of a file, or so much that it is refused even as UTF-16.
fn read_enough(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(3 * RuleText::MAX_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn run(command: RulesCommand, out: &mut impl Write) -> Result<ExitCode> {
    match command {
        RulesCommand::List { format: ListFormat::Json, rules } => {
            writeln!(out, "{}", serde_json::to_string_pretty(&entries(&rules)?)?)?
        }
        RulesCommand::List { format: ListFormat::Text, rules } => {
            for rule in entries(&rules)? {
                writeln!(out, "{:<48} {:<9} {}", rule.id, format!("{:?}", rule.role).to_lowercase(), rule.title)?;
            }
        }
        RulesCommand::Show { id, rules } => {
            let found = entries(&rules)?.into_iter().find(|rule| rule.id == id);
            show(&found.with_context(|| format!("no rule has the id {id}; see `firstfault rules list`"))?, out)?;
        }
        RulesCommand::Test { paths, mut rules } => {
            rules.rule_paths.extend(paths);
            return test(&rules, out);
        }
        RulesCommand::Schema => writeln!(out, "{}", serde_json::to_string_pretty(&schemars::schema_for!(RuleFile))?)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn entries(options: &RuleOptions) -> Result<Vec<RuleEntry>> {
    let (knowledge, problems) = load(options)?;
    problems.iter().for_each(|problem| crate::warn(&format!("A rule file was refused: {problem}")));
    Ok(catalogue(&RuleSet::new(knowledge)))
}

fn show(rule: &RuleEntry, out: &mut impl Write) -> Result<()> {
    let kind = format!("{:?}, {:?}, at most {:?} confidence", rule.role, rule.depth, rule.confidence).to_lowercase();
    writeln!(out, "{} ({kind})\n{}\n\n{}", rule.id, rule.title, rule.explanation)?;
    let lists = [
        ("Fix", &rule.fix),
        ("Conditions", &rule.conditions),
        ("Patterns", &rule.patterns),
        ("Sources", &rule.sources),
    ];
    for (name, items) in lists.into_iter().filter(|(_, items)| !items.is_empty()) {
        writeln!(out, "\n{name}\n  - {}", items.join("\n  - "))?;
    }
    Ok(())
}

fn test(options: &RuleOptions, out: &mut impl Write) -> Result<ExitCode> {
    let (knowledge, mut problems) = if options.rule_paths.is_empty() {
        let mut knowledge = Knowledge::default();
        let problems = knowledge.add(&firstfault_rules::files());
        (knowledge, problems)
    } else {
        load(options)?
    };
    let run = test_rules(&Scanner::new(RuleSet::new(knowledge)));
    problems.extend(run.problems);
    for problem in &problems {
        writeln!(out, "{}", problem.to_string().replace(char::is_control, " "))?;
    }
    writeln!(out, "{} rules, {} examples, {} problems", run.rules, run.examples, problems.len())?;
    Ok(if problems.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
