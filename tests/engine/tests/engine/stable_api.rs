//! A program written against the first release. It has to go on compiling and passing, so add to it and change nothing.

use std::io::{self, Cursor};

use firstfault_core::authoring::{RuleEntry, RuleTrial, catalogue};
use firstfault_core::input::{self, Block, FileId, Origin, Piece};
use firstfault_core::report::{self, Format, Report, Terminal, Verdict};
use firstfault_core::rules::{Knowledge, Problem, Role, RuleSet, RuleText};
use firstfault_core::timeline::{Buckets, Detail, Filter, Overview, PatternPage, PatternQuery, PatternSort, Row};
use firstfault_core::{Error, Files, Kind, Level, Outcome, PostOptions, RecordView, Scanned, Scanner, Session};

const LOG: &str = "F0304 08:12:01.412003 1 main.go:40] running with swap on is not supported, please disable swap!\n";

struct TheLog;

impl Files for TheLog {
    fn read(&self, _: FileId, offset: u64, length: usize) -> io::Result<Vec<u8>> {
        Ok(LOG.as_bytes()[offset as usize..][..length].to_vec())
    }
}

fn scanner() -> Scanner {
    let mut knowledge = Knowledge::from_bytes(&firstfault_rules::knowledge().to_bytes()).unwrap();
    let problems: Vec<Problem> = knowledge.add(&[RuleText::from_bytes("mine.yaml".into(), b"version: 1")]);
    assert_eq!(problems, []);
    Scanner::new(RuleSet::new(knowledge))
}

fn session() -> Session {
    let mut session = Session::new(scanner(), TheLog);
    input::open("a.log", Some(FileId(0)), Cursor::new(LOG), &mut |piece: Piece<Block>| {
        if let Piece::Text { origin: Origin { node, .. }, .. } = &piece {
            assert_eq!(node, "");
        }
        let scanned: Piece<Scanned> = piece.map(|block| session.scanner().scan(block));
        session.add(scanned);
    });
    session
}

#[test]
fn sources_and_reports() -> Result<(), Error> {
    let mut session = session();
    input::open_text("b.log", "b", &mut |piece| session.scan_and_add(piece));
    input::open_stream("c.log", "c".as_bytes(), &mut |piece| session.scan_and_add(piece));
    session.add_bytes("d.log", b"d");
    session.rename_source(1, "e.log")?;
    session.shift_source(0, 60)?;
    session.remove_source(2)?;
    session.set_scanner(scanner())?;
    assert_eq!((session.source_count(), session.sources_named("e.log")), (4, vec![1]));
    assert!(matches!(session.remove_source(9), Err(Error::UnknownId("source"))));

    let found: Report = session.report()?;
    assert_eq!((found.verdict, found.diagnoses[0].role), (Verdict::CauseFound, Role::Cause));
    assert_eq!((found.diagnoses[0].finding.outcome, &found.warnings), (Outcome::Live, &session.warnings()));
    let postable = session.postable(&PostOptions::default())?;
    assert_eq!(report::open_report(&report::share_fragment(&postable)).unwrap().verdict, found.verdict);
    assert!(report::render(&postable, Format::Markdown, None).contains("swap"));
    let _: fn(&Report, Terminal) -> String = report::render_text;
    let mut log = String::new();
    session.redacted_log(Some(0), &PostOptions::default(), |piece: &str| {
        log.push_str(piece);
        true
    })?;
    assert_eq!(log, LOG);
    Ok(())
}

#[test]
fn views_and_authoring() -> Result<(), Error> {
    let (mut session, all) = (session(), Filter::default());
    let mut seen = Vec::new();
    session.each_record(|record: &RecordView| {
        seen.push((record.line, record.level, record.kind));
        true
    })?;
    assert_eq!(seen, [(1, Some(Level::Fatal), Kind::Log)]);
    let Overview { records, lanes, .. } = session.overview()?;
    let Buckets { total, .. } = session.buckets(&[lanes[0].from, lanes[0].to + 1.0], &[lanes[0].id], &all)?;
    assert_eq!((records, total.errors, session.select(&all)?), (1, vec![1], 1));
    assert_eq!((session.row_of(0)?, session.next_evidence(-1, true)?), (Some(0), Some(0)));
    let rows: [Vec<Row>; 3] = [session.rows(0, 9)?, session.peek(&all, 9)?, session.context(0, 9)?];
    assert_eq!(rows.map(|rows| rows.len()), [1; 3]);
    let Detail { raw, .. } = session.detail(0)?;
    let query = PatternQuery { sort: PatternSort::Frequent, start: 0, count: 9, min_level: None };
    let PatternPage { total, .. } = session.patterns(&query)?;
    assert_eq!((raw.as_str(), total), (LOG.trim_end(), 1));

    let draft = RuleText { name: "draft.yaml".into(), text: session.draft_rule(0)? };
    let _: RuleTrial = session.try_rules(firstfault_rules::knowledge(), draft)?;
    let rules: Vec<RuleEntry> = catalogue(session.scanner().rules());
    assert!(rules.len() > firstfault_rules::files().len());
    Ok(())
}
