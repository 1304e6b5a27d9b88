# The Catch2 tests, the soak and the fuzzers. The tests run a little of the other two.

add_library(soak STATIC EXCLUDE_FROM_ALL tests/soak/soak.cpp
  tests/support/basics.cpp tests/support/disguise.cpp tests/support/invariants.cpp)
target_include_directories(soak PUBLIC tests)
target_compile_definitions(soak PUBLIC RETRO_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(soak PUBLIC catalogue warnings)
retro_embed(soak text/en.json)
add_executable(retro_soak EXCLUDE_FROM_ALL tests/soak/main.cpp)
target_link_libraries(retro_soak PRIVATE soak)

if(RETRO_TESTS OR RETRO_FUZZ)
  add_library(fuzz STATIC
    tests/fuzz/exercise.cpp tests/fuzz/files.cpp tests/fuzz/peers.cpp tests/fuzz/targets.cpp)
  target_link_libraries(fuzz PUBLIC soak ui)
  add_executable(retro_fuzz EXCLUDE_FROM_ALL tests/fuzz/main.cpp tests/fuzz/links.cpp)
  target_link_libraries(retro_fuzz PRIVATE fuzz)
  target_link_options(retro_fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(RETRO_TESTS)
  file(GLOB_RECURSE cases CONFIGURE_DEPENDS tests/*.cpp)
  list(FILTER cases EXCLUDE REGEX "/tests/(soak|fuzz)/[a-z]+.cpp$|/(basics|disguise|invariants).cpp$")
  add_executable(retro_tests ${cases})
  target_link_libraries(retro_tests PRIVATE fuzz Catch2::Catch2WithMain)
  enable_testing()
  add_test(NAME catch2 COMMAND retro_tests)
endif()
