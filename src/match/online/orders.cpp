// What a device may ask of a room.

#include <algorithm>

#include "core/reading.hpp"
#include "match/online/room.hpp"

namespace retro {
namespace {

constexpr std::array<std::string_view, 6> reactions{"hello",    "good-move", "oops",
                                                    "thinking", "thanks",    "good-game"};

/// There is no chat, so a place's name must be too short and too plain to be one.
bool is_place(std::string_view name) {
  return name.size() >= 2 && name.size() <= 4 &&
         name.find_first_not_of("0123456789.", 1) == std::string_view::npos;
}

}  // namespace

void Room::obey(Device device, const Json& message, Milliseconds now) {
  const std::string type = text_at(message, "type");
  const Match& match = host_->match();
  if (type == "request") {
    request(device, message, now);
  } else if (type == "react" || type == "point") {
    signal(device, type, text_at(message, "what"));
  } else if (type == "rematch") {
    if (!match.now().outcome) refuse(Phrase{"online.refused.rematch"});
    for (const Seat seat : seating_.seats_of(device, match).seats())
      seating_.chairs[seat].wants_rematch = true;
  } else if (type == "sit") {
    sit(device, int_at(message, "seat"));
  } else if (type == "name" && device != host_device) {
    rename(device, checked_name(text_at(message, "name")));
  } else if (type == "kept" && device != host_device) {
    seating_.members[device].has_result = text_at(message, "match") == match.terms().id;
  } else if (type == "give" && device == host_device) {
    give(int_at(message, "seat"),
         bounded_at(message, "guest", 0, static_cast<int>(seating_.members.size()) - 1));
  } else if (type == "assign" && device == host_device) {
    assign(int_at(message, "seat"), text_at(message, "use"));
  } else if (type == "remove" && device == host_device) {
    remove(bounded_at(message, "guest", 0, static_cast<int>(seating_.members.size()) - 1));
  } else {
    refuse(Phrase{"problem.request"}.quoting(type));
  }
}

void Room::request(Device device, const Json& message, Milliseconds now) {
  const Request asked = read_request(message);
  const Match& match = host_->match();
  require_seat(match.terms().setup, asked.seat);
  if (device != host_device && text_at(message, "match") != match.terms().id)
    refuse(Phrase{"problem.stale"});
  const bool is_computer =
      !match.humans().contains(asked.seat) || seating_.chairs[asked.seat].stand_in;
  if (is_computer ? device != host_device : seating_.chairs[asked.seat].holder != device) {
    refuse(Phrase{"online.refused.seat"});
  }
  using enum Request::Kind;
  const bool is_timely = asked.kind == accept || asked.kind == decline || asked.kind == undo;
  if (device != host_device && is_timely &&
      text_at(message, "occasion") != occasion_in(status(device)))
    refuse(Phrase{"problem.stale"});
  // Redo asks nobody, and after the end everyone has seen every secret.
  if (asked.kind == Request::Kind::redo) refuse(Phrase{"problem.no-redo"});
  if (asked.kind == Request::Kind::undo && match.now().outcome) refuse(Phrase{"problem.over"});
  // Offers that came and went could be made without end.
  if (asked.kind == withdraw) refuse(Phrase{"problem.no-withdrawal"});
  advance_to(now);
  if (asked.kind == hand_over) {
    assign(asked.seat, std::string{name_of(stand_in_level)});
  } else {
    host_->handle(asked, now);
  }
  advance_to(now);
  for (auto& entry : links_)
    entry.second.steps = std::min(entry.second.steps, match.steps().size());
}

void Room::sit(Device device, Seat seat) {
  if (!seating_.seats_of(no_device, host_->match()).contains(seat))
    refuse(Phrase{"online.refused.taken"});
  const bool is_first = seating_.seats_of(device, host_->match()).empty();
  seating_.chairs[seat].holder = device;
  if (device == host_device || !is_first) return;
  std::string& name = seating_.members[device].name;
  // The host may have named the seat for the friend who was to come.
  if (name.empty()) name = host_->match().terms().players[seat].name;
  host_->rename(seat, name);
}

void Room::seat_newcomer(Device device, const Json& hello) {
  const Match& match = host_->match();
  const SeatSet claims = has(hello, "claims") ? seats_at(hello, "claims") : SeatSet{};
  for (const Seat seat : match.humans().seats()) {
    if (!claims.contains(seat) || seating_.chairs[seat].holder != former_device) continue;
    seating_.chairs[seat] = {no_device};
    sit(device, seat);
  }
  const SeatSet open = seating_.seats_of(no_device, match);
  if (!open.empty() && seating_.seats_of(device, match).empty() && !flag_at(hello, "watches"))
    sit(device, open.first());
}

void Room::rename(Device device, const std::string& name) {
  seating_.members[device].name = name;
  const SeatSet seats = seating_.seats_of(device, host_->match());
  if (!seats.empty()) host_->rename(seats.first(), name);
}

void Room::signal(Device device, const std::string& type, const std::string& what) {
  if (type == "react") choice_among(what, reactions);
  if (type == "point" && !is_place(what)) refuse(Phrase{"online.refused.malformed"});
  notes_.push_back({{"type", type}, {"device", device}, {"what", what}});
  for (auto& entry : links_) {
    if (entry.second.device != no_device) entry.second.channel.send(json_text(notes_.back()));
  }
}

void Room::assign(Seat seat, const std::string& use) {
  if (use == "here" || use == "open") return give(seat, use == "here" ? host_device : no_device);
  if (!host_->match().humans().contains(seat)) refuse(Phrase{"online.refused.seat"});
  seating_.chairs[seat].stand_in = use == "back" ? std::nullopt : std::optional{parse_level(use)};
  host_->stop_timer(seat);
}

void Room::give(Seat seat, Device holder) {
  if (!host_->match().humans().contains(seat) ||
      (holder >= 0 && seating_.members[holder].is_removed))
    refuse(Phrase{"online.refused.seat"});
  // A name goes with its player.
  if (seating_.chairs[seat].holder != holder) host_->rename(seat, "");
  seating_.chairs[seat] = {no_device};
  if (holder != no_device) sit(holder, seat);
  host_->stop_timer(seat);
}

void Room::remove(Device guest) {
  seating_.members[guest].is_removed = true;
  // An open seat would go to whoever came next by the link, with its secrets.
  for (Seating::Chair& chair : seating_.chairs) {
    if (chair.holder == guest) chair = {no_device, chair.stand_in.value_or(stand_in_level)};
  }
  for (auto& entry : links_) {
    if (entry.second.device == guest) shut(entry.second, Phrase{"online.refused.removed"});
  }
}

}  // namespace retro
