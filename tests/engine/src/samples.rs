//! The project's own logs and rules, as material for made-up input.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use serde_json::Value;

/// Every built-in rule, as its file has it.
pub static RULES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let files = firstfault_rules::files().into_iter().map(|file| serde_saphyr::from_str::<Value>(&file.text).unwrap());
    files.flat_map(|file| file["rules"].as_array().cloned().unwrap_or_default()).collect()
});

/// A string, or the strings of a list.
pub fn strings(value: &Value) -> Vec<&str> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter_map(Value::as_str).collect()
}

/// The files of `tests/scenarios`.
pub fn scenarios() -> Vec<String> {
    texts_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../scenarios"))
}

/// What a real kubectl printed, in each of its forms.
pub fn printed() -> Vec<String> {
    texts_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../objects/printed"))
}

fn texts_under(path: &Path) -> Vec<String> {
    let Ok(entries) = fs::read_dir(path) else { return vec![fs::read_to_string(path).unwrap()] };
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().flat_map(|path| texts_under(path)).collect()
}

/// The example of each line format in the manual.
pub fn formats() -> Vec<String> {
    let rows = include_str!("../../../docs/formats.md").lines().take_while(|line| *line != "## State");
    let examples = rows.filter_map(|row| Some(row.split_once(" | `")?.1.split_once("` | ")?.0));
    examples.map(|example| example.replace('⇥', "\t").replace("\\|", "|")).collect()
}

/// Records that span lines, and exports.
const LAYOUTS: [&str; 8] = [
    "timestamp,pod,message\n1709539921,web-0,\"it\nbroke\"\n04/03/2024,web-1,again\n",
    "[\n  {\n    \"ts\": 1709539921.4,\n    \"msg\": \"it broke\",\n    \"error\": \"no\"\n  }\n]\n",
    r#"{"status":"success","data":{"result":[{"stream":{"pod":"a"},"values":[["1709539921412003000","it broke"]]}]}}"#,
    r#"{"kind":"Event","metadata":{"name":"a"},"involvedObject":{"kind":"Pod","name":"a"},"reason":"Failed","message":"no","count":3,"firstTimestamp":"2024-03-04T08:12:01Z","lastTimestamp":"2024-03-04T08:13:01Z","type":"Warning"}"#,
    "2024-03-04T08:12:01Z stdout P it br\n2024-03-04T08:12:01Z stdout F oke\n-- Reboot --\n",
    "panic: no\n\ngoroutine 1 [running]:\nmain.main()\n\t/main.go:4 +0x1d\n",
    "Traceback (most recent call last):\n  File \"a.py\", line 1\nKeyError: 'a'\n",
    "fatal: [n1]: FAILED! => {\"msg\": \"no\", \"stderr\": \"one\\ntwo\"}\n...ignoring\n",
];

/// Logs in every format that the engine reads.
pub fn logs() -> Vec<String> {
    let examples: Vec<&str> = RULES.iter().flat_map(|rule| strings(&rule["examples"]["match"])).collect();
    let pages = examples.chunks(8).map(|page| page.join("\n"));
    scenarios().into_iter().chain(formats()).chain(LAYOUTS.map(String::from)).chain(pages).collect()
}
