#pragma once

#include <utility>

#include "core/json.hpp"
#include "ui/table.hpp"
#include "ui/widgets.hpp"

namespace retro::ui {

/// What every table needs: it turns what the page sends into the game's own values, and the game's
/// moves back into text.
template <Game G>
class GameTable : public Table {
 public:
  using View = typename G::View;
  using Move = typename G::Move;
  using Event = typename G::Event;

  explicit GameTable(const Setup& setup) : options_(G::options(setup)) {}

  double show(const Scene& scene, const Json& view, const Json& events) final {
    Shown next{scene, parse_view(options_, view), {}};
    FastRandom random{0};
    imagined_ = imagine(next.view, random);
    for (const std::string& text : scene.hint) next.hint.push_back(parse_move(imagined_, text));
    std::vector<Event> told;
    for (const Json& event : events) told.push_back(parse_event(options_, event));
    std::swap(scene_, next.scene);
    std::swap(view_, next.view);
    std::swap(hint_, next.hint);
    return follow(next, told);
  }

 protected:
  struct Shown {
    Scene scene;
    View view;
    std::vector<Move> hint;
  };

  /// Called once a new scene is in place, with the events of its last move. Returns the
  /// milliseconds that they take to play out.
  virtual double follow(const Shown& /*before*/, const std::vector<Event>& /*events*/) { return 0; }

  /// The moves that the player may make now.
  std::vector<Move> legal() const {
    return scene_.legal.empty() ? std::vector<Move>{} : legal_moves(imagined_, scene_.viewer);
  }

  /// Asks for a move, or with `draft` for it to be pencilled in. The host decides.
  void ask_for(Stage& stage, const Move& move, const char* kind = "move") const {
    stage.intents.push_back({kind, move_text(imagined_, move)});
  }

  /// A legal move as the text view lists it.
  Phrase caption_of(const Move& move) const {
    const auto [group, text] = label(view_, move);
    return Phrase{"table.move"}.with("group", group).with("label", text);
  }

  typename G::Options options_;
  Scene scene_;
  View view_{};
  /// The moves that the coach points at, each legal after the one before.
  std::vector<Move> hint_;

 private:
  typename G::State imagined_{};
};

template <class T>
std::unique_ptr<Table> make_table(const Setup& setup) {
  return std::make_unique<T>(setup);
}

}  // namespace retro::ui
