// The page's module: the host of the open match, and its table.

#include <emscripten/emscripten.h>

#include "app/exchange.hpp"
#include "app/page/calls.hpp"

namespace retro {
namespace {

Json answer(const Json& question) {
  const std::string call = text_at(question, "call");
  std::optional<Json> reply = answer_table_call(call, question);
  if (!reply) reply = answer_match_call(call, question);
  if (!reply) reply = answer_campaign_call(call, question);
  if (!reply) reply = answer_deck_call(call, question);
  if (!reply) refuse(Phrase{"problem.request"}.quoting(call));
  return std::move(*reply);
}

}  // namespace
}  // namespace retro

extern "C" EMSCRIPTEN_KEEPALIVE const char* retro_call(const char* question) {
  return retro::exchange(question, retro::answer);
}
