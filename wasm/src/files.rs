//! Reading the host's files, whole, or in parts or parcels that several workers scan.

use firstfault_core::input::{self, FileId, FilePart, Parcels, ReadEvent};
use js_sys::{Function, Uint8Array};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::Session;
use crate::host_file::HostFile;

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, name: &str, file: u32, size: f64) {
        let reader = HostFile::whole(&self.host, file, size as u64);
        input::open(name, Some(FileId(file)), reader, &mut |event| self.session.scan_and_add(event));
    }

    #[wasm_bindgen(js_name = countParts)]
    pub fn count_parts(&self, file: u32, size: f64) -> u32 {
        match (size as u64).div_ceil(input::PART_BYTES) {
            // Each of thousands of small files is better read once, by whoever scans it.
            0 | 1 => 1,
            count if self.has_parts(file, size as u64) && self.is_worth_dividing(file, size as u64) => count as u32,
            _ => 0,
        }
    }

    #[wasm_bindgen(js_name = partStart)]
    pub fn part_start(&self, index: u32) -> f64 {
        (u64::from(index) * input::PART_BYTES) as f64
    }

    #[wasm_bindgen(js_name = partReach)]
    pub fn part_reach(&self) -> u32 {
        input::PART_REACH as u32
    }

    #[wasm_bindgen(js_name = scanPart)]
    pub fn scan_part(&self, name: &str, file: u32, size: f64, index: u32) -> Option<Vec<u8>> {
        let part = FilePart { file: FileId(file), file_bytes: size as u64, index };
        let can_be_read = match part.file_bytes {
            ..=input::PART_BYTES => self.has_parts(file, part.file_bytes),
            _ => self.host.bytes(file, u64::from(index) * input::PART_BYTES, 1).is_ok(),
        };
        can_be_read.then(|| {
            let (reader, mut events) = (HostFile::for_part(&self.host, file, part.file_bytes), Vec::new());
            input::open_part(name, part, reader, &mut |event| {
                events.push(event.map(|block| self.session.scanner().scan(block)));
            });
            ReadEvent::pack(&events)
        })
    }

    #[wasm_bindgen(js_name = cutIntoParcels)]
    pub fn cut_into_parcels(&self, name: &str, file: u32, size: f64, take: &Function) -> Result<(), JsValue> {
        let (mut parcels, mut result) = (Parcels::default(), Ok(()));
        let mut give = |parcel: Option<Vec<u8>>| {
            if let Some(parcel) = parcel.filter(|_| result.is_ok()) {
                result = take.call1(&JsValue::NULL, &Uint8Array::from(&parcel[..])).map(drop);
            }
        };
        let reader = HostFile::whole(&self.host, file, size as u64);
        input::open(name, Some(FileId(file)), reader, &mut |event| give(parcels.push(event)));
        give(parcels.flush());
        result
    }

    #[wasm_bindgen(js_name = scanParcel)]
    pub fn scan_parcel(&self, parcel: &[u8]) -> Option<Vec<u8>> {
        let scan = |event: ReadEvent| event.map(|block| self.session.scanner().scan(block));
        Some(ReadEvent::pack(&Parcels::open(parcel)?.into_iter().map(scan).collect::<Vec<_>>()))
    }

    #[wasm_bindgen(js_name = advanceSearch)]
    pub fn advance_search(&mut self, filter: JsValue, bytes: u32) -> Result<Option<Vec<f64>>, JsError> {
        let next = self.session.advance_search(&from_value(filter)?, bytes.into())?;
        Ok(next.map(|slice| vec![slice.file.0.into(), slice.offset as f64]))
    }

    fn has_parts(&self, file: u32, size: u64) -> bool {
        let head = self.host.bytes(file, 0, size.min(input::HEAD_BYTES) as usize);
        head.is_ok_and(|head| input::has_parts(&head.to_vec()))
    }

    fn is_worth_dividing(&self, file: u32, size: u64) -> bool {
        let length = size.min(input::PART_REACH) - input::PART_BYTES;
        let second_part = self.host.bytes(file, input::PART_BYTES, length as usize);
        second_part.is_ok_and(|start| input::is_worth_dividing(&start.to_vec()))
    }

    #[wasm_bindgen(js_name = addPart)]
    pub fn add_part(&mut self, packed: &[u8]) -> Result<(), JsError> {
        let events = ReadEvent::unpack(packed).ok_or_else(|| JsError::new("These bytes are no scanned part."))?;
        events.into_iter().for_each(|event| self.session.add(event));
        Ok(())
    }
}
