#pragma once

// What the player has picked, and what can be done with it. It draws nothing.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/fleets/rules/routes.hpp"
#include "games/fleets/table/look.hpp"

namespace retro::ui::fleets_table {

struct Pick {
  enum class What : std::uint8_t { nothing, world, ship, upgrade, card, project };
  What what = What::nothing;
  /// For a project, only its seat counts.
  Place place{};
  /// A ship's or a project's id, an upgrade's place, or a card.
  int id = 0;
  bool operator==(const Pick&) const = default;
};

struct Choice {
  /// What choosing it does: make the moves, set up a shot, or ask first.
  enum class Step : std::uint8_t { make, aim, ask };
  /// Its spot is `button.NAME`.
  std::string name;
  Phrase label;
  std::vector<Move> moves;
  Step step = Step::make;
};

class Orders {
 public:
  /// What is picked stays picked for as long as it makes sense.
  void offer(const View& view, bool may_move);

  const View& view() const { return view_; }
  bool may_move() const { return may_move_; }
  const Pick& picked() const { return picked_; }
  /// The asset in the close-up.
  Place focus() const { return focus_; }
  const std::optional<Orbit>& destination() const { return destination_; }
  const std::optional<Move>& shot() const { return shot_; }
  /// The move that waits for a yes.
  const std::optional<Move>& question() const { return question_; }
  /// `no_card` if nothing is picked, or it is face down.
  CardId picked_card() const;
  /// The picked ship, if it can be given orders.
  const Ship* commanded() const;
  /// Whether pressing it now would do something for the player.
  bool is_inviting(const Pick& pick) const;
  bool is_legal(const Move& move) const;

  /// Returns true if it was picked already, which asks for its card.
  bool press(const Pick& pick);
  void press(Orbit orbit);
  void look_at(Place place) {
    if (view_.field.has(place)) focus_ = place;
  }
  /// One step back.
  void cancel();
  bool can_spend(int change) const;
  void spend(int change);
  /// Returns the moves to make, if it comes to any.
  std::vector<Move> choose(const Choice& choice);

  // choices.cpp
  /// For what is picked, the likeliest first.
  std::vector<Choice> choices() const;
  /// Going on to the next phase, and ending the turn.
  std::vector<Choice> ways_on() const;
  Phrase prompt() const;

 private:
  /// The shot that pressing a target would set up, legal or not.
  std::optional<Move> shot_at(const Pick& target) const;
  void aim(Move move);
  bool exists(const Pick& pick) const;
  bool is_own_work() const;
  /// The moves that put an asset's power into the picked card, laying it first if need be.
  std::vector<Move> work_at(Place place) const;
  std::vector<Move> lay_and_build(CardId card, Place place) const;
  void find_a_builder();

  std::vector<Choice> ship_choices(const Ship& ship) const;
  std::vector<Choice> work_choices() const;
  /// With nothing picked. It names something that can be done.
  Phrase phase_prompt() const;
  Phrase work_prompt() const;
  Phrase flight_prompt(const Ship& ship) const;

  View view_;
  bool may_move_ = false;
  std::vector<Move> legal_;
  Pick picked_;
  Place focus_;
  std::optional<Orbit> destination_;
  std::optional<Move> shot_;
  std::optional<Move> question_;
  /// Why the last press came to nothing.
  std::optional<Phrase> objection_;
};

}  // namespace retro::ui::fleets_table
