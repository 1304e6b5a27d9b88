// One game's module for the workshop: its content, its checker and `retro balance`, with no table.
// web/workshop/calls.ts has the shapes of its calls.

#include <emscripten/emscripten.h>

#include "app/catalogue.hpp"
#include "app/cli/survey.hpp"
#include "app/pack_check.hpp"
#include "core/pack.hpp"

namespace retro {
namespace {

const Rules& rules() { return *all_rules().front(); }

/// It need not be sound.
Json content(const Json& question) {
  const Pack& share = share_of(parse_pack(text_at(question, "pack")), rules().info());
  const ContentSource source = rules().info().content(&share);
  return parse_json(merged_content(source, rules().stock(source)));
}

Json opening(const Json& /*question*/) {
  FastRandom chance{0};
  return rules().set_up(Setup{rules().info()}, chance)->text();
}

cli::Arguments arguments_in(const Json& question) {
  cli::Arguments arguments{{{"GAME", {rules().info().id}}}};
  const Json& flags = field(question, "flags");
  for (const auto& flag : flags.items()) arguments.values[flag.key()] = texts_at(flags, flag.key());
  if (has(question, "pack")) arguments.pack = text_at(question, "pack");
  return arguments;
}

Json balance_game(const Json& question) {
  cli::Relay relay{.wanted = std::pair{int_at(question, "row"), int_at(question, "game")}};
  cli::balance_table(arguments_in(question), &relay);
  return relay.results;
}

Json balance_so_far(const Json& question) {
  cli::Relay relay{.results = list_at(question, "results")};
  const Json table = cli::balance_table(arguments_in(question), &relay);
  return {{"rows", relay.rows}, {"table", relay.results.empty() ? Json{} : table}};
}

const Calls& all_calls() {
  static const Calls calls = [] {
    Calls all = all_listings().front().calls;
    all.insert({{"content", content},
                {"opening", opening},
                {"readPack", pack_report},
                {"balanceGame", balance_game},
                {"balanceTable", balance_so_far}});
    return all;
  }();
  return calls;
}

}  // namespace
}  // namespace retro

extern "C" EMSCRIPTEN_KEEPALIVE const char* retro_call(const char* name, const char* question) {
  return retro::reply_from(retro::all_calls(), name, question);
}
