#include <memory>

#include "app/page/calls.hpp"
#include "app/page/screen.hpp"
#include "app/tables.hpp"
#include "ui/lettering.hpp"

namespace retro {
namespace {

struct Display {
  Screen screen;
  Wording wording;
  std::unique_ptr<ui::Table> table;
  /// The match's table waits here while another draws a figure for the rules.
  std::unique_ptr<ui::Table> other;
};

ui::Point point_at(const Json& json, std::string_view x, std::string_view y) {
  return {static_cast<float>(number_at(json, x)), static_cast<float>(number_at(json, y))};
}

Json box_report(ui::Rect box) {
  return Object{}
      .set("x", Json(box.x))
      .set("y", Json(box.y))
      .set("width", Json(box.w))
      .set("height", Json(box.h))
      .done();
}

Json spots_report(const std::vector<ui::Spot>& spots) {
  Object report;
  for (const auto& [name, box, label] : spots) report.set(name, box_report(box));
  return report.done();
}

Json notes_report(const std::vector<ui::Note>& notes) {
  Json report = Json::array();
  for (const auto& [box, title, lines] : notes) {
    report.push_back(
        Object{}.set("box", box_report(box)).set("title", title).set("lines", lines).done());
  }
  return report;
}

Json exhibits_report(const ui::Table& table) {
  Json report = Json::array();
  for (const auto& [group, title, lines, draw_art] : table.exhibits())
    report.push_back(Object{}.set("group", group).set("title", title).set("lines", lines).done());
  return report;
}

Json lettering_report() {
  Json report = Json::array();
  for (const auto& [text, box, is_cut] : ui::lettering().written) {
    report.push_back(
        Object{}.set("text", text).set("box", box_report(box)).set("isCut", is_cut).done());
  }
  return report;
}

Json draw_frame(Display& display, const Json& question) {
  const ui::Point size = point_at(question, "width", "height");
  const bool is_asked = has(question, "askedAt");
  std::vector<ui::Note> notes;
  ui::Stage stage{
      .wording = &display.wording,
      .screen = {0, 0, size.x, size.y},
      .now = number_at(question, "now"),
      .allows_motion = flag_at(question, "allowsMotion"),
      .keys = texts_at(question, "keys"),
      .notes = is_asked ? &notes : nullptr,
      .asked_at = is_asked ? point_at(field(question, "askedAt"), "x", "y") : ui::Point{},
  };
  ui::lettering().has_high_contrast = flag_at(question, "hasHighContrast");
  display.screen.draw(stage, point_at(question, "pixelWidth", "pixelHeight"), [&] {
    if (has(question, "showsExhibits")) {
      ui::draw_exhibits(display.table->exhibits(), stage);
    } else {
      display.table->draw(stage);
    }
  });
  Json intents = Json::array();
  for (const ui::Intent& intent : stage.intents) {
    intents.push_back(Object{}.set("kind", intent.kind).set("text", intent.text).done());
  }
  return Object{}
      .set("intents", intents)
      .set("spots", spots_report(stage.spots))
      .set("notes", notes_report(notes))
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
  if (call == "swapTable") {
    std::swap(display.table, display.other);
    return Json{};
  }
  if (call == "lettering") return lettering_report();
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
  if (call == "exhibits") return exhibits_report(*display.table);
  if (call == "spots") return spots_report(display.table->spots());
  return std::nullopt;
}

}  // namespace retro
