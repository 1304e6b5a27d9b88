#include "app/page/screen.hpp"

#include <emscripten/html5.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>

#include <cfloat>

#include "app/page/borrowed_glyphs.hpp"
#include "ui/theme.hpp"

namespace retro {

bool Screen::open(std::vector<char> font) {
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_ = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
  SDL_GLContext context = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
  // SDL would swallow keys and the wheel, and take a cancelled touch for a release. The page
  // listens instead, and passes on what the table needs.
  emscripten_html5_remove_all_event_listeners();
  if (context == nullptr) return false;

  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  font_ = std::move(font);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  io.Fonts->AddFontFromMemoryTTF(font_.data(), static_cast<int>(font_.size()), 16, &config);
  borrow_missing_glyphs();
  borrow_line_breaks();
  ui::textures() = [this](const ui::Picture& picture) { return textures_.of(picture); };
  // Lines drawn from the atlas blur when one CSS pixel is several of the device's.
  ImGui::GetStyle().AntiAliasedLinesUseTex = false;
  ImGui_ImplSDL2_InitForOpenGL(window_, context);
  ImGui_ImplSDL2_SetGamepadMode(ImGui_ImplSDL2_GamepadMode_Manual);
  return ImGui_ImplOpenGL3_Init("#version 300 es");
}

void Screen::point(std::string_view kind, ui::Point at, bool is_touch) {
  ImGuiIO& io = ImGui::GetIO();
  const auto go_nowhere = [&] { io.AddMousePosEvent(-FLT_MAX, -FLT_MAX); };
  io.AddMouseSourceEvent(is_touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  if (kind == "leave" || kind == "cancel") {
    go_nowhere();
  } else {
    io.AddMousePosEvent(at.x, at.y);
  }
  if (kind == "down" || kind == "up" || kind == "cancel") io.AddMouseButtonEvent(0, kind == "down");
  // A lifted finger hovers over nothing.
  if (kind == "up" && is_touch) go_nowhere();
}

void Screen::draw(ui::Stage& stage, ui::Point pixels, const std::function<void()>& paint) {
  const int width = static_cast<int>(pixels.x);
  const int height = static_cast<int>(pixels.y);
  int old_width = 0;
  int old_height = 0;
  SDL_GetWindowSize(window_, &old_width, &old_height);
  if (width != old_width || height != old_height) SDL_SetWindowSize(window_, width, height);
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);

  textures_.tidy();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  // The window is measured in device pixels and the table in CSS pixels: the ratio enters here
  // alone.
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = stage.screen.max();
  io.DisplayFramebufferScale = (pixels + ui::Point{0.01F, 0.01F}) / io.DisplaySize;
  ImGui::NewFrame();
  ui::draw_in_window(stage, paint);
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Screen::forget_context() {
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  textures_.forget();
}

}  // namespace retro

/// SDL can look GL's functions up by name, for which Emscripten would link every one of them.
/// ImGui calls those that it needs directly.
extern "C" void* eglGetProcAddress(const char* /*name*/) { return nullptr; }
