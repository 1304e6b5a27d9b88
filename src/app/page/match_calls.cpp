#include "app/open.hpp"
#include "app/page/calls.hpp"
#include "core/text.hpp"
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

Milliseconds time_of(const Json& question) {
  return static_cast<Milliseconds>(number_at(question, "now"));
}

}  // namespace

std::optional<Json> answer_match_call(std::string_view call, const Json& question) {
  static std::optional<Host> host;
  if (call == "create") return examine(new_record(question), question);
  if (call == "examine") return examine(parse_record(text_at(question, "record")), question);
  if (call == "open") {
    host = Host{open_record(parse_record(text_at(question, "record"))).match, time_of(question)};
    return status_report(*host);
  }
  if (!host) return std::nullopt;
  if (call == "advance") {
    host->advance_to(time_of(question));
    return status_report(*host);
  }
  if (call == "request") {
    host->handle(read_request(question), time_of(question));
    return status_report(*host);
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
