# One folder is one target. tools/layers.ts checks that includes follow the same lines.

add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE -Wall -Wextra -Wpedantic)
# GCC 12 sees overlaps in std::string that are not there, and takes the files of a unit for headers.
target_compile_options(warnings INTERFACE
  "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-subobject-linkage>")

# Most of the time that a file takes goes on the headers of the standard library and of JSON, so
# several are compiled as one unit. Their private names must therefore differ. CMake's own unity
# files hold absolute paths, and would miss the compiler cache in a second clone.
function(retro_unit target name)
  list(TRANSFORM ARGN REPLACE "^(src|tests)/(.+)" "#include \"\\2\"\n" OUTPUT_VARIABLE lines)
  list(JOIN lines "" text)
  file(CONFIGURE OUTPUT units/${name}.cpp CONTENT "${text}")
  target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/units/${name}.cpp)
endfunction()

# One unit for each folder that the files are in.
function(retro_sources target)
  list(TRANSFORM ARGN REPLACE "/[^/]+$" "" OUTPUT_VARIABLE folders)
  list(REMOVE_DUPLICATES folders)
  foreach(folder ${folders})
    set(files ${ARGN})
    list(FILTER files INCLUDE REGEX "^${folder}/[^/]+$")
    retro_unit(${target} ${folder}/${target} ${files})
  endforeach()
endfunction()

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

function(retro_fill target)
  cmake_parse_arguments(ARG "" "" "USES;ASSETS" ${ARGN})
  list(TRANSFORM ARG_UNPARSED_ARGUMENTS APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${patterns})
  list(REMOVE_ITEM files ${hot_sources})
  retro_sources(${target} ${files})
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
