# make            builds the libraries and the command into target/dist, laid out like a prefix
# make demo       builds the shared library, then compiles and runs examples/demo.c
# make test       runs the Rust and C tests
# make bench      runs the benchmarks
# make header     regenerates include/magic.h
# make install    takes PREFIX, DESTDIR and LIBDIR, as does make uninstall

CARGO ?= cargo
OBJCOPY ?= objcopy
CARGO_TARGET_DIR ?= target

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
DIST := $(CARGO_TARGET_DIR)/dist
CARGO_OUTPUT := $(CARGO_TARGET_DIR)/lto/libmagicsq

# The 0 is the version of the binary interface. build.rs has it too.
ifeq ($(shell uname),Darwin)
LINK_NAME := libmagicsq.dylib
SONAME := libmagicsq.0.dylib
REAL_NAME := libmagicsq.$(VERSION).dylib
RUSTC_ARGS := -Clink-arg=-Wl,-install_name,@rpath/$(SONAME)
else
LINK_NAME := libmagicsq.so
SONAME := libmagicsq.so.0
REAL_NAME := libmagicsq.so.$(VERSION)
endif

# Each is relative to its folder, in target/dist and when installed.
HEADER := magicsq/magic.h
TEMPLATES := pkgconfig/magicsq.pc cmake/magicsq/magicsq-config.cmake \
	cmake/magicsq/magicsq-config-version.cmake
COMPLETIONS := bash-completion/completions/magicsq zsh/site-functions/_magicsq \
	fish/vendor_completions.d/magicsq.fish
DATA := man/man1/magicsq.1 $(COMPLETIONS)

SHARED_LIBRARY := $(DIST)/lib/$(REAL_NAME)
COMMAND := $(DIST)/bin/magicsq
# With the sources listed here, `sudo make install` after `make` needs no cargo.
SOURCES := Cargo.toml Cargo.lock build.rs $(shell find src -name '*.rs')

.PHONY: all libraries command demo test bench header install uninstall clean
.DELETE_ON_ERROR:

all: libraries command
libraries: $(SHARED_LIBRARY) $(DIST)/lib/libmagicsq.a $(DIST)/include/$(HEADER)
command: $(COMMAND) $(DATA:%=$(DIST)/share/%)

demo: $(SHARED_LIBRARY) $(DIST)/include/$(HEADER)
	$(CC) $(CFLAGS) -I$(DIST)/include examples/demo.c -o $(DIST)/demo \
		-L$(DIST)/lib -lmagicsq -Wl,-rpath,"$(abspath $(DIST))/lib"
	$(DIST)/demo

test:
	$(CARGO) test --workspace --exclude magicsq-benches

bench: $(SHARED_LIBRARY)
	$(CARGO) bench -p magicsq-benches

header:
	MAGICSQ_UPDATE_HEADER=1 $(CARGO) test --test header

clean:
	$(CARGO) clean

link_library = ln -sf $(REAL_NAME) "$(1)/$(SONAME)" && ln -sf $(SONAME) "$(1)/$(LINK_NAME)"

# `cargo build` would skip LTO, because the crate is a Rust library too.
$(SHARED_LIBRARY): $(SOURCES)
	$(CARGO) rustc --profile lto --lib --crate-type cdylib,staticlib -- \
		--cfg magicsq_no_backtrace $(RUSTC_ARGS)
	mkdir -p $(@D)
	install $(CARGO_OUTPUT)$(suffix $(LINK_NAME)) $@
	$(call link_library,$(@D))

# Two Rust archives clash over the symbols of their standard libraries, so ours hides its copy.
$(DIST)/lib/libmagicsq.a: $(SHARED_LIBRARY)
ifeq ($(suffix $(LINK_NAME)),.so)
	$(LD) -r --gc-sections -o $(CARGO_OUTPUT).o $(CARGO_OUTPUT).a \
		$$(nm -D --defined-only $< | sed -n 's/.* \(magicsq_.*\)/-u \1/p')
	$(OBJCOPY) --wildcard --keep-global-symbol='magicsq_*' --strip-debug \
		-R .llvmbc -R .llvmcmd -R .group $(CARGO_OUTPUT).o
	rm -f $@
	$(AR) rcs $@ $(CARGO_OUTPUT).o
else
	cp $(CARGO_OUTPUT).a $@
endif

$(DIST)/include/$(HEADER): include/magic.h
	mkdir -p $(@D)
	cp $< $@

$(COMMAND): $(SOURCES) cli/Cargo.toml text/Cargo.toml $(shell find cli/src text/src -type f)
	$(CARGO) build --release -p magicsq-cli
	mkdir -p $(@D)
	install $(CARGO_TARGET_DIR)/release/magicsq $@

$(DIST)/share/man/man1/magicsq.1: $(COMMAND)
	mkdir -p $(@D)
	$< man > $@

# The shell's name starts the path.
$(COMPLETIONS:%=$(DIST)/share/%): $(DIST)/share/%: $(COMMAND)
	mkdir -p $(@D)
	$< completions $(firstword $(subst -, ,$(subst /, ,$*))) > $@

# Installs the files $(2), which lie under the folder $(1), under the folder $(3) with mode $(4).
install_files = for file in $(2); do \
		(umask 022 && mkdir -p "$(DESTDIR)$(3)/$$(dirname $$file)") && \
		install -m $(4) $(1)/$$file "$(DESTDIR)$(3)/$$file" || exit; \
	done

# The sed option that fills in a template's @NAME@.
substitute = -e 's|@$(1)@|$(subst |,\|,$(subst &,\&,$(subst \,\\,$($(1)))))|'

install: all
	$(call install_files,$(DIST)/bin,magicsq,$(BINDIR),755)
	$(call install_files,$(DIST)/share,$(DATA),$(DATADIR),644)
	$(call install_files,$(DIST)/include,$(HEADER),$(INCLUDEDIR),644)
	$(call install_files,$(DIST)/lib,libmagicsq.a,$(LIBDIR),644)
	$(call install_files,$(DIST)/lib,$(REAL_NAME),$(LIBDIR),755)
	$(call link_library,$(DESTDIR)$(LIBDIR))
	$(call install_files,packaging,$(TEMPLATES),$(LIBDIR),644)
	for file in $(TEMPLATES); do \
		sed $(call substitute,PREFIX) $(call substitute,LIBDIR) \
			$(call substitute,INCLUDEDIR) $(call substitute,VERSION) \
			$(call substitute,REAL_NAME) $(call substitute,SONAME) \
			packaging/$$file > "$(DESTDIR)$(LIBDIR)/$$file" || exit; \
	done

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/magicsq" "$(DESTDIR)$(INCLUDEDIR)/$(HEADER)"
	for file in $(DATA); do rm -f "$(DESTDIR)$(DATADIR)/$$file"; done
	for file in libmagicsq.a $(LINK_NAME) $(SONAME) $(REAL_NAME) $(TEMPLATES); do \
		rm -f "$(DESTDIR)$(LIBDIR)/$$file"; \
	done
	for folder in "$(DESTDIR)$(INCLUDEDIR)/magicsq" "$(DESTDIR)$(LIBDIR)/cmake/magicsq"; do \
		test ! -d "$$folder" || rmdir "$$folder"; \
	done

ifneq ($(filter install uninstall,$(MAKECMDGOALS)),)
$(foreach name,PREFIX BINDIR LIBDIR INCLUDEDIR DATADIR,$(if $(filter /%,$(firstword $($(name)))),, \
	$(error $(name) must be an absolute path, not '$($(name))')))
endif
