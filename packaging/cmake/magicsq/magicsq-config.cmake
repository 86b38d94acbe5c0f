# Defines magicsq::magicsq, which is the shared library, and magicsq::static.

if(TARGET magicsq::magicsq)
  return()
endif()

# Everything is found relative to this file, so the prefix can be moved.
get_filename_component(_magicsq_lib "${CMAKE_CURRENT_LIST_DIR}/../.." REALPATH)
file(RELATIVE_PATH _magicsq_include "@LIBDIR@" "@INCLUDEDIR@")
get_filename_component(_magicsq_include "${_magicsq_lib}/${_magicsq_include}" ABSOLUTE)

add_library(magicsq::magicsq SHARED IMPORTED)
set_target_properties(magicsq::magicsq PROPERTIES
  IMPORTED_LOCATION "${_magicsq_lib}/@REAL_NAME@"
  IMPORTED_SONAME "@SONAME@"
  INTERFACE_INCLUDE_DIRECTORIES "${_magicsq_include}")

add_library(magicsq::static STATIC IMPORTED)
set_target_properties(magicsq::static PROPERTIES
  IMPORTED_LOCATION "${_magicsq_lib}/libmagicsq.a"
  INTERFACE_INCLUDE_DIRECTORIES "${_magicsq_include}"
  INTERFACE_LINK_LIBRARIES "pthread;${CMAKE_DL_LIBS};m")

unset(_magicsq_lib)
unset(_magicsq_include)
