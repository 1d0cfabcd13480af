//! Stand-ins hide people, and leave what debugging needs.

use firstfault_core::PostOptions;

use crate::{failure, redacted, session_of};

fn posted(log: &str, options: &PostOptions) -> String {
    redacted(&mut session_of(log), None, options).trim_end().to_owned()
}

#[test]
fn addresses_get_one_stand_in_each() {
    let cases = [
        ("51.15.7.9:443 -> 51.15.7.90, then 51.15.7.9.", "203.0.113.1:443 -> 203.0.113.2, then 203.0.113.1."),
        (r#"err="lost\n51.15.7.9""#, r#"err="lost\n203.0.113.1""#),
        ("pool 51.15.7.9-51.15.7.20", "pool 203.0.113.1-203.0.113.2"),
        ("ec2-51-15-7-9.compute.internal, Mesh_51_15_7_9", "ec2-203-0-113-1.compute.internal, Mesh_203_0_113_1"),
        (
            "9.7.15.51.in-addr.arpa 51[.]15[.]7[.]9 051.015.007.009",
            "1.113.0.203.in-addr.arpa 203[.]0[.]113[.]1 203.0.113.1",
        ),
        ("web-1-5.9.100.21-abcde 51.15.7.9.443", "web-1-203.0.113.1-abcde 203.0.113.2.443"),
        (
            r#"{"to":"\u003cann\u0040shop.com\u003e 51%2E15%2E7%2E9"}"#,
            r#"{"to":"\u003cuser1@example.com\u003e 203.0.113.1"}"#,
        ),
        ("ann@shop.com-token, ann@shop.com_config", "user1@example.com-token, user1@example.com_config"),
        ("pod etcd-51.15.7.9 failed", "pod etcd-203.0.113.1 failed"),
        ("[2a01:4f8::7]:443 and addr:2A01:4F8:0::7: refused", "[2001:db8::1]:443 and addr:2001:db8::1: refused"),
        ("User \"Ann@shop.example\", ann@shop.example.", "User \"user1@example.com\", user1@example.com."),
    ];
    for (log, expected) in cases {
        assert_eq!(posted(log, &PostOptions::default()), expected);
    }
}

#[test]
fn an_e_mail_address_is_hidden_whatever_a_name_adds_to_it() {
    let suffixes = [".1", "-2024.01.02", "-v1.29.3", "2024", ".conf", ".1.x", "-token", "_kubeconfig"];
    let known = suffixes.map(|suffix| ("ann@shop.com", suffix));
    for (address, suffix) in known.into_iter().chain([("ann@shop.museum", ".1"), ("ann@shop.museum", "-1.2")]) {
        let hidden = posted(&format!("open /home/{address}{suffix} failed"), &PostOptions::default());
        assert_eq!(hidden, format!("open /home/user1@example.com{suffix} failed"));
    }
}

#[test]
fn a_domain_that_begins_like_a_version_is_hidden() {
    let hidden = posted("from ann@v.163.com to bob@v1.163.com", &PostOptions::default());
    assert_eq!(hidden, "from user1@example.com to user2@example.com");
}

#[test]
fn what_identifies_nobody_stays() {
    let logs = [
        "10.1.2.3 172.20.0.5 192.168.1.1 127.0.0.1 169.254.169.254 100.64.3.4 0.0.0.0 255.255.255.0 8.8.8.8",
        "fe80::1 fd00:10:96::a ::1 at 2024:03:04 08:12:01 from 20:1a:2b:3c:4d:5e",
        "v1.2.3.4, version 12.1.3.4, 5.15.90.1-microsoft, OID 1.3.6.1.4.1",
        "backup-2024-11-12-13-14-15 dump_24_11_12_13 gke-1-27-3-100 ip-10-0-1-2 lib-4.1.100.2.jar",
        "getty@tty1.service k8s.io/api@v0.29.1 git@github.com org.jboss.threads@2.4.0.Final admin@cluster.local",
        "getty@tty1.service.d ceph@mon.alpha.service core@ip-10-0-1-2.ec2 lib@v1.2.0-pre.rc.1 react@18.2.0-next.3",
    ];
    for log in logs {
        assert_eq!(posted(log, &PostOptions::default()), log);
    }
}

#[test]
fn hosts_and_words_are_hidden_on_request() {
    let log = "Mar 04 08:12:02 berlin-7 kubelet[7]: etcd-berlin-7, not berlin-70, asks db.shop.com and registry.k8s.io for ACME";
    assert_eq!(posted(log, &PostOptions::default()), log);
    assert_eq!(
        posted(log, &PostOptions { hosts: true, words: vec!["acme".into(), " ".into()] }),
        "Mar 04 08:12:02 host-1 kubelet[7]: etcd-host-1, not berlin-70, asks name-1.example.com and registry.k8s.io for word1"
    );
}

#[test]
fn the_report_and_each_source_agree() {
    let log = format!("$ cat hosts\n51.15.7.1 a\n$ kubectl logs shop\n{}", failure("no route to 51.15.7.2"));
    let (mut session, options) = (session_of(&log), PostOptions::default());
    let sources = session.report().unwrap().sources;
    let logs: Vec<String> = sources.iter().map(|source| redacted(&mut session, Some(source.id), &options)).collect();
    assert_eq!(
        logs,
        ["$ cat hosts\n203.0.113.2 a\n".into(), format!("$ kubectl logs shop\n{}", failure("no route to 203.0.113.1"))]
    );
    let postable = session.postable(&options).unwrap();
    assert_eq!(postable.diagnoses[0].finding.title, "The shop failed: no route to 203.0.113.1");
    assert!(!format!("{postable:?}").contains("51.15."));
    assert!(session.report().unwrap().diagnoses[0].finding.title.ends_with("51.15.7.2"));
}

#[test]
fn a_redacted_log_gets_the_same_report() {
    let log = format!("It broke:\n```\n{}```\n", failure("no route to 51.15.7.2 with --token=s3cr3t"));
    let (mut session, options) = (session_of(&log), PostOptions::default());
    let again = session_of(&redacted(&mut session, None, &options)).report().unwrap();
    assert_eq!(again.diagnoses, session.postable(&options).unwrap().diagnoses);
}

#[test]
fn the_fingerprint_is_of_the_cause_alone() {
    let fingerprint = |log: &str| session_of(log).report().unwrap().fingerprint;
    assert_eq!(fingerprint(&failure("on berlin-7")), fingerprint(&failure("on paris-2")));
    assert_eq!(fingerprint(&failure("on berlin-7")).as_deref(), Some("ff7b4309e824"));
    let unknown = |what| fingerprint(&format!("F0304 08:12:01.412003 1 main.go:40] {what}"));
    assert_eq!(unknown("the till at berlin-7 jammed"), unknown("the till at paris-2 jammed"));
    assert_ne!(unknown("the till at berlin-7 jammed"), unknown("the door at berlin-7 jammed"));
    assert_eq!(fingerprint("I0304 08:12:01.412003 1 main.go:40] open"), None);
}
