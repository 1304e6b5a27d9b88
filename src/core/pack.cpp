#include "core/pack.hpp"

#include <algorithm>

#include "core/reading.hpp"
#include "core/text.hpp"

namespace retro {
namespace {

std::map<std::string, Pack>& kept_packs() {
  static std::map<std::string, Pack> packs;
  return packs;
}

Json object_at(const Json& json, std::string_view key) {
  if (!has(json, key)) return Json::object();
  if (!field(json, key).is_object()) refuse(Phrase{"problem.json.field"}.quoting(key));
  return field(json, key);
}

std::string usual_spelling(const std::string& key) {
  std::string lower = lower_case(key);
  for (const char* mixed : {"retroPack", "deckSize", "handSize", "deltaVee", "mostOfAType"}) {
    if (lower == lower_case(mixed)) return mixed;
  }
  // A key of the wording may end in a shape's letter, which is a capital.
  if (lower.size() > 2 && lower[lower.size() - 2] == '.' &&
      lower.find(".shape.") != std::string::npos && lower.back() >= 'a' && lower.back() <= 'z') {
    lower.back() = static_cast<char>(lower.back() - 'a' + 'A');
  }
  return lower;
}

/// Fields and ids may be written in any letter case.
void respell(Json& json) {
  if (json.is_array()) {
    for (Json& item : json) respell(item);
  }
  if (!json.is_object()) return;
  Json respelt = Json::object();
  for (const auto& entry : json.items()) {
    const std::string key = usual_spelling(entry.key());
    if (respelt.contains(key)) refuse(Phrase{"problem.record.twice"}.quoting(key));
    // The keys there are names, and a pack keeps its id only if they stay as they are.
    if (key != "decks") respell(entry.value());
    const bool is_id = (key == "id" || key == "columns") && entry.value().is_string();
    respelt[key] = is_id ? Json(lower_case(text_at(json, entry.key()))) : std::move(entry.value());
  }
  json = std::move(respelt);
}

}  // namespace

Json parse_pack(std::string_view bytes) {
  if (bytes.size() > most_pack_bytes)
    refuse(Phrase{"problem.pack.size"}.with("most", most_pack_bytes / 1000));
  const std::string text = joined(lines_of_file(bytes), "\n");
  check_depth(text, 16);
  Json json;
  try {
    json = Json::parse(text);
  } catch (const Json::parse_error& error) {
    const std::string_view before = std::string_view{text}.substr(0, error.byte - 1);
    refuse(Phrase{"problem.json.syntax"}, 1 + static_cast<int>(std::ranges::count(before, '\n')));
  } catch (const Json::exception&) {
    refuse(Phrase{"problem.json.syntax"});
  }
  respell(json);
  if (!has(json, "retroPack")) refuse(Phrase{"problem.pack.start"});
  if (int_at(json, "retroPack") > pack_format) refuse(Phrase{"problem.pack.newer"});
  bounded_at(json, "retroPack", 1, pack_format);
  for (const char* key : {"games", "text"}) json[key] = object_at(json, key);
  return json;
}

const Pack& share_of(const Json& pack, const std::string& game) {
  Pack share{"", "", object_at(field(pack, "games"), game), Json::object()};
  for (const auto& entry : field(pack, "text").items()) {
    if (entry.key().starts_with(game + ".") && entry.value().is_string())
      share.wording[entry.key()] = entry.value();
  }
  share.text = json_text(Object{}
                             .set("retroPack", pack_format)
                             .set("games", Object{}.set(game, share.content).done())
                             .set("text", share.wording)
                             .done());
  share.id = hex_of(hash_of(share.text));
  return kept_packs().emplace(share.id, share).first->second;
}

const Pack& pack_with_id(const std::string& id) {
  const auto found = kept_packs().find(id);
  if (found == kept_packs().end()) refuse(Phrase{"problem.pack.missing"}.quoting(id));
  return found->second;
}

std::string merged_content(const Pack& pack, Json own) {
  std::vector<std::string> known;
  for (const auto& entry : own.items()) known.push_back(entry.key());
  check_fields(pack.content, joined(known, " "));
  for (const auto& entry : pack.content.items()) own[entry.key()] = entry.value();
  return json_text(own);
}

}  // namespace retro
