#pragma once

#include <optional>

#include "games/rogues/table/look.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::rogues_table {

/// Where a program is written: its slots, the tokens that fill them, and Ready.
class Console {
 public:
  struct Result {
    /// The draft, if it has changed.
    std::optional<Program> draft;
    /// Why a change was not made.
    std::optional<Phrase> fault;
    /// The token under the pointer.
    std::optional<Instruction> pointed;
    bool is_ready = false;
  };

  /// `shows_keys` marks each token with its key.
  Result draw(Stage& stage, Rect box, const State& state, Seat seat, bool shows_keys);

 private:
  struct Held {
    Instruction instruction = Instruction::left;
    /// `none` for a token from the supply.
    int slot = none;
    Point at;
  };
  struct Frame;

  void draw_slot(Frame& frame, int slot);
  void draw_supply(Frame& frame, Rect box, bool shows_keys);
  /// Whether the token was tapped. A drag is dealt with here.
  bool handle(Frame& frame, const std::string& name, Rect box, Held token);

  std::optional<Held> held_;
  bool has_dragged_ = false;
};

}  // namespace retro::ui::rogues_table
