#include "fuzz/exercise.hpp"

#include "app/catalogue.hpp"
#include "app/tables.hpp"
#include "match/online/scrutiny.hpp"
#include "match/reports.hpp"
#include "search/advice.hpp"
#include "support/basics.hpp"

namespace retro::testing {
namespace {

void open_imgui() {
  if (ImGui::GetCurrentContext() != nullptr) return;
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  io.ConfigInputTrickleEventQueue = false;
  // Nobody sees the picture, and smoothing it would take most of the time.
  ImGuiStyle& style = ImGui::GetStyle();
  style.AntiAliasedFill = style.AntiAliasedLines = false;
  style.CircleTessellationMaxError = 8;
}

void check_sights(const Host& host, Seat viewer, int moves, FastRandom& random) {
  const Json snapshot = snapshot_report(host, viewer, moves);
  look_at(field(snapshot, "setup"), snapshot, random);
  check_snapshot(*host.match().terms().rules, host.match().terms().setup, snapshot);
  json_text(status_report(host));
}

void ask_computer(const Match& match, Seat seat, FastRandom& random) {
  const Setup& setup = match.terms().setup;
  const Effort effort{.level = Level::easy, .seed = random.next(), .percent = 1};
  Match copy = match;
  play(copy, seat,
       listing_for(setup.game().id)
           .computer->choose(setup, match.now().position->view(seat), seat, effort));
}

void play_on(Match& match, int moves, FastRandom& random) {
  for (; moves > 0 && !match.now().outcome; --moves) {
    expect(!match.actors().empty(), "an unfinished game has an actor");
    const Seat seat = random.one_of(match.actors().seats());
    const std::vector<ListedMove> listed = match.now().position->moves(seat);
    expect(!listed.empty(), "an actor has a move");
    if (random.below(40) == 0) ask_computer(match, seat, random);
    play(match, seat, random.one_of(listed).text);
  }
}

}  // namespace

Phrase prompt_on_table(const Json& snapshot) {
  open_imgui();
  Json scene = snapshot;
  scene.update({{"time", 0}, {"nearSeat", 0}, {"isShared", true}, {"actions", Json::array()}});
  const std::unique_ptr<ui::Table> table = table_for(field(scene, "setup"));
  table->show(ui::read_scene(scene), field(scene, "view"), list_at(scene, "events"));
  const ui::Point size = ImGui::GetIO().DisplaySize = {1100, 850};
  ui::Stage stage{.wording = in_english, .screen = {0, 0, size.x, size.y}, .now = 60'000};
  ImGui::NewFrame();
  ui::draw_in_window(stage, [&] { table->draw(stage); });
  ImGui::EndFrame();
  return stage.prompt;
}

void look_at(const Json& setup, const Json& snapshot, FastRandom& random) {
  constexpr std::array keys{"ArrowRight", "ArrowDown", "ArrowLeft", "Enter", "Enter", "1"};
  constexpr std::array sizes{ui::Point{320, 480}, ui::Point{844, 340}, ui::Point{1100, 850}};
  open_imgui();
  Json scene = snapshot;
  scene.update(
      {{"time", 0}, {"nearSeat", 0}, {"isFresh", random.below(2) == 0}, {"actions", {"undo"}}});
  const std::unique_ptr<ui::Table> table = table_for(setup);
  // Some tables play a move out only after another scene.
  Json earlier = scene;
  earlier.update({{"moves", -1}, {"isFresh", false}});
  table->show(ui::read_scene(earlier), field(scene, "view"), list_at(scene, "events"));
  const double length =
      table->show(ui::read_scene(scene), field(scene, "view"), list_at(scene, "events"));
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = random.one_of(sizes);
  for (int frame = 0; frame < 4; ++frame) {
    std::vector<ui::Note> notes;
    ui::Stage stage{.wording = in_english,
                    .game = text_at(setup, "game"),
                    .screen = {0, 0, io.DisplaySize.x, io.DisplaySize.y},
                    .now = length * (frame + random.below(100) / 100.0) / 2.5,
                    .notes = frame == 3 ? &notes : nullptr};
    if (frame > 1) stage.keys = {random.one_of(keys), random.one_of(keys)};
    ImGui::NewFrame();
    try {
      ui::draw_in_window(stage, [&] { table->draw(stage); });
    } catch (const Problem&) {
      throw std::logic_error{"a table that took a scene can draw it"};
    }
    ImGui::EndFrame();
    std::ranges::copy(table->spots(), std::back_inserter(stage.spots));
    if (frame == 0 && !stage.spots.empty()) {
      const ui::Point at = random.one_of(stage.spots).box.middle();
      io.AddMousePosEvent(at.x, at.y);
    }
    io.AddMouseButtonEvent(0, frame == 1);
  }
}

void exercise(Match match, int moves, FastRandom& random) {
  const auto any_viewer = [&] { return random.below(match.terms().setup.seats() + 1) - 1; };
  try {
    const int made = match.now().moves_made;
    const Seat viewer = match.actors().empty() ? any_viewer() : match.actors().first();
    const bool looks_first = random.below(2) == 0;
    if (looks_first) check_sights({match, 0}, viewer, made, random);
    if (match.steps().size() > 1 && random.below(4) == 0)
      match.rewind_to_before(1 + random.below(static_cast<int>(match.steps().size()) - 1));
    play_on(match, moves, random);
    if (!looks_first) check_sights({match, 0}, any_viewer(), match.now().moves_made, random);

    const std::string saved = record_text(record_of(match));
    const Match again = open_record(parse_record(saved)).match;
    expect(again.now().position->text() == match.now().position->text(), "a save opens as it was");
    if (!match.now().outcome)
      match.terms().rules->parse_position(match.terms().setup, match.now().position->text());
  } catch (const Problem& problem) {
    throw std::logic_error{"what loads is playable: " + in_english(problem.message())};
  }
}

}  // namespace retro::testing
