// A room's links: who is behind each, how much it may say, and what it is sent.

#include "match/online/room.hpp"

#include <algorithm>
#include <utility>

#include "core/pack.hpp"
#include "core/reading.hpp"
#include "core/text.hpp"
#include "match/replay.hpp"
#include "match/reports.hpp"

namespace retro {
namespace {

constexpr std::size_t most_links = 2 * most_guests;

Json reason_message(const char* type, const Phrase& reason) {
  return {{"type", type}, {"reason", reason}};
}

}  // namespace

bool Room::Allowance::spend(Milliseconds now, Milliseconds cost, int burst) {
  const Milliseconds next = std::max(free_at, now) + cost;
  if (next - now > cost * burst) return false;
  free_at = next;
  return true;
}

Room::Room(Host& host, const Json& saved, std::string update_advice)
    : host_(&host),
      seating_(Seating::restored(saved, host.match().terms().setup.seats())),
      update_advice_(std::move(update_advice)) {
  if (has(saved, "decisions")) host.restore_decisions(ints_at(saved, "decisions"));
}

Json Room::saved() const {
  Json saved = seating_.saved();
  saved["owed"] = seating_.owed_result(host_->match());
  // A move that is sent again after a reload must still be known as new or as stale.
  for (Seat seat = 0; seat < most_seats; ++seat)
    saved["decisions"].push_back(host_->decision_of(seat));
  return saved;
}

Json Room::status(Device reader) const {
  const Match& match = host_->match();
  Json status = status_report(*host_);
  for (const Seat seat : match.humans().seats()) {
    if (const auto level = seating_.chairs[seat].stand_in)
      status["players"][seat]["kind"] = std::string{name_of(*level)};
  }
  status["own"] = seating_.seats_of(reader, match);
  status["room"] = seating_.report(reader, match);
  return status;
}

void Room::connect(int link, Milliseconds now) {
  disconnect(link);
  Link& added = links_.emplace(link, Link{{most_guest_message_bytes, now}, now}).first->second;
  if (links_.size() > most_links)
    shut(added, Phrase{"online.refused.full"}.with("most", most_guests));
}

void Room::disconnect(int link) { links_.erase(link); }

void Room::shut(Link& link, const Phrase& reason) {
  if (!std::exchange(link.is_closing, true))
    link.channel.send(json_text(reason_message("closed", reason)));
  link.device = no_device;
}

void Room::close() {
  for (auto& entry : links_) shut(entry.second, Phrase{"online.refused.closed"});
}

void Room::leave() {
  for (auto& entry : links_) {
    if (!std::exchange(entry.second.is_closing, true))
      entry.second.channel.send(R"({"type":"left"})");
  }
}

void Room::receive(int link, std::string_view frame, Milliseconds now) {
  const auto found = links_.find(link);
  if (found == links_.end() || found->second.is_closing) return;
  Link& from = found->second;
  try {
    // Most frames only confirm ours, which may be many.
    if (!from.frames.spend(now, 2, 2'000)) refuse(Phrase{"online.refused.rate"});
    for (const std::string& text : from.channel.receive(frame, now)) {
      if (!from.is_closing) hear(from, text, now);
    }
  } catch (const Problem& problem) {
    shut(from, problem.cause());
  }
}

void Room::hear(Link& link, std::string_view text, Milliseconds now) {
  if (link.device == no_device) {
    greet(link, parse_shallow_json(text));
    return;
  }
  try {
    const bool is_in_time = link.messages.spend(now, 50, 40);
    const Json message = parse_shallow_json(text);
    const std::string type = text_at(message, "type");
    if (has(message, "number")) {
      int& handled = seating_.members[link.device].handled;
      if (int_at(message, "number") <= handled) return;
      handled = int_at(message, "number");
    }
    const bool is_signal = type == "react" || type == "point";
    if (!is_in_time || (is_signal && !link.signals.spend(now, 2'000, 4)))
      refuse(Phrase{"online.refused.rate"});
    if (type == "look") {
      send_past(link, message);
    } else {
      obey(link.device, message, now);
    }
  } catch (const Problem& problem) {
    link.channel.send(json_text(reason_message("refused", problem.cause())));
  }
}

/// Both ends are told which of them must update.
void Room::require_same_release(const Json& hello) {
  const Setup& setup = host_->match().terms().setup;
  const int protocol = int_at(hello, "protocol");
  bool is_guest_newer = protocol > protocol_version;
  if (protocol == protocol_version) {
    const std::vector<std::string> editions = texts_at(hello, "editions");
    if (std::ranges::count(editions, edition_of(setup.game(), *setup.content().version)) > 0)
      return;
    is_guest_newer = std::ranges::any_of(editions, [&](const std::string& edition) {
      const std::vector<std::string_view> words = words_of(edition);
      return words.size() > 1 && whole_number(words[1], 999) > setup.game().rules_version;
    });
  }
  notes_.push_back(reason_message(
      "refused", Phrase{is_guest_newer ? "online.outdated.host" : "online.outdated.guest"}));
  if (is_guest_newer) refuse(Phrase{"online.refused.version"});
  refuse(protocol < protocol_version ? verbatim(update_advice_) : Phrase{"online.refused.update"});
}

void Room::greet(Link& link, const Json& hello) {
  require_same_release(hello);
  const std::string token = text_at(hello, "token");
  const std::string name = checked_name(text_at(hello, "name"));
  if (token.size() < 16 || token.size() > 64) refuse(Phrase{"online.refused.malformed"});
  const bool is_new = std::ranges::count(seating_.members, token, &Seating::Member::token) == 0;
  const Device device = seating_.admit(token);
  for (auto& entry : links_) {
    if (entry.second.device == device) shut(entry.second, Phrase{"online.refused.elsewhere"});
  }
  link.device = device;
  seating_.members[device].is_present = true;
  if (!is_new) return;
  seating_.members[device].name = name;
  seat_newcomer(device, hello);
}

void Room::send_past(Link& link, const Json& message) {
  const Seat viewer = int_at(message, "viewer");
  if (viewer != spectator && !seating_.seats_of(link.device, host_->match()).contains(viewer)) {
    refuse(Phrase{"online.refused.seat"});
  }
  const int moves = bounded_at(message, "moves", 0, host_->match().now().moves_made);
  link.channel.send(
      json_text({{"type", "past"}, {"snapshot", snapshot_report(*host_, viewer, moves)}}));
}

void Room::update(Link& link) {
  const Match& match = host_->match();
  const int handled = seating_.members[link.device].handled;
  Json report = status(link.device);
  // A guest runs the clocks down by itself.
  report.erase("clocks");
  if (std::string shown = json_text(report) + std::to_string(handled); shown != link.shown) {
    link.shown = std::move(shown);
  } else {
    return;
  }
  report["clocks"] = match.now().clocks;

  const SeatSet seats = seating_.seats_of(link.device, match);
  const bool is_afresh = link.seats != seats;
  const auto first = static_cast<int>(is_afresh ? 0 : link.steps);
  // What several people read together holds only what is public.
  const Seat reader = seats.size() == 1 ? seats.first() : spectator;
  Json snapshots = Json::array();
  for (Seat viewer = spectator; viewer < most_seats; ++viewer) {
    if (seats.with(reader).contains(viewer))
      snapshots.push_back(snapshot_report(*host_, viewer, match.now().moves_made));
  }
  Json message{{"type", "update"},   {"status", report},
               {"handled", handled}, {"snapshots", snapshots},
               {"first", first},     {"log", log_report(match, reader, first)}};
  if (const Pack* pack = match.terms().setup.content().pack; pack != nullptr && is_afresh)
    message["pack"] = pack->text;
  if (match.now().outcome) message["record"] = record_text(record_of(match));
  link.channel.send(json_text(message));
  link.steps = match.steps().size();
  link.seats = seats;
}

void Room::begin_rematch() {
  std::ranges::rotate(seating_.chairs, seating_.chairs.begin() + 1);
  for (Seating::Chair& chair : seating_.chairs) chair.wants_rematch = false;
  for (Seating::Member& member : seating_.members) member.grace_used = 0;
  for (auto& entry : links_) entry.second.seats.reset();
  untimed_since_.fill(time_);
}

void Room::take_attendance(Milliseconds now) {
  for (Seating::Member& member : seating_.members) member.is_present = false;
  for (auto& entry : links_) {
    Link& link = entry.second;
    const bool is_nameless = link.device == no_device && now - link.opened_at > longest_silence;
    if (link.channel.is_silent(now) || is_nameless) {
      link.is_closing = true;
      link.device = no_device;
    }
    if (link.device != no_device) seating_.members[link.device].is_present = true;
  }
}

/// A guest starts its own once it has watched the last round, but cannot put that off for ever.
void Room::start_timers(Milliseconds now) {
  constexpr Milliseconds longest_wait = 30'000;
  const Match& match = host_->match();
  for (const Seat seat : match.humans().seats()) {
    const Device holder = seating_.chairs[seat].holder;
    const std::vector<Seat> own = seating_.seats_of(holder, match).seats();
    const auto is_running = [&](Seat other) { return host_->running().contains(other); };
    if (holder < 0 || seating_.chairs[seat].stand_in || host_->is_paused() ||
        !match.is_timed(seat) || std::ranges::any_of(own, is_running)) {
      untimed_since_[seat] = now;
    } else if (now - untimed_since_[seat] > longest_wait) {
      host_->handle({Request::Kind::start_timer, seat}, now);
    }
  }
}

void Room::advance_to(Milliseconds now) {
  take_attendance(now);
  const Milliseconds passed = std::max<Milliseconds>(now - std::exchange(time_, now), 0);
  const bool has_slept = passed > longest_silence;
  for (Seating::Member& member : seating_.members) {
    member.has_been_here =
        member.is_present || (member.has_been_here && !has_slept && !is_cut_off_);
    member.has_result = member.has_result && host_->match().now().outcome;
  }
  const bool is_waiting = seating_.is_anyone_awaited(host_->match());
  seating_.spend_grace(passed);
  host_->pause(is_waiting || has_slept);
  host_->advance_to(now);
  start_timers(now);
  host_->pause(is_waiting);
  for (const Seat seat : host_->match().humans().seats()) {
    const auto& offer = host_->takeback_offer();
    const Seating::Chair& chair = seating_.chairs[seat];
    if (offer && offer->waiting.contains(seat) && (chair.stand_in || chair.holder <= no_device)) {
      host_->handle({Request::Kind::accept, seat}, now);
    }
  }
  for (auto& entry : links_)
    entry.second.steps = std::min(entry.second.steps, host_->match().steps().size());
}

Traffic Room::flush(Milliseconds now, const std::vector<int>& busy) {
  advance_to(now);
  Traffic traffic{{}, {}, std::exchange(notes_, {})};
  for (auto& [number, link] : links_) {
    if (std::ranges::count(busy, number) > 0) {
      link.channel.postpone_repeats(now);
    } else if (link.device != no_device && !link.is_closing) {
      update(link);
    }
    for (std::string& frame : link.channel.frames_due(now))
      traffic.frames.push_back({number, std::move(frame)});
    if (link.is_closing) traffic.closed.push_back(number);
  }
  for (const int number : traffic.closed) disconnect(number);
  return traffic;
}

}  // namespace retro
