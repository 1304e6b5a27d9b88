#include "core/setup.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "core/pack.hpp"
#include "core/phrase.hpp"
#include "core/text.hpp"

namespace retro {

GameInfo read_game_info(std::string_view json_text, const std::string& content) {
  const Json json = parse_json(json_text);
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
      .content = content,
  };
  for (const Json& option : field(json, "options")) {
    game.options.push_back({text_at(option, "key"), texts_at(option, "choices"),
                            flag_at(option, "open"), flag_at(option, "forbidsUndo"),
                            has(option, "list") ? text_at(option, "list") : "",
                            flag_at(option, "optional")});
  }
  return game;
}

Setup::Setup(const GameInfo& game) : game_(&game), seats_(game.usual_seats) {
  for (const OptionInfo& option : game.options) set_option(option.key, option.choices.front());
}

std::vector<std::string> Setup::choices_of(const OptionInfo& option) const {
  if (pack_ == nullptr || !has(pack_->content, option.list)) return option.choices;
  std::vector<std::string> ids;
  for (const Json& item : list_at(pack_->content, option.list)) ids.push_back(text_at(item, "id"));
  return ids.empty() ? option.choices : ids;
}

void Setup::set_pack(const Pack& pack) {
  pack_ = &pack;
  for (const OptionInfo& option : game_->options)
    set_option(option.key, choices_of(option).front());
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
    return info.forbids_undo && option(info.key) != info.choices.front();
  });
}

}  // namespace retro
