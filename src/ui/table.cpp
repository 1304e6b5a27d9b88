#include "ui/table.hpp"

#include <imgui_internal.h>

#include "ui/lettering.hpp"
#include "ui/paint.hpp"

namespace retro::ui {

void draw_in_window(Stage& stage, const std::function<void()>& draw) {
  lettering().written.clear();
  ImGui::SetNextWindowPos(stage.screen.min());
  ImGui::SetNextWindowSize(stage.screen.max());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, Point{0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("table", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoSavedSettings);
  canvas().AddRectFilled(stage.screen.min(), stage.screen.max(), theme::night);
  draw();
  recolour_frame();
  ImGui::End();
  ImGui::PopStyleVar(2);

  // ImGui spreads a quick tap over several frames, and what it changed shows in the one after.
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  const bool had_input = !context.InputEventsTrail.empty() || !stage.keys.empty();
  if (had_input || !context.InputEventsQueue.empty()) stage.redraw_in(0);
}

void draw_exhibits(const std::vector<Exhibit>& exhibits, Stage& stage) {
  constexpr float side = 64;
  const int columns = static_cast<int>(stage.screen.w / side);
  for (int at = 0; at < std::ssize(exhibits); ++at) {
    const int row = at / columns;
    const Rect box{real(at % columns) * side, real(row) * side, side, side};
    exhibits[at].draw_art(box.middle(), side * 0.36F);
    stage.spots.push_back({"exhibit." + std::to_string(at), box});
  }
}

}  // namespace retro::ui
