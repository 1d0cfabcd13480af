//! Compares the files in a ConfigMap line by line. They are too long to be kept as fields, so they are read back.

use foldhash::HashMap;

use super::fields::{Difference, form};
use crate::Error;
use crate::cluster::{ObjectId, without_generated};
use crate::objects::{Field, Place};
use crate::redact::MASK;
use crate::report::Builder;

/// Of one file. More would only say that it was rewritten.
const MAX_DIFFERENCES: usize = 5;

type Line = (String, Place);
type Lines = Vec<Line>;

pub(super) fn differences(
    (good, before): (Builder, ObjectId),
    (bad, after): (Builder, ObjectId),
) -> Result<Vec<Difference>, Error> {
    let (old, new) = (&good.context.cluster[before], &bad.context.cluster[after]);
    let mut found = Vec::new();
    if !new.is("ConfigMap") || form(old) != form(new) {
        return Ok(found);
    }
    let files: HashMap<&str, &Field> = old["data"].entries().collect();
    let (old_places, new_places) = (places(&old.fields), places(&new.fields));
    for (name, file) in new["data"].entries() {
        let Some(known) = files.get(name).filter(|known| known.is_null() || file.is_null()) else { continue };
        let (was, is) =
            (lines(good, before, known.place(), &old_places)?, lines(bad, after, file.place(), &new_places)?);
        // Each cluster has its own certificates.
        if was.is_empty() || is.is_empty() || is.iter().any(|line| line.0.contains("-----BEGIN")) {
            continue;
        }
        let (mut removed, mut added) = (only_in(&was, &is), only_in(&is, &was));
        let next = || Some((removed.next(), added.next())).filter(|pair| pair.0.is_some() || pair.1.is_some());
        let is_known = |(before, after): &(Option<Line>, Option<Line>)| {
            before
                .as_ref()
                .zip(after.as_ref())
                .is_none_or(|(before, after)| before.0.contains(MASK) == after.0.contains(MASK))
        };
        found.extend(std::iter::from_fn(next).filter(is_known).take(MAX_DIFFERENCES).map(|(before, after)| {
            Difference { path: format!("data[{name}]"), before, after, holder: file.place(), is_generated: false }
        }));
    }
    Ok(found)
}

/// Of the fields near the top, in order.
fn places(fields: &Field) -> Vec<Place> {
    let mut places: Vec<Place> =
        fields.entries().chain(fields["data"].entries()).map(|entry| entry.1.place()).collect();
    places.sort_unstable();
    places
}

/// A value's lines, from its key up to the next field. JSON has them all on one.
fn lines(run: Builder, id: ObjectId, start: Place, places: &[Place]) -> Result<Lines, Error> {
    let store = run.context.store;
    let end = places.get(places.partition_point(|place| *place <= start)).filter(|end| end.block == start.block);
    let first_line = store.blocks[start.block as usize].first_line;
    let all = run.texts.lines(store, start.block as usize)?;
    let number = |place: &Place| first_line.saturating_add(place.line.saturating_sub(1));
    let mut lines = Lines::new();
    for line in &all[all.partition_point(|line| line.last_number < number(&start))..] {
        let is_first = line.number <= number(&start);
        let is_past = end
            .map_or_else(|| run.context.cluster.subject_of(line.record) != Some(id), |end| line.number >= number(end));
        if is_past && !is_first {
            break;
        }
        let place = Place {
            line: line.number - first_line + 1,
            column: if is_first { start.column } else { line.column },
            ..start
        };
        let skipped = if is_first { start.column.saturating_sub(line.column) as usize } else { 0 };
        let text = line.text.char_indices().nth(skipped).map_or("", |(at, _)| &line.text[at..]);
        let mut json = serde_json::Deserializer::from_str(text.split_once("\":").map_or("", |parts| parts.1))
            .into_iter::<String>();
        if let Some(Ok(value)) = json.next().filter(|_| is_first) {
            return Ok(value
                .lines()
                .map(|text| (crate::one_line(text.trim()), place))
                .filter(|line| !line.0.is_empty())
                .collect());
        }
        lines.extend(text.split("\\n").map(|text| (text.trim().to_owned(), place)));
    }
    Ok(lines)
}

fn only_in<'l>(own: &'l Lines, other: &Lines) -> impl Iterator<Item = Line> + use<'l> {
    let mut counts: HashMap<String, usize> = HashMap::default();
    other.iter().for_each(|line| *counts.entry(without_generated(&line.0)).or_default() += 1);
    let is_unmatched = move |line: &&Line| {
        counts.get_mut(&without_generated(&line.0)).filter(|count| **count > 0).map(|count| *count -= 1).is_none()
    };
    own.iter().filter(is_unmatched).map(|(text, place)| (super::shortened(text), *place))
}
