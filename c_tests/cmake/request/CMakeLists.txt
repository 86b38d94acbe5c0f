# Which requests the installed package serves. VERSION is its version.
cmake_minimum_required(VERSION 3.19)
project(request C)

function(expect verdict)
  unset(magicsq_DIR CACHE)
  find_package(magicsq ${ARGN} QUIET NO_DEFAULT_PATH PATHS "${CMAKE_PREFIX_PATH}")
  if(verdict STREQUAL "found" AND NOT magicsq_FOUND OR verdict STREQUAL "refused" AND magicsq_FOUND)
    message(SEND_ERROR "'${ARGN}' should be ${verdict}")
  endif()
endfunction()

expect(found)
expect(found 0.0.1)
expect(found ${VERSION} EXACT)
expect(refused 0.0.1 EXACT)
expect(refused 999)

expect(found 0.0.1...${VERSION})
expect(found ${VERSION}...<999)
expect(refused 0.0.1...<${VERSION})
expect(refused 0.0.1...0.0.2)
expect(refused 998...999)

expect(found COMPONENTS shared static)
expect(found OPTIONAL_COMPONENTS unknown)
expect(refused COMPONENTS static unknown)

math(EXPR CMAKE_SIZEOF_VOID_P "12 - ${CMAKE_SIZEOF_VOID_P}")
expect(refused)
expect(refused ${VERSION})
