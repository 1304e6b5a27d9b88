#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace retro {

struct Pack;

struct OptionInfo {
  std::string key;
  /// The first is the default.
  std::vector<std::string> choices;
  /// The choices are only suggestions, and whoever reads the option validates it.
  bool open = false;
  /// Any choice but the default makes the match a trial, in which no move is taken back.
  bool forbids_undo = false;
  /// The list in the content whose ids are the choices, if a pack replaces it.
  std::string list{};
  /// It is left out of a Setup, and so of records and messages, while it has its default.
  bool is_optional = false;
};

/// What assets/games/ID/game.json says. The lobby reads the same file.
struct GameInfo {
  std::string id;
  /// Rises whenever a record could replay differently.
  int rules_version = 1;
  int fewest_seats = 1;
  int most_seats = 1;
  int usual_seats = 1;
  bool has_secrets = false;
  bool allows_draw_offers = false;
  std::vector<OptionInfo> options;
  /// The hash of its boards and cards, if it has any.
  std::string content{};
};

GameInfo read_game_info(std::string_view json_text, const std::string& content = "");

/// The public choices that a match is played under. Every option but the optional has a value.
class Setup {
 public:
  explicit Setup(const GameInfo& game);

  /// Before any option is set, since it may change their choices.
  void set_pack(const Pack& pack);
  void set_seats(int seats);
  void set_option(std::string_view key, std::string_view value);

  const GameInfo& game() const { return *game_; }
  /// Null for the game's own content.
  const Pack* pack() const { return pack_; }
  int seats() const { return seats_; }
  const std::map<std::string, std::string>& options() const { return options_; }
  /// Empty if the game has no such option.
  std::string option(const std::string& key) const;
  bool allows_undo() const;

 private:
  std::vector<std::string> choices_of(const OptionInfo& option) const;

  const GameInfo* game_;
  const Pack* pack_ = nullptr;
  int seats_;
  std::map<std::string, std::string> options_;
};

}  // namespace retro
