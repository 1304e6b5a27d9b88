#include "app/catalogue.hpp"
#include "app/page/page_calls.hpp"
#include "core/pack.hpp"
#include "search/advice.hpp"

namespace retro {
namespace {

const Listing& game() { return all_listings().front(); }

const Coach& coach() {
  if (game().coach == nullptr) refuse(Phrase{"problem.no-coach"});
  return *game().coach;
}

/// It is given one seat's view, and nothing else of the match.
template <class Think, class... More>
Json thought(const Json& question, Think think, const More&... more) {
  const GameInfo& info = game().rules->info();
  if (has(question, "pack")) share_of(parse_pack(text_at(question, "pack")), info);
  const Effort effort{
      .level = parse_level(text_at(question, "level")),
      .seed = hash_of(text_at(question, "seed")),
      .is_late = late_after(int_at(question, "ms")),
      .percent = int_at(question, "percent"),
      .partners = seats_at(question, "partners"),
  };
  return think(read_setup(info, field(question, "setup")), field(question, "view"),
               int_at(question, "seat"), more..., effort);
}

}  // namespace

Calls computer_calls() {
  return {
      {"choose", [](const Json& asked) { return thought(asked, game().computer->choose); }},
      {"acceptsDraw",
       [](const Json& asked) { return thought(asked, game().computer->accepts_draw); }},
      {"hint", [](const Json& asked) { return thought(asked, coach().hint); }},
      {"review",
       [](const Json& asked) { return thought(asked, coach().review, text_at(asked, "played")); }},
  };
}

}  // namespace retro
