#include "match/replay.hpp"

#include <algorithm>

#include "core/pack.hpp"
#include "core/text.hpp"
#include "match/daily.hpp"

namespace retro {
namespace {

/// The id is only a label where the text follows it, so that the text can be edited by hand.
const Pack& pack_on_line(std::string_view line, const Setup& setup, const Rules& rules) {
  const std::size_t start = line.find('{');
  if (start == std::string_view::npos) refuse(Phrase{"problem.pack.missing"}.quoting(line));
  try {
    const Pack& pack = share_of(parse_pack(line.substr(start)), rules.info());
    rules.check_pack({setup.content().version, &pack});
    return pack;
  } catch (const Problem& problem) {
    refuse(problem.cause());  // The line at fault is the record's, not the pack's.
  }
}

Setup setup_of(const Record& record, const Rules& rules) {
  Setup setup{rules.info()};
  if (const auto& version = record.rules_version; version && version->value > 0)
    setup.set_rules(version->value);
  if (const auto& content = record.content)
    at_line(content->line, [&] { setup.set_content(content->value); });
  if (const auto& pack = record.pack)
    at_line(pack->line, [&] { setup.set_pack(pack_on_line(pack->value, setup, rules)); });
  if (const auto& seats = record.seats)
    at_line(seats->line, [&] { setup.set_seats(seats->value); });
  for (const auto& option : record.options) {
    at_line(option.line, [&] {
      setup.set_option(option.value.key, option.value.value);
      time_control_of(setup);
      daily_seed_of(setup);
      rules.check(setup);
    });
  }
  return setup;
}

Terms terms_of(const Record& record, const Rules& rules) {
  Terms terms{&rules, setup_of(record, rules), {}, record.id, record.seed, record.draws, {}};
  terms.seed = daily_seed_of(terms.setup).value_or(record.seed);
  terms.players.resize(terms.setup.seats());
  for (const auto& seated : record.players) {
    at_line(seated.line, [&] { require_seat(terms.setup, seated.value.seat); });
    terms.players[seated.value.seat] = seated.value.player;
  }
  if (const auto& start = record.position) {
    terms.start =
        at_line(start->line, [&] { return rules.parse_position(terms.setup, start->value); });
  }
  return terms;
}

Match play_through(const Record& record, const Rules& rules) {
  auto entry = record.entries.begin();
  Terms terms = terms_of(record, rules);
  Luck luck{terms.seed};
  for (; entry != record.entries.end() && entry->kind == Entry::Kind::chance; ++entry) {
    luck.script(*entry);
  }
  Match match{std::move(terms), luck};
  for (; entry != record.entries.end(); ++entry) at_line(entry->line, [&] { match.enact(*entry); });
  match.end_replay();
  return match;
}

/// The record as one that begins where it had got to: its clocks and what followed its last move.
Record from_reached(Record record, const OnLine<Reached>& reached) {
  record.position = {reached.value.position, reached.line};
  record.draws = reached.value.draws;
  auto first_kept = record.entries.end();
  while (first_kept != record.entries.begin() && std::prev(first_kept)->kind != Entry::Kind::move) {
    --first_kept;
  }
  record.entries.erase(record.entries.begin(), first_kept);
  // The offer that these answer may have been made before that move.
  std::erase_if(record.entries, [](const Entry& entry) {
    using enum Entry::Kind;
    return entry.kind == offer_draw || entry.kind == accept_draw || entry.kind == decline_draw;
  });
  return record;
}

}  // namespace

Replayed replay(const Record& record, const Rules& rules) {
  const int current = rules.info().rules_version;
  const auto [version, line] = record.rules_version.value_or(OnLine<int>{current});
  if (version > current) refuse(Phrase{"problem.rules.newer"}.with("rules", version), line);
  if (version > 0 || !record.reached) return {play_through(record, rules)};

  try {
    Match match = play_through(record, rules);
    if (match.now().position->text() == record.reached->value.position) return {std::move(match)};
  } catch (const Problem&) {  // NOLINT(bugprone-empty-catch): this is what `reached` is for.
  }
  return {play_through(from_reached(record, *record.reached), rules), true};
}

Record record_of(const Match& match) {
  const Terms& terms = match.terms();
  Record record;
  record.game.value = terms.setup.game().id;
  record.rules_version = {terms.setup.rules()};
  const auto [version, pack] = terms.setup.content();
  if (!version->hash.empty()) record.content = {version->hash};
  if (pack != nullptr) record.pack = {pack->id + " " + pack->text};
  record.id = terms.id;
  record.seats = {terms.setup.seats()};
  for (Seat seat = 0; seat < terms.setup.seats(); ++seat) {
    record.players.push_back({{seat, terms.players[seat]}});
  }
  for (const auto& [key, value] : terms.setup.options()) record.options.push_back({{key, value}});
  record.seed = terms.seed;
  record.draws = terms.draws;
  if (terms.start) record.position = {terms.start->text()};
  record.reached = {Reached{match.now().luck.draws, match.now().position->text()}};

  const auto write_chance = [&](const std::vector<std::string>& results) {
    if (!results.empty()) record.entries.push_back({Entry::Kind::chance, 0, joined(results, " ")});
  };
  for (const Step& step : match.steps()) {
    write_chance(step.chance_results);
    if (&step != &match.steps().front()) record.entries.push_back(step.entry);
    if (!step.clocks.empty()) {
      record.entries.push_back({Entry::Kind::clocks, 0, clocks_text(step.clocks)});
    }
  }
  write_chance(match.luck().scripted_after(match.now().luck));
  return record;
}

}  // namespace retro
