#include <memory>

#include <emscripten/em_js.h>

#include "app/page/page_calls.hpp"
#include "app/page/screen.hpp"
#include "app/tables.hpp"
#include "ui/hints.hpp"
#include "ui/lettering.hpp"
#include "ui/recolouring.hpp"

// The browser knows each language's plurals, lists and numbers. The caller frees the words.
// NOLINTNEXTLINE(bugprone-reserved-identifier): Emscripten chooses the names behind this.
EM_JS(char*, say_in_browser, (const char* phrase),
      { return stringToNewUTF8(Module["say"](UTF8ToString(phrase))); })

namespace retro {
namespace {

struct Display {
  Screen screen;
  /// By the JSON of their phrases, since each frame says the same few.
  std::map<std::string, std::string> words;
  std::unique_ptr<ui::Table> table;
  /// The match's table waits here while another draws a figure for the rules.
  std::unique_ptr<ui::Table> other;
};

Display& display() {
  static Display only;
  return only;
}

ui::Table& table() {
  if (!display().table) refuse(Phrase{"problem.embed.no-match"});
  return *display().table;
}

std::string say(const Phrase& phrase) {
  constexpr std::size_t most_kept = 1'000;
  if (display().words.size() > most_kept) display().words.clear();
  const auto [entry, is_new] = display().words.try_emplace(json_text(phrase));
  if (is_new)
    entry->second =
        std::unique_ptr<char, void (*)(void*)>{say_in_browser(entry->first.c_str()), std::free}
            .get();
  return entry->second;
}

ui::Point point_at(const Json& json, std::string_view x, std::string_view y) {
  return {static_cast<float>(number_at(json, x)), static_cast<float>(number_at(json, y))};
}

Json box_report(ui::Rect box) {
  return {{"x", box.x}, {"y", box.y}, {"width", box.w}, {"height", box.h}};
}

Json spots_report(const std::vector<ui::Spot>& spots) {
  Json report = Json::object();
  for (const auto& [name, box, label] : spots) report[name] = box_report(box);
  return report;
}

Json notes_report(const std::vector<ui::Note>& notes) {
  Json report = Json::array();
  for (const auto& [box, title, lines] : notes) {
    report.push_back({{"box", box_report(box)}, {"title", title}, {"lines", lines}});
  }
  return report;
}

Json exhibits_report(const Json& /*question*/) {
  Json report = Json::array();
  for (const auto& [group, title, lines, draw_art] : table().exhibits())
    report.push_back({{"group", group}, {"title", title}, {"lines", lines}});
  return report;
}

Json lettering_report(const Json& /*question*/) {
  Json report = Json::array();
  for (const auto& [text, box, is_cut] : ui::lettering().written) {
    report.push_back({{"text", text}, {"box", box_report(box)}, {"isCut", is_cut}});
  }
  return report;
}

std::optional<Mention> pointed_in(const Json& question) {
  if (!has(question, "pointed")) return std::nullopt;
  const Json& line = field(question, "pointed");
  return Mention{.seat = int_at(line, "seat"),
                 .places = texts_at(line, "places"),
                 .origin = text_at(line, "origin")};
}

Json draw_frame(const Json& question) {
  const ui::Point size = point_at(question, "width", "height");
  const bool is_asked = has(question, "askedAt");
  std::vector<ui::Note> notes;
  ui::Stage stage{
      .wording = say,
      .game = all_rules().front()->info().id,
      .screen = {0, 0, size.x, size.y},
      .now = number_at(question, "now"),
      .allows_motion = flag_at(question, "allowsMotion"),
      .keys = texts_at(question, "keys"),
      .notes = is_asked ? &notes : nullptr,
      .asked_at = is_asked ? point_at(field(question, "askedAt"), "x", "y") : ui::Point{},
      .pointed = pointed_in(question),
  };
  ui::lettering().has_high_contrast = flag_at(question, "hasHighContrast");
  ui::palette().reset();
  if (has(question, "palette")) {
    const std::vector<int> colours = ints_at(question, "palette");
    ui::Palette& palette = ui::palette().emplace();
    for (std::size_t at = 0; at < std::min(palette.size(), colours.size()); ++at)
      palette[at] = ui::rgb(colours[at]);
  }
  display().screen.draw(stage, point_at(question, "pixelWidth", "pixelHeight"), [&] {
    if (has(question, "showsExhibits")) {
      ui::draw_exhibits(table().exhibits(), stage);
    } else {
      table().draw(stage);
      if (stage.pointed) ui::draw_pointed(stage, table().landmarks());
    }
  });
  Json intents = Json::array();
  for (const ui::Intent& intent : stage.intents) {
    intents.push_back(Json{{"kind", intent.kind}, {"text", intent.text}});
  }
  Json grips = Json::array();
  for (const ui::Rect box : stage.grips) grips.push_back(box_report(box));
  return {{"intents", intents},
          {"grips", grips},
          {"spots", spots_report(stage.spots)},
          {"notes", notes_report(notes)},
          {"takesRightClick", stage.takes_right_click},
          {"nextFrame", stage.next_frame ? Json(*stage.next_frame) : Json{}}};
}

Json set_table(const Json& question) {
  display().words.clear();
  display().table = table_for(field(question, "setup"));
  return {};
}

Json swap_table(const Json& /*question*/) {
  std::swap(display().table, display().other);
  return {};
}

Json forget_context(const Json& /*question*/) {
  display().screen.forget_context();
  return {};
}

Json point(const Json& question) {
  Screen::point(text_at(question, "kind"), point_at(question, "x", "y"),
                flag_at(question, "isTouch"));
  return {};
}

Json show(const Json& question) {
  // A player's name may have changed.
  display().words.clear();
  return table().show(ui::read_scene(question), field(question, "view"),
                      list_at(question, "events"));
}

}  // namespace

Calls table_calls() {
  return {
      {"openScreen",
       [](const Json&) -> Json { return display().screen.open(std::move(attachment())); }},
      {"setTable", set_table},
      {"swapTable", swap_table},
      {"forgetContext", forget_context},
      {"point", point},
      {"show", show},
      {"frame", draw_frame},
      {"spots", [](const Json&) { return spots_report(table().spots()); }},
      {"lettering", lettering_report},
      {"exhibits", exhibits_report},
  };
}

}  // namespace retro
