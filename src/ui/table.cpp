#include "ui/table.hpp"

#include <imgui_internal.h>

namespace retro::ui {

void draw_table(Table& table, Stage& stage) {
  ImGui::SetNextWindowPos(stage.screen.min());
  ImGui::SetNextWindowSize(stage.screen.max());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, Point{0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("table", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoSavedSettings);
  table.draw(stage);
  ImGui::End();
  ImGui::PopStyleVar(2);

  // ImGui spreads a quick tap over several frames, and what it changed shows in the one after.
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  const bool had_input = !context.InputEventsTrail.empty() || !stage.keys.empty();
  if (had_input || !context.InputEventsQueue.empty()) stage.redraw_in(0);
}

}  // namespace retro::ui
