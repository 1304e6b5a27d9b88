#include "core/json.hpp"

#include <array>
#include <limits>

#include "core/pack.hpp"

namespace retro {
namespace {

[[noreturn]] void refuse_field(std::string_view key) {
  refuse(Phrase{"problem.json.field"}.quoting(key));
}

std::string as_text(const Json& value, std::string_view key) {
  if (!value.is_string()) refuse_field(key);
  return value.get<std::string>();
}

int as_int(const Json& value, std::string_view key) {
  constexpr double most = std::numeric_limits<int>::max();
  if (!value.is_number_integer() || std::abs(value.get<double>()) > most) refuse_field(key);
  return value.get<int>();
}

constexpr std::array<const char*, 3> score_line_kinds{"points", "total", "tie-break"};

}  // namespace

void check_depth(std::string_view text, int most_depth) {
  int depth = 0;
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted && (text[at] == '[' || text[at] == '{') && ++depth > most_depth) {
      refuse(Phrase{"problem.json.depth"}.with("most", most_depth));
    } else if (!is_quoted && (text[at] == ']' || text[at] == '}')) {
      --depth;
    }
  }
}

Json parse_shallow_json(std::string_view text) {
  check_depth(text, 48);
  return parse_json(text);
}

Json parse_json(std::string_view text) {
  Json json = Json::parse(text, nullptr, false);
  if (json.is_discarded()) refuse(Phrase{"problem.json.syntax"});
  return json;
}

std::string json_text(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

bool has(const Json& object, std::string_view key) {
  const auto found = object.find(key);
  return found != object.end() && !found->is_null();
}

const Json& field(const Json& object, std::string_view key) {
  const auto found = object.find(key);
  if (found == object.end()) refuse_field(key);
  return *found;
}

const Json& list_at(const Json& object, std::string_view key) {
  const Json& list = field(object, key);
  if (!list.is_array()) refuse_field(key);
  return list;
}

std::string text_at(const Json& object, std::string_view key) {
  return as_text(field(object, key), key);
}

std::vector<std::string> texts_at(const Json& object, std::string_view key) {
  std::vector<std::string> texts;
  for (const Json& item : list_at(object, key)) texts.push_back(as_text(item, key));
  return texts;
}

int int_at(const Json& object, std::string_view key) { return as_int(field(object, key), key); }

std::vector<int> ints_at(const Json& object, std::string_view key) {
  std::vector<int> numbers;
  for (const Json& item : list_at(object, key)) numbers.push_back(as_int(item, key));
  return numbers;
}

double number_at(const Json& object, std::string_view key) {
  const Json& value = field(object, key);
  if (!value.is_number()) refuse_field(key);
  return value.get<double>();
}

bool flag_at(const Json& object, std::string_view key) {
  if (!has(object, key)) return false;
  const Json& value = field(object, key);
  if (!value.is_boolean()) refuse_field(key);
  return value.get<bool>();
}

SeatSet seats_at(const Json& object, std::string_view key) {
  SeatSet seats;
  for (const Seat seat : ints_at(object, key)) seats = seats.with(seat);
  return seats;
}

void to_json(Json& json, const Phrase& phrase) {
  json = {{"key", phrase.key()}, {"args", Json::object()}};
  for (const auto& [name, text, phrases] : phrase.arguments())
    json["args"][name] = phrases.empty() ? Json(text) : Json(phrases);
}

void to_json(Json& json, const SeatSet& seats) { json = seats.seats(); }

void to_json(Json& json, const Outcome& outcome) {
  json = {{"winners", outcome.winners},
          {"draw", outcome.is_draw},
          {"reason", outcome.reason},
          {"scores", outcome.scores}};
  if (!outcome.notes.empty()) json["notes"] = outcome.notes;
  for (const ScoreLine& line : outcome.scorepad) {
    json["scorepad"].push_back({{"kind", score_line_kinds[static_cast<int>(line.kind)]},
                                {"label", line.label},
                                {"values", line.values}});
  }
}

void to_json(Json& json, const Description& description) {
  Json sections = Json::array();
  for (const Description::Section& section : description.sections) {
    sections.push_back(Json{{"title", section.title}, {"lines", section.lines}});
  }
  json = {{"prompt", description.prompt},
          {"sections", sections},
          {"offersScreen", description.offers_screen}};
}

void to_json(Json& json, const Setup& setup) {
  json = {{"game", setup.game().id}, {"seats", setup.seats()}, {"options", setup.options()}};
  const auto [version, pack] = setup.content();
  if (!version->hash.empty()) json["content"] = version->hash;
  if (setup.rules() != setup.game().rules_version) json["rules"] = setup.rules();
  if (pack != nullptr) json["pack"] = pack->id;
}

Phrase read_phrase(const Json& json) {
  Phrase phrase{text_at(json, "key")};
  for (const auto& [name, value] : field(json, "args").items()) {
    if (value.is_array()) {
      std::vector<Phrase> phrases;
      for (const Json& item : value) phrases.push_back(read_phrase(item));
      phrase = Phrase{phrase}.with(name, phrases);
    } else {
      phrase = Phrase{phrase}.with(name, as_text(value, name));
    }
  }
  return phrase;
}

Outcome read_outcome(const Json& json) {
  return {seats_at(json, "winners"), flag_at(json, "draw"), read_phrase(field(json, "reason")),
          ints_at(json, "scores")};
}

Setup read_setup(const GameInfo& game, const Json& json) {
  Setup setup{game};
  if (has(json, "content")) setup.set_content(text_at(json, "content"));
  if (has(json, "pack")) setup.set_pack(pack_with_id(text_at(json, "pack")));
  if (has(json, "rules")) setup.set_rules(int_at(json, "rules"));
  setup.set_seats(int_at(json, "seats"));
  for (const auto& [key, value] : field(json, "options").items()) {
    setup.set_option(key, as_text(value, key));
  }
  return setup;
}

}  // namespace retro
