// What a guest can do while it has no host.

#include "core/pack.hpp"
#include "core/reading.hpp"
#include "match/luck.hpp"
#include "match/online/guest.hpp"

namespace retro {
namespace {

/// Null if the move needs luck, or ends the match, which only the host may say.
PositionPtr after_sure_move(const Position& position, Seat seat, const std::string& move) {
  const Luck luck{"any"};
  Luck::Reader chance{luck, {}};
  if (!position.actors().contains(seat)) return nullptr;
  try {
    const PositionPtr next = position.play(seat, move, chance).position;
    return chance.results().empty() && !next->outcome() ? next : nullptr;
  } catch (const Problem&) {
    // The host will say why, once it is back.
    return nullptr;
  }
}

}  // namespace

void Guest::play_pending(Json& snapshot) const {
  const Seat seat = int_at(snapshot, "viewer");
  if (moves_pending(seat) == 0) return;
  const Rules& rules = rules_in(status_);
  const Setup setup = read_setup(rules.info(), field(status_, "setup"));
  // If two guesses at the secrets lead to different views, the move has shown one.
  PositionPtr one = rules.imagine(setup, field(snapshot, "view"), 1);
  PositionPtr other = rules.imagine(setup, field(snapshot, "view"), 2);
  for (const Json& request : pending_) {
    if (text_at(request, "kind") != "move" || int_at(request, "seat") != seat) continue;
    one = after_sure_move(*one, seat, text_at(request, "move"));
    other = after_sure_move(*other, seat, text_at(request, "move"));
    if (!one || !other || json_text(one->view(seat)) != json_text(other->view(seat))) return;
    snapshot["view"] = one->view(seat);
    snapshot["actors"] = one->actors();
    snapshot["events"] = one->events(seat);
    snapshot["words"] = told_to(seat, one->words());
    snapshot["description"] = one->describe(seat);
  }
}

Json Guest::last_seen() const {
  Json snapshots = Json::array();
  for (const auto& [when, text] : snapshots_) {
    if (when.first == int_at(status_, "moves")) snapshots.push_back(parse_json(text));
  }
  return {{"protocol", protocol_version},
          {"status", status_},
          {"snapshots", snapshots},
          {"pack", pack_}};
}

void Guest::recall(const Json& seen) {
  if (int_at(seen, "protocol") != protocol_version) refuse(Phrase{"online.refused.version"});
  const Json& status = field(seen, "status");
  if (const std::string pack = text_at(seen, "pack"); !pack.empty())
    pack_ = share_of(parse_pack(pack), rules_in(status).info()).text;
  for (const Json& snapshot : list_at(seen, "snapshots")) check(status, snapshot);
  for (const Json& snapshot : list_at(seen, "snapshots")) keep(snapshot);
  status_ = status;
}

std::string Guest::imagined_position(Seat seat, std::uint64_t seed, Milliseconds now) {
  const Rules& rules = rules_in(status_);
  const Json seen = snapshot(seat, int_at(status_, "moves"), now);
  return rules
      .imagine(read_setup(rules.info(), field(status_, "setup")), field(seen, "view"), seed)
      ->text();
}

}  // namespace retro
