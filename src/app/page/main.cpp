// The site's module: the host of the open match and its table, or in a Worker the computers.

#include <emscripten/emscripten.h>
#include <malloc.h>

#include "app/page/calls.hpp"

namespace retro {
namespace {

Json answer(const Json& question) {
  const std::string call = text_at(question, "call");
  if (call == "heapInUse") return mallinfo().uordblks;
  std::optional<Json> reply = answer_table_call(call, question);
  if (!reply) reply = answer_online_call(call, question);
  if (!reply) reply = answer_match_call(call, question);
  if (!reply) reply = answer_campaign_call(call, question);
  if (!reply) reply = answer_deck_call(call, question);
  if (!reply) reply = answer_pack_call(call, question);
  if (!reply) reply = answer_computer_call(call, question);
  if (!reply) refuse(Phrase{"problem.request"}.quoting(call));
  return std::move(*reply);
}

}  // namespace
}  // namespace retro

/// From a JSON question to `{answer}` or `{problem}`. The text lasts until the next call.
extern "C" EMSCRIPTEN_KEEPALIVE const char* retro_call(const char* question) {
  using namespace retro;
  static std::string reply;
  try {
    reply = json_text(Object{}.set("answer", answer(parse_json(question))).done());
  } catch (const Problem& problem) {
    reply = json_text(Object{}.set("problem", problem.message()).done());
  } catch (const std::bad_alloc&) {
    reply = json_text(Object{}.set("problem", Phrase{"problem.memory"}).done());
  }
  return reply.c_str();
}
