#include "match/online/scrutiny.hpp"

#include <algorithm>

#include "core/reading.hpp"

namespace retro {

void check_snapshot(const Rules& rules, const Setup& setup, const Json& snapshot) {
  const auto require = [](bool holds) {
    if (!holds) refuse(Phrase{"online.refused.malformed"});
  };
  const auto is_by_seat = [&](const Json& list) {
    return list.empty() || std::ssize(list) == setup.seats();
  };
  const Seat viewer = bounded_at(snapshot, "viewer", spectator, setup.seats() - 1);
  const Json& view = field(snapshot, "view");
  require(int_at(view, "viewer") == viewer && is_by_seat(list_at(snapshot, "clocks")));
  rules.check_events(setup, list_at(snapshot, "events"));
  const PositionPtr position = rules.imagine(setup, view, 0);
  rules.parse_position(setup, position->text());
  require(json_text(position->view(viewer)) == json_text(view));

  const SeatSet actors = seats_at(snapshot, "actors");
  if (has(snapshot, "outcome")) {
    require(actors.empty() && is_by_seat(list_at(field(snapshot, "outcome"), "scores")));
  } else {
    require(!actors.empty() && actors == position->actors());
  }
  const auto possible =
      actors.contains(viewer) ? position->moves(viewer) : std::vector<ListedMove>{};
  for (const Json& move : list_at(snapshot, "legal"))
    require(std::ranges::count(possible, text_at(move, "move"), &ListedMove::text) > 0);
}

}  // namespace retro
