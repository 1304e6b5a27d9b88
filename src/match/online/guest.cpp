#include "match/online/guest.hpp"

#include <algorithm>
#include <utility>

#include "core/pack.hpp"
#include "core/reading.hpp"
#include "match/online/scrutiny.hpp"

namespace retro {
namespace {

constexpr std::size_t most_snapshots_kept = 400;
constexpr Milliseconds time_to_ask_again = 2'000;

bool is_request(const Json& message, std::string_view kind, Seat seat) {
  return has(message, "kind") && text_at(message, "kind") == kind &&
         int_at(message, "seat") == seat;
}

std::vector<std::string> editions_of(const std::vector<const Rules*>& games) {
  std::vector<std::string> editions;
  for (const Rules* rules : games) {
    for (const ContentVersion& content : rules->info().versions)
      editions.push_back(edition_of(rules->info(), content));
  }
  return editions;
}

}  // namespace

Guest::Guest(const Json& saved, std::vector<const Rules*> games)
    : games_(std::move(games)),
      hello_(Json{{"protocol", protocol_version},
                  {"editions", editions_of(games_)},
                  {"token", text_at(saved, "token")},
                  {"name", text_at(saved, "name")},
                  {"watches", flag_at(saved, "watches")}}) {
  if (has(saved, "claims")) hello_["claims"] = seats_at(saved, "claims");
  if (!has(saved, "pending")) return;
  last_number_ = int_at(saved, "lastNumber");
  for (const Json& message : list_at(saved, "pending")) pending_.push_back(message);
}

Json Guest::saved() const {
  Json saved{{"token", field(hello_, "token")},
             {"name", field(hello_, "name")},
             {"watches", field(hello_, "watches")},
             {"lastNumber", last_number_},
             {"pending", pending_}};
  if (has(hello_, "claims")) saved["claims"] = field(hello_, "claims");
  return saved;
}

void Guest::connect(Milliseconds now) {
  channel_.emplace(most_host_message_bytes, now).send(json_text(hello_));
  is_welcome_ = is_broken_ = false;
}

void Guest::disconnect() {
  channel_.reset();
  is_welcome_ = false;
}

void Guest::send(Json message) {
  const std::string type = text_at(message, "type");
  if (is_sent_away_ && type != "look") refuse(Phrase{"online.refused.away"});
  if (type != "request" && type != "look" && !(channel_ && is_welcome_))
    refuse(Phrase{"online.refused.away"});
  if (type == "name") hello_["name"] = text_at(message, "name");
  if (type == "request") {
    // Each of a seat's moves brings its next decision, so several can be on their way.
    if (has(message, "decision"))
      message["decision"] = int_at(message, "decision") + moves_pending(int_at(message, "seat"));
    message["number"] = last_number_ + 1;
    message["match"] = field(status_, "id");
    message["occasion"] = occasion_in(status_);
  }
  const std::string text = json_text(message);
  if (text.size() > most_guest_message_bytes)
    refuse(Phrase{"online.refused.size"}.with("most", most_guest_message_bytes));
  if (type == "request") {
    ++last_number_;
    // Only a seat's latest draft matters, and a heap of them would be too much at once.
    const Seat seat = int_at(message, "seat");
    if (is_request(message, "draft", seat))
      std::erase_if(pending_,
                    [&](const Json& earlier) { return is_request(earlier, "draft", seat); });
    pending_.push_back(message);
  }
  if (channel_ && is_welcome_) channel_->send(text);
}

int Guest::moves_pending(Seat seat) const {
  return static_cast<int>(std::ranges::count_if(
      pending_, [&](const Json& message) { return is_request(message, "move", seat); }));
}

void Guest::receive(std::string_view frame, Milliseconds now) {
  if (!channel_ || is_broken_) return;
  if (is_welcome_) heard_at_ = now;
  try {
    for (const std::string& text : channel_->receive(frame, now))
      hear(parse_shallow_json(text), now);
  } catch (const Problem& problem) {
    is_broken_ = true;
    notes_.push_back(Json{{"type", "closed"}, {"reason", problem.cause()}});
  }
}

void Guest::hear(const Json& message, Milliseconds now) {
  const std::string type = text_at(message, "type");
  if (type == "update") {
    take_update(message, now);
  } else if (type == "past") {
    check(status_, field(message, "snapshot"));
    keep(field(message, "snapshot"));
    ++revision_;
  } else if (type == "refused" || type == "closed") {
    notes_.push_back(Json{{"type", type}, {"reason", read_phrase(field(message, "reason"))}});
    is_broken_ = is_sent_away_ = type == "closed";
  } else if (type == "left") {
    notes_.push_back(Json{{"type", type}});
    is_broken_ = true;
  } else if (type == "react" || type == "point") {
    notes_.push_back({{"type", type},
                      {"device", int_at(message, "device")},
                      {"what", text_at(message, "what")}});
  } else {
    refuse(Phrase{"online.refused.malformed"});
  }
}

void Guest::take_update(const Json& update, Milliseconds now) {
  const Json& status = field(update, "status");
  const int moves = int_at(status, "moves");
  const int handled = int_at(update, "handled");
  const std::string match = text_at(status, "id");
  const int first = bounded_at(update, "first", 0, static_cast<int>(log_.size()));
  const Json& entries = list_at(update, "log");
  if (has(update, "pack")) {
    pack_ = share_of(parse_pack(text_at(update, "pack")), rules_in(status).info()).text;
  } else if (first == 0) {
    pack_.clear();
  }
  const bool has_other_setup = has(status_, "setup") && json_text(field(status_, "setup")) !=
                                                            json_text(field(status, "setup"));
  if (moves < 0 || entries.size() + first != static_cast<std::size_t>(int_at(status, "steps")) ||
      (has_other_setup && match == text_at(status_, "id"))) {
    refuse(Phrase{"online.refused.malformed"});
  }
  for (const Json& snapshot : list_at(update, "snapshots")) check(status, snapshot);
  // After a takeback, what was kept may show moves that were never made.
  if (first < std::ssize(log_) || has_other_setup || snapshots_.size() > most_snapshots_kept)
    snapshots_.clear();
  for (const Json& snapshot : list_at(update, "snapshots")) keep(snapshot);
  const bool was_recalled = log_.empty() && !status_.is_null();
  if (was_recalled ||
      !std::equal(log_.begin() + first, log_.end(), entries.begin(),
                  entries.begin() + std::min(std::ssize(entries), std::ssize(log_) - first)))
    ++rewrites_;
  log_.resize(first);
  log_.insert(log_.end(), entries.begin(), entries.end());
  status_ = status;
  status_time_ = heard_at_ = now;
  record_ = has(update, "record") ? text_at(update, "record") : "";
  ++revision_;

  last_number_ = std::max(last_number_, handled);
  std::erase_if(pending_, [&](const Json& message) {
    return int_at(message, "number") <= handled || text_at(message, "match") != match;
  });
  if (channel_ && !record_.empty()) channel_->send(json_text({{"type", "kept"}, {"match", match}}));
  if (std::exchange(is_welcome_, true) || !channel_) return;
  for (const Json& message : pending_) channel_->send(json_text(message));
}

const Rules& Guest::rules_in(const Json& status) const {
  for (const Rules* rules : games_) {
    if (rules->info().id == text_at(field(status, "setup"), "game")) return *rules;
  }
  refuse(Phrase{"online.refused.version"});
}

void Guest::check(const Json& status, const Json& snapshot) const {
  const Rules& rules = rules_in(status);
  check_snapshot(rules, read_setup(rules.info(), field(status, "setup")), snapshot);
}

void Guest::keep(const Json& snapshot) {
  snapshots_[{int_at(snapshot, "moves"), int_at(snapshot, "viewer")}] = json_text(snapshot);
}

Traffic Guest::flush(Milliseconds now) {
  Traffic traffic{{}, {}, std::exchange(notes_, {})};
  if (!channel_) return traffic;
  for (std::string& frame : channel_->frames_due(now))
    traffic.frames.push_back({0, std::move(frame)});
  if (is_broken_ || channel_->is_silent(now)) {
    traffic.closed.push_back(0);
    disconnect();
  }
  return traffic;
}

void Guest::run_clocks(Json& report, Milliseconds now) const {
  const SeatSet running = seats_at(report, "running");
  Json clocks = Json::array();
  for (const Json& left : list_at(report, "clocks")) {
    const Milliseconds spent = running.contains(static_cast<Seat>(clocks.size()))
                                   ? (is_welcome_ ? now : heard_at_) - status_time_
                                   : 0;
    clocks.push_back(std::max<Milliseconds>(
        (left.is_number_integer() ? left.get<Milliseconds>() : 0) - spent, 0));
  }
  report["clocks"] = clocks;
  if (!is_welcome_) report["running"] = Json::array();
}

Json Guest::status(Milliseconds now) const {
  if (status_.is_null()) return {};
  Json status = status_;
  run_clocks(status, now);
  status["pending"] = pending_.size();
  status["rewrites"] = rewrites_;
  return status;
}

Json Guest::snapshot(Seat viewer, int moves, Milliseconds now) {
  const auto found = snapshots_.find({moves, viewer});
  if (found == snapshots_.end()) {
    if (std::exchange(asked_for_, {moves, viewer}) != std::pair{moves, viewer} ||
        now - asked_at_ > time_to_ask_again) {
      asked_at_ = now;
      send(Json{{"type", "look"}, {"viewer", viewer}, {"moves", moves}});
    }
    return {};
  }
  Json snapshot = parse_json(found->second);
  const bool is_present = moves == int_at(status_, "moves");
  snapshot["isPresent"] = is_present;
  if (!is_present) snapshot["running"] = Json::array();
  if (is_present && !is_welcome_) play_pending(snapshot);
  if (!is_present || is_sent_away_ || moves_pending(viewer) > 0)
    snapshot["legal"] = snapshot["edits"] = Json::array();
  run_clocks(snapshot, now);
  return snapshot;
}

Json Guest::log(int first) const {
  return std::vector(log_.begin() + std::clamp(first, 0, static_cast<int>(log_.size())),
                     log_.end());
}

}  // namespace retro
