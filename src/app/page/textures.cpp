#include "app/page/textures.hpp"

#include <GLES3/gl3.h>
#include <emscripten/em_js.h>

#include <vector>

// clang-format off
// NOLINTNEXTLINE(bugprone-reserved-identifier): Emscripten chooses the names behind this.
EM_JS(bool, rasterise, (const char* name, int side, unsigned livery, unsigned char* pixels), {
  const drawn = Module["picture"](UTF8ToString(name), side, livery);
  if (drawn) HEAPU8.set(drawn, pixels);
  return drawn !== undefined;
})
// clang-format on

namespace retro {

ImTextureID Textures::of(const ui::Picture& picture) {
  if (const auto found = made_.find(picture); found != made_.end()) return found->second;
  const int side = picture.side;
  std::vector<unsigned char> pixels(std::size_t{4} * side * side);
  if (!rasterise(picture.name.c_str(), side, picture.livery, pixels.data())) return 0;

  GLuint& texture = made_[picture];
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  pixels_ += static_cast<long>(side) * side;
  return texture;
}

void Textures::tidy() {
  constexpr long most_pixels = 12'000'000;
  if (pixels_ > most_pixels) forget();
}

void Textures::forget() {
  for (const auto& [picture, texture] : made_) glDeleteTextures(1, &texture);
  made_.clear();
  pixels_ = 0;
}

}  // namespace retro
