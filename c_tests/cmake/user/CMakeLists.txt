# One project, which takes magicsq in by the ROUTE that it is given.
cmake_minimum_required(VERSION 3.16)
project(user C)

get_filename_component(checkout ../../.. ABSOLUTE)
if(ROUTE STREQUAL "add_subdirectory")
  add_subdirectory("${checkout}" magicsq EXCLUDE_FROM_ALL)
elseif(ROUTE STREQUAL "FetchContent")
  include(FetchContent)
  FetchContent_Declare(magicsq SOURCE_DIR "${checkout}")
  FetchContent_MakeAvailable(magicsq)
else()
  find_package(magicsq REQUIRED)
endif()

add_executable(demo "${checkout}/examples/demo.c")
target_link_libraries(demo PRIVATE magicsq::magicsq)

add_executable(demo_static "${checkout}/examples/demo.c")
target_link_libraries(demo_static PRIVATE magicsq::static)
