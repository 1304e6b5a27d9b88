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

if(CMAKE_BUILD_TYPE STREQUAL MinSizeRel)
  # The site is built for size, apart from the files in which the computers spend their time.
  set(hot_sources
    computer/dragons/search computer/dragons/proof
    computer/tetro/search computer/tetro/appraiser games/tetro/board games/tetro/turn
    games/tetro/scoring computer/fleets/chart computer/fleets/tactics computer/fleets/strategy
    computer/fleets/worth games/fleets/field games/fleets/shots games/fleets/routes
    computer/rogues/planner games/rogues/agenda games/rogues/physics games/rogues/rampage
    games/rogues/runs games/rogues/foresight games/rogues/state)
  list(TRANSFORM hot_sources REPLACE "(.+)" "src/\\1.cpp")
endif()

retro_library(core src/core USES json)
retro_library(dragons src/games/dragons USES core ASSETS games/dragons/game.json)
retro_library(tetro src/games/tetro USES core ASSETS games/tetro/game.json games/tetro/content.json)
retro_library(fleets src/games/fleets USES core
  ASSETS games/fleets/game.json games/fleets/content.json games/fleets/decks.json)
retro_library(rogues src/games/rogues USES core
  ASSETS games/rogues/game.json games/rogues/content.json)
add_library(games INTERFACE)
target_link_libraries(games INTERFACE dragons tetro fleets rogues)
retro_library(match src/match USES core)
retro_library(computer
  src/computer/dragons src/computer/tetro src/computer/fleets src/computer/rogues USES games
  ASSETS games/dragons/weights.json games/tetro/weights.json games/fleets/weights.json)
if(hot_sources)
  retro_unit(computer src/hot ${hot_sources})
  set_source_files_properties(${PROJECT_BINARY_DIR}/units/src/hot.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
retro_library(training src/computer/baselines src/computer/training USES computer)

add_library(catalogue STATIC)
retro_sources(catalogue src/app/open.cpp src/app/computers.cpp src/app/pack_check.cpp)
target_link_libraries(catalogue PUBLIC match computer PRIVATE warnings)
retro_program(retro src/app/cli USES catalogue training ASSETS text/en.json)

if(EMSCRIPTEN OR RETRO_TESTS OR RETRO_FUZZ)
  retro_library(ui src/ui USES match games imgui)
endif()

if(EMSCRIPTEN)
  retro_program(page src/app/page USES catalogue ui imgui_backends)
  target_link_options(page PRIVATE --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sINCOMING_MODULE_JS_API=instantiateWasm,canvas -sMALLOC=emmalloc
    $<$<CONFIG:MinSizeRel>:-sBINARYEN_EXTRA_PASSES=-Oz>
    -sEXPORTED_FUNCTIONS=_retro_call,_free
    -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)
  # The first link also builds Emscripten's libraries, and should say so as it goes.
  set_target_properties(page PROPERTIES JOB_POOL_LINK console)
  file(READ src/app/page/sdl_unused.cpp stand_ins)
  string(REGEX MATCHALL "__wrap_[A-Za-z_]+" wrapped "${stand_ins}")
  list(TRANSFORM wrapped REPLACE "__wrap_" "LINKER:--wrap=")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/app/page/sdl_unused.cpp)
  target_link_options(page PRIVATE ${wrapped})
  target_link_options(page PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
    -sGL_POOL_TEMP_BUFFERS=0)
  # The command line in wasm, for Node.js, lets the tests compare the two builds.
  target_link_options(retro PRIVATE -O1 -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME)
  set_target_properties(retro PROPERTIES SUFFIX .cjs)
endif()

if(NOT EMSCRIPTEN)
  include(tools/cmake/tests.cmake)
endif()
