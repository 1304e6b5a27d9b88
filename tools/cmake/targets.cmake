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
  list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1\"\n" OUTPUT_VARIABLE lines)
  list(JOIN lines "" text)
  file(CONFIGURE OUTPUT units/${name}.cpp CONTENT "${text}")
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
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

# The .cpp files of some folders, without those of the folders inside them.
function(retro_library target)
  cmake_parse_arguments(ARG "" "" USES ${ARGN})
  list(TRANSFORM ARG_UNPARSED_ARGUMENTS APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB files RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${patterns})
  add_library(${target} STATIC EXCLUDE_FROM_ALL)
  retro_sources(${target} ${files})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
  target_link_libraries(${target} PUBLIC ${ARG_USES} PRIVATE warnings)
endfunction()
