#pragma once

#include <string>

#include "core/json.hpp"

namespace retro {

/// Both wasm modules export one function, from a JSON question to `{answer}` or `{problem}`.
/// The text that it returns lasts until the next call.
inline const char* exchange(const char* question, Json (*answer)(const Json&)) {
  static std::string reply;
  try {
    reply = json_text(Object{}.set("answer", answer(parse_json(question))).done());
  } catch (const Problem& problem) {
    reply = json_text(Object{}.set("problem", problem.message()).done());
  }
  return reply.c_str();
}

}  // namespace retro
