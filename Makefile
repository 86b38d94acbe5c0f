# make            builds the libraries and the command into target/dist, laid out like a prefix
# make demo       builds the shared library, then compiles and runs examples/demo.c
# make test       runs the Rust and C tests
# make bench      runs the benchmarks
# make js         packs the npm package into target/dist/js
# make web        builds the page, target/dist/web/index.html
# make header     regenerates include/magic.h
# make install    takes PREFIX, DESTDIR and LIBDIR, as does make uninstall
#
# CARGO_BUILD_TARGET builds and installs for another platform. A microcontroller gets only the
# archive and the header.

CARGO ?= cargo
RUSTC ?= rustc
CARGO_TARGET_DIR ?= target

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
DIST := $(CARGO_TARGET_DIR)/dist
CARGO_OUTPUT := $(CARGO_TARGET_DIR)$(CARGO_BUILD_TARGET:%=/%)

include packaging/target.mk

# Each is relative to its folder, in target/dist and when installed.
HEADER := magicsq/magic.h
TEMPLATES := pkgconfig/magicsq.pc cmake/magicsq/magicsq-config.cmake \
	cmake/magicsq/magicsq-config-version.cmake
COMPLETIONS := bash-completion/completions/magicsq zsh/site-functions/_magicsq \
	fish/vendor_completions.d/magicsq.fish
DATA := man/man1/magicsq.1 $(COMPLETIONS)

# These are relative to the checkout, and to LICENCE_FOLDER when installed.
LICENCES := LICENSE-APACHE LICENSE-MIT NOTICES cli/NOTICES
LICENCE_FOLDER = $(DATADIR)/doc/magicsq

ARCHIVE := libmagicsq.a
# Windows looks for a DLL beside the programs.
SHARED_LIBRARY := $(DIST)/$(if $(EXE),bin,lib)/$(REAL_NAME)
COMMAND := $(DIST)/bin/magicsq$(EXE)
TARGET_FACTS := $(DIST)/.built-for-$(or $(CARGO_BUILD_TARGET),host)
# With the sources listed here, `sudo make install` after `make` needs no cargo.
SOURCES := $(TARGET_FACTS) Cargo.toml Cargo.lock build.rs $(shell find src -name '*.rs')

.PHONY: all libraries command demo test bench header install uninstall clean
.DELETE_ON_ERROR:

all: libraries $(if $(filter bare,$(FORMAT)),,command)
libraries: $(DIST)/lib/$(ARCHIVE) $(DIST)/include/$(HEADER)
command: $(COMMAND) $(DATA:%=$(DIST)/share/%)

demo: $(SHARED_LIBRARY) $(DIST)/include/$(HEADER)
	$(CC) $(CFLAGS) -I$(DIST)/include examples/demo.c -o $(DIST)/demo \
		-L$(DIST)/lib -lmagicsq -Wl,-rpath,"$(abspath $(DIST))/lib"
	$(DIST)/demo

test:
	$(CARGO) test --locked --workspace --exclude magicsq-benches

bench: $(SHARED_LIBRARY)
	$(CARGO) bench --locked -p magicsq-benches

header:
	MAGICSQ_UPDATE_HEADER=1 $(CARGO) test --locked --test header

clean:
	$(CARGO) clean

link_library = ln -sf $(REAL_NAME) "$(1)/$(SONAME)" && ln -sf $(SONAME) "$(1)/$(LINK_NAME)"

# target/dist holds one platform's files at a time.
$(TARGET_FACTS):
	rm -rf $(DIST)/.built-for-* $(DIST)/bin $(DIST)/lib
	mkdir -p $(@D)
	$(RUSTC) --print cfg $(CARGO_BUILD_TARGET:%=--target %) > $@

# `cargo build` would skip LTO, because the crate is a Rust library too. The old results go first,
# so that they can't be shipped if cargo's own settings send the new ones elsewhere.
$(SHARED_LIBRARY): $(SOURCES)
	rm -f $(CARGO_OUTPUT)/lto/$(CARGO_NAME)
	$(CARGO) rustc --locked --profile lto --lib --crate-type cdylib,staticlib -- \
		--cfg magicsq_no_backtrace $(RUSTC_ARGS)
	mkdir -p $(@D) $(DIST)/lib
	install $(CARGO_OUTPUT)/lto/$(CARGO_NAME) $@
ifeq ($(FORMAT),mingw)
	cp $(CARGO_OUTPUT)/lto/$(LINK_NAME) $(DIST)/lib
else
	$(call link_library,$(@D))
endif

hide_symbols = FORMAT=$(FORMAT) LD="$(LD)" OBJCOPY="$(OBJCOPY)" AR="$(AR)" \
	sh packaging/hide-symbols.sh

ifeq ($(FORMAT),bare)
$(DIST)/lib/$(ARCHIVE): $(SOURCES) packaging/hide-symbols.sh
	rm -f $(CARGO_OUTPUT)/firmware/$(ARCHIVE)
	$(CARGO) rustc --locked --profile firmware --lib --crate-type staticlib
	mkdir -p $(@D)
	$(hide_symbols) $(CARGO_OUTPUT)/firmware/$(ARCHIVE) $@
else
$(DIST)/lib/$(ARCHIVE): $(SHARED_LIBRARY) packaging/hide-symbols.sh
	$(if $(filter elf,$(FORMAT)),$(hide_symbols),cp) $(CARGO_OUTPUT)/lto/$(ARCHIVE) $@
endif

$(DIST)/include/$(HEADER): include/magic.h
	mkdir -p $(@D)
	cp $< $@

$(COMMAND): $(SOURCES) cli/Cargo.toml cli/NOTICES text/Cargo.toml $(shell find cli/src text/src -type f)
	rm -f $(CARGO_OUTPUT)/release/$(@F)
	$(CARGO) build --locked --release -p magicsq-cli
	mkdir -p $(@D)
	install $(CARGO_OUTPUT)/release/$(@F) $@

# The command writes its own manual and completions. So a cross build needs cargo's runner for the
# target, or else a second command that runs here.
ifndef CARGO_BUILD_TARGET
RUN_COMMAND := $(COMMAND)
else ifdef $(SETTING)_RUNNER
RUN_COMMAND := $($(SETTING)_RUNNER) $(COMMAND)
else
RUN_COMMAND := unset CARGO_BUILD_TARGET && $(CARGO) run --locked -p magicsq-cli --
endif

$(DIST)/share/man/man1/magicsq.1: $(COMMAND)
	mkdir -p $(@D)
	$(RUN_COMMAND) man > $@

# The shell's name starts the path.
$(COMPLETIONS:%=$(DIST)/share/%): $(DIST)/share/%: $(COMMAND)
	mkdir -p $(@D)
	$(RUN_COMMAND) completions $(firstword $(subst -, ,$(subst /, ,$*))) > $@

# Installs the files $(2), which lie under the folder $(1), under the folder $(3) with mode $(4).
install_files = for file in $(2); do \
		(umask 022 && mkdir -p "$(DESTDIR)$(3)/$$(dirname $$file)") && \
		install -m $(4) $(1)/$$file "$(DESTDIR)$(3)/$$file" || exit; \
	done

# The sed option that fills in a template's @NAME@.
substitute = -e 's|@$(1)@|$(subst |,\|,$(subst &,\&,$(subst \,\\,$($(1)))))|'

# pkg-config can move a package only if its folders are given by ${prefix}. It splits at spaces.
pc_path = $(subst $() ,\ ,$(subst <start>,,$(subst <start>$(PREFIX)/,$${prefix}/,<start>$(1))))
PC_PREFIX = $(subst $() ,\ ,$(PREFIX))
PC_LIBDIR = $(call pc_path,$(LIBDIR))
PC_INCLUDEDIR = $(call pc_path,$(INCLUDEDIR))
POINTER_BITS = $(shell sed -n 's/^target_pointer_width="\(.*\)"/\1/p' $(TARGET_FACTS))
TEMPLATE_NAMES := PC_PREFIX PC_LIBDIR PC_INCLUDEDIR BINDIR LIBDIR INCLUDEDIR VERSION POINTER_BITS \
	REAL_NAME SONAME LINK_NAME ARCHIVE STATIC_FLAGS

install: all
	$(call install_files,$(DIST)/bin,magicsq$(EXE),$(BINDIR),755)
	$(call install_files,$(DIST)/share,$(DATA),$(DATADIR),644)
	$(call install_files,.,$(LICENCES),$(LICENCE_FOLDER),644)
	$(call install_files,$(DIST)/include,$(HEADER),$(INCLUDEDIR),644)
	$(call install_files,$(DIST)/lib,$(ARCHIVE),$(LIBDIR),644)
ifeq ($(FORMAT),mingw)
	$(call install_files,$(DIST)/bin,$(REAL_NAME),$(BINDIR),755)
	$(call install_files,$(DIST)/lib,$(LINK_NAME),$(LIBDIR),644)
else
	$(call install_files,$(DIST)/lib,$(REAL_NAME),$(LIBDIR),755)
	$(call link_library,$(DESTDIR)$(LIBDIR))
endif
	$(call install_files,packaging,$(TEMPLATES),$(LIBDIR),644)
	for file in $(TEMPLATES); do \
		sed $(foreach name,$(TEMPLATE_NAMES),$(call substitute,$(name))) \
			packaging/$$file > "$(DESTDIR)$(LIBDIR)/$$file" || exit; \
	done

uninstall:
	rm -f "$(DESTDIR)$(INCLUDEDIR)/$(HEADER)"
	for file in magicsq$(EXE) $(REAL_NAME); do rm -f "$(DESTDIR)$(BINDIR)/$$file"; done
	for file in $(DATA); do rm -f "$(DESTDIR)$(DATADIR)/$$file"; done
	for file in $(LICENCES); do rm -f "$(DESTDIR)$(LICENCE_FOLDER)/$$file"; done
	for file in $(ARCHIVE) $(LINK_NAME) $(SONAME) $(REAL_NAME) $(TEMPLATES); do \
		rm -f "$(DESTDIR)$(LIBDIR)/$$file"; \
	done
	for folder in "$(DESTDIR)$(INCLUDEDIR)/magicsq" "$(DESTDIR)$(LIBDIR)/cmake/magicsq" \
			"$(DESTDIR)$(LICENCE_FOLDER)/cli" "$(DESTDIR)$(LICENCE_FOLDER)"; do \
		test ! -d "$$folder" || rmdir "$$folder"; \
	done

ifneq ($(filter install uninstall,$(MAKECMDGOALS)),)
$(if $(filter bare,$(FORMAT)),$(error For firmware, take the archive and the header from $(DIST)))
$(foreach name,PREFIX BINDIR LIBDIR INCLUDEDIR DATADIR,$(if $(filter /%,$(firstword $($(name)))),, \
	$(error $(name) must be an absolute path, not '$($(name))')))
endif

include packaging/web.mk
