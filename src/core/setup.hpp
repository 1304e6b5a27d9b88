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
  /// The list in the content whose ids are the choices, if a pack changes it.
  std::string list{};
  /// It is left out of a Setup, and so of records and messages, while it has its default.
  bool is_optional = false;
};

/// The data files of assets/games/ID, by their paths in it.
using Files = std::map<std::string_view, std::string_view>;

/// The boards and cards of one release.
struct ContentVersion {
  /// Of its content.json. Empty in a game that has none.
  std::string hash;
  Files files;
};

/// Where a match's boards and cards come from.
struct ContentSource {
  const ContentVersion* version = nullptr;
  /// Null for the game's own.
  const Pack* pack = nullptr;
};

/// A pack may be in any letter case, and is put into small letters apart from these.
struct PackSpelling {
  /// Fields that have capitals.
  std::vector<std::string> fields;
  /// Fields whose keys are names, which stay as they are.
  std::vector<std::string> names;
  /// Fields whose values are put into small letters, as those of `id` are.
  std::vector<std::string> ids;
  /// Keys of the wording that a capital follows.
  std::vector<std::string> before_capitals;
};

/// What assets/games/ID/game.json says. The lobby reads the same file.
struct GameInfo {
  std::string id;
  /// Rises whenever a record could replay differently. The game still plays every earlier one.
  int rules_version = 1;
  int fewest_seats = 1;
  int most_seats = 1;
  int usual_seats = 1;
  bool has_secrets = false;
  bool allows_draw_offers = false;
  std::vector<OptionInfo> options;
  /// By seat, as 0xRRGGBB.
  std::vector<unsigned> colours{};
  PackSpelling spelling{};
  /// Today's, and then those in its folder `earlier`, which old records still name.
  std::vector<ContentVersion> versions{1};

  ContentSource content(const Pack* pack = nullptr) const { return {versions.data(), pack}; }
  std::string_view file(std::string_view name) const { return versions.front().files.at(name); }
};

GameInfo read_game_info(const Files& files);

/// The public choices that a match is played under. Every option but the optional has a value.
class Setup {
 public:
  explicit Setup(const GameInfo& game);

  // These two come before any option is set, since they may change its choices.
  void set_content(std::string_view hash);
  void set_pack(const Pack& pack);
  void set_rules(int version);
  /// It comes before the option `first`, whose choices are the seats.
  void set_seats(int seats);
  void set_option(std::string_view key, std::string_view value);

  const GameInfo& game() const { return *game_; }
  ContentSource content() const { return content_; }
  int rules() const { return rules_; }
  int seats() const { return seats_; }
  const std::map<std::string, std::string>& options() const { return options_; }
  /// Empty if the game has no such option.
  std::string option(const std::string& key) const;
  bool allows_undo() const;
  /// The seat that the option `first` names, or 0.
  int first_seat() const;
  /// Those of the option's choices that this match can have.
  std::vector<std::string> choices_of(const OptionInfo& option) const;

 private:
  void reset_options();

  const GameInfo* game_;
  ContentSource content_;
  int rules_;
  int seats_;
  std::map<std::string, std::string> options_;
};

}  // namespace retro
