//! The engine for JavaScript. `web/src/engine/session.ts` has the types; there is no logic here.

pub mod exports;
mod files;
mod host;
mod host_file;
mod inventory;
mod rules;
mod scope;
mod sources;
mod work;

use std::sync::LazyLock;

use firstfault_core::rules::{RuleSet, RuleText};
use firstfault_core::{Scanner, input};
use host::Host;
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

type Answer = Result<JsValue, JsError>;

/// Sessions share it, and with it each pattern and check that has been compiled.
static BUILT_IN: LazyLock<Scanner> = LazyLock::new(|| Scanner::new(RuleSet::new(firstfault_rules::knowledge())));

fn to_js(value: &impl Serialize) -> Answer {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

#[wasm_bindgen]
pub struct Session {
    session: firstfault_core::Session,
    host: Host,
    user_rules: Vec<RuleText>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host) -> Session {
        console_error_panic_hook::set_once();
        Session { session: firstfault_core::Session::new(BUILT_IN.clone(), host.clone()), host, user_rules: Vec::new() }
    }

    #[wasm_bindgen(js_name = addText)]
    pub fn add_text(&mut self, name: &str, text: &str) {
        input::open_text(name, text, &mut |event| self.session.scan_and_add(event));
    }

    pub fn report(&mut self) -> Answer {
        to_js(&self.session.report()?)
    }

    pub fn overview(&mut self) -> Answer {
        to_js(&self.session.overview()?)
    }

    pub fn lanes(&mut self, query: JsValue) -> Answer {
        to_js(&self.session.lanes(&from_value(query)?)?)
    }

    pub fn facets(&mut self) -> Answer {
        to_js(&self.session.facets()?)
    }

    pub fn buckets(&mut self, edges: &[f64], lanes: &[u32], filter: JsValue) -> Answer {
        to_js(&self.session.buckets(edges, lanes, &from_value(filter)?)?)
    }

    pub fn select(&mut self, filter: JsValue) -> Result<usize, JsError> {
        Ok(self.session.select(&from_value(filter)?)?)
    }

    pub fn rows(&mut self, start: usize, count: usize) -> Answer {
        to_js(&self.session.rows(start, count)?)
    }

    #[wasm_bindgen(js_name = rowOf)]
    pub fn row_of(&mut self, record: u32) -> Result<Option<usize>, JsError> {
        Ok(self.session.row_of(record)?)
    }

    #[wasm_bindgen(js_name = nextEvidence)]
    pub fn next_evidence(&mut self, row: isize, forward: bool) -> Result<Option<usize>, JsError> {
        Ok(self.session.next_evidence(row, forward)?)
    }

    pub fn peek(&mut self, filter: JsValue, count: usize) -> Answer {
        to_js(&self.session.peek(&from_value(filter)?, count)?)
    }

    pub fn context(&mut self, record: u32, each: u32) -> Answer {
        to_js(&self.session.context(record, each)?)
    }

    #[wasm_bindgen(js_name = fileLines)]
    pub fn file_lines(&mut self, record: u32, line: u32, column: u32, each: usize) -> Answer {
        to_js(&self.session.file_lines(record, line, column, each)?)
    }

    pub fn detail(&mut self, record: u32) -> Answer {
        to_js(&self.session.detail(record)?)
    }

    pub fn patterns(&mut self, query: JsValue) -> Answer {
        to_js(&self.session.patterns(&from_value(query)?)?)
    }
}
