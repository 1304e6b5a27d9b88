# The command line, and each game's modules: one for its page, and one for the workshop.

find_program(node node REQUIRED)

# A library with the English of the shell and of some games. A site that has one game names no other.
function(retro_messages library)
  list(TRANSFORM ARGN REPLACE "(.+)" "assets/games/\\1/text" OUTPUT_VARIABLE folders)
  foreach(folder assets/text ${folders})
    file(GLOB found CONFIGURE_DEPENDS ${folder}/retired.json ${folder}/en.json)
    list(APPEND catalogues ${found})
  endforeach()
  set(source ${PROJECT_BINARY_DIR}/messages/${library}.cpp)
  add_custom_command(OUTPUT ${source} DEPENDS tools/cmake/english.ts ${catalogues}
    COMMAND ${node} --import tsx tools/cmake/english.ts ${source} ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Parsing the English messages")
  add_library(${library} OBJECT EXCLUDE_FROM_ALL ${source})
endfunction()

retro_messages(messages ${listed_games})
retro_library(english src/app/english USES core)
retro_library(cli src/app/cli USES catalogue english)
retro_library(program src/app/cli/program USES cli cli11)
add_executable(retro)
target_link_libraries(retro PRIVATE program messages)
retro_list_games(retro ${listed_games})
retro_list(retro extras retro::cli Extras extras app/cli/extras.hpp ${listed_games})

if(EMSCRIPTEN)
  # The command line in wasm, for Node.js, lets the tests compare the two builds.
  target_link_options(retro PRIVATE -O1 -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME
    -sEXPORTED_FUNCTIONS=_main,_malloc)
  set_target_properties(retro PROPERTIES SUFFIX .cjs)

  set(module_options --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sINCOMING_MODULE_JS_API=instantiateWasm,canvas -sMALLOC=emmalloc)
  # No player waits for this one, so it is linked quickly and not tightly.
  retro_library(workshop src/app/workshop USES cli)
  target_link_options(workshop INTERFACE ${module_options} -O1
    -sEXPORTED_FUNCTIONS=_retro_call,_malloc,_free -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)

  retro_library(page src/app/page USES catalogue ui imgui_backends)
  target_link_options(page INTERFACE ${module_options}
    $<$<CONFIG:MinSizeRel>:-sBINARYEN_EXTRA_PASSES=-Oz>
    -sEXPORTED_FUNCTIONS=_retro_call,_retro_attach,_free
    -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString,HEAPU8,specialHTMLTargets
    -sGL_ENABLE_GET_PROC_ADDRESS=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0)
  foreach(id ${every_game})
    add_executable(${id}.page)
    target_link_libraries(${id}.page PRIVATE page)
    retro_list_games(${id}.page ${id})
    retro_list_tables(${id}.page ${id})
    add_executable(${id}.workshop)
    retro_messages(${id}.messages ${id})
    target_link_libraries(${id}.workshop PRIVATE workshop ${id}.messages)
    retro_list_games(${id}.workshop ${id})
    retro_list(${id}.workshop extras retro::cli Extras extras app/cli/extras.hpp ${id})
  endforeach()
endif()
