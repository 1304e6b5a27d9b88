#pragma once

#include <functional>

#include <memory>
#include "ui/scene.hpp"
#include "ui/stage.hpp"

namespace retro::ui {

/// A card or a piece, for the reference in the rules.
struct Exhibit {
  Phrase group;
  Phrase title;
  std::vector<Phrase> lines;
  std::function<void(Point middle, float radius)> draw_art;
};

/// One game's picture and controls, as the page sees them. A game writes a GameTable.
class Table {
 public:
  virtual ~Table() = default;

  /// Returns the milliseconds that the scene takes to play out.
  virtual double show(const Scene& scene, const Json& view, const Json& events) = 0;
  virtual void draw(Stage& stage) = 0;
  /// Where things were last drawn, for tests to point at.
  virtual std::vector<Spot> spots() const { return {}; }
  /// The places that a line of the log can name, including any too small to press.
  virtual std::vector<Spot> landmarks() const { return spots(); }
  /// They last as long as the table does.
  virtual std::vector<Exhibit> exhibits() const { return {}; }
};

using TableMaker = std::unique_ptr<Table> (*)(const Setup& setup);

/// Draws in a bare window that fills the screen, between ImGui's NewFrame and Render.
void draw_in_window(Stage& stage, const std::function<void()>& draw);

/// Draws the art of each in a square, whose spot is `exhibit.NUMBER`, in rows from the top left.
void draw_exhibits(const std::vector<Exhibit>& exhibits, Stage& stage);

}  // namespace retro::ui
