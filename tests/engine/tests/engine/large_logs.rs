//! A log over 4 MiB is cut into blocks, which hosts may read in any grouping, and is read back in line ranges.

use std::io::{self, Cursor};
use std::sync::{Arc, LazyLock, Mutex};

use firstfault_core::input::{self, FileId, FilePart, PART_BYTES, ReadEvent};
use firstfault_core::timeline::Filter;
use firstfault_core::{Files, Session};
use firstfault_tests::logs::{etcd_outage, routine};
use firstfault_tests::{BUILT_IN, column, records_of, session};

#[derive(Clone)]
pub(crate) struct OneFile(Arc<Mutex<Vec<u8>>>);

impl Files for OneFile {
    fn read(&self, _: FileId, offset: u64, length: usize) -> io::Result<Vec<u8>> {
        Ok(self.0.lock().unwrap()[offset as usize..][..length].to_vec())
    }
}

impl OneFile {
    pub(crate) fn new(text: &str) -> OneFile {
        OneFile(Arc::new(Mutex::new(text.into())))
    }

    pub(crate) fn in_parts(&self) -> Session {
        let bytes = self.0.lock().unwrap().clone();
        let mut session = Session::new(BUILT_IN.clone(), self.clone());
        if !input::has_parts(&bytes) {
            input::open("input", Some(FileId(0)), Cursor::new(&bytes), &mut |event| session.scan_and_add(event));
            return session;
        }
        let file_bytes = bytes.len() as u64;
        for index in 0..file_bytes.div_ceil(PART_BYTES) as u32 {
            let mut events = Vec::new();
            input::open_part(
                "input",
                FilePart { file: FileId(0), file_bytes, index },
                Cursor::new(&bytes),
                &mut |event| {
                    events.push(event.map(|block| BUILT_IN.scan(block)));
                },
            );
            ReadEvent::unpack(&ReadEvent::pack(&events)).unwrap().into_iter().for_each(|event| session.add(event));
        }
        session
    }
}

/// What cannot be read back line by line, or reads differently once decoded.
const ODDITIES: &str = concat!(
    "E0304 08:30:00.000001 1 a.go:1] \"login failed\" password=hunter2hunter2 needle\n",
    "E0304 08:30:00.000002 1 a.go:2] \"failed\" err=\"pod \\\"Needle\\\" is gone\"\r\n",
    "\n",
    "Mar 04 08:30:00 n1 app[7]: panic: trouble\n",
    "Mar 04 08:30:00 n1 app[7]: goroutine 1 [running]:\n",
    "Mar 04 08:30:00 n1 app[7]: main.needle()\n",
    "Mar 04 08:30:00 n1 app[7]: time=\"2024-03-04T08:30:00Z\" a=1 level=info msg=\"first needle\"\n",
    "2024-03-04T08:30:00Z stdout P a nee\n",
    "2024-03-04T08:30:00Z stdout F dle, and a needle\n",
    "a needle in no format\n",
    "\x1b[31mE0304 08:30:00.000003 1 a.go:3] red needle\x1b[0m\n",
);

static MIXED: LazyLock<String> = LazyLock::new(|| {
    let spells = (0..4).map(|spell| routine(spell * 200..spell * 200 + 200, 100, "n1") + ODDITIES);
    let text = spells.collect::<String>() + &etcd_outage("n1").map(|file| file.1).concat();
    assert!(text.len() as u64 > 2 * PART_BYTES);
    text
});

#[test]
fn parts_give_what_one_reader_gives() {
    let line = "I0304 08:12:01.000000 1 a.go:1] fine\n";
    let filling = |bytes: usize| line.repeat(bytes / line.len() - 1);
    let up_to_a_part = filling(PART_BYTES as usize);
    let exactly_a_part = format!("{up_to_a_part}{}\n", "x".repeat(PART_BYTES as usize - up_to_a_part.len() - 1));
    let texts = [
        MIXED.clone(),
        format!("{exactly_a_part}{line}"),
        exactly_a_part.repeat(2),
        format!("{}{}\n{}", filling(3 << 20), "long ".repeat(2 << 20), filling(1 << 20)),
        format!("{line}{}\n{ODDITIES}", "longer ".repeat(3 << 20)),
    ];
    for text in texts {
        let (mut parted, mut alone) = (OneFile::new(&text).in_parts(), session(&[("input", &text)]));
        assert_eq!(parted.report().unwrap(), alone.report().unwrap());
        let last_line = |session: &mut Session| {
            let last = session.overview().unwrap().records as u32 - 1;
            session.detail(last).unwrap().row.line as usize
        };
        assert_eq!([last_line(&mut parted), last_line(&mut alone)], [text.lines().count(); 2]);
    }
}

#[test]
fn a_record_read_back_is_the_one_that_was_scanned() {
    let records = records_of(&mut OneFile::new(&MIXED).in_parts());
    let messages = column(&records, "message");
    let expected = column(&firstfault_tests::records(ODDITIES), "message");
    assert_eq!(messages.windows(expected.len()).filter(|run| *run == expected).count(), 4);
    assert!(messages.iter().all(|message| !message.contains("hunter2")));
    let lines: Vec<&str> = MIXED.lines().collect();
    for (record, message) in records.iter().zip(&messages).filter(|(_, message)| !expected.contains(message)) {
        assert!(lines[record["line"].as_u64().unwrap() as usize - 1].contains(&message[..message.len().min(8)]));
    }
}

#[test]
fn a_search_finds_in_a_large_log_what_it_finds_in_a_paste() {
    let (mut large, mut small) = (OneFile::new(&MIXED).in_parts(), session(&[("input", ODDITIES)]));
    let queries = [("NEEDLE", 7), ("pod \"needle\"", 1), ("needle a=1", 1), ("^main\\.ne+dle", 1), ("hunter2", 0)];
    for (text, count) in queries {
        let filter = Filter { text: Some(text.into()), regex: Some(text.starts_with('^')), ..Filter::default() };
        assert_eq!([small.select(&filter).unwrap(), large.select(&filter).unwrap()], [count, 4 * count], "{text}");
    }
}

#[test]
fn a_search_in_steps_of_any_size_moves_forward_and_finds_the_same() {
    let mut session = OneFile::new(&MIXED).in_parts();
    for (text, bytes, most_steps) in
        [("needle", 1, 1000), ("NEEDLE", 1 << 20, MIXED.len() >> 19), ("Needle", u64::MAX, 1)]
    {
        let filter = Filter { text: Some(text.into()), ..Filter::default() };
        let mut next = |bytes| session.advance_search(&filter, bytes).unwrap().map(|slice| slice.offset);
        assert_eq!([next(0), next(0)], [Some(0); 2]);
        let offsets: Vec<u64> = std::iter::from_fn(|| next(bytes)).take(most_steps).collect();
        assert!(offsets.len() < most_steps && offsets.is_sorted_by(|one, other| one < other), "{offsets:?}");
        assert_eq!(session.select(&filter).unwrap(), 28);
    }
}

#[test]
fn a_query_finishes_a_search_that_was_left_half_done() {
    let mut session = OneFile::new(&MIXED).in_parts();
    let filter = Filter { text: Some("needle".into()), ..Filter::default() };
    assert!(session.advance_search(&filter, PART_BYTES).unwrap().is_some());
    assert_eq!(session.select(&filter).unwrap(), 28);
}

#[test]
fn a_file_that_changed_is_not_shown() {
    let file = OneFile::new(&MIXED);
    let mut session = file.in_parts();
    let end_of_first_line = MIXED.find('\n').unwrap();
    file.0.lock().unwrap()[end_of_first_line - 2] = b'~';
    assert!(session.detail(0).unwrap_err().to_string().contains("has changed since it was first read"));
}

#[test]
fn search_finds_words_that_the_file_does_not_spell_out() {
    let cases = [
        ("web-0   0/1   Pending   0   3m\n", "restarts"),
        ("E0304 08:30:00.000001 1 a.go:1] nee\x1b[1mdle\n", "needle"),
        ("2024-03-04T08:30:00Z stdout P nee\n2024-03-04T08:30:00Z stdout F dle\n", "needle"),
        ("{\"MESSAGE\":[110,101,101,100,108,101]}\n", "needle"),
        ("E0304 08:30:00.000001 1 a.go:1] password=hunter2\n", "redacted"),
    ];
    let filler = format!("I0304 08:12:00.000001 1 a.go:9] {}\n", "x".repeat(1 << 15)).repeat(130);
    for (lines, word) in cases {
        let mut session = session(&[("input", format!("{filler}{lines}"))]);
        assert_eq!(session.select(&Filter { text: Some(word.into()), ..Filter::default() }).unwrap(), 1, "{lines}");
    }
}

#[test]
fn a_report_on_a_short_file_cites_its_masked_lines_without_reading_it_again() {
    let text =
        "E0304 08:12:01.412003 1 main.go:40] cannot open the store: no space left on device password=hunter2hunter2\n";
    let file = OneFile::new(text);
    let mut session = file.in_parts();
    file.0.lock().unwrap().fill(b'x');
    let report = session.report().unwrap();
    let evidence = &report.diagnoses[0].finding.evidence[0];
    assert_eq!(evidence.text, text.trim_end().replace("hunter2hunter2", "REDACTED"));
}

/// 600 pods, of which six cannot pull their images.
fn long_pod_list(containers_each: usize) -> serde_json::Value {
    let pod = |at: usize| {
        let reason = if at.is_multiple_of(100) { "ErrImagePull" } else { "ContainerCreating" };
        let status =
            |index| serde_json::json!({ "name": format!("app-{index}"), "state": { "waiting": { "reason": reason } } });
        serde_json::json!({
            "apiVersion": "v1",
            "kind": "Pod",
            "metadata": { "name": format!("web-{at}"), "namespace": "shop", "annotations": { "note": "x ".repeat(4000) } },
            "status": { "containerStatuses": (0..containers_each).map(status).collect::<Vec<_>>() },
        })
    };
    serde_json::json!({ "apiVersion": "v1", "kind": "List", "items": (0..600).map(pod).collect::<Vec<_>>() })
}

#[test]
fn a_search_of_a_long_list_of_objects_does_not_read_it_again() {
    let list = long_pod_list(1);
    for text in [format!("{list:#}"), list.to_string()] {
        assert!(text.len() as u64 > PART_BYTES);
        let file = OneFile::new(&text);
        let mut session = file.in_parts();
        session.report().unwrap();
        file.0.lock().unwrap().fill(b'x');
        let filter = Filter { text: Some("reason=errimagepull".into()), ..Filter::default() };
        assert!(session.advance_search(&filter, 0).unwrap().is_none());
        assert_eq!(session.select(&filter).unwrap(), 6);
    }
}

#[test]
fn a_line_that_many_records_share_is_read_again_rather_than_copied_for_each() {
    let mut session = OneFile::new(&long_pod_list(20).to_string()).in_parts();
    session.report().unwrap();
    let filter = Filter { text: Some("reason=errimagepull".into()), ..Filter::default() };
    assert!(session.advance_search(&filter, 0).unwrap().is_some());
    assert_eq!(session.select(&filter).unwrap(), 6 * 20);
}
