# Every target does its own set-up. The scripts say what is missing where they cannot get it.

BIN := node_modules/.bin
RUST := scripts/with-rust
WRITE_TYPES := $(RUST) cargo run --quiet --locked --example wasm_schemas | node scripts/write-types.mjs

.PHONY: build cli wasm web npm-package action serve types format test lint test-rust test-wasm test-package test-web test-action test-cluster test-install fuzz bench package browsers
.NOTPARALLEL:

build: cli web npm-package action

cli:
	$(RUST) cargo build --release --locked --package firstfault

wasm: node_modules/.package-lock.json
	$(RUST) scripts/build-wasm

web: wasm
	npm run --silent --workspace web build

npm-package: web
	npm run --silent --workspace web build:package

action: wasm
	npm run --silent --workspace action build

serve: web
	npm run --silent --workspace web serve

types: node_modules/.package-lock.json
	$(WRITE_TYPES)

format: node_modules/.package-lock.json
	$(RUST) cargo fmt --all
	$(RUST) cargo fmt --manifest-path fuzz/Cargo.toml
	$(RUST) cargo fmt --manifest-path wasm/bindgen/Cargo.toml
	$(BIN)/biome check --write

test: browsers lint test-rust test-cluster test-wasm test-package test-web test-action

lint: wasm fuzz/Cargo.lock
	$(RUST) cargo fmt --all --check
	$(RUST) cargo clippy --locked --workspace --all-targets -- -D warnings
	$(RUST) cargo fmt --manifest-path fuzz/Cargo.toml --check
	$(RUST) cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target --no-default-features -- -D warnings
	$(RUST) cargo fmt --manifest-path wasm/bindgen/Cargo.toml --check
	$(WRITE_TYPES) --check
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc --project web
	$(BIN)/tsc --project web/src/worker
	$(BIN)/tsc --project web/src/library/node
	$(BIN)/tsc --project web/build
	$(BIN)/tsc --project action
	$(BIN)/tsc --project tests/browser

test-rust: cli
	$(RUST) cargo test --locked --workspace
	target/release/firstfault rules test

test-cluster: cli node_modules/.package-lock.json
	scripts/with-cluster npm run --silent --workspace tests/browser test:cluster

test-wasm: node_modules/.package-lock.json
	$(RUST) scripts/build-wasm rule_examples
	node wasm/examples/run.mjs

test-package:
	$(RUST) scripts/pack-crates

test-web: browsers build
	npm run --silent --workspace web test
	npm run --silent --workspace tests/browser test

test-action: action
	scripts/check-schema --builtin-schema vendor.github-actions action/action.yml .github/actions/*/action.yml
	scripts/check-schema --builtin-schema vendor.github-workflows .github/workflows/*.yml
	scripts/check-schema --builtin-schema vendor.github-issue-forms .github/ISSUE_TEMPLATE/diagnosis.yml
	npm run --silent --workspace action test

# make fuzz SECONDS_EACH=60 TARGETS="rules links"
SECONDS_EACH := 300
fuzz: fuzz/Cargo.lock
	$(RUST) scripts/fuzz $(SECONDS_EACH) $(TARGETS)

# docs/performance.md has the variables that name your own inputs.
bench: browsers build
	$(foreach input,CORPUS CONTROL_PLANE BUNDLES SNAPSHOT,$(input)="$(abspath $($(input)))") \
	  scripts/with-peers npm run --silent --workspace tests/browser bench -- side-by-side
	$(if $(PARTS),,scripts/with-cluster npm run --silent --workspace tests/browser bench -- collect)

package: build test-package
	$(RUST) scripts/package

# Not part of `test`: it compiles the command anew, and takes the newest versions of its dependencies.
test-install: browsers package
	$(RUST) npm run --silent --workspace tests/browser test:install

browsers:
	scripts/set-up-browsers

# The fuzzer gets the versions that are shipped; cargo adds its own few.
fuzz/Cargo.lock: Cargo.lock
	cp $< $@

node_modules/.package-lock.json: package-lock.json
	scripts/set-up-node
