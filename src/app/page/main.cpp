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

}  // namespace

bool offers_baselines() { return false; }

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

extern "C" EMSCRIPTEN_KEEPALIVE const char* retro_call(const char* name, const char* question) {
  return retro::reply_from(retro::all_calls(), name, question);
}
