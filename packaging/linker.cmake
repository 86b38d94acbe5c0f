# Has cargo link the shared library as CMake would link one. It follows target.cmake, sets
# cargo_settings and partial_linker, and adds to rustc_args.

set(cargo_settings "")
set(link_args "")

# A linker that the user gave cargo is left alone: it may not know the C compiler's options.
string(MAKE_C_IDENTIFIER "CARGO_TARGET_${rust_target}_LINKER" linker_setting)
string(TOUPPER ${linker_setting} linker_setting)
set(chosen_linker "$ENV{${linker_setting}}")

if(format STREQUAL "msvc")
  # On Windows rustc finds Microsoft's linker by itself.
  if(NOT CMAKE_HOST_WIN32 AND NOT chosen_linker)
    list(APPEND cargo_settings "${linker_setting}=${CMAKE_LINKER}")
  endif()
elseif(NOT chosen_linker OR chosen_linker STREQUAL CMAKE_C_COMPILER)
  if(is_cross)
    list(APPEND cargo_settings "${linker_setting}=${CMAKE_C_COMPILER}")

    # CMake knows how this compiler spells each, and has no spelling for one that it ignores.
    foreach(option TARGET EXTERNAL_TOOLCHAIN)
      if(CMAKE_C_COMPILER_${option} AND CMAKE_C_COMPILE_OPTIONS_${option})
        list(APPEND link_args "${CMAKE_C_COMPILE_OPTIONS_${option}}${CMAKE_C_COMPILER_${option}}")
      endif()
    endforeach()

    # Of a project's flags, only those that choose the platform and its tools suit Rust's objects.
    separate_arguments(flags NATIVE_COMMAND
      "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS} ${CMAKE_SHARED_LINKER_FLAGS}")
    string(REGEX REPLACE "(^|;)-?-(target|sysroot);" "\\1--\\2=" flags "${flags}")
    list(FILTER flags INCLUDE REGEX "^(--target|--sysroot|--gcc-toolchain|--ld-path|-fuse-ld)=")
    list(APPEND link_args ${flags})
  endif()

  if(CMAKE_SYSROOT_LINK)
    list(APPEND link_args "--sysroot=${CMAKE_SYSROOT_LINK}")
  elseif(CMAKE_SYSROOT)
    list(APPEND link_args "--sysroot=${CMAKE_SYSROOT}")
  endif()
endif()

list(TRANSFORM link_args PREPEND -Clink-arg=)
list(APPEND rustc_args ${link_args})

# rustc reads these itself, for the objects as well as for the linker.
if(CMAKE_SYSTEM_NAME STREQUAL "Darwin")
  if(CMAKE_OSX_DEPLOYMENT_TARGET)
    list(APPEND cargo_settings "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
  endif()
  if(IS_ABSOLUTE "${CMAKE_OSX_SYSROOT}")
    list(APPEND cargo_settings "SDKROOT=${CMAKE_OSX_SYSROOT}")
  endif()
endif()

set(partial_linker "${CMAKE_LINKER}")
if(is_32_bit_x86)
  string(APPEND partial_linker " -m elf_i386")
elseif(rust_target MATCHES "^riscv32")
  string(APPEND partial_linker " -m elf32lriscv")
endif()
