//! A saved investigation opens or is refused in words, and one that is saved again opens the same.

use firstfault_core::report::Report;
use firstfault_core::{Error, Session, Zone};

use super::Seeds;
use super::readings::{Size, from_stream};
use crate::{BUILT_IN, samples};

pub fn check(bytes: &[u8]) {
    let mut session = open(bytes);
    if let Err(error) = session.report() {
        return assert!(matches!(error, Error::NothingToRead(_)), "{error}");
    }
    let mut once = open(session.save_investigation(Vec::new()).unwrap().as_bytes());
    let mut twice = open(once.save_investigation(Vec::new()).unwrap().as_bytes());
    let answer = |report: Report| (report.verdict, report.diagnoses.into_iter().map(|it| it.finding.rule).collect());
    let [once, twice]: [Option<(_, Vec<_>)>; 2] = [&mut once, &mut twice].map(|it| it.report().ok().map(answer));
    assert_eq!(once, twice);
}

/// With the window that it brings, if that can be set.
fn open(bytes: &[u8]) -> Session {
    let mut session = from_stream(&BUILT_IN, bytes, Size::Paste);
    let _ = session.set_window(&session.period().clone(), Zone::UTC);
    session
}

pub fn seeds() -> Seeds {
    let logs = samples::scenarios().into_iter().filter(|log| log.len() < 1500);
    let save = |log: String| {
        let mut session = crate::session(&[("pods/web.log", &log)]);
        let pin = session.pin_at(0).unwrap();
        session.set_pins(vec![pin]).unwrap();
        session.set_good_run(Some(crate::session(&[("good.log", "2024-03-04T08:12:01Z INFO up")]))).unwrap();
        session.set_dismissed(vec!["crash/panic".into()]);
        session.shift_source(0, 60).unwrap();
        session.save_investigation(Vec::new()).unwrap().into_bytes()
    };
    logs.map(save).collect()
}
