#include "match/online/seating.hpp"

#include <algorithm>

#include "core/reading.hpp"

namespace retro {
namespace {

Json chairs_json(const std::vector<Seating::Chair>& chairs) {
  Json list = Json::array();
  for (const auto& [holder, stand_in, wants_rematch] : chairs) {
    list.push_back({{"holder", holder},
                    {"standIn", stand_in ? Json(std::string{name_of(*stand_in)}) : Json{}},
                    {"wantsRematch", wants_rematch}});
  }
  return list;
}

}  // namespace

SeatSet Seating::seats_of(Device device, const Match& match) const {
  SeatSet seats;
  for (const Seat seat : match.humans().seats()) {
    if (chairs[seat].holder == device && !chairs[seat].stand_in) seats = seats.with(seat);
  }
  return seats;
}

Device Seating::admit(const std::string& token) {
  const auto known = std::ranges::find(members, token, &Member::token);
  if (known != members.end()) {
    if (known->is_removed) refuse(Phrase{"online.refused.removed"});
    return static_cast<Device>(known - members.begin());
  }
  if (members.size() < most_guests) {
    members.push_back({token});
    return static_cast<Device>(members.size() - 1);
  }
  // A spectator who has left makes room.
  for (Device device = 0; device < std::ssize(members); ++device) {
    if (members[device].is_present || std::ranges::count(chairs, device, &Chair::holder) > 0)
      continue;
    members[device] = {token};
    return device;
  }
  refuse(Phrase{"online.refused.full"}.with("most", most_guests));
}

bool Seating::is_anyone_awaited(const Match& match) const {
  return std::ranges::any_of(match.humans().seats(), [&](Seat seat) {
    const Chair& chair = chairs[seat];
    if (chair.stand_in || chair.holder == host_device) return false;
    if (chair.holder < 0) return true;
    const Member& member = members[chair.holder];
    return !member.is_present && (!member.has_been_here || member.grace_used < grace);
  });
}

void Seating::spend_grace(Milliseconds time) {
  for (Member& member : members) {
    if (member.has_been_here && !member.is_present)
      member.grace_used = std::min(member.grace_used + time, grace);
  }
}

SeatSet Seating::owed_result(const Match& match) const {
  SeatSet seats;
  for (const Seat seat : match.humans().seats()) {
    const Device holder = chairs[seat].holder;
    if (match.now().outcome && holder >= 0 && !members[holder].has_result) seats = seats.with(seat);
  }
  return seats;
}

bool Seating::is_rematch_agreed(const Match& match) const {
  const auto agrees = [&](Seat seat) {
    const Chair& chair = chairs[seat];
    return chair.wants_rematch || chair.stand_in || chair.is_open() ||
           chair.holder == former_device;
  };
  return std::ranges::any_of(chairs, &Chair::wants_rematch) &&
         std::ranges::all_of(match.humans().seats(), agrees);
}

Json Seating::report(Device reader, const Match& match) const {
  Json guests = Json::array();
  for (const Member& member : members) {
    guests.push_back(Json{
        {"name", member.name}, {"isPresent", member.is_present}, {"isRemoved", member.is_removed}});
  }
  return {{"device", reader},
          {"chairs", chairs_json(chairs)},
          {"guests", guests},
          {"owed", owed_result(match)},
          {"isRematchAgreed", is_rematch_agreed(match)}};
}

Json Seating::saved() const {
  Json list = Json::array();
  for (const Member& member : members) {
    list.push_back({{"token", member.token},
                    {"name", member.name},
                    {"handled", member.handled},
                    {"isRemoved", member.is_removed},
                    {"hasResult", member.has_result},
                    {"graceUsed", member.grace_used}});
  }
  return {{"members", list}, {"chairs", chairs_json(chairs)}};
}

Seating Seating::restored(const Json& saved, int seats) {
  Seating seating;
  for (const Json& member : list_at(saved, "members")) {
    seating.members.push_back({text_at(member, "token"), text_at(member, "name"),
                               int_at(member, "handled"), flag_at(member, "isRemoved"),
                               !has(member, "hasResult") || flag_at(member, "hasResult"),
                               has(member, "graceUsed") ? int_at(member, "graceUsed") : 0});
  }
  for (const Json& json : list_at(saved, "chairs")) {
    Chair& chair = seating.chairs.emplace_back();
    chair.holder =
        bounded_at(json, "holder", former_device, static_cast<int>(seating.members.size()) - 1);
    if (has(json, "standIn")) chair.stand_in = parse_level(text_at(json, "standIn"));
    chair.wants_rematch = flag_at(json, "wantsRematch");
  }
  seating.chairs.resize(seats);
  return seating;
}

}  // namespace retro
