# Firmware that takes magicsq in, and has no C library.
cmake_minimum_required(VERSION 3.16)
project(firmware C)

get_filename_component(checkout ../../.. ABSOLUTE)
add_subdirectory("${checkout}" magicsq EXCLUDE_FROM_ALL)

add_executable(led_matrix "${checkout}/examples/led_matrix.c")
target_link_libraries(led_matrix PRIVATE magicsq::magicsq -nostdlib -Wl,-e,main)
