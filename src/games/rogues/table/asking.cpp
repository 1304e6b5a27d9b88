#include "games/rogues/table/asking.hpp"

#include "games/rogues/rules/words.hpp"
#include "games/rogues/table/panels.hpp"
#include "ui/widgets.hpp"

namespace retro::ui::rogues_table {
namespace {

bool has_card(const Move& move) {
  return move.verb == Verb::retro || move.verb == Verb::take || move.verb == Verb::surplus;
}

}  // namespace

Square square_of(const State& state, const Move& move) {
  if (move.verb != Verb::shove) return move.at;
  const Piece& bot = state.pieces[state.run.driven];
  const Square target = state.floor().next(bot.at, bot.facing);
  return state.floor().next(target, turned(bot.facing, move.what));
}

std::string card_spot(const State& state, const Move& move) {
  const Content& content = state.content();
  if (move.verb == Verb::retro) return "card." + content.retros[move.what].id;
  if (move.verb == Verb::surplus) return "card." + content.rogues[move.what].id;
  return move.verb == Verb::take ? "card." + content.upgrades[move.what].id : "";
}

std::vector<int> Asking::first_choices() const {
  std::vector<int> choices;
  for (const Move& move : moves_) {
    if (has_card(move) && std::ranges::count(choices, move.what) == 0) choices.push_back(move.what);
  }
  return choices;
}

bool Asking::covers_floor() const {
  return picked_ == none && first_choices().size() > (state_->is_asking(Job::surplus) ? 1U : 0U);
}

std::vector<Move> Asking::open_moves() const {
  std::vector<Move> open = moves_;
  const bool is_covered = covers_floor();
  std::erase_if(open, [&](const Move& move) {
    return has_card(move) ? is_covered || (picked_ != none && move.what != picked_)
                          : picked_ != none;
  });
  return open;
}

Phrase Asking::prompt() const {
  if (aimed_) return Phrase{"rogues.table.again"}.with("choice", words_for(*aimed_));
  if (state_->is_asking(Job::surplus) && covers_floor()) return Phrase{"rogues.table.which-rogue"};
  if (state_->is_asking(Job::upgrade) && picked_ != none) {
    return Phrase{"rogues.table.make-room"}.with("upgrade", upgrade_name(*state_, picked_));
  }
  return prompt_in({seat_, *state_});
}

Phrase Asking::words_for(const Move& move) const {
  if (move.swapped != none)
    return Phrase{"rogues.label.bury"}.with("upgrade", upgrade_name(*state_, move.swapped));
  return label({seat_, *state_}, move).text;
}

void Asking::draw_marks(const ShopFloor& floor) const {
  for (const Move& move : open_moves()) {
    if (square_of(*state_, move) == nowhere) continue;
    const Rect box = floor.box_of(square_of(*state_, move)).inset(1, 1);
    const Colour colour = aimed_ == move ? theme::ink : theme::go;
    canvas().AddRectFilled(box.min(), box.max(), faded(colour, aimed_ == move ? 0.45F : 0.2F), 4);
    canvas().AddRect(box.min(), box.max(), colour, 4, 0, 2.5F);
    if (move.verb != Verb::shove) continue;
    draw_sign(Sign::chevron, box.middle(), box.w * 0.3F, colour,
              real(turned(state_->pieces[state_->run.driven].facing, move.what)));
  }
}

bool Asking::take_tap(const ShopFloor& floor, Point at, bool is_touch) {
  std::optional<Move> nearest;
  float least = std::max(floor.cell() * 0.72F, theme::thumb / 2);
  for (const Move& move : open_moves()) {
    if (square_of(*state_, move) == nowhere ||
        distance(floor.middle_of(square_of(*state_, move)), at) >= least)
      continue;
    least = distance(floor.middle_of(square_of(*state_, move)), at);
    nearest = move;
  }
  // These marks lie side by side, and are smaller than a finger.
  const bool is_fiddly = is_touch && floor.cell() < theme::thumb && state_->run.seat != none &&
                         !state_->is_asking(Job::surplus);
  if (!is_fiddly || nearest == aimed_) answer_ = nearest;
  aimed_ = is_fiddly ? nearest : std::nullopt;
  return nearest.has_value();
}

void Asking::pick(int what) {
  picked_ = what;
  if (const std::vector<Move> open = open_moves(); open.size() == 1) answer_ = open[0];
}

void Asking::draw_cards(Stage& stage, Rect room, bool is_live) {
  const std::vector<int> choices = first_choices();
  const std::vector<Rect> places = spread_over(room, static_cast<int>(choices.size()));
  for (std::size_t at = 0; at < choices.size(); ++at) {
    const int what = choices[at];
    const Move& move = *std::ranges::find(moves_, what, &Move::what);
    const Card card = [&] {
      if (move.verb == Verb::retro) return card_of_retro(*state_, what, seat_);
      return move.verb == Verb::surplus ? card_of_rogue(*state_, what)
                                        : card_of_upgrade(*state_, what);
    }();
    draw_card(stage, places[at], card);
    if (hotspot(stage, card_spot(*state_, move), places[at], stage.say(card.title)) && is_live)
      pick(what);
  }
}

void Asking::draw(Stage& stage, const Layout& layout, bool is_live) {
  if (covers_floor()) draw_cards(stage, layout.floor, is_live);
  const std::vector<Move> open = open_moves();
  const bool may_go_back = picked_ != none && !answer_;
  const int count = static_cast<int>(open.size()) + (may_go_back ? 1 : 0);
  const int rows = count > 3 ? 2 : 1;
  const int columns = (count + rows - 1) / rows;
  Rect box = layout.console;
  box.h = std::min(box.h + 4, real(rows) * 64);
  const auto place = [&](int at) {
    return box.row(at / columns, rows).column(at % columns, columns, 4).inset(0, 2);
  };
  for (int at = 0; at < std::ssize(open); ++at) {
    const Move& move = open[at];
    const Button look{move_text(*state_, move), stage.say(words_for(move)), Icon::none, true,
                      move.verb == Verb::quick || aimed_ == move ? colour_of_seat(seat_) : 0};
    if (button(stage, place(at), look) && is_live) answer_ = move;
  }
  if (may_go_back && (button(stage, place(count - 1), {"back", stage.say("rogues.table.back")}) ||
                      stage.pressed("Escape"))) {
    picked_ = none;
  }
}

}  // namespace retro::ui::rogues_table
