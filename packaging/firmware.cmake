# Sets MAGICSQ_RUST_TARGET for a microcontroller, from what the C compiler says of its processor.

include(CheckCSourceCompiles)

# Takes this target, unless there is one already, if the condition holds in the preprocessor.
function(magicsq_try_target target condition)
  if(NOT MAGICSQ_RUST_TARGET)
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    set(CMAKE_REQUIRED_QUIET TRUE)
    unset(MAGICSQ_TARGET_FITS CACHE)
    check_c_source_compiles("#if !(${condition})\n#error\n#endif\nint fits;" MAGICSQ_TARGET_FITS)
    if(MAGICSQ_TARGET_FITS)
      set(MAGICSQ_RUST_TARGET ${target} PARENT_SCOPE)
    endif()
  endif()
endfunction()

magicsq_try_target(thumbv6m-none-eabi "defined __ARM_ARCH_6M__")
magicsq_try_target(thumbv7em-none-eabihf "defined __ARM_ARCH_7EM__ && defined __ARM_PCS_VFP")
magicsq_try_target(thumbv7em-none-eabi "defined __ARM_ARCH_7EM__")
magicsq_try_target(riscv32imc-unknown-none-elf "defined __riscv_compressed && defined __riscv_mul && \
defined __riscv_float_abi_soft && __riscv_xlen == 32")

if(NOT MAGICSQ_RUST_TARGET)
  message(FATAL_ERROR "Set MAGICSQ_RUST_TARGET to Rust's name for this microcontroller, such as "
    "thumbv7em-none-eabi: CMAKE_C_FLAGS names none that magicsq knows.")
endif()
