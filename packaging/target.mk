# What the Makefile must know about the platform that it builds for: CARGO_BUILD_TARGET, or else
# this one.

ifdef CARGO_BUILD_TARGET
SETTING := CARGO_TARGET_$(shell echo $(CARGO_BUILD_TARGET) | tr a-z.- A-Z__)
# Cargo's linker for the target is a C compiler, and that knows the target's other tools.
GNU_TARGET := $(subst -unknown,,$(subst pc-windows-gnu,w64-mingw32,$(CARGO_BUILD_TARGET)))
# Toolchains for microcontrollers serve a whole family, and RISC-V's go by several names.
ifneq ($(filter thumb%-none-eabi thumb%-none-eabihf,$(CARGO_BUILD_TARGET)),)
GNU_TARGET := arm-none-eabi
else ifneq ($(filter riscv32%-none-elf,$(CARGO_BUILD_TARGET)),)
GNU_TARGET := riscv32-esp-elf riscv32-unknown-elf riscv-none-elf riscv64-unknown-elf
endif
USUAL_CC := $(firstword $(foreach name,$(GNU_TARGET),$(shell command -v $(name)-gcc)))
CHOSEN_CC := $(if $(filter default,$(origin CC))$(word 2,$(CC)),,$(CC))
LINKER := $(or $($(SETTING)_LINKER),$(CHOSEN_CC),$(USUAL_CC))
endif

ifneq ($(LINKER),)
export $(SETTING)_LINKER := $(LINKER)
tool = $(shell $(LINKER) -print-prog-name=$(1))
else
tool = $(1)
endif

ifeq ($(origin LD),default)
LD = $(call tool,ld) $(if $(filter i686-%,$(CARGO_BUILD_TARGET)),-m elf_i386) \
	$(if $(filter riscv32%,$(CARGO_BUILD_TARGET)),-m elf32lriscv)
endif
ifeq ($(origin AR),default)
AR = $(call tool,ar)
endif
OBJCOPY ?= $(call tool,objcopy)

# The 0 in a SONAME is the version of the binary interface. build.rs and CMakeLists.txt have it too.
SYSTEM := $(or $(CARGO_BUILD_TARGET),$(shell uname))
ifneq ($(findstring -none-,$(SYSTEM)-),)
FORMAT := bare
ifeq ($(LINKER)$(filter-out file,$(origin LD)),)
$(error $(CARGO_BUILD_TARGET) needs $(firstword $(GNU_TARGET))-gcc on PATH, or its GCC named by CC)
endif
else ifneq ($(findstring -apple-,$(SYSTEM))$(filter Darwin,$(SYSTEM)),)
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
