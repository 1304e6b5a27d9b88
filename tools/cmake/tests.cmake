# The Catch2 tests, the soak and the fuzzers. The tests run a little of the other two.

set(soak_files tests/soak/soak.cpp
  tests/support/basics.cpp tests/support/disguise.cpp tests/support/invariants.cpp)
add_library(soak STATIC EXCLUDE_FROM_ALL)
retro_sources(soak ${soak_files})
target_include_directories(soak PUBLIC tests)
target_link_libraries(soak PUBLIC catalogue warnings)
retro_embed(soak text/en.json)
add_executable(retro_soak EXCLUDE_FROM_ALL)
retro_sources(retro_soak tests/soak/main.cpp)
target_link_libraries(retro_soak PRIVATE soak)

if(RETRO_TESTS OR RETRO_FUZZ)
  add_library(fuzz STATIC)
  retro_sources(fuzz
    tests/fuzz/exercise.cpp tests/fuzz/files.cpp tests/fuzz/peers.cpp tests/fuzz/targets.cpp)
  target_link_libraries(fuzz PUBLIC soak ui)
  add_executable(retro_fuzz EXCLUDE_FROM_ALL)
  retro_sources(retro_fuzz tests/fuzz/main.cpp tests/fuzz/links.cpp)
  target_link_libraries(retro_fuzz PRIVATE fuzz)
  target_link_options(retro_fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(RETRO_TESTS)
  file(GLOB_RECURSE cases RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS tests/*.cpp)
  list(FILTER cases EXCLUDE REGEX "^tests/(soak|fuzz)/")
  list(REMOVE_ITEM cases ${soak_files})
  add_executable(retro_tests)
  retro_sources(retro_tests ${cases})
  # The cases take far longer to optimise than to run.
  target_compile_options(retro_tests PRIVATE -O0)
  target_link_libraries(retro_tests PRIVATE fuzz training Catch2::Catch2WithMain)
  enable_testing()
  add_test(NAME catch2 COMMAND retro_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
