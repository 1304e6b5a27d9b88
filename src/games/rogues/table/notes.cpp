#include "games/rogues/table/notes.hpp"

#include "games/rogues/table/panels.hpp"

namespace retro::ui::rogues_table {

void explain_floor(const Stage& stage, const ShopFloor& floor, const State& state) {
  if (!stage.is_asked()) return;
  const auto earlier = std::ssize(*stage.notes);
  const Floor& plan = state.floor();
  const float cell = floor.cell();
  for (PieceId piece = 0; piece < most_pieces; ++piece) {
    if (state.pieces[piece].at == nowhere) continue;
    const Card card = card_of_piece(state, piece);
    stage.explain(Rect::around(floor.pose_of(state, piece).at, cell - 1, cell - 1), card.title,
                  card.text);
  }
  for (int door = 0; door < std::ssize(plan.doors()); ++door)
    stage.explain(floor.box_of(first_outside + door), "rogues.what.door");
  for (const Floor::Start& start : plan.starts()) {
    if (state.round == 0) stage.explain(floor.box_of(start.square), "rogues.what.start");
  }
  for (Square square = 0; square < plan.size(); ++square) {
    const Rect box = floor.box_of(square);
    if (plan.pits()[square])
      stage.explain(box, state.filled[square] ? "rogues.what.filled" : "rogues.what.pit");
    const bool is_last_column = square % plan.width() == plan.width() - 1;
    if (plan.next(square, east) == nowhere && !is_last_column)
      stage.explain({box.x + cell - 5, box.y, 10, cell}, "rogues.what.wall");
    if (plan.next(square, north) == nowhere && square >= plan.width())
      stage.explain({box.x, box.y - 5, cell, 10}, "rogues.what.wall");
  }
  stage.explain(floor.window(), "rogues.what.floor");
  const auto is_hidden = [&](const Note& note) {
    return !floor.window().contains(note.box.middle());
  };
  std::vector<Note>& notes = *stage.notes;
  notes.erase(std::remove_if(notes.begin() + earlier, notes.end(), is_hidden), notes.end());
}

std::vector<Exhibit> exhibits_in(const State& state) {
  const Content& content = state.content();
  std::vector<Exhibit> exhibits;
  const auto add = [&](const char* group, std::size_t count,
                       const std::function<Card(int)>& card_at) {
    for (int at = 0; at < static_cast<int>(count); ++at) {
      const Card card = card_at(at);
      exhibits.push_back({Phrase{std::string{"rogues.reference."} + group},
                          card.title,
                          {card.text},
                          card.draw_art});
    }
  };
  add("retros", content.retros.size(), [&](int at) { return card_of_retro(state, at, 0); });
  add("instructions", instruction_count,
      [](int at) { return card_of_instruction(static_cast<Instruction>(at)); });
  add("rogues", content.rogues.size(), [&](int at) { return card_of_rogue(state, at); });
  add("calamities", content.calamities.size(), [&](int at) { return card_of_calamity(state, at); });
  add("upgrades", content.upgrades.size(), [&](int at) { return card_of_upgrade(state, at); });
  return exhibits;
}

}  // namespace retro::ui::rogues_table
