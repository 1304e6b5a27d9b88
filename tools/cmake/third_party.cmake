# The sources that tools/setup fetches.

set(sources ${PROJECT_SOURCE_DIR}/.tools/sources)
if(NOT EXISTS ${sources}/json)
  message(FATAL_ERROR "The third-party sources are missing. Run: npm run setup")
endif()

add_library(json INTERFACE)
target_include_directories(json SYSTEM INTERFACE ${sources}/json/include)
target_compile_definitions(json INTERFACE JSON_NO_IO JSON_USE_IMPLICIT_CONVERSIONS=0)

add_library(cli11 INTERFACE)
target_include_directories(cli11 SYSTEM INTERFACE ${sources}/cli11/include)

add_library(csv INTERFACE)
target_include_directories(csv SYSTEM INTERFACE ${sources}/csv)
target_compile_definitions(csv INTERFACE CSV_IO_NO_THREAD)

# In wasm, JavaScript has Unicode's tables already.
if(NOT EMSCRIPTEN)
  # A C++ compiler takes C when told to, so that set-up need not find a second compiler.
  add_custom_command(OUTPUT utf8proc.o DEPENDS ${sources}/utf8proc/utf8proc.c
    COMMAND ${CMAKE_CXX_COMPILER} -x c -O1 -fPIC -c ${sources}/utf8proc/utf8proc.c -o utf8proc.o)
  add_library(utf8proc STATIC utf8proc.o)
  set_target_properties(utf8proc PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(utf8proc SYSTEM PUBLIC ${sources}/utf8proc)
endif()

if(EMSCRIPTEN OR RETRO_TESTS OR RETRO_FUZZ)
  set(imgui ${sources}/imgui)
  add_library(imgui STATIC
    ${imgui}/imgui.cpp ${imgui}/imgui_draw.cpp ${imgui}/imgui_tables.cpp ${imgui}/imgui_widgets.cpp)
  # Most of a frame is spent here, and at -Oz not even its vector arithmetic is inlined.
  set_source_files_properties(${imgui}/imgui_draw.cpp
    PROPERTIES COMPILE_OPTIONS $<$<BOOL:${EMSCRIPTEN}>:-Os>)
  target_include_directories(imgui SYSTEM PUBLIC ${imgui})
  target_compile_options(imgui PRIVATE -fno-exceptions $<$<BOOL:${RETRO_TESTS}>:-O0>
    $<$<BOOL:${RETRO_FUZZ}>:-fno-sanitize=all>)
  target_compile_definitions(imgui PUBLIC
    IMGUI_DEFINE_MATH_OPERATORS= IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_DEMO_WINDOWS
    IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
    $<$<BOOL:${EMSCRIPTEN}>:IMGUI_DISABLE_DEFAULT_FONT>
    # A busy table has more vertices than 16 bits can number, and WebGL cannot offset them.
    ImDrawIdx=unsigned)
endif()

if(EMSCRIPTEN)
  # SDL gives the table its window and its GL context. Its own switches leave out the rest.
  enable_language(C)
  set(sdl ${sources}/sdl2/src)
  file(GLOB sdl_files ${sdl}/*.c ${sdl}/atomic/*.c ${sdl}/cpuinfo/*.c ${sdl}/events/*.c
    ${sdl}/stdlib/*.c ${sdl}/thread/*.c ${sdl}/thread/generic/*.c ${sdl}/timer/*.c
    ${sdl}/timer/unix/*.c ${sdl}/video/*.c ${sdl}/video/emscripten/*.c ${sdl}/misc/*.c
    ${sdl}/misc/emscripten/*.c ${sdl}/loadso/dlopen/*.c ${sdl}/render/SDL_render.c
    ${sdl}/joystick/*.c ${sdl}/joystick/emscripten/*.c ${sdl}/joystick/dummy/*.c ${sdl}/file/*.c)
  add_library(sdl STATIC ${sdl_files})
  target_include_directories(sdl SYSTEM PUBLIC ${sources}/sdl2/include)
  target_compile_definitions(sdl PRIVATE
    SDL_LEAN_AND_MEAN SDL_AUDIO_DISABLED SDL_JOYSTICK_DISABLED SDL_RENDER_DISABLED SDL_SENSOR_DISABLED)
  target_compile_options(sdl PRIVATE -fwrapv-pointer)

  add_library(imgui_backends STATIC
    ${imgui}/backends/imgui_impl_sdl2.cpp ${imgui}/backends/imgui_impl_opengl3.cpp)
  target_include_directories(imgui_backends SYSTEM PUBLIC ${imgui}/backends)
  target_compile_definitions(imgui_backends PUBLIC IMGUI_IMPL_OPENGL_ES3)
  target_link_libraries(imgui_backends PUBLIC imgui sdl)
endif()

if(RETRO_TESTS)
  add_subdirectory(${sources}/catch2 catch2 EXCLUDE_FROM_ALL SYSTEM)
  set_target_properties(Catch2 PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 60)
  target_compile_options(Catch2 PRIVATE -O0)
endif()
