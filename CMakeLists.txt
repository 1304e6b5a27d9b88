cmake_minimum_required(VERSION 3.25)
# CMake 4 no longer names the SDK of macOS, without which clang-tidy finds no standard headers.
set(CMAKE_OSX_SYSROOT macosx CACHE STRING "The SDK, on macOS alone")
project(retro_tabletop LANGUAGES CXX)

option(RETRO_TESTS "Build the Catch2 tests" OFF)
option(RETRO_FUZZ "Build the fuzzers" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(tools/cmake/compiler.cmake)
include(tools/cmake/third_party.cmake)
include(tools/cmake/targets.cmake)
include(tools/cmake/games.cmake)

retro_library(core src/core USES json)
target_link_libraries(core PRIVATE csv $<TARGET_NAME_IF_EXISTS:utf8proc>)
retro_library(match src/match src/match/online USES core)
retro_library(search src/search USES core)
retro_library(catalogue src/app USES match)
if(TARGET imgui)
  retro_library(ui src/ui USES match imgui)
endif()

# This is the only place where shared code names a game. The lobby has them in this order.
retro_game(dragons)
retro_game(tetro)
retro_game(fleets)
retro_game(rogues)
retro_game(starter TEMPLATE)

include(tools/cmake/programs.cmake)
if(NOT EMSCRIPTEN)
  include(tools/cmake/tests.cmake)
endif()
