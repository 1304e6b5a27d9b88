# Turns a game's folders into targets, and the games into the lists that programs go through.

# Makes a game's data available as retro::assets::ID_files() from "assets/ID.hpp".
function(retro_embed id)
  set(folder ${PROJECT_SOURCE_DIR}/assets/games/${id})
  file(GLOB files RELATIVE ${folder} CONFIGURE_DEPENDS ${folder}/*.json ${folder}/earlier/*/*.json)
  # Only the page reads these.
  list(REMOVE_ITEM files figures.json puzzles.json dailies.json)
  foreach(file ${files})
    file(READ ${folder}/${file} text)
    string(REGEX REPLACE "\n *" "" text "${text}")
    string(APPEND entries "{\"${file}\", R\"asset(${text})asset\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${file})
  endforeach()
  string(MAKE_C_IDENTIFIER ${id} name)
  file(CONFIGURE OUTPUT generated/assets/${id}.hpp @ONLY CONTENT [[
#include "core/setup.hpp"
namespace retro::assets { inline Files @name@_files() { return {@entries@}; } }
]])
endfunction()

# A TEMPLATE is what `npm run new-game` copies. It is tested like any game, and never shipped.
function(retro_game id)
  set(folder src/games/${id})
  retro_embed(${id})
  retro_library(${id}.game ${folder} ${folder}/rules ${folder}/rules/text ${folder}/computer
    USES catalogue search)
  if(CMAKE_BUILD_TYPE STREQUAL MinSizeRel)
    # The site is built for size above all, but less so where the computers spend their time.
    set(units ${PROJECT_BINARY_DIR}/units/${folder})
    set_source_files_properties(${units}/rules/${id}.game.cpp ${units}/computer/${id}.game.cpp
      PROPERTIES COMPILE_OPTIONS -Os)
  endif()
  if(TARGET ui)
    retro_library(${id}.table_maker ${folder}/table USES ${id}.game ui)
  endif()
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${folder}/training)
    retro_library(${id}.training ${folder}/training USES ${id}.game)
  endif()
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${folder}/commands)
    retro_library(${id}.extras ${folder}/commands
      USES ${id}.game cli $<TARGET_NAME_IF_EXISTS:${id}.training>)
  endif()
  add_library(${id}.listing ALIAS ${id}.game)
  set(every_game ${every_game} ${id} PARENT_SCOPE)
  if(RETRO_TESTS OR NOT TEMPLATE IN_LIST ARGN)
    set(listed_games ${listed_games} ${id} PARENT_SCOPE)
  endif()
endfunction()

# Gives a program all_LIST(), which calls ID_PART() of each game that has the library ID.PART.
function(retro_list program list namespace type part header)
  foreach(id ${ARGN})
    if(TARGET ${id}.${part})
      string(MAKE_C_IDENTIFIER ${id}_${part} function)
      string(APPEND declarations "${type} ${function}();\n")
      string(APPEND calls "${function}(), ")
      target_link_libraries(${program} PRIVATE ${id}.${part})
    endif()
  endforeach()
  file(CONFIGURE OUTPUT lists/${program}/${list}.cpp @ONLY CONTENT [[
#include "@header@"
namespace @namespace@ {
@declarations@
const std::vector<@type@>& all_@list@() {
  static const std::vector<@type@> all{@calls@};
  return all;
}
}
]])
  target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/lists/${program}/${list}.cpp)
endfunction()

function(retro_list_games program)
  retro_list(${program} listings retro Listing listing app/catalogue.hpp ${ARGN})
endfunction()

function(retro_list_tables program)
  retro_list(${program} table_makers retro ui::TableMaker table_maker ui/table.hpp ${ARGN})
endfunction()
