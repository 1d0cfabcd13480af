//! Errors that no signature knows.

use firstfault_core::report::{Diagnosis, Verdict};
use firstfault_core::rules::Confidence;
use firstfault_tests::{effects_of, paste, rules_of, session_with, with_rules};

fn error(message: &str) -> String {
    format!("E0502 09:14:07.120331       1 main.go:61] {message}\n")
}

fn top(text: &str) -> (Verdict, Diagnosis) {
    let mut report = paste(text);
    assert!(!report.diagnoses.is_empty(), "no diagnosis for {text}");
    (report.verdict, report.diagnoses.remove(0))
}

fn words(diagnosis: &Diagnosis) -> String {
    format!("{} {} {}", diagnosis.finding.title, diagnosis.explanation, diagnosis.fix.join(" "))
}

#[test]
fn each_runtimes_error_is_read_from_its_innermost_clause() {
    let cases = [
        ("Error: cannot sync: loading plan: tariff \"night\" doesn't exist", "thing/not-found", "tariff \"night\""),
        ("Error: rpc error: code = ResourceExhausted desc = shard 4 has no room", "capacity/exhausted", "Capacity"),
        (
            "Error: PutItem, https response error StatusCode: 400, api error ThrottlingException: Rate exceeded",
            "http/rate-limited",
            "rate-limiting",
        ),
        (
            r#"Error: {"error":{"code":"QuotaExceeded","message":"Cores limit reached for this plan."}}"#,
            "capacity/limit",
            "Cores",
        ),
        ("Error: spec.shards[0].size: Required value", "setting/required", "spec.shards"),
        (
            "org.example.boot.StartException: cannot find a way to start\n\tat org.example.Main.run(Main.java:4)\n\
             Caused by: org.example.db.StoreException: journal segment is corrupted\n\tat org.example.Store.open(Store.java:9)",
            "thing/corrupt",
            "journal segment",
        ),
        (
            "Traceback (most recent call last):\n  File \"/app/main.py\", line 4, in <module>\n    check(\"access denied\")\n\
             ledger.PlanError: currency XYZ is not supported",
            "value/unsupported",
            "currency XYZ",
        ),
        (
            "Error [ERR_PLAN_ALREADY_EXISTS]: night\n    at load (/app/plan.js:4:9)",
            "thing/already-exists",
            "already there",
        ),
        (
            "Unhandled exception. System.AggregateException: One or more errors occurred. ---> Ledger.PlanException: The licence has expired.",
            "thing/expired",
            "licence",
        ),
        ("/app/plan.rb:4:in 'load': region must be specified (ArgumentError)", "setting/required", "region"),
        (
            "PHP Fatal error:  Uncaught PDOException: SQLSTATE[42S02]: 1146 in /app/db.php:4",
            "thing/not-found",
            "cannot find",
        ),
        (
            "thread 'main' panicked at src/main.rs:4:9: called `Result::unwrap()` on an `Err` value: Store { kind: Open, message: \"journal is locked by another process\" }",
            "thing/in-use",
            "journal",
        ),
        (
            "2024-05-02 09:14:07.120 [error] <0.132.0> cannot open the journal: {error,{journal,enospc}}",
            "capacity/exhausted",
            "Capacity",
        ),
        ("start.sh: error: --fast and --safe are mutually exclusive", "value/conflict", "--fast"),
    ];
    for (text, rule, title) in cases {
        let (verdict, top) = top(text);
        assert_eq!((verdict, top.finding.rule.as_deref()), (Verdict::CauseFound, Some(rule)), "{text}");
        assert!(top.finding.title.contains(title), "{}", top.finding.title);
        assert_eq!(top.confidence, Confidence::Medium, "{text}");
    }
}

#[test]
fn names_fields_and_suggestions_are_not_taken_for_the_error() {
    let texts = [
        "cannot settle the day for \"invalid\" timeout=5s state=\"not found\"",
        "cannot settle the day. Check that the plan is not missing from the ledger",
        "cannot settle the day: rpc error: code = Unknown desc = the moon",
    ];
    for text in texts {
        assert_ne!(top(&error(text)).0, Verdict::CauseFound, "{text}");
    }
}

#[test]
fn an_error_that_only_points_elsewhere_asks_for_more() {
    for inner in ["context deadline exceeded", "503 Service Unavailable", "connection closed"] {
        let (verdict, top) = top(&error(&format!("cannot find the plan: {inner}")));
        assert_eq!((verdict, top.next.is_empty()), (Verdict::NeedsMoreLogs, false), "{inner}");
    }
}

#[test]
fn a_last_error_that_ends_on_a_statement_is_a_cause() {
    let stated = error("cannot close the day: the ledger has open batches from last year");
    let (verdict, found) = top(&stated);
    assert_eq!((verdict, found.confidence), (Verdict::CauseFound, Confidence::Medium));
    assert_eq!(found.finding.title, "A program fails because “the ledger has open batches from last year”");
    assert_eq!(top(&(stated + &error("widget askew"))).0, Verdict::Unrecognized);
    for inner in ["the ledger is down", "the ledger was unable to start", "cannot check if the ledger is open"] {
        assert_eq!(top(&error(&format!("cannot close the day: {inner}"))).0, Verdict::NeedsMoreLogs, "{inner}");
    }
}

#[test]
fn a_failed_step_asks_for_more_only_where_no_line_says_more() {
    let step = error("Failed to close the day");
    let (verdict, found) = top(&step);
    assert_eq!((verdict, found.finding.rule.as_deref()), (Verdict::NeedsMoreLogs, Some("error/gives-no-reason")));
    assert_eq!(top(&(error("widget askew") + &step)).0, Verdict::Unrecognized);
    assert_eq!(rules_of(&paste(&(step + &error("connection closed"))).diagnoses)[0], "peer/not-answering");
}

#[test]
fn a_title_quotes_the_sentence_that_tells() {
    let cases = [
        ("cannot sync: not enough slots (2 of 3), wanted 3. Please add some", "“not enough slots (2 of 3), wanted 3”"),
        ("cannot sync: rpc error: code = Unauthenticated desc = who are you now", "“who are you now”"),
        ("cannot sync: loading plan: night: access denied", "“loading plan: night: access denied”"),
        ("java.lang.IllegalStateException: moon over the ledger", "reports an error: “moon over the ledger”"),
    ];
    for (text, quote) in cases {
        let title = top(&error(text)).1.finding.title;
        assert!(title.ends_with(quote), "{title}");
    }
    let alert = top(&error("http: TLS handshake error from 10.0.0.7:51234: remote error: tls: unknown certificate"));
    assert_eq!(alert.1.finding.rule.as_deref(), Some("tls/certificate-refused-by-peer"));
}

#[test]
fn an_error_is_harmless_by_its_kind_only_if_its_writer_got_over_it() {
    let (gone, routine) = (error("cannot delete the copy: snapshot s1 not found"), "I0502 09:14:08.0 1 a.go:6] Done\n");
    let report = paste(&(gone.clone() + routine));
    assert_eq!((report.verdict, rules_of(&report.harmless)), (Verdict::NoFault, vec!["notice/already-gone"]));
    assert!(report.harmless[0].explanation.contains("snapshot s1 not found”"));
    assert_eq!(report.harmless[0].finding.evidence[0].line, 1);
    let broken = [gone.clone(), gone.repeat(4) + routine, gone.replacen('E', "F", 1) + routine];
    for text in broken {
        assert_ne!(paste(&text).verdict, Verdict::NoFault, "{text}");
    }
}

#[test]
fn a_line_keeps_its_fault_where_its_harmless_reading_does_not_hold() {
    let refused = error("dial tcp 10.4.0.9:7000: connect: connection refused, retrying in 5s");
    let connected = "I0502 09:14:12.120331       1 main.go:66] Successfully connected to the ledger\n";
    assert_eq!(paste(&(refused.clone() + connected)).verdict, Verdict::NoFault);
    assert_eq!(rules_of(&paste(&refused).diagnoses), ["net/refused"]);
    assert_eq!(rules_of(&paste(&error("retrying in 2s: rate limit exceeded")).diagnoses), ["http/rate-limited"]);
}

#[test]
fn advice_fits_the_kind_and_the_target() {
    let denied = |what: &str| words(&top(&error(&format!("{what}: access denied"))).1);
    let (git, aws) = (denied("cannot clone the git repository"), denied("cannot call route53.amazonaws.com"));
    assert!(git.contains("deploy key") && !git.contains("IAM"), "{git}");
    assert!(aws.contains("IAM") && !aws.contains("deploy key"), "{aws}");
    assert!(!denied("cannot scale \"git-sync\"").contains("deploy key"));
    assert!(!words(&top(&error("cannot clone the git repository: the pack is corrupted")).1).contains("deploy key"));
}

#[test]
fn a_stated_cause_explains_its_wrapper_and_asks_for_no_log() {
    let event = "Warning  FailedAttachVolume  2m  attachdetach-controller  AttachVolume.Attach failed for volume \"pvc-1\" : \
        rpc error: code = Internal desc = the array has no free ports";
    let (verdict, top) = top(event);
    assert_eq!((verdict, effects_of(&top)), (Verdict::CauseFound, vec!["volume/attach-failed"]));
    let (_, own) = self::top(&error("cannot start: cluster name must be specified"));
    assert!(own.next.iter().all(|step| !step.command.contains(" logs ")), "{:?}", own.next);
}

#[test]
fn a_farewell_points_back_to_the_line_before_it() {
    let (verdict, top) = top("ledgerd: the journal format is too new\n2024-05-02  9:14:07 0 [ERROR] Aborting\n");
    assert_eq!((verdict, top.finding.evidence[0].line), (Verdict::CauseFound, 1));
    assert_eq!(effects_of(&top), ["process/farewell"]);
    assert_eq!(paste("2024-05-02  9:14:07 0 [Note] the journal format is too new\n").verdict, Verdict::NoFault);
}

#[test]
fn a_banner_points_on_to_the_lines_under_it() {
    let (verdict, top) = top("```\nSERVER FAILED TO START\n\nDescription:\n\nThe plan 'night' does not exist\n```");
    assert_eq!((verdict, top.finding.evidence[0].line), (Verdict::CauseFound, 6));
}

#[test]
fn the_latest_failure_of_a_retried_operation_beats_its_first() {
    let event = |age: &str, error: &str| {
        format!(
            "Warning  FailedAttachVolume  {age}  attachdetach-controller  AttachVolume.Attach failed for volume \"a\" : {error}\n"
        )
    };
    let (first, latest) = ("the array has no free ports", "the licence has expired");
    let found = top(&(event("50s (x2 over 55s)", first) + &event("1s (x6 over 40s)", latest))).1;
    assert_eq!(found.finding.rule.as_deref(), Some("thing/expired"));
}

#[test]
fn waiting_is_a_fault_only_where_the_lines_end_on_it() {
    let line = |second: u32, text: &str| format!("2024-05-02T09:14:{second:02}Z INFO {text}\n");
    let waits = line(1, "Waiting for the ledger") + &line(11, "Waiting for the ledger");
    assert_eq!(paste(&waits).verdict, Verdict::NeedsMoreLogs);
    assert_eq!(paste(&(waits + &line(12, "Connected") + &line(13, "Serving"))).verdict, Verdict::NoFault);
}

#[test]
fn a_users_rule_matches_on_its_own_kind_target_and_operation() {
    let scanner = with_rules(
        "version: 1
kinds: [{ id: frozen, wordings: [_ is frozen] }]
targets: [{ id: ledger, name: the ledger, words: [ledger] }]
operations: [{ id: booking, words: [book|booking] }]
rules:
  - id: shop/frozen
    role: cause
    causes: app.failing
    failure: { kind: frozen, target: ledger, operation: booking }
    title: '{thing} is frozen in {target}'
    explanation: Nothing is booked to it.
    fix: Thaw it.",
    );
    let report = |text: &str| session_with(&scanner, &[("shop.log", error(text))]).report().unwrap();
    let found = report("booking the order: ledger: the account 7 has been frozen");
    assert_eq!(found.diagnoses[0].finding.title, "account 7 is frozen in the ledger");
    for text in ["reading the order: ledger: account 7 is frozen", "booking the order: account 7 is frozen"] {
        assert!(!rules_of(&report(text).diagnoses).contains(&"shop/frozen"), "{text}");
    }
}

#[test]
fn a_signature_takes_its_line_from_a_failure_only_when_it_is_sure_to_win() {
    let winner = |signature: &str, failure: &str| {
        let rule = |id: &str, keys: &str| format!("  - {{ id: shop/{id}, {keys}, title: It, explanation: It. }}\n");
        let scanner = with_rules(&format!(
            "version: 1\nkinds: [{{ id: frozen, wordings: [_ is frozen] }}]\nrules:\n{}{}",
            rule("signature", &format!("role: symptom, shows: app.failing, match: booking the order{signature}")),
            rule(
                "failure",
                &format!("role: cause, causes: app.failing, fix: Thaw it., failure: {{ kind: frozen }}{failure}")
            ),
        ));
        let log = error("booking the order: the account is frozen");
        rules_of(&session_with(&scanner, &[("shop.log", log)]).report().unwrap().diagnoses)[0].to_owned()
    };
    assert_eq!(winner("", ", depth: family"), "shop/signature");
    assert_eq!(winner(", at_least: 2", ", depth: family"), "shop/failure");
    assert_eq!(winner("", ", depth: family, outranks: shop/signature"), "shop/failure");
    assert_eq!(winner("", ""), "shop/failure");
}
