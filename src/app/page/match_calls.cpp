#include "app/open.hpp"
#include "app/page/calls.hpp"
#include "app/page/open_match.hpp"
#include "core/text.hpp"
#include "match/continuation.hpp"
#include "match/decisions.hpp"
#include "match/reports.hpp"

namespace retro {
namespace {

Record new_record(const Json& question) {
  Record record;
  record.game.value = text_at(question, "game");
  if (has(question, "pack")) record.pack = {text_at(question, "pack")};
  for (const Json& player : field(question, "players")) {
    const std::string kind = text_at(player, "kind");
    Record::Seated seated{static_cast<Seat>(record.players.size()), {}};
    if (lower_case(kind) != "human") seated.player.level = parse_level(kind);
    seated.player.name = checked_name(text_at(player, "name"));
    record.players.push_back({seated});
  }
  record.seats = {static_cast<int>(record.players.size())};
  if (has(question, "position")) record.position = {text_at(question, "position")};
  const Json& options = field(question, "options");
  for (const auto& option : options.items()) {
    record.options.push_back({{option.key(), text_at(options, option.key())}});
  }
  return record;
}

/// Checks a record without opening it, and returns it as the product writes it.
Json examine(Record record, const Json& question) {
  if (has(question, "id")) record.id = text_at(question, "id");
  if (record.seed.empty()) record.seed = text_at(question, "seed");
  Replayed replayed = open_record(record);
  const Host host{std::move(replayed.match), 0};
  return Object{}
      .set("record", record_text(record_of(host.match())))
      .set("status", status_report(host))
      .set("isResumed", replayed.is_resumed)
      .done();
}

Match match_at(const Json& question, std::string_view key) {
  return open_record(parse_record(text_at(question, key))).match;
}

/// Each `position` holds every secret, so the match must be over.
Json decisions_report(const Match& match, Seat seat) {
  Json report = Json::array();
  if (!match.now().outcome) return report;
  for (const Decision& decision : decisions_of(match, seat)) {
    report.push_back(Object{}
                         .set("moves", decision.moves)
                         .set("move", decision.move)
                         .set("view", decision.with_drafts->view(seat))
                         .set("position", decision.position->text())
                         .done());
  }
  return report;
}

Json status_of(const OpenMatch& open, const Host& host) {
  return open.room ? open.room->status(host_device) : status_report(host);
}

}  // namespace

std::optional<Json> answer_match_call(std::string_view call, const Json& question) {
  OpenMatch& open = open_match(question);
  std::optional<Host>& host = open.host;
  if (call == "create") return examine(new_record(question), question);
  if (call == "examine") return examine(parse_record(text_at(question, "record")), question);
  if (call == "continues")
    return Json(is_continued_by(match_at(question, "ours"), match_at(question, "theirs"),
                                seats_at(question, "own")));
  if (call == "decisions")
    return decisions_report(match_at(question, "record"), int_at(question, "seat"));
  if (call == "glimpse") {
    const Host other{match_at(question, "record"), 0};
    return snapshot_report(other, 0, other.match().now().moves_made);
  }
  if (call == "open") {
    // A room stays open only for its rematch.
    host = Host{match_at(question, "record"), open.now};
    if (open.room) open.room->begin_rematch();
    return status_of(open, *host);
  }
  if (!host) return std::nullopt;
  if (call == "advance") {
    if (open.room) open.room->advance_to(open.now);
    host->advance_to(open.now);
    return status_of(open, *host);
  }
  if (call == "request") {
    if (open.room) {
      open.room->command(request_message(question), open.now);
    } else {
      host->handle(read_request(question), open.now);
    }
    return status_of(open, *host);
  }
  if (call == "snapshot") {
    return snapshot_report(*host, int_at(question, "viewer"), int_at(question, "moves"));
  }
  if (call == "log") {
    return log_report(host->match(), int_at(question, "viewer"), int_at(question, "first"));
  }
  if (call == "record") return Json(record_text(record_of(host->match())));
  return std::nullopt;
}

}  // namespace retro
