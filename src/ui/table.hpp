#pragma once

#include "ui/scene.hpp"
#include "ui/stage.hpp"

namespace retro::ui {

/// One game's picture and controls. It is constructed from the match's Setup.
class Table {
 public:
  virtual ~Table() = default;

  /// Returns the milliseconds that the scene takes to play out.
  virtual double show(const Scene& scene, const Json& view) = 0;
  virtual void draw(Stage& stage) = 0;
  /// Where things were last drawn, for tests to point at.
  virtual std::vector<Spot> spots() const = 0;
};

/// Draws the table in a bare window that fills the screen, between ImGui's NewFrame and Render.
void draw_table(Table& table, Stage& stage);

}  // namespace retro::ui
