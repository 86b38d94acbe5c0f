# `make js` and `make web`. Only they need Node, and Rust's target wasm32-unknown-unknown.

NPM ?= npm
# It must be of the crate's version, so by default it is built here, once.
BINDGEN_VERSION := $(shell sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' js/Cargo.toml)
BINDGEN_ROOT ?= $(CARGO_TARGET_DIR)
WASM_BINDGEN ?= $(BINDGEN_ROOT)/wasm-bindgen-$(BINDGEN_VERSION)/bin/wasm-bindgen

WASM := $(CARGO_TARGET_DIR)/wasm32-unknown-unknown/wasm/magicsq_js.wasm
BINDINGS := js/src/generated/bindings.js
JS_BUILD := js/dist/index.js
TARBALL := $(DIST)/js/magicsq-$(VERSION).tgz
PAGE := $(DIST)/web/index.html

.PHONY: js web bench-js
js: $(TARBALL)
web: $(PAGE)

bench-js: $(JS_BUILD) $(SHARED_LIBRARY) $(DIST)/include/$(HEADER)
	$(CC) $(CFLAGS) -I$(DIST)/include js/bench/count.c -o $(CARGO_TARGET_DIR)/count \
		-L$(DIST)/lib -lmagicsq -Wl,-rpath,"$(abspath $(DIST))/lib"
	node js/bench/speed.js "$(abspath $(CARGO_TARGET_DIR))/count"

# Its default features are a TLS library, which only its test runner uses.
%/wasm-bindgen-$(BINDGEN_VERSION)/bin/wasm-bindgen:
	$(CARGO) install --debug --config profile.dev.debug=false --bin wasm-bindgen --no-default-features \
		--root "$*/wasm-bindgen-$(BINDGEN_VERSION)" wasm-bindgen-cli@$(BINDGEN_VERSION)

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && $(NPM) ci --no-audit --no-fund

$(WASM): Cargo.toml Cargo.lock js/Cargo.toml $(shell find src text/src js/rust -type f)
	RUSTFLAGS="$(RUSTFLAGS) -Ctarget-feature=+simd128" \
		$(CARGO) build --locked --profile wasm --target wasm32-unknown-unknown -p magicsq-js
	touch -c $@

$(BINDINGS): $(WASM) | $(WASM_BINDGEN)
	$(WASM_BINDGEN) $< --target web --out-dir $(@D) --out-name bindings \
		--omit-default-module-path --remove-name-section --remove-producers-section

$(JS_BUILD): $(BINDINGS) js/node_modules/.package-lock.json $(wildcard js/src/*.ts js/src/module/* js/scripts/*)
	cd js && $(NPM) run --silent build

$(TARBALL): $(JS_BUILD) js/package.json js/README.md js/NOTICES
	rm -rf $(@D)
	mkdir -p $(@D)
	cp LICENSE-* js
	cd js && $(NPM) pack --silent --pack-destination "$(abspath $(@D))"

$(PAGE): $(JS_BUILD) js/NOTICES web/node_modules/.package-lock.json \
		$(wildcard web/*.* web/src/*.* web/src/*/*)
	cd web && $(NPM) run --silent build -- --outDir "$(abspath $(@D))"
