//! Logs written for these tests. Times are seconds after 08:00 on 4 March 2024.

use std::ops::Range;

fn clock(second: u32) -> String {
    format!("{:02}:{:02}:{:02}", 8 + second / 3600, second / 60 % 60, second % 60)
}

pub fn klog(level: char, second: u32, message: &str) -> String {
    format!("{level}0304 {}.100000       1 main.go:10] {message}\n", clock(second))
}

pub fn zap(level: &str, second: u32, message: &str, error: &str) -> String {
    format!(
        "{{\"level\":\"{level}\",\"ts\":\"2024-03-04T{}.100Z\",\"msg\":\"{message}\",\"error\":\"{error}\"}}\n",
        clock(second)
    )
}

pub fn journal(second: u32, host: &str, program: &str, line: &str) -> String {
    format!("Mar 04 {} {host} {program}: {}\n", clock(second), line.trim_end())
}

/// A kubelet's journal line.
pub fn kubelet(level: char, second: u32, host: &str, process: u32, message: &str) -> String {
    journal(second, host, &format!("kubelet[{process}]"), &klog(level, second, message))
}

pub fn each(seconds: Range<u32>, step: usize, line: impl Fn(u32) -> String) -> String {
    seconds.step_by(step).map(line).collect()
}

/// Routine lines, `per_second` of them each second.
pub fn routine(seconds: Range<u32>, per_second: u32, host: &str) -> String {
    let line = |second, index| {
        kubelet('I', second, host, 700, &format!("\"SyncLoop (PLEG): event for pod\" pod=\"shop/web-{index}\""))
    };
    each(seconds, 1, |second| (0..per_second).map(|index| line(second, index)).collect())
}

/// etcd dies of a damaged log, and the API server and a kubelet are louder about it.
pub fn etcd_outage(host: &str) -> [(&'static str, String); 3] {
    let refused = |port| format!("dial tcp 127.0.0.1:{port}: connect: connection refused");
    let to_etcd = format!(
        "grpc: addrConn.createTransport failed to connect to {{Addr: \"127.0.0.1:2379\"}}. Err: {}",
        refused(2379)
    );
    let to_api = format!(
        "\"Unable to register node with API server\" err=\"Post https://127.0.0.1:6443/api/v1/nodes: {}\"",
        refused(6443)
    );
    [
        (
            "etcd.log",
            zap("info", 1, "starting an etcd server", "")
                + &zap("fatal", 2, "failed to read WAL, cannot be repaired", "walpb: crc mismatch"),
        ),
        ("kube-apiserver.log", each(3..120, 1, |second| klog('W', second, &to_etcd))),
        ("kubelet.log", each(0..120, 1, |second| kubelet('E', second, host, 700, &to_api))),
    ]
}

/// Each line, and after it so many copies with other digits, and other letters in whatever looks like an id.
pub fn with_other_ids<'l>(lines: impl IntoIterator<Item = &'l str>, copies: usize) -> String {
    const DIGITS: &[u8] = b"0123456789";
    const HEX: &[u8] = b"0123456789abcdef";
    const NAME: &[u8] = b"2456789bcdfghjklmnpqrstvwxz";
    let (mut text, mut chance) = (String::new(), 7u32);
    let mut draw = |from: &[u8]| {
        chance = chance.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        char::from(from[(chance >> 16) as usize % from.len()])
    };
    for line in lines {
        text.extend([line, "\n"]);
        for _ in 0..copies {
            for piece in line.split_inclusive(|letter: char| !letter.is_ascii_alphanumeric()) {
                let token = piece.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
                let is_all = |set: &[u8]| token.bytes().all(|byte| set.contains(&byte));
                let set = match token.len() {
                    4.. if is_all(HEX) && !is_all(DIGITS) => HEX,
                    5 if is_all(NAME) && text.ends_with('-') => NAME,
                    _ => DIGITS,
                };
                // Half stay, so that a copy often keeps the number that a pattern asks for.
                let stays = draw(b"yn") == 'y';
                let redrawn = |byte: u8| if !stays && set.contains(&byte) { draw(set) } else { char::from(byte) };
                text.extend(token.bytes().map(redrawn));
                text.push_str(&piece[token.len()..]);
            }
            text.push('\n');
        }
    }
    text
}
