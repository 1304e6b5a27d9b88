#pragma once

// Content packs, which docs/packs.md describes.

#include <map>
#include <string>
#include <string_view>

#include <mutex>
#include "core/json.hpp"

namespace retro {

inline constexpr int pack_format = 2;
inline constexpr std::size_t most_pack_bytes = 500'000;

/// One game's share of a pack: its content, and the wording whose keys begin with its id. It is a
/// pack in its own right, and what a match carries.
struct Pack {
  /// The hash of `text`.
  std::string id;
  /// On one line.
  std::string text;
  Json content;
  Json wording;
  /// Its content is merged into the game's own. In format 1 each field replaces the one of its
  /// name.
  bool is_merged = false;

  bool is_empty() const { return content.empty() && wording.empty(); }
};

/// A pack's file, checked as far as its format's version.
Json parse_pack(std::string_view bytes);
/// Its two steps: the JSON as it was typed, and the pack in that.
Json parse_pack_json(std::string_view bytes);
Json pack_in(const Json& typed);

/// Packs are kept for as long as the program runs, so that a Setup can name one by its id.
const Pack& share_of(const Json& pack, const GameInfo& game);
const Pack& pack_with_id(const std::string& id);

/// A file of the game's own, whatever the pack has.
Json own_content(ContentSource source, std::string_view file = "content.json");
/// With the changes of the pack, if there is one.
std::string merged_content(ContentSource source, Json own);
/// Whether the pack has this field of the content, or this key of the wording.
bool pack_changes(ContentSource source, std::string_view field);
bool pack_words(ContentSource source, std::string_view key);
/// The ids in a list of the content, or the keys of an object, of which the `usual` come first.
std::vector<std::string> ids_in(const Json& listed, const std::vector<std::string>& usual);

/// Calls `read` once for each source.
template <class Content, class Read>
const Content& content_of(ContentSource source, Read read) {
  // NOLINTBEGIN(bugprone-dynamic-static-initializers): the language makes these safe.
  static std::map<std::string, Content> known;
  static std::mutex in_use;
  // NOLINTEND(bugprone-dynamic-static-initializers)
  const std::scoped_lock lock{in_use};
  const bool is_own = source.pack == nullptr || source.pack->content.empty();
  const std::string key = source.version->hash + (is_own ? "" : source.pack->id);
  if (!known.contains(key)) known.emplace(key, read());
  return known.at(key);
}

}  // namespace retro
