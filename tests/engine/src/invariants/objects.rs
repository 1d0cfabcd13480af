//! Whatever kubectl seems to have printed, each object can be asked about and compared, and other workers read it alike.

use firstfault_core::export::{ComparisonFormat, TimelineFormat, render_comparison};
use firstfault_core::input::{self, Parcels, ReadEvent};
use firstfault_core::{Error, ObjectName, PostOptions, Session, Zone};

use super::readings::{Size, from_stream};
use super::{Seeds, links};
use crate::BUILT_IN;
use crate::samples::{self, strings};

/// So many objects are asked about.
const ASKED: usize = 3;
/// libFuzzer takes no longer seed.
const SEED_BYTES: usize = 4096;

pub fn check(bytes: &[u8]) {
    let read = |bytes| from_stream(&BUILT_IN, bytes, Size::Paste);
    let mut session = read(bytes);
    let report = match session.report() {
        Err(Error::NothingToRead(_)) => return,
        report => report.unwrap(),
    };
    assert_eq!(by_way_of_parcels(bytes).report().unwrap(), report);

    let objects: Vec<_> = session.objects().unwrap().map(|object| serde_json::to_value(object).unwrap()).collect();
    for object in objects.iter().take(ASKED) {
        let [kind, namespace, name] = ["kind", "namespace", "name"].map(|key| object[key].as_str().map(str::to_owned));
        assert!(kind.as_ref().is_some_and(|kind| !kind.is_empty()), "{object}");
        match session.set_focus(Some(ObjectName { name: name.unwrap(), kind, namespace, node: None })) {
            Ok(()) => links::check_renderings(&session.report().unwrap()),
            // A name may fit several.
            Err(error) => assert!(matches!(error, Error::NoSuchObject(_)), "{error}"),
        }
    }
    session.set_focus(None).unwrap();
    let options = PostOptions::default();
    assert!(!session.timeline(TimelineFormat::Csv, Zone::UTC, true, &options).unwrap().is_empty());

    session.set_good_run(Some(read(bytes))).unwrap();
    assert_eq!(session.comparison().unwrap().changes, [], "it differs from itself");
    if session.set_good_run(Some(read(&bytes[..bytes.len() / 2]))).is_ok() {
        let text = render_comparison(&session.postable_comparison(&options).unwrap(), ComparisonFormat::Text, true);
        assert!(!text.is_empty() && !text.contains(|c: char| c.is_control() && !"\n\t".contains(c)), "{text:?}");
    }
}

/// As the page reads an archive.
fn by_way_of_parcels(bytes: &[u8]) -> Session {
    let (mut parcels, mut full) = (Parcels::default(), Vec::new());
    input::open_stream("input", bytes, &mut |event| full.extend(parcels.push(event)));
    let mut session = Session::new(BUILT_IN.clone(), ());
    for parcel in full.into_iter().chain(parcels.flush()) {
        let scans: Vec<_> =
            Parcels::open(&parcel).unwrap().into_iter().map(|event| event.map(|block| BUILT_IN.scan(block))).collect();
        ReadEvent::unpack(&ReadEvent::pack(&scans)).unwrap().into_iter().for_each(|event| session.add(event));
    }
    session
}

pub fn seeds() -> Seeds {
    let checks = samples::RULES.iter().filter(|rule| !rule["check"].is_null());
    let examples = checks.flat_map(|rule| strings(&rule["examples"]["match"])).map(Vec::from);
    let printed = samples::printed();
    let pages =
        printed.iter().flat_map(|text| text.split("\n\n\n")).flat_map(|text| text.as_bytes().chunks(SEED_BYTES));
    examples.chain(pages.map(Vec::from)).collect()
}
