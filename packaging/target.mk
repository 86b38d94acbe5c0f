# What the Makefile must know about the platform that it builds for: CARGO_BUILD_TARGET, or else
# this one.

ifdef CARGO_BUILD_TARGET
SETTING := CARGO_TARGET_$(shell echo $(CARGO_BUILD_TARGET) | tr a-z.- A-Z__)
# Cargo's linker for the target is a C compiler, and that knows the target's other tools.
GNU_TARGET := $(subst -unknown,,$(subst pc-windows-gnu,w64-mingw32,$(CARGO_BUILD_TARGET)))
CHOSEN_CC := $(if $(filter default,$(origin CC))$(word 2,$(CC)),,$(CC))
LINKER := $(or $($(SETTING)_LINKER),$(CHOSEN_CC),$(shell command -v $(GNU_TARGET)-gcc))
endif

ifneq ($(LINKER),)
export $(SETTING)_LINKER := $(LINKER)
tool = $(shell $(LINKER) -print-prog-name=$(1))
else
tool = $(1)
endif

ifeq ($(origin LD),default)
LD = $(call tool,ld) $(if $(filter i686-%,$(CARGO_BUILD_TARGET)),-m elf_i386)
endif
ifeq ($(origin AR),default)
AR = $(call tool,ar)
endif
OBJCOPY ?= $(call tool,objcopy)

# The 0 in a SONAME is the version of the binary interface. build.rs and CMakeLists.txt have it too.
SYSTEM := $(or $(CARGO_BUILD_TARGET),$(shell uname))
ifneq ($(findstring -apple-,$(SYSTEM))$(filter Darwin,$(SYSTEM)),)
FORMAT := mach-o
CARGO_NAME := libmagicsq.dylib
LINK_NAME := libmagicsq.dylib
SONAME := libmagicsq.0.dylib
REAL_NAME := libmagicsq.$(VERSION).dylib
RUSTC_ARGS := -Clink-arg=-Wl,-install_name,@rpath/$(SONAME)
else ifneq ($(findstring -windows-gnu,$(SYSTEM)),)
FORMAT := mingw
CARGO_NAME := magicsq.dll
LINK_NAME := libmagicsq.dll.a
REAL_NAME := magicsq.dll
EXE := .exe
else
FORMAT := elf
CARGO_NAME := libmagicsq.so
LINK_NAME := libmagicsq.so
SONAME := libmagicsq.so.0
REAL_NAME := libmagicsq.so.$(VERSION)
endif

STATIC_FLAGS := $(shell sed -n 's/^$(FORMAT): *//p' packaging/static-flags.txt)
