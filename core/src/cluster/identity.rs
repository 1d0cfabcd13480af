//! Decides which pieces and mentions are of one object.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use super::{Cluster, Event, Object, ObjectId, Presence, listings, merge};
use crate::objects::{Fields, Form, SharedPiece};
use crate::parse::same_names;
use crate::scan::RowFlags;
use crate::store::Store;

pub(super) fn gather(store: &Store) -> Cluster {
    let kept = store.pieces.iter().filter(|piece| is_kept(store, piece.records.start));
    let (events, pieces): (Vec<&SharedPiece>, Vec<&SharedPiece>) = kept.partition(|piece| &*piece.kind == "Event");
    let mut cluster = Cluster { listings: listings::trusted(store, &pieces), ..Cluster::default() };

    let mut keyed = with_identities(&pieces);
    // Best first: the form that tells most, then the later snapshot. Of two files, the name decides, not their order.
    let rank = |piece: &SharedPiece| {
        let version = piece.fields["metadata"]["resourceVersion"].text().parse::<u64>().ok();
        let text = &store.texts[store.sources[store.source_of(piece.records.start) as usize].text as usize];
        Reverse((piece.form, version, piece.fields["table"]["ageSeconds"].int(), &text.name, piece.records.start))
    };
    keyed.sort_by(|one, other| one.0.cmp(&other.0).then_with(|| rank(one.1).cmp(&rank(other.1))));
    let mut printed = Vec::new();
    for same in keyed.chunk_by(|one, other| one.0 == other.0) {
        let ((kind, namespace, name), best) = same[0];
        let presence = if best.form == Form::Manifest { Presence::Wanted } else { Presence::Seen(best.form) };
        let fields = merge::pieces(best, same[1..].iter().map(|entry| entry.1));
        let id = cluster
            .add(Object { record: Some(best.records.start), ..Object::new(kind, namespace, name, presence, fields) });
        // Two manifests are two versions, or a base and its patch.
        let manifests = same.iter().filter(|entry| entry.1.form == Form::Manifest);
        cluster[id].manifest = super::only(manifests).map(|entry| entry.1.fields.clone());
        printed.extend(same.iter().map(|(_, piece)| (piece.records.clone(), piece.form, id)));
        if let Some((host, _)) = name.split_once('.').filter(|_| kind == "Node") {
            cluster.by_address.insert(host.into(), id);
        }
    }

    // The pods that a node's description lists have its records, which are about the node.
    printed.sort_by_key(|(records, form, _)| (records.start, records.end, *form));
    cluster.printed = printed.into_iter().map(|(records, _, id)| (records, id)).collect();

    for piece in events.into_iter().filter(|piece| !store.is_outside(piece.records.start)) {
        let about = &piece.fields["involvedObject"];
        let namespace = Some(about["namespace"].text()).filter(|namespace| !namespace.is_empty());
        if let Some(id) =
            cluster.mention(about["kind"].text(), namespace.unwrap_or(&piece.namespace), about["name"].text())
        {
            cluster.events.insert(piece.records.start, (id, cluster[id].events.len()));
            cluster[id].events.push(Event::new(piece));
        }
    }
    let lanes = (0..store.lane_count() as u32).filter(|&lane| !store.sources[store.lane(lane).source as usize].removed);
    let writers = lanes.map(|lane| &store.lane_key(lane).origin).map(|it| (&*it.namespace, &*it.pod, &*it.node));
    let subjects = store.subjects.iter().map(|it| (&*it.namespace, &*it.pod, &*it.node));
    let mut named: Vec<_> = writers.chain(subjects).collect();
    named.dedup_by(|one, other| same_names(&<[_; 3]>::from(*one), &<[_; 3]>::from(*other)));
    // A name with its namespace comes first, so that the bare name finds it.
    named.sort_unstable_by_key(|&names| (names.0.is_empty(), names));
    for (namespace, pod, node) in named {
        cluster.mention("Pod", namespace, pod);
        cluster.mention("Node", "", node);
    }
    cluster
}

pub(super) fn is_kept(store: &Store, record: u32) -> bool {
    (record as usize) < store.rows.len() && !store.row(record).flags.contains(RowFlags::REMOVED)
}

type Identity<'p> = (&'p str, &'p str, &'p str);

/// A piece that does not say its namespace takes that of its namesake, if there is only one.
fn with_identities<'p>(pieces: &[&'p SharedPiece]) -> Vec<(Identity<'p>, &'p SharedPiece)> {
    let scope = |piece: &'p SharedPiece| {
        if &*piece.kind == "Unit" { piece.fields["spec"]["nodeName"].text() } else { &piece.namespace }
    };
    let mut scopes: HashMap<(&str, &str), &str> = HashMap::default();
    let unscoped: HashSet<&str> = pieces.iter().filter(|piece| scope(piece).is_empty()).map(|it| &*it.kind).collect();
    for &piece in pieces.iter().filter(|piece| !scope(piece).is_empty() && unscoped.contains(&*piece.kind)) {
        let known = scopes.entry((&piece.kind, &piece.name)).or_insert(scope(piece));
        if *known != scope(piece) {
            *known = "";
        }
    }
    // A table spells a custom kind in its own way.
    let mut spellings: Vec<(Form, &str)> = pieces.iter().map(|piece| (piece.form, &*piece.kind)).collect();
    spellings.dedup();
    spellings.sort_unstable();
    spellings.dedup();
    let best: HashMap<String, &str> = spellings.iter().map(|&(_, kind)| (kind.to_ascii_lowercase(), kind)).collect();
    let kinds: HashMap<&str, &str> =
        spellings.iter().map(|&(_, kind)| (kind, best[&kind.to_ascii_lowercase()])).collect();
    let identity = |piece: &'p SharedPiece| {
        let own = Some(scope(piece)).filter(|scope| !scope.is_empty());
        (
            kinds[&*piece.kind],
            own.or_else(|| scopes.get(&(&*piece.kind, &*piece.name)).copied()).unwrap_or(""),
            &*piece.name,
        )
    };
    pieces.iter().filter(|piece| !piece.name.is_empty()).map(|&piece| (identity(piece), piece)).collect()
}

impl Cluster {
    fn add(&mut self, object: Object) -> ObjectId {
        let id = ObjectId(self.objects.len() as u32);
        let (namesakes, objects) = (self.by_name.entry(object.name.clone()).or_default(), &self.objects);
        let is_before = |other: &Object| (&other.kind, &other.namespace) <= (&object.kind, &object.namespace);
        namesakes.insert(namesakes.partition_point(|other| is_before(&objects[other.0 as usize])), id);
        self.by_kind.entry(object.kind.clone()).or_default().entry(object.namespace.clone()).or_default().push(id);
        self.objects.push(object);
        id
    }

    /// The object of that name, which is added if nothing has told of it yet.
    pub(super) fn mention(&mut self, kind: &str, namespace: &str, name: &str) -> Option<ObjectId> {
        if kind.is_empty() || name.is_empty() {
            return None;
        }
        let known = if kind == "Node" { self.node_named(name) } else { self.find(kind, namespace, name) };
        let namespace = if kind == "Node" { "" } else { namespace };
        known.or_else(|| Some(self.add(Object::new(kind, namespace, name, Presence::Mentioned, Fields::default()))))
    }

    /// Logs give a node's name in either case, and with or without its domain.
    pub(crate) fn node_named(&self, name: &str) -> Option<ObjectId> {
        self.find("Node", "", name).or_else(|| {
            let name = name.to_ascii_lowercase();
            let host = name.split('.').next().filter(|host| host.parse::<u8>().is_err()).unwrap_or(&name);
            self.find("Node", "", host)
                .or_else(|| self.by_address.get(&*name).copied().filter(|&id| self[id].is("Node")))
        })
    }
}
