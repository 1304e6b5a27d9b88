#pragma once

#include <SDL.h>

#include <string_view>
#include <vector>

#include "app/page/textures.hpp"
#include "ui/table.hpp"

namespace retro {

/// The canvas: an SDL window with WebGL 2, and Dear ImGui on it. It lasts as long as the page.
class Screen {
 public:
  /// False where there is no WebGL 2.
  bool open(std::vector<char> font);
  /// `kind` is `move`, `down`, `up`, `leave` or `cancel`.
  static void point(std::string_view kind, ui::Point at, bool is_touch);
  /// `pixels` is the size of the canvas in the device's own pixels.
  void draw(ui::Stage& stage, ui::Point pixels, const std::function<void()>& paint);
  /// A lost context takes its textures and shaders with it.
  void forget_context();

 private:
  SDL_Window* window_ = nullptr;
  std::vector<char> font_;
  Textures textures_;
};

}  // namespace retro
