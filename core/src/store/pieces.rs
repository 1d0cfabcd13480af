//! Keeps the pieces of objects and the listings that blocks hold, with what their source says of them.

use foldhash::HashSet;

use super::{Source, Store};
use crate::objects::{Fields, Form, Listing, Place, SharedPiece, kinds, layout};
use crate::parse::{List, Objects};

impl Store {
    /// Call it after the block's rows are kept, and before the block is.
    pub(super) fn merge_objects(&mut self, objects: Objects<Fields>, first_record: u32, is_whole_text: bool) {
        let (block, known) = (self.blocks.len() as u32, self.pieces.len());
        let rows = self.rows.len() as u32;
        for mut piece in objects.pieces.into_iter().filter(|piece| first_record + piece.records.start < rows) {
            piece.records = first_record + piece.records.start..first_record + piece.records.end;
            let source = self.source_with(piece.records.start);
            if piece.lacks_namespace() && !self.namespace_of(source).is_empty() {
                let mut draft = piece.reopen();
                draft.default_namespace(self.namespace_of(source));
                piece = draft.finish();
            }
            if &*piece.kind == "Unit" && piece.fields["spec"].is_null() && !source.origin.node.is_empty() {
                piece.fields.edit(|unit| unit.put("spec.nodeName", unit.place.text(&source.origin.node)));
            }
            piece.fields.set_block(block);
            self.pieces.push(piece);
        }
        for listing in objects.listings.into_iter().chain(objects.last_listings.into_iter().filter(|_| is_whole_text)) {
            self.listings.push(Listing { place: Place { block, ..listing.place }, ..listing });
        }
        if is_whole_text {
            self.listings.extend(self.collected_table(&self.pieces[known..], (rows - first_record) as usize));
        }
    }

    /// A file that is one table, where a collector keeps all objects of a kind.
    fn collected_table(&self, pieces: &[SharedPiece], records: usize) -> Option<Listing> {
        let kind = layout::listed_kind(&self.texts.last()?.name)?;
        let is_row = |piece: &SharedPiece| {
            piece.form == Form::Row && &*piece.kind == kind && piece.namespace.is_empty() != kinds::is_namespaced(kind)
        };
        let header = Place { line: 1, column: 1, ..pieces.first()?.fields.place() };
        (pieces.len() + 1 == records && pieces.iter().all(is_row)).then(|| Listing::new(kind, None, header))
    }

    /// A list of JSON or YAML that was read from its opening to its close, without an error.
    pub(super) fn list_read(&mut self, list: List) {
        let following = &self.pieces[self.pieces.partition_point(|piece| piece.records.start < list.record)..];
        let Some(items) = following.get(..list.items as usize) else { return };
        if list.has_continue || list.record >= self.rows.len() as u32 || items.iter().any(|item| item.form != Form::Api)
        {
            return;
        }
        let source = self.source_with(list.record);
        let mut listed: Vec<(&str, Option<&str>)> = Vec::new();
        match &source.command {
            Some(command) if !command.lists_all => {}
            Some(command) if items.is_empty() || command.namespace.as_deref() != Some("") => {
                let kinds = if items.is_empty() || command.kinds.len() > 1 { &command.kinds[..] } else { &[] };
                let kinds = kinds.iter().chain(items.iter().map(|item| &item.kind));
                listed.extend(kinds.map(|kind| (&**kind, command.namespace.as_deref())));
            }
            // An empty list does not say which namespace it is of, so without a path that does, it proves nothing.
            _ if items.is_empty() && !list.kind.is_empty() => {
                let namespace = self.namespace_of(source);
                let is_placed = !namespace.is_empty() || !kinds::is_namespaced(&list.kind);
                listed.extend(is_placed.then_some((&*list.kind, Some(namespace))));
            }
            _ => listed.extend(items.iter().map(|item| (&*item.kind, Some(&*item.namespace)))),
        }
        let mut seen = HashSet::default();
        listed.retain(|&listing| seen.insert(listing));
        let listings: Vec<_> =
            listed.iter().map(|&(kind, namespace)| Listing::new(kind, namespace, list.place)).collect();
        self.listings.extend(listings);
    }

    fn source_with(&self, record: u32) -> &Source {
        &self.sources[self.source_of(record) as usize]
    }

    /// What its command or its file's path names.
    fn namespace_of<'s>(&'s self, source: &'s Source) -> &'s str {
        match &source.command {
            Some(command) => command.namespace.as_deref().unwrap_or_default(),
            None => layout::namespace(&self.texts[source.text as usize].name).unwrap_or_default(),
        }
    }
}
