#include "core/merging.hpp"

#include <set>

#include "core/reading.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace retro {
namespace {

std::string naming_field(const Json& entry) {
  for (const char* key : {"id", "name", "letter"}) {
    if (has(entry, key) && field(entry, key).is_string()) return key;
  }
  return "";
}

bool is_removal(const Json& change) { return flag_at(change, "remove"); }

void change_entry(Json& entry, const Json& change) {
  const std::string naming = naming_field(change);
  const bool is_new = entry.is_null();
  if (is_new && is_removal(change)) refuse(Phrase{"problem.pack.remove"});
  if (!change.is_object() || is_removal(change)) {
    entry = is_removal(change) ? Json{} : change;
    return;
  }
  if (is_new) entry = Json::object();
  for (const auto& given : change.items()) {
    if (given.key() == "remove" || (given.key() == naming && !is_new)) continue;
    entry[given.key()] = given.value();
    if (given.value().is_null()) entry.erase(given.key());
  }
}

void merge_list(const std::string& key, Json& list, const Json& changes) {
  std::map<std::string, std::size_t> places;
  for (std::size_t at = 0; at < list.size(); ++at) places[letters_of(name_of_entry(list[at]))] = at;
  std::set<std::string> seen;
  Faults faults;
  for (const Json& change : changes) {
    const std::string name = name_of_entry(change);
    const std::string letters = letters_of(name);
    const std::size_t at = places.contains(letters) ? places.at(letters) : list.size();
    const auto make_change = [&] {
      if (!letters.empty() && !seen.insert(letters).second)
        refuse(Phrase{"problem.pack.twice"}.quoting(name));
      change_entry(list[at], change);
    };
    faults.run([&] { within(std::string{key}.append(" ").append(name), make_change); });
  }
  faults.raise();
  std::erase(list.get_ref<Json::array_t&>(), Json{});
}

/// As the content spells it, since the names of decks and the like keep their capitals.
std::string key_in(const Json& content, const std::string& key) {
  for (const auto& entry : content.items()) {
    if (lower_case(entry.key()) == lower_case(key)) return entry.key();
  }
  return key;
}

void merge_field(Json& content, const std::string& key, const Json& change) {
  if (change.is_null() || is_removal(change)) {
    within(key, [&] {
      if (content.erase(key) == 0) refuse(Phrase{"problem.pack.remove"});
    });
    return;
  }
  Json& value = content[key];
  if (value.is_object() && change.is_object()) {
    within(key, [&] { merge_into(value, change); });
  } else if (value.is_array() && !value.empty() && value[0].is_object() && change.is_array()) {
    merge_list(key, value, change);
  } else {
    value = change;
  }
}

}  // namespace

std::string name_of_entry(const Json& entry) {
  const std::string key = naming_field(entry);
  return key.empty() ? "" : text_at(entry, key);
}

void merge_into(Json& content, const Json& changes) {
  Faults faults;
  for (const auto& change : changes.items())
    faults.run([&] { merge_field(content, key_in(content, change.key()), change.value()); });
  faults.raise();
}

}  // namespace retro
