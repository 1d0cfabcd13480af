//! The sentences that rules match state by, printed from a piece.

use bumpalo::Bump;

use crate::input::Line;
use crate::objects::{Draft, Form, Piece, Place};
use crate::parse::{Kind, Level, Part, Record, Writer, short_name};

pub(super) struct Printer<'a, 'p> {
    pub(super) piece: &'p Piece,
    /// Those that the piece was read from.
    pub(super) lines: &'p [Line<'a>],
    pub(super) arena: &'a Bump,
    pub(super) writer: Writer<'a>,
}

pub(super) fn state<'a>(line: &Line<'a>, writer: Writer<'a>, message: &'a str) -> Record<'a> {
    Record { kind: Kind::State, format: "state", level: Some(Level::Info), writer, message, ..Record::new(line) }
}

/// ` key=value` for each value that is known, then the state's own message.
fn details(pairs: &[(&str, &str)], message: &str) -> String {
    let known = pairs.iter().filter(|(_, value)| !value.is_empty());
    let text: String = known.flat_map(|(key, value)| [" ", key, "=", value]).collect();
    if message.is_empty() { text } else { format!("{text}: {message}") }
}

fn digits(field: &Draft) -> String {
    field.int().map(|number| number.to_string()).unwrap_or_default()
}

/// The first that says something, or else the last.
fn first_of<'f>(fields: &[&'f Draft]) -> &'f Draft {
    fields.iter().find(|field| !field.text().is_empty()).unwrap_or(&fields[fields.len() - 1])
}

impl<'a, 'p> Printer<'a, 'p> {
    pub(super) fn new(piece: &'p Piece, lines: &'p [Line<'a>], arena: &'a Bump) -> Self {
        let copy = |name: &str| &*arena.alloc_str(short_name(name));
        let mut writer = Writer::default();
        match &*piece.kind {
            _ if piece.form == Form::Manifest => {}
            "Node" => writer.node = copy(&piece.name),
            "Pod" => {
                (writer.namespace, writer.pod) = (copy(&piece.namespace), copy(&piece.name));
                writer.node = copy(piece.fields["spec"]["nodeName"].text());
            }
            _ => {}
        }
        Printer { piece, lines, arena, writer }
    }

    /// Every sentence, in the order of their lines.
    pub(super) fn all(&self) -> Vec<Record<'a>> {
        let mut records = self.details();
        records.insert(0, self.summary());
        records.sort_by_key(|record| record.head.line);
        records
    }

    /// The rows of other kinds are matched as they were printed.
    pub(super) fn row(&self) -> Option<Record<'a>> {
        let has_sentence = match &*self.piece.kind {
            "Job" => !self.piece.fields["table"]["status"].is_null(),
            kind => ["Pod", "Node", "CertificateSigningRequest", "PersistentVolumeClaim"].contains(&kind),
        };
        has_sentence.then(|| self.summary())
    }

    pub(super) fn summary(&self) -> Record<'a> {
        let fields = &self.piece.fields;
        let (spec, status, table) = (&fields["spec"], &fields["status"], &fields["table"]);
        let is_pod = &*self.piece.kind == "Pod";
        let phase = first_of(&[&table["status"], if is_pod { &status["reason"] } else { fields }, &status["phase"]]);
        let pairs = |more: &[(&str, &str)]| details(&[&[("status", phase.text())], more].concat(), "");
        let summary = match &*self.piece.kind {
            "Pod" => {
                let ready = table["ready"].int().map(|ready| format!("{ready}/{}", digits(&table["containers"])));
                let counts = pairs(&[("ready", &ready.unwrap_or_default()), ("restarts", &digits(&table["restarts"]))]);
                counts + &details(&[], status["message"].text())
            }
            "Node" => {
                let info = |key| status["nodeInfo"][key].text();
                pairs(&[("version", info("kubeletVersion")), ("runtime", info("containerRuntimeVersion"))])
            }
            "CertificateSigningRequest" => {
                pairs(&[("signer", spec["signerName"].text()), ("requestor", spec["username"].text())])
            }
            "PersistentVolumeClaim" => pairs(&[("class", spec["storageClassName"].text())]),
            _ => pairs(&[]),
        };
        let mut record = self.record(first_of(&[phase, fields]), &format!("{}{summary}", self.subject()));
        if is_pod {
            self.cite_message(&mut record, &status["message"]);
        }
        record
    }

    /// Its conditions and its containers' states.
    pub(super) fn details(&self) -> Vec<Record<'a>> {
        let status = &self.piece.fields["status"];
        // Gateway API keeps conditions for each of a route's gateways and each of a gateway's listeners.
        let holders = std::iter::once(status).chain(status["parents"].items()).chain(status["listeners"].items());
        let conditions = holders.flat_map(|holder| holder["conditions"].items());
        let mut records: Vec<Record> = conditions.map(|one| self.condition(one)).collect();
        for container in status["initContainerStatuses"].items().iter().chain(status["containerStatuses"].items()) {
            let name = &*self.arena.alloc_str(short_name(container["name"].text()));
            for (key, which) in [("state", "state"), ("lastState", "last state")] {
                let states = [("waiting", "Waiting"), ("running", "Running"), ("terminated", "Terminated")];
                let known = states.map(|(phase, word)| (&container[key][phase], word));
                let set = known.into_iter().filter(|(state, _)| !state.is_null());
                records.extend(set.map(|(state, word)| self.container(name, (which, word), state)));
            }
        }
        records
    }

    fn condition(&self, condition: &Draft) -> Record<'a> {
        let [name, status, reason, message] = ["type", "status", "reason", "message"].map(|key| &condition[key]);
        let details = details(&[("reason", reason.text())], message.text());
        let sentence = format!("condition {}={} of {}{details}", name.text(), status.text(), self.subject());
        self.record(first_of(&[message, reason, name, condition]), &sentence)
    }

    fn container(&self, name: &'a str, phase: (&str, &str), state: &Draft) -> Record<'a> {
        let [reason, exit, message] = ["reason", "exitCode", "message"].map(|key| &state[key]);
        let details = details(&[phase, ("reason", reason.text()), ("exit", &digits(exit))], message.text());
        let sentence = format!("container {} of {}{details}", if name.is_empty() { "?" } else { name }, self.subject());
        let mut record = self.record(first_of(&[reason, state]), &sentence);
        record.writer.container = name;
        if !exit.is_null() && exit.place.line != record.head.line {
            record.tail.push(Part::of(self.line_at(exit.place), record.message.len()));
        }
        self.cite_message(&mut record, message);
        record
    }

    /// `pod shop/web-0`
    fn subject(&self) -> String {
        let Piece { kind, namespace, name, .. } = self.piece;
        let kind = match &**kind {
            "" => "object".to_owned(),
            "PersistentVolumeClaim" => "pvc".to_owned(),
            "CertificateSigningRequest" => "csr".to_owned(),
            kind => kind.to_ascii_lowercase(),
        };
        // Rules expect a pod's name to be a valid one, and people put anything in the place of a private name.
        let valid =
            |name: &str| name.replace(|c: char| kind == "pod" && !c.is_ascii_alphanumeric() && !".?".contains(c), "-");
        let (namespace, name) = (valid(namespace), valid(name));
        if namespace.is_empty() { format!("{kind} {name}") } else { format!("{kind} {namespace}/{name}") }
    }

    fn record(&self, cited: &Draft, sentence: &str) -> Record<'a> {
        state(self.line_at(cited.place), self.writer, self.arena.alloc_str(sentence.trim_end()))
    }

    /// The record's message ends with the field's text, whose lines `describe` prints one by one.
    fn cite_message(&self, record: &mut Record<'a>, message: &Draft) {
        let text = message.text().trim_end();
        let lines = &self.lines[self.index_of(message.place)..];
        let mut offset = record.message.len() - text.len();
        let cited = if self.piece.form == Form::Description { lines.len() } else { 1 };
        for (line, text) in lines.iter().zip(text.split_inclusive('\n')).take(cited) {
            if line.number != record.head.line {
                record.tail.push(Part::of(line, offset));
            }
            offset += text.len();
        }
    }

    pub(super) fn line_at(&self, place: Place) -> &Line<'a> {
        &self.lines[self.index_of(place)]
    }

    fn index_of(&self, place: Place) -> usize {
        self.lines.partition_point(|line| Place::of(line) <= place).saturating_sub(1)
    }
}
