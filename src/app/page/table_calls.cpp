#include <memory>

#include "app/catalogue.hpp"
#include "app/page/calls.hpp"
#include "app/page/screen.hpp"
#include "ui/dragons/table.hpp"
#include "ui/fleets/table.hpp"
#include "ui/rogues/table.hpp"
#include "ui/tetro/table.hpp"

namespace retro {
namespace {

struct Display {
  Screen screen;
  Wording wording;
  std::unique_ptr<ui::Table> table;
};

std::unique_ptr<ui::Table> table_for(const Json& setup) {
  using Result = std::unique_ptr<ui::Table>;
  return Games::with<Result>(text_at(setup, "game"), [&]<class Listing>(Listing) -> Result {
    return std::make_unique<typename Listing::Table>(read_setup(Listing::Game::info(), setup));
  });
}

ui::Point point_at(const Json& json, std::string_view x, std::string_view y) {
  return {static_cast<float>(number_at(json, x)), static_cast<float>(number_at(json, y))};
}

Json spots_report(const std::vector<ui::Spot>& spots) {
  Object report;
  for (const auto& [name, box, label] : spots) {
    report.set(name, Object{}
                         .set("x", Json(box.x))
                         .set("y", Json(box.y))
                         .set("width", Json(box.w))
                         .set("height", Json(box.h))
                         .done());
  }
  return report.done();
}

Json draw_frame(Display& display, const Json& question) {
  const ui::Point size = point_at(question, "width", "height");
  ui::Stage stage{
      .wording = &display.wording,
      .screen = {0, 0, size.x, size.y},
      .now = number_at(question, "now"),
      .allows_motion = flag_at(question, "allowsMotion"),
      .keys = texts_at(question, "keys"),
  };
  display.screen.draw(*display.table, stage, point_at(question, "pixelWidth", "pixelHeight"));
  Json intents = Json::array();
  for (const ui::Intent& intent : stage.intents) {
    intents.push_back(Object{}.set("kind", intent.kind).set("text", intent.text).done());
  }
  return Object{}
      .set("intents", intents)
      .set("spots", spots_report(stage.spots))
      .set("nextFrame", stage.next_frame ? Json(*stage.next_frame) : Json{})
      .done();
}

}  // namespace

std::optional<Json> answer_table_call(std::string_view call, const Json& question) {
  static Display display;
  if (call == "openScreen") {
    const std::vector<int> font = ints_at(question, "font");
    return Json(display.screen.open({font.begin(), font.end()}));
  }
  if (call == "setTable") {
    display.wording = Wording{text_at(question, "catalogue")};
    display.table = table_for(field(question, "setup"));
    return Json{};
  }
  if (call == "forgetContext") {
    Screen::forget_context();
    return Json{};
  }
  if (call == "point") {
    Screen::point(text_at(question, "kind"), point_at(question, "x", "y"),
                  flag_at(question, "isTouch"));
    return Json{};
  }
  if (!display.table) return std::nullopt;
  if (call == "show")
    return Json(display.table->show(ui::read_scene(question), field(question, "view")));
  if (call == "frame") return draw_frame(display, question);
  if (call == "spots") return spots_report(display.table->spots());
  return std::nullopt;
}

}  // namespace retro
