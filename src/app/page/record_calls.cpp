#include "app/catalogue.hpp"
#include "app/pack_check.hpp"
#include "app/page/page_calls.hpp"
#include "core/pack.hpp"
#include "core/text.hpp"
#include "match/continuation.hpp"
#include "match/decisions.hpp"
#include "match/reports.hpp"

namespace retro {
namespace {

Record new_record(const Json& question) {
  Record record;
  record.game.value = text_at(question, "game");
  if (has(question, "rules")) record.rules_version = {int_at(question, "rules")};
  if (has(question, "content")) record.content = {text_at(question, "content")};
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
  if (has(question, "clocks"))
    record.entries.push_back({Entry::Kind::clocks, 0, text_at(question, "clocks")});
  if (!has(question, "presets")) return record;
  const std::vector<std::string> presets = texts_at(question, "presets");
  for (Seat seat = 0; seat < std::ssize(presets); ++seat) {
    if (!presets[seat].empty()) record.entries.push_back({Entry::Kind::move, seat, presets[seat]});
  }
  return record;
}

/// Checks a record without opening it, and returns it as the product writes it.
Json examine(Record record, const Json& question) {
  if (has(question, "id")) record.id = text_at(question, "id");
  if (record.seed.empty()) record.seed = text_at(question, "seed");
  Replayed replayed = open_record(record);
  const Host host{std::move(replayed.match), 0};
  return {{"record", record_text(record_of(host.match()))},
          {"status", status_report(host)},
          {"isResumed", replayed.is_resumed}};
}

Match match_at(const Json& question, std::string_view key) {
  return open_record(parse_record(text_at(question, key))).match;
}

/// Each `position` holds every secret.
Json decisions(const Json& question) {
  const Match match = match_at(question, "record");
  const Seat seat = int_at(question, "seat");
  Json report = Json::array();
  for (const Decision& decision : decisions_of(match, seat)) {
    report.push_back({{"moves", decision.moves},
                      {"move", decision.move},
                      {"view", decision.with_drafts->view(seat)},
                      {"position", decision.position->text()}});
  }
  return report;
}

Json glimpse(const Json& question) {
  const Host host{match_at(question, "record"), 0};
  return snapshot_report(host, 0, host.match().now().moves_made);
}

Json continues(const Json& question) {
  return is_continued_by(match_at(question, "ours"), match_at(question, "theirs"),
                         seats_at(question, "own"));
}

Json lead(const Json& question) {
  const auto lines = lead_over(match_at(question, "ours"), match_at(question, "theirs"));
  return lines ? Json(*lines) : Json{};
}

Json briefing_report(int number, const Briefing& level) {
  return {{"number", number},
          {"demands", level.demands},
          {"notes", level.notes},
          {"givesLife", level.gives_life},
          {"title", level.title}};
}

Json pack_levels(const Json& question) {
  const Rules& rules = *all_rules().front();
  const Pack& share = share_of(parse_pack(text_at(question, "pack")), rules.info());
  Json levels = Json::array();
  for (const auto& [number, level] : rules.pack_levels(rules.info().content(&share)))
    levels.push_back(briefing_report(number, level));
  return levels;
}

Json standing(const Json& question) {
  const Campaign campaign = all_rules().front()->campaign();
  std::vector<bool> results;
  for (const Json& attempt : list_at(question, "attempts"))
    results.push_back(flag_at(attempt, "isPassed"));
  Json levels = Json::array();
  for (const Briefing& briefing : campaign.levels)
    levels.push_back(briefing_report(static_cast<int>(levels.size()) + 1, briefing));
  const auto [level, lives, best, completed] =
      standing_after(campaign, levels.empty() ? std::vector<bool>{} : results);
  return {{"level", level},
          {"lives", lives},
          {"best", best},
          {"completed", completed},
          {"levels", levels}};
}

}  // namespace

Calls record_calls() {
  return {
      {"create", [](const Json& question) { return examine(new_record(question), question); }},
      {"examine",
       [](const Json& question) {
         return examine(parse_record(text_at(question, "record")), question);
       }},
      {"decisions", decisions},
      {"glimpse", glimpse},
      {"continues", continues},
      {"lead", lead},
      {"readPack", pack_report},
      {"packLevels", pack_levels},
      {"campaign", standing},
  };
}

}  // namespace retro
