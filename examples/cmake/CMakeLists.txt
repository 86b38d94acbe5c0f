# cmake -S examples/cmake -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(magicsq_examples C CXX)

find_package(magicsq 0.1 REQUIRED)

add_executable(demo ../demo.c)
target_link_libraries(demo PRIVATE magicsq::magicsq)

add_executable(demo_static ../demo.c)
target_link_libraries(demo_static PRIVATE magicsq::static)

add_executable(blocks ../blocks.cpp)
target_link_libraries(blocks PRIVATE magicsq::magicsq)

add_executable(blocks_static ../blocks.cpp)
target_link_libraries(blocks_static PRIVATE magicsq::static)
