#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/events.hpp"
#include "core/phrase.hpp"
#include "ui/geometry.hpp"

namespace retro::ui {

/// What the player wants. The page acts on it after the frame, never during one.
struct Intent {
  /// `move`, `draft`, `announce`, `refuse` with the reason, `sound` with its name, `pace` with the
  /// milliseconds that the scene still needs, or one of the scene's actions.
  std::string kind;
  std::string text{};
};

/// A named place on the table.
struct Spot {
  std::string name;
  Rect box;
  /// What a control is called, for the key cursor to say.
  std::string label{};
};

/// What something on the table is.
struct Note {
  Rect box;
  Phrase title;
  std::vector<Phrase> lines;
};

/// One frame's dealings between a table and the page.
struct Stage {
  Wording wording;
  /// The id of the game, whose words name its own controls.
  std::string game{};
  Rect screen{};
  /// Milliseconds on the page's clock.
  double now = 0;
  bool allows_motion = true;
  /// Game keys pressed since the last frame, by their names in the browser.
  std::vector<std::string> keys{};

  /// While the player asks what things are: where the answers go, and the place last asked about.
  std::vector<Note>* notes = nullptr;
  Point asked_at{};

  /// The line of the log that the player points at.
  std::optional<Mention> pointed{};

  /// The control that the key cursor presses in this frame.
  std::string activated{};

  /// What the table asks of the player, for tests to check.
  Phrase prompt{};
  std::vector<Intent> intents{};
  /// Controls, and the places `name.SEAT` where the browser writes a player's name.
  std::vector<Spot> spots{};
  /// Where a finger would drag something. Anywhere else it may scroll a page that embeds the table.
  std::vector<Rect> grips{};
  /// Milliseconds until the picture changes by itself. A still table leaves it empty.
  std::optional<double> next_frame{};
  /// While it is set, a right click arrives as the key `RightClick`.
  bool takes_right_click = false;

  std::string say(const Phrase& phrase) const { return wording(phrase); }
  std::string say(std::string_view key) const { return wording(Phrase{key}); }
  /// `GAME.table.KEY` if the game has that, and else `KEY`.
  std::string own_key(const std::string& key) const;
  bool pressed(std::string_view key) const { return std::ranges::count(keys, key) > 0; }
  void redraw_in(double delay) { next_frame = std::min(delay, next_frame.value_or(delay)); }

  bool is_asked() const { return notes != nullptr; }
  void explain(Rect box, const Phrase& title, const std::vector<Phrase>& lines) const;
  void explain(Rect box, const Phrase& title, const Phrase& line) const;
  /// With the words at `key` and `key.about`.
  void explain(Rect box, std::string_view key) const;
  /// Says why a press came to nothing.
  void refuse(const Phrase& reason);
  void refuse(std::string_view key);
};

}  // namespace retro::ui
