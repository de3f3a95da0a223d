cmake_minimum_required(VERSION 3.16)
project(rummicore_tests C CXX)

find_package(rummicore 0.1 REQUIRED)

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
# As system headers, the installed ones would be excused from warnings.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-g -Wall -Wextra -Wpedantic -Wconversion -Werror)

file(GLOB known_tests ../known/*.c)
add_executable(known known.c ${known_tests} ${KNOWN_DATA})
target_include_directories(known PRIVATE ../known)
target_link_libraries(known rummicore::static)

add_executable(wrapper wrapper.cpp)
target_link_libraries(wrapper rummicore::rummicore)
