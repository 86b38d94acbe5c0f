# Defines magicsq::magicsq, which is the shared library where there is one, and magicsq::static.

foreach(_magicsq_component IN LISTS magicsq_FIND_COMPONENTS)
  if(_magicsq_component MATCHES "^(magicsq|shared|static)$")
    set(magicsq_${_magicsq_component}_FOUND TRUE)
  else()
    set(magicsq_${_magicsq_component}_FOUND FALSE)
    if(magicsq_FIND_REQUIRED_${_magicsq_component})
      set(magicsq_FOUND FALSE)
      set(magicsq_NOT_FOUND_MESSAGE
        "There is no component '${_magicsq_component}', only 'shared' and 'static'.")
      return()
    endif()
  endif()
endforeach()

if(TARGET magicsq::magicsq)
  return()
endif()

# Everything is found relative to this file, so the prefix can be moved.
get_filename_component(_magicsq_lib "${CMAKE_CURRENT_LIST_DIR}/../.." REALPATH)
file(RELATIVE_PATH _magicsq_include "@LIBDIR@" "@INCLUDEDIR@")
get_filename_component(_magicsq_include "${_magicsq_lib}/${_magicsq_include}" ABSOLUTE)

if("@REAL_NAME@" STREQUAL "")
  add_library(magicsq::magicsq INTERFACE IMPORTED)
else()
  add_library(magicsq::magicsq SHARED IMPORTED)
endif()
add_library(magicsq::static STATIC IMPORTED)
set_target_properties(magicsq::magicsq magicsq::static PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${_magicsq_include}")

if("@REAL_NAME@" STREQUAL "")
  set_target_properties(magicsq::magicsq PROPERTIES INTERFACE_LINK_LIBRARIES magicsq::static)
elseif(WIN32)
  file(RELATIVE_PATH _magicsq_bin "@LIBDIR@" "@BINDIR@")
  get_filename_component(_magicsq_bin "${_magicsq_lib}/${_magicsq_bin}" ABSOLUTE)
  set_target_properties(magicsq::magicsq PROPERTIES
    IMPORTED_LOCATION "${_magicsq_bin}/@REAL_NAME@"
    IMPORTED_IMPLIB "${_magicsq_lib}/@LINK_NAME@")
else()
  set_target_properties(magicsq::magicsq PROPERTIES
    IMPORTED_LOCATION "${_magicsq_lib}/@REAL_NAME@"
    IMPORTED_SONAME "@SONAME@")
endif()
if(APPLE)
  set_target_properties(magicsq::magicsq PROPERTIES IMPORTED_SONAME "@rpath/libmagicsq.0.dylib")
endif()

# Without its -l, CMake spells a library for each linker.
string(REPLACE " -l" " " _magicsq_flags " @STATIC_FLAGS@")
separate_arguments(_magicsq_flags UNIX_COMMAND "${_magicsq_flags}")
set_target_properties(magicsq::static PROPERTIES
  IMPORTED_LOCATION "${_magicsq_lib}/@ARCHIVE@"
  INTERFACE_LINK_LIBRARIES "${_magicsq_flags}")

unset(_magicsq_bin)
unset(_magicsq_flags)
unset(_magicsq_include)
unset(_magicsq_lib)
