//! No text round a secret or an address keeps it from being hidden.

use firstfault_core::PostOptions;

use super::Seeds;
use super::readings::{NO_RULES, Size, from_stream};
use crate::{records_of, samples};

/// Every planted secret holds this.
const SECRET: &str = "k7q2x9m4z8w3j6v5";
const PLANTED: [&str; 12] = [
    "DB_PASSWORD_PROD=§",
    r#"{\"\u0070assword\":\"§\"}"#,
    "next=%3Ftoken%3D§",
    "<password>§</password>",
    "password=§",
    "--token=§",
    "{\"client_secret\":\"§\"}",
    "postgres://shop:§@db/shop",
    "Authorization: Bearer §",
    "ghp_§§a1B2",
    "token ab12cd.§",
    "eyJhbGciOiJSUzI1NiJ9.eyJ§§.§§",
];
const ADDRESSES: [&str; 2] = ["jo.doe@acme-shop.com", "51.15.7.9"];

/// The first byte picks the secret, which goes where the rest has a `§`, or else at its end.
pub fn check(bytes: &[u8]) {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let text = String::from_utf8_lossy(rest);
    // A fuzzer learns the strings that are compared, and would write them in plain sight.
    if [SECRET, ADDRESSES[0], ADDRESSES[1]].iter().any(|planted| text.contains(&planted[..4])) {
        return;
    }
    let (before, after) = text.split_once('§').unwrap_or((&text, ""));
    // Backspaces would type over what is planted, and so make it something else.
    if after.contains('\x08') {
        return;
    }
    let planted = PLANTED[usize::from(choice / 2) % PLANTED.len()].replace('§', SECRET);
    let log = format!("{before} {planted} for {} {after}", ADDRESSES.join(" at "));
    let mut session = from_stream(&NO_RULES, log.as_bytes(), Size::BOTH[usize::from(choice % 2)]);
    let Ok(report) = session.report() else { return };
    let mut shown = serde_json::to_string(&(report, records_of(&mut session))).unwrap();
    for row in session
        .peek(&firstfault_core::timeline::Filter { documents: Some(true), ..Default::default() }, usize::MAX)
        .unwrap()
    {
        shown += &session.detail(row.record).unwrap().raw;
    }
    assert!(!shown.contains(SECRET), "{shown}");
    let options = PostOptions { hosts: choice >= 128, words: Vec::new() };
    let mut posted = serde_json::to_string(&session.postable(&options).unwrap()).unwrap();
    let mut redacted = String::new();
    let keep = |chunk: &str| {
        redacted += chunk;
        true
    };
    session.redacted_log(None, &options, keep).unwrap();
    let is_unsafe = |c: char| c.is_control() && !"\n\t".contains(c) || ('\u{202A}'..='\u{202E}').contains(&c);
    assert!(!redacted.contains(is_unsafe), "{redacted:?}");
    posted += &redacted;
    assert!(ADDRESSES.iter().chain([&SECRET]).all(|planted| !posted.contains(planted)), "{posted}");
}

/// Text that the masking reads closely.
const KEYWORDS: [&str; 8] = [
    "-----BEGIN RSA PRIVATE KEY-----\nMIIEowIBAAKCAQEA§\n-----END RSA PRIVATE KEY-----",
    "apiVersion: v1\nkind: Secret\ndata:\n  url: MQ==\nstringData:\n  app.ini: |\n    a=b\n§",
    r#"{"kind":"Secret","data":{"url":"MQ=="},"auths":{"quay.io":{"auth":"MQ=="}}} §"#,
    "env:\n- name: DB_PASSWORD\n  value: swordfish\n§\npassword: |\n  swordfish",
    r#"err="curl -u a:b; mysql -pswordfish; \"--token\", \"abcdef.0123456789abcdef\" §""#,
    "K10abcdef::server:0123456789abcdef § [upload-certs] Using certificate key:\n0123456789abcdef",
    "open shop:swordfish@tcp(db:3306)/shop?X-Amz-Signature=0a1b2c3d4e5f&x=1 §",
    "Mar 04 08:12:01 node-1.acme.io app[7]: [2a01:4f8::1]:443 a@b.org 8.9.10.11/24 §",
];

pub fn seeds() -> Seeds {
    let logs = samples::scenarios().into_iter().chain(samples::formats()).map(|log| log.replacen(" broke", "§", 1));
    let texts = logs.chain(KEYWORDS.repeat(3).into_iter().map(String::from));
    texts.zip((0..=u8::MAX).step_by(3).cycle()).map(|(text, choice)| [&[choice], text.as_bytes()].concat()).collect()
}
