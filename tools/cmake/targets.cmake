# One folder is one target. tools/layers.ts checks that includes follow the same lines.

add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE -Wall -Wextra -Wpedantic)
# GCC 12 sees overlaps in std::string that are not there.
target_compile_options(warnings INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

# Makes assets/a/b.json available as retro::assets::a_b_json() from "assets/a_b_json.hpp".
function(retro_embed target asset)
  string(MAKE_C_IDENTIFIER ${asset} name)
  set(folder ${PROJECT_BINARY_DIR}/generated/${target})
  set(header ${folder}/assets/${name}.hpp)
  set(source ${PROJECT_SOURCE_DIR}/assets/${asset})
  file(READ ${source} text)
  file(CONFIGURE OUTPUT ${header} @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace retro::assets {
inline std::string_view @name@() { return R"asset(@text@)asset"; }
}
]])
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()

function(retro_fill target folder)
  cmake_parse_arguments(ARG "" "" "USES;ASSETS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PUBLIC ${ARG_USES} PRIVATE warnings)
  foreach(asset ${ARG_ASSETS})
    retro_embed(${target} ${asset})
  endforeach()
endfunction()

function(retro_library target)
  add_library(${target} STATIC)
  retro_fill(${target} ${ARGN})
endfunction()

function(retro_program target)
  add_executable(${target})
  retro_fill(${target} ${ARGN})
endfunction()
