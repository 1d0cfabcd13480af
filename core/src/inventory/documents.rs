//! An object as it was printed, and where each of its fields stands in that.

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::cluster::{ObjectId, ObjectLabel};
use crate::objects::{Form, Place, SharedPiece};
use crate::timeline::{FileLine, View};

/// A row is shown with this many others of its table on either side.
const NEIGHBOURS: usize = 30;

/// A line of a file, as evidence gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Location {
    pub source: String,
    pub line: u32,
    pub column: u32,
    /// A record near it.
    pub record: u32,
}

/// One of the places where an object was printed.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Printed {
    /// `Description`, `Manifest`, `Table`, or `Object` for JSON and YAML from an API server.
    pub form: &'static str,
    pub location: Location,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Document {
    pub object: Option<ObjectLabel>,
    /// The record of its [`Printed`].
    pub record: Option<u32>,
    pub lines: Vec<FileLine>,
    /// It has more lines than were asked for.
    pub is_cut: bool,
}

impl<'v> View<'v> {
    pub(crate) fn document(self, at: &Location, each: usize) -> Result<Document, Error> {
        let record = self.known(at.record)?;
        let piece = self.piece_with(record);
        let (each, own) = match piece {
            Some(piece) if piece.form != Form::Row => (each, Some(piece.records.clone())),
            _ => (each.min(NEIGHBOURS), None),
        };
        let source = self.store().source_of(record);
        let is_own = |other| own.as_ref().map_or(self.store().source_of(other) == source, |own| own.contains(&other));
        let lines = self.lines_near(record, (at.line, at.column), each, &is_own)?;
        let before = lines.iter().position(|line| line.is_cited).unwrap_or_default();
        Ok(Document {
            object: self.cluster().subject_of(record).map(|id| self.cluster().label(id)),
            record: piece.map(|piece| piece.records.start),
            is_cut: own.is_some() && (before >= each || lines.len() - before > each),
            lines,
        })
    }

    /// Those that have a record: a node's description also has one for each pod that it lists.
    fn pieces_with(self, record: u32) -> impl Iterator<Item = &'v SharedPiece> {
        let pieces = &self.store().pieces;
        let earlier = pieces[..pieces.partition_point(|piece| piece.records.start <= record)].iter().rev();
        earlier.filter(|piece| &*piece.kind != "Event").take_while(move |piece| piece.records.contains(&record))
    }

    fn piece_with(self, record: u32) -> Option<&'v SharedPiece> {
        self.pieces_with(record).max_by_key(|piece| piece.form)
    }

    /// The form that tells most comes first.
    pub(super) fn printed(self, id: ObjectId) -> Result<Vec<Printed>, Error> {
        let (cluster, object) = (self.cluster(), &self.cluster()[id]);
        let is_own = |piece: &&SharedPiece| piece.name == object.name && piece.kind.eq_ignore_ascii_case(&object.kind);
        let starts = cluster.printed.iter().filter(|entry| entry.1 == id).map(|entry| entry.0.start);
        let mut pieces: Vec<_> = starts.filter_map(|start| self.pieces_with(start).find(is_own)).collect();
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.form));
        let mut printed = Vec::new();
        for piece in pieces {
            let form = match piece.form {
                Form::Api => "Object",
                Form::Description => "Description",
                Form::Row => "Table",
                Form::Manifest => "Manifest",
            };
            let location = self.locate(piece.fields.place(), None)?;
            printed
                .extend(location.map(|it| Printed { form, location: Location { record: piece.records.start, ..it } }));
        }
        Ok(printed)
    }

    /// One line can hold many objects; `near` is then the record of the one that is meant.
    pub(super) fn locate(self, place: Place, near: Option<u32>) -> Result<Option<Location>, Error> {
        if place.line == 0 {
            return Ok(None);
        }
        let (store, texts) = (self.store(), self.builder.texts);
        let lines = texts.lines(store, place.block as usize)?;
        let number = store.blocks[place.block as usize].first_line.saturating_add(place.line - 1);
        let after = lines.partition_point(|line| (line.number, line.column) <= (number, place.column.max(1)));
        let Some(line) = lines[..after].last() else { return Ok(None) };
        let shares_line = |&near: &u32| {
            let named = self.piece_with(near).map(|piece| piece.fields.place());
            named.is_some_and(|named| (named.block, named.line) == (place.block, place.line))
        };
        let record = near.filter(shares_line).unwrap_or(line.record);
        Ok(Some(Location {
            source: store.place_of(record).to_owned(),
            line: line.number.saturating_sub(texts.lines_before_place(store, record)?),
            column: place.column.max(line.column),
            record,
        }))
    }
}
