#include "core/setup.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "core/merging.hpp"
#include "core/pack.hpp"
#include "core/phrase.hpp"
#include "core/text.hpp"

namespace retro {

namespace {

std::vector<ContentVersion> versions_in(const Files& files) {
  std::map<std::string_view, ContentVersion> by_folder;
  for (const auto& [path, text] : files) {
    const std::size_t name = path.rfind('/') + 1;
    ContentVersion& version = by_folder[path.substr(0, name)];
    version.files[path.substr(name)] = text;
    if (path.substr(name) == "content.json")
      version.hash = hex_of(hash_of(json_text(parse_json(text))));
  }
  std::vector<ContentVersion> versions;
  versions.reserve(by_folder.size());
  for (const auto& entry : by_folder) versions.push_back(entry.second);
  return versions;
}

PackSpelling read_spelling(const Json& json) {
  const auto listed = [&](std::string_view key) {
    return has(json, key) ? texts_at(json, key) : std::vector<std::string>{};
  };
  return {listed("fields"), listed("names"), listed("ids"), listed("beforeCapitals")};
}

}  // namespace

GameInfo read_game_info(const Files& files) {
  const Json json = parse_json(files.at("game.json"));
  const Json& seats = field(json, "seats");
  GameInfo game{
      .id = text_at(json, "id"),
      .rules_version = int_at(json, "rules"),
      .fewest_seats = int_at(seats, "fewest"),
      .most_seats = int_at(seats, "most"),
      .usual_seats = int_at(seats, "usual"),
      .has_secrets = flag_at(json, "secrets"),
      .allows_draw_offers = flag_at(json, "drawOffers"),
      .options = {},
      .spelling = read_spelling(json.value("spelling", Json{})),
      .versions = versions_in(files),
  };
  for (const std::string& colour : texts_at(json, "colours"))
    game.colours.push_back(std::stoi(colour.substr(1), nullptr, 16));
  for (const Json& option : field(json, "options")) {
    game.options.push_back({text_at(option, "key"), texts_at(option, "choices"),
                            flag_at(option, "open"), flag_at(option, "forbidsUndo"),
                            has(option, "list") ? text_at(option, "list") : "",
                            flag_at(option, "optional")});
  }
  return game;
}

Setup::Setup(const GameInfo& game)
    : game_(&game), content_(game.content()), rules_(game.rules_version), seats_(game.usual_seats) {
  reset_options();
}

void Setup::reset_options() {
  for (const OptionInfo& option : game_->options)
    set_option(option.key, choices_of(option).front());
}

std::vector<std::string> Setup::choices_of(const OptionInfo& option) const {
  if (option.key == "first") return {option.choices.begin(), option.choices.begin() + seats_};
  const bool is_changed = pack_changes(content_, option.list);
  const bool is_earlier = content_.version != game_->content().version && !option.list.empty();
  if (!is_changed && !is_earlier) return option.choices;
  Json content = own_content(content_);
  if (is_changed && !content_.pack->is_merged) content.erase(option.list);
  if (is_changed) merge_into(content, {{option.list, field(content_.pack->content, option.list)}});
  const std::vector<std::string> ids = ids_in(field(content, option.list), option.choices);
  return ids.empty() ? option.choices : ids;
}

void Setup::set_content(std::string_view hash) {
  const auto found = std::ranges::find(game_->versions, hash, &ContentVersion::hash);
  if (found == game_->versions.end()) refuse(Phrase{"problem.content"}.quoting(hash));
  content_.version = &*found;
  reset_options();
}

void Setup::set_pack(const Pack& pack) {
  content_.pack = &pack;
  reset_options();
}

void Setup::set_rules(int version) {
  if (version < 1 || version > game_->rules_version)
    refuse(Phrase{"problem.rules.newer"}.with("rules", version));
  rules_ = version;
}

int Setup::first_seat() const {
  return static_cast<int>(whole_number(option("first"), seats_ - 1).value_or(0));
}

void Setup::set_seats(int seats) {
  if (seats < game_->fewest_seats || seats > game_->most_seats) {
    const bool is_fixed = game_->fewest_seats == game_->most_seats;
    refuse(Phrase{is_fixed ? "problem.seats.fixed" : "problem.seats.range"}
               .with("game", game_->id)
               .with("fewest", game_->fewest_seats)
               .with("most", game_->most_seats)
               .with("seats", seats));
  }
  seats_ = seats;
}

void Setup::set_option(std::string_view key, std::string_view value) {
  const auto option = std::ranges::find(game_->options, lower_case(key), &OptionInfo::key);
  if (option == game_->options.end()) {
    std::vector<std::string> keys;
    keys.reserve(game_->options.size());
    for (const OptionInfo& known : game_->options) keys.push_back(known.key);
    std::ranges::sort(keys);
    refuse(Phrase{"problem.option.unknown"}.quoting(key).with("known", joined(keys, ", ")));
  }
  const std::string choice = lower_case(value);
  if (!option->open && std::ranges::count(choices_of(*option), choice) == 0) {
    refuse(Phrase{"problem.option.value"}
               .quoting(value)
               .with("option", option->key)
               .with("known", joined(choices_of(*option), ", ")));
  }
  options_[option->key] = choice;
  if (option->is_optional && choice == option->choices.front()) options_.erase(option->key);
}

std::string Setup::option(const std::string& key) const {
  const auto found = options_.find(key);
  return found == options_.end() ? std::string{} : found->second;
}

bool Setup::allows_undo() const {
  return std::ranges::none_of(game_->options, [&](const OptionInfo& info) {
    const auto chosen = options_.find(info.key);
    return info.forbids_undo && chosen != options_.end() && chosen->second != info.choices.front();
  });
}

}  // namespace retro
