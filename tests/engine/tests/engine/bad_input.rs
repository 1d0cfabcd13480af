//! The fuzz targets' checks, on a fixed few of their seeds, spliced and damaged.

use firstfault_tests::invariants::{
    Seeds, archives, failures, investigations, links, objects, parsers, redaction, repair, rules,
};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;

use crate::properties::config;

fn holds(check: fn(&[u8]), seeds: Seeds) {
    let splice = prop::option::weighted(0.3, any::<[Index; 3]>());
    let edits = prop::collection::vec(any::<(Index, u8)>(), 0..3);
    let result = TestRunner::new(config(200)).run(&(any::<Index>(), splice, edits), |(seed, splice, edits)| {
        let mut bytes = seed.get(&seeds).clone();
        if let Some([end, other, start]) = splice {
            let other = other.get(&seeds);
            bytes.truncate(end.index(bytes.len()));
            bytes.extend(&other[start.index(other.len())..]);
        }
        edits.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        check(&bytes);
        Ok(())
    });
    result.unwrap();
}

#[test]
fn repair_loses_no_line() {
    holds(repair::check, repair::seeds());
}

#[test]
fn every_view_tells_of_the_same_records() {
    holds(parsers::check, parsers::seeds());
}

#[test]
fn any_object_can_be_asked_about_and_compared() {
    holds(objects::check, objects::seeds());
}

#[test]
fn an_investigation_that_is_saved_again_opens_the_same() {
    holds(investigations::check, investigations::seeds());
}

#[test]
fn archives_give_back_what_was_packed() {
    holds(archives::check, archives::seeds());
}

#[test]
fn no_shortcut_changes_what_a_rule_matches() {
    holds(rules::check, rules::seeds());
}

#[test]
fn any_error_can_be_put_into_words() {
    holds(failures::check, failures::seeds());
}

#[test]
fn a_secret_is_hidden_in_any_text() {
    holds(redaction::check, redaction::seeds());
}

#[test]
fn a_report_that_opens_can_be_shared() {
    holds(links::check, links::seeds());
}

#[test]
fn a_case_flag_inside_a_class_is_only_its_characters() {
    rules::check(b"abcd[x(?i)]\0ERROR abcd?");
}
