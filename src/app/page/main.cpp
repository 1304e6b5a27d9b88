// One game's module: the host of the open match and its table, or in a Worker its computers.

#include <emscripten/emscripten.h>
#include <malloc.h>

#include "app/catalogue.hpp"
#include "app/page/page_calls.hpp"
#include "core/json.hpp"

namespace retro {
namespace {

const Calls& all_calls();

Json facts(const Json& /*question*/) {
  Json names = Json::array();
  for (const auto& call : all_calls()) names.push_back(call.first);
  return {{"calls", names},
          {"hasCoach", all_listings().front().coach != nullptr},
          {"heapInUse", mallinfo().uordblks}};
}

const Calls& all_calls() {
  static const Calls calls = [] {
    Calls all{{"facts", facts}};
    for (Calls some : {record_calls(), match_calls(), computer_calls(), analysis_calls(),
                       table_calls(), all_listings().front().calls})
      all.merge(some);
    return all;
  }();
  return calls;
}

Json reply_to(std::string_view name, std::string_view question) try {
  const auto call = all_calls().find(name);
  if (call == all_calls().end()) refuse(Phrase{"problem.request"}.quoting(name));
  return {{"answer", call->second(parse_json(question))}};
} catch (const Problem& problem) {
  return {{"problem", problem.message()}};
} catch (const std::bad_alloc&) {
  return {{"problem", Phrase{"problem.memory"}}};
}

}  // namespace

std::vector<char>& attachment() {
  static std::vector<char> bytes;
  return bytes;
}

}  // namespace retro

/// Makes room for the next question's attachment.
extern "C" EMSCRIPTEN_KEEPALIVE char* retro_attach(std::size_t size) {
  retro::attachment().resize(size);
  return retro::attachment().data();
}

/// From a JSON question to `{answer}` or `{problem}`. The text lasts until the next call.
extern "C" EMSCRIPTEN_KEEPALIVE const char* retro_call(const char* name, const char* question) {
  static std::string reply;
  reply = retro::json_text(retro::reply_to(name, question));
  return reply.c_str();
}
