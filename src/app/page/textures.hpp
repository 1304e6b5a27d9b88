#pragma once

#include <map>

#include "ui/pictures.hpp"

namespace retro {

/// The pictures that the browser has drawn for the table, in WebGL.
class Textures {
 public:
  /// 0 until the browser has the file.
  ImTextureID of(const ui::Picture& picture);
  /// Call between frames. It lets go of all of them if there are many, as after much resizing.
  void tidy();
  /// For a lost context, which has taken them with it, and for another pack's pictures.
  void forget();

 private:
  std::map<ui::Picture, unsigned> made_;
  long pixels_ = 0;
};

}  // namespace retro
