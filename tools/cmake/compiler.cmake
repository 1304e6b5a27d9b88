# How everything is compiled and linked, third-party sources included.

# No object holds the checkout's path, so that every clone can use it.
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
set(ccache ${PROJECT_SOURCE_DIR}/.tools/bin/ccache)
if(EXISTS ${ccache})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${ccache} base_dir=${PROJECT_SOURCE_DIR} hash_dir=false
    depend_mode=true)
  set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

# Fused multiply-adds would round differently from wasm, and a seed must play the same in both.
add_compile_options(-ffp-contract=off)

if(EMSCRIPTEN)
  # A module has one thread, and never exits.
  add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=0 $<$<CONFIG:MinSizeRel>:-flto>
    "$<$<COMPILE_LANGUAGE:CXX>:-fno-threadsafe-statics;-fno-c++-static-destructors>")
  # Phones end tabs that may grow without bound. The version check is off for conda's Binaryen.
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=256MB -sSTACK_SIZE=1MB
    -Wno-version-check)
else()
  add_link_options(-pthread)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=lld has_lld)
  add_link_options($<$<BOOL:${has_lld}>:-fuse-ld=lld>)
endif()
