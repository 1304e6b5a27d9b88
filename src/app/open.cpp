#include "app/open.hpp"

#include "app/catalogue.hpp"
#include "match/adapter.hpp"

namespace retro {

const Rules& rules_for(std::string_view game) {
  return *Games::with<const Rules*>(
      game, []<class Listing>(Listing) { return &rules_of<typename Listing::Game>; });
}

std::vector<const Rules*> all_rules() {
  std::vector<const Rules*> all;
  for (const GameInfo* game : Games::infos()) all.insert(all.end(), &rules_for(game->id));
  return all;
}

Replayed open_record(const Record& record) {
  const Rules* rules = at_line(record.game.line, [&] { return &rules_for(record.game.value); });
  return replay(record, *rules);
}

}  // namespace retro
