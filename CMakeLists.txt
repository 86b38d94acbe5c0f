# Builds the C libraries with cargo, for add_subdirectory and FetchContent, or to install them.
#
# The results are laid out like a prefix, and that prefix's own package defines magicsq::magicsq and
# magicsq::static. So they are the same targets that find_package gives.

cmake_minimum_required(VERSION 3.16...3.31)

file(STRINGS Cargo.toml VERSION REGEX "^version = \"")
string(REGEX MATCH "[0-9.]+" VERSION "${VERSION}")
project(magicsq VERSION ${VERSION} LANGUAGES C)

# A hint wins over PATH, and without CARGO_HOME this one would be /bin. Cargo runs on this machine,
# so it is never one in the target's root.
set(cargo_hint "")
if(NOT "$ENV{CARGO_HOME}" STREQUAL "")
  set(cargo_hint "$ENV{CARGO_HOME}/bin")
endif()
find_program(MAGICSQ_CARGO cargo HINTS ${cargo_hint} PATHS "$ENV{HOME}/.cargo/bin"
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT MAGICSQ_CARGO)
  message(FATAL_ERROR "magicsq needs cargo. Install Rust from https://rustup.rs, or set MAGICSQ_CARGO.")
endif()
set(MAGICSQ_RUST_TARGET "$ENV{CARGO_BUILD_TARGET}" CACHE STRING
  "Rust's name for the target. If empty, it follows the C compiler.")
set(MAGICSQ_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds.")

include(packaging/target.cmake)
include(packaging/linker.cmake)

set(dist "${PROJECT_BINARY_DIR}/dist")
set(built "${MAGICSQ_CARGO_TARGET_DIR}/${rust_target}/${profile}")
set(copy "${CMAKE_COMMAND}" -E copy)

# What cargo makes, and what becomes of it. A microcontroller has only the archive.
set(made "${built}/${ARCHIVE}")
set(laid_out "${dist}/lib/${ARCHIVE}")
set(lay_out_shared "")
if(WIN32)
  set(shared "${dist}/bin/${REAL_NAME}")
  set(lay_out_shared COMMAND ${copy} "${built}/${LINK_NAME}" "${dist}/lib")
elseif(NOT format STREQUAL "bare")
  set(shared "${dist}/lib/${REAL_NAME}")
  set(lay_out_shared
    COMMAND "${CMAKE_COMMAND}" -E create_symlink ${REAL_NAME} "${dist}/lib/${SONAME}"
    COMMAND "${CMAKE_COMMAND}" -E create_symlink ${SONAME} "${dist}/lib/${LINK_NAME}")
endif()
if(lay_out_shared)
  list(APPEND made "${built}/${cargo_name}")
  list(APPEND laid_out "${shared}" "${dist}/lib/${LINK_NAME}")
  list(PREPEND lay_out_shared COMMAND ${copy} "${built}/${cargo_name}" "${shared}")
endif()

# Cargo knows when there is nothing to do.
add_custom_target(magicsq_cargo
  COMMAND "${CMAKE_COMMAND}" -E env --unset=CARGO_BUILD_TARGET ${cargo_settings}
    "${MAGICSQ_CARGO}" rustc --locked --profile ${profile} --lib --crate-type ${crate_types}
    --target-dir "${MAGICSQ_CARGO_TARGET_DIR}" ${cargo_args} -- --cfg magicsq_no_backtrace ${rustc_args}
  BYPRODUCTS ${made}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

if(format MATCHES "^(elf|bare)$")
  set(copy_archive "${CMAKE_COMMAND}" -E env FORMAT=${format} "LD=${partial_linker}"
    "OBJCOPY=${CMAKE_OBJCOPY}" "AR=${CMAKE_AR}" sh "${PROJECT_SOURCE_DIR}/packaging/hide-symbols.sh")
else()
  set(copy_archive ${copy})
endif()
add_custom_command(OUTPUT ${laid_out}
  ${lay_out_shared}
  COMMAND ${copy_archive} "${built}/${ARCHIVE}" "${dist}/lib/${ARCHIVE}"
  DEPENDS magicsq_cargo ${made}
  COMMENT "Laying out the magicsq libraries"
  VERBATIM)
add_custom_target(magicsq_libraries ALL DEPENDS ${laid_out})

configure_file(include/magic.h "${dist}/include/magicsq/magic.h" COPYONLY)

# Fills in the templates, in the folder `into`, for libraries that will lie in these folders. They
# name no absolute path, because `cmake --install` may be given another prefix.
function(magicsq_write_packages into prefix BINDIR LIBDIR INCLUDEDIR)
  file(RELATIVE_PATH up "${LIBDIR}/pkgconfig" "${prefix}")
  string(REGEX REPLACE "/$" "" PC_PREFIX "\${pcfiledir}/${up}")
  foreach(folder LIBDIR INCLUDEDIR)
    file(RELATIVE_PATH down "${prefix}" "${${folder}}")
    set(PC_${folder} "\${prefix}/${down}")
  endforeach()
  foreach(file pkgconfig/magicsq.pc cmake/magicsq/magicsq-config.cmake
      cmake/magicsq/magicsq-config-version.cmake)
    configure_file(packaging/${file} "${into}/${file}" @ONLY)
  endforeach()
endfunction()

magicsq_write_packages("${dist}/lib" "${dist}" "${dist}/bin" "${dist}/lib" "${dist}/include")
if(NOT TARGET magicsq::magicsq)
  include("${dist}/lib/cmake/magicsq/magicsq-config.cmake")
  foreach(library magicsq::magicsq magicsq::static)
    set_target_properties(${library} PROPERTIES IMPORTED_GLOBAL TRUE)
    add_dependencies(${library} magicsq_libraries)
  endforeach()
endif()

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  include(GNUInstallDirs)
  magicsq_write_packages("${PROJECT_BINARY_DIR}/packages" "${CMAKE_INSTALL_PREFIX}"
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  install(DIRECTORY "${dist}/include/" TYPE INCLUDE)
  install(DIRECTORY "${dist}/lib/" TYPE LIB USE_SOURCE_PERMISSIONS
    PATTERN cmake EXCLUDE PATTERN pkgconfig EXCLUDE)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/packages/" TYPE LIB)
  install(FILES LICENSE-APACHE LICENSE-MIT NOTICES DESTINATION "${CMAKE_INSTALL_DOCDIR}")
  if(WIN32)
    install(PROGRAMS "${shared}" TYPE BIN)
  endif()
endif()
