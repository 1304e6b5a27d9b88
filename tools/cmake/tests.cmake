# The Catch2 tests, the soak and the fuzzers. The tests run a little of the other two.

set(trial_files tests/soak/soak.cpp tests/soak/evening.cpp tests/support/basics.cpp
    tests/support/wire.cpp)
add_library(soak STATIC EXCLUDE_FROM_ALL)
retro_sources(soak ${trial_files})
target_include_directories(soak PUBLIC tests)
target_link_libraries(soak PUBLIC catalogue english warnings)

# Every game must have its trials, so that none can be passed over.
foreach(id ${listed_games})
  list(APPEND trial_files tests/games/${id}/trials.cpp)
  add_library(${id}.trials STATIC EXCLUDE_FROM_ALL)
  retro_sources(${id}.trials tests/games/${id}/trials.cpp)
  target_link_libraries(${id}.trials PUBLIC ${id}.game soak)
endforeach()

function(retro_test_program program)
  add_executable(${program} EXCLUDE_FROM_ALL)
  retro_sources(${program} ${ARGN})
  target_link_libraries(${program} PRIVATE messages)
  retro_list_games(${program} ${listed_games})
  retro_list(${program} trials retro::testing Trials trials support/trials.hpp ${listed_games})
  if(NOT program STREQUAL retro_soak)
    retro_list_tables(${program} ${listed_games})
    target_link_libraries(${program} PRIVATE fuzz)
  endif()
endfunction()

retro_test_program(retro_soak tests/soak/main.cpp)

if(RETRO_TESTS OR RETRO_FUZZ)
  retro_library(fuzz tests/fuzz USES soak ui)
  retro_test_program(retro_fuzz tests/fuzz/program/main.cpp tests/fuzz/program/links.cpp)
  target_link_options(retro_fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(RETRO_TESTS)
  file(GLOB_RECURSE cases RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS tests/*.cpp)
  list(FILTER cases EXCLUDE REGEX "^tests/(soak|fuzz)/")
  list(REMOVE_ITEM cases ${trial_files})
  retro_test_program(retro_tests ${cases})
  # The cases take far longer to optimise than to run.
  target_compile_options(retro_tests PRIVATE -O0)
  # Clang takes the __COUNTER__ in Catch2's macros for an extension. This must follow -Wpedantic.
  target_compile_options(Catch2 INTERFACE "$<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>")
  target_link_libraries(retro_tests PRIVATE Catch2::Catch2WithMain)
  foreach(id ${listed_games})
    target_link_libraries(retro_tests PRIVATE $<TARGET_NAME_IF_EXISTS:${id}.training>)
  endforeach()
  set_target_properties(retro_tests PROPERTIES EXCLUDE_FROM_ALL OFF)
  enable_testing()
  add_test(NAME catch2 COMMAND retro_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
