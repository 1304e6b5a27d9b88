#include "core/pack.hpp"

#include <algorithm>

#include <cctype>
#include "core/merging.hpp"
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

/// The object with each of its own keys in small letters, or as `spelt` has it.
Json with_usual_keys(const Json& object, const std::vector<std::string>& spelt = {}) {
  if (!object.is_object()) return object;
  Json usual = Json::object();
  for (const auto& entry : object.items()) {
    const auto known = std::ranges::find(spelt, lower_case(entry.key()), lower_case);
    const std::string key = known == spelt.end() ? lower_case(entry.key()) : *known;
    if (usual.contains(key)) refuse(Phrase{"problem.record.twice"}.quoting(key));
    usual[key] = entry.value();
  }
  return usual;
}

void respell(Json& json, const PackSpelling& spelling) {
  if (!json.is_structured()) return;
  json = with_usual_keys(json, spelling.fields);
  for (const auto& entry : json.items()) {
    const bool is_id = entry.key() == "id" || std::ranges::count(spelling.ids, entry.key()) > 0;
    if (is_id && entry.value().is_string()) entry.value() = lower_case(text_at(json, entry.key()));
    if (std::ranges::count(spelling.names, entry.key()) == 0) respell(entry.value(), spelling);
  }
}

std::string wording_key(std::string key, const PackSpelling& spelling) {
  const bool ends_in_capital =
      std::ranges::count(spelling.before_capitals, key.substr(0, key.size() - 1)) > 0;
  if (ends_in_capital)
    key.back() = static_cast<char>(std::toupper(static_cast<unsigned char>(key.back())));
  return key;
}

}  // namespace

Json parse_pack_json(std::string_view bytes) {
  if (bytes.size() > most_pack_bytes)
    refuse(Phrase{"problem.pack.size"}.with("most", most_pack_bytes / 1000));
  const std::string text = joined(lines_of_file(bytes), "\n");
  check_depth(text, 16);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    const std::string_view before = std::string_view{text}.substr(0, error.byte - 1);
    refuse(Phrase{"problem.json.syntax"}, 1 + static_cast<int>(std::ranges::count(before, '\n')));
  } catch (const Json::exception&) {
    refuse(Phrase{"problem.json.syntax"});
  }
}

Json parse_pack(std::string_view bytes) { return pack_in(parse_pack_json(bytes)); }

Json pack_in(const Json& typed) {
  Json json = with_usual_keys(typed, {"retroPack"});
  if (!has(json, "retroPack")) refuse(Phrase{"problem.pack.start"});
  if (int_at(json, "retroPack") > pack_format) refuse(Phrase{"problem.pack.newer"});
  bounded_at(json, "retroPack", 1, pack_format);
  for (const char* key : {"games", "text", "art", "languages"})
    json[key] = with_usual_keys(object_at(json, key));
  for (Json& messages : json["languages"]) messages = with_usual_keys(messages);
  return json;
}

const Pack& share_of(const Json& pack, const GameInfo& game) {
  const int format = int_at(pack, "retroPack");
  Pack share{"", "", object_at(field(pack, "games"), game.id), Json::object(), format > 1};
  respell(share.content, game.spelling);
  for (const auto& entry : field(pack, "text").items()) {
    if (entry.key().starts_with(game.id + ".") && entry.value().is_string())
      share.wording[wording_key(entry.key(), game.spelling)] = entry.value();
  }
  Json whole{{"retroPack", format}, {"games", {{game.id, share.content}}}, {"text", share.wording}};
  // Only the translations of its own words go with a match, or a whole catalogue would.
  for (const auto& language : field(pack, "languages").items()) {
    for (const auto& entry : share.wording.items()) {
      const std::string key = lower_case(entry.key());
      if (has(language.value(), key) && field(language.value(), key).is_string())
        whole["languages"][language.key()][key] = field(language.value(), key);
    }
  }
  share.text = json_text(whole);
  share.id = hex_of(hash_of(share.text));
  return kept_packs().emplace(share.id, share).first->second;
}

const Pack& pack_with_id(const std::string& id) {
  const auto found = kept_packs().find(id);
  if (found == kept_packs().end()) refuse(Phrase{"problem.pack.missing"}.quoting(id));
  return found->second;
}

Json own_content(ContentSource source, std::string_view file) {
  return parse_json(source.version->files.at(file));
}

std::string merged_content(ContentSource source, Json own) {
  if (source.pack == nullptr) return json_text(own);
  std::vector<std::string> known;
  for (const auto& entry : own.items()) known.push_back(entry.key());
  check_fields(source.pack->content, joined(known, " "));
  if (source.pack->is_merged) {
    merge_into(own, source.pack->content);
  } else {
    own.update(source.pack->content);
  }
  return json_text(own);
}

bool pack_changes(ContentSource source, std::string_view field) {
  return source.pack != nullptr && has(source.pack->content, field);
}

bool pack_words(ContentSource source, std::string_view key) {
  return source.pack != nullptr && has(source.pack->wording, key);
}

std::vector<std::string> ids_in(const Json& listed, const std::vector<std::string>& usual) {
  std::vector<std::string> ids;
  if (!listed.is_structured()) return ids;
  for (const std::string& id : usual) {
    if (has(listed, id)) ids.push_back(id);
  }
  for (const auto& entry : listed.items()) {
    if (listed.is_array()) {
      ids.push_back(text_at(entry.value(), "id"));
    } else if (std::ranges::count(usual, entry.key()) == 0) {
      ids.push_back(entry.key());
    }
  }
  return ids;
}

}  // namespace retro
