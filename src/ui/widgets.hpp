#pragma once

// The controls that every table shares.

#include <cstdint>
#include <string>

#include "ui/paint.hpp"
#include "ui/scene.hpp"
#include "ui/stage.hpp"

namespace retro::ui {

enum class Icon : std::uint8_t {
  none,
  undo,
  redo,
  flip,
  draw,
  resign,
  previous,
  next,
  cancel,
  turn,
  mirror,
  dots,
  minus,
  plus,
  zoom_in,
  zoom_out
};

/// Whether a press now could be the second half of a double tap that began at `time`. A control
/// that has just taken another's place ignores it.
bool is_recent(const Stage& stage, std::optional<double> time);

struct Button {
  /// Its spot is `button.NAME`. The words `control.NAME` name it if it has no label,
  /// `control.NAME.about` say what it does, and `why.NAME` why it is not enabled. A game has its
  /// own under `GAME.table`.
  std::string name;
  std::string label{};
  Icon icon = Icon::none;
  bool is_enabled = true;
  /// Fills the button, for the one thing that the player most likely wants.
  Colour accent = 0;
};

/// True in the frame in which it is released.
bool button(Stage& stage, Rect box, const Button& look);

/// A place that the caller draws, and that acts as a button. Its spot is `name`.
bool hotspot(Stage& stage, const std::string& name, Rect box, const std::string& label = "");

/// Whether a press has just begun on something that is not a control now.
bool is_pressed_in_vain(Rect box);
/// Why the player has no move to make.
Phrase reason_to_wait(const Scene& scene);
/// The prompt, unless the match is over or the player is looking back.
Phrase prompt_or_state(const Scene& scene, const Phrase& prompt);
/// The same for a prompt that names nobody. It says who is awaited, or on a shared device whom it
/// is for.
Phrase prompt_for_viewer(const Scene& scene, const Phrase& prompt,
                         std::string_view wait_key = "prompt.wait");
void draw_prompt(Stage& stage, Rect box, const Phrase& prompt, bool is_alarming = false);
/// The button behind which a narrow table keeps its action bar.
bool actions_toggle(Stage& stage, Rect box, bool is_open);
/// As game.json has it.
inline Colour colour_in(const GameInfo& game, Seat seat) { return rgb(game.colours[seat]); }

/// The pointer's dealings with a playing area in this frame.
struct Gesture {
  Point at;
  bool is_touch = false;
  /// A mouse is over the area.
  bool hovers = false;
  bool pressed = false;
  bool dragging = false;
  bool released = false;
  /// The browser took the touch away, or a second finger came down: the press must do nothing.
  bool aborted = false;
};

Gesture gesture_in(const char* id, Rect area);

/// A seat's name and clock, lit on its turn. Returns the room left for the game's own use.
Rect seat_plate(Stage& stage, const Scene& scene, Seat seat, Rect box, Colour colour);

/// Those of the match's own buttons that are `wanted`, and their keys. Returns whether to flip.
/// Unless `is_live`, they are drawn and do nothing.
bool action_bar(Stage& stage, const Scene& scene, Rect box, bool is_live,
                const std::vector<Icon>& wanted);

/// What a seat's clock shows now. It asks for the frame in which that changes.
Milliseconds time_left(Stage& stage, const Scene& scene, Seat seat);

/// `4:07`, or `8.3` in the last ten seconds.
std::string clock_text(Milliseconds time);

}  // namespace retro::ui
