#include "games/tetro/table/aim.hpp"

#include "games/tetro/rules/notation.hpp"
#include "games/tetro/rules/words.hpp"

namespace retro::ui::tetro_table {

void Aim::offer(const View& view, bool may_move) {
  const bool is_same = may_move == may_move_ && view.viewer == view_.viewer &&
                       view.round == view_.round && view.own == view_.own;
  // Where the last player left the ghost would give their placement away.
  if (view.viewer != view_.viewer) middle_ = real(view.options.sheet().width) / 2;
  view_ = view;
  may_move_ = may_move;
  if (is_same) return;
  held_.reset();
  pick_what_is_forced();
}

void Aim::pick_what_is_forced() {
  if (!may_move_ || view_.phase != Phase::place) return;
  const Turn turn = turn_in(view_);
  if (!turn.has_piece() && can_drop_any(view_.options.sheet(), turn.board(), turn.card())) return;
  pick_next();
}

std::vector<Pick> Aim::picks() const {
  if (!may_move_ || view_.phase == Phase::keep) return {};
  const Turn turn = turn_in(view_);
  const std::vector<Card> cards =
      view_.phase == Phase::play ? view_.own.hand : std::vector{turn.card()};
  std::vector<Pick> picks;
  for (const Card card : cards) {
    if (std::ranges::count(picks, card, &Pick::card) > 0) continue;
    for (Shape shape = 0; shape < card_shapes && !turn.has_piece(); ++shape) {
      if (offers(card, shape)) picks.push_back({card, shape});
    }
    if (turn.has_pink_to_drop()) picks.push_back({card, pink});
  }
  return picks;
}

std::optional<Pick> Aim::pick_for(Shape shape) const {
  const auto preference = [&](Card card) {
    return (held_ && held_->card == card ? 2 : 0) + (card != wild ? 1 : 0);
  };
  std::optional<Pick> best;
  for (const Pick& pick : picks()) {
    if (pick.shape != shape) continue;
    if (!best || preference(pick.card) > preference(best->card)) best = pick;
  }
  // A pink square would play a card, and the player has to say which.
  if (shape == pink && view_.phase == Phase::play && !held_) return std::nullopt;
  return best;
}

void Aim::pick(Pick pick) {
  form_ = held_ == pick ? form_.turned() : view_.options.content->forms[pick.shape];
  held_ = pick;
}

void Aim::pick_next() {
  std::vector<Pick> all = picks();
  if (all.empty()) return;
  const auto current = std::ranges::find(all, held_.value_or(all.back()));
  if (current != all.end()) std::ranges::rotate(all, current + 1);
  const auto next = std::ranges::find_if(all, [&](Pick pick) { return leads_to_a_move(pick); });
  if (next != all.end() && held_ != *next) pick(*next);
}

bool Aim::leads_to_a_move(Pick pick) const {
  const Turn turn{view_.options.sheet(), view_.boards[view_.viewer], pick.card, view_.own.turn};
  return std::ranges::any_of(turn.moves(), [&](const Move& move) {
    return move.item == pick.shape ? move.kind != Move::Kind::done
                                   : move.item == no_shape && pick.shape != pink;
  });
}

void Aim::let_go() { held_.reset(); }

int Aim::column() const {
  const auto column = static_cast<int>(std::floor(middle_ - real(form_.width()) / 2 + 0.5F));
  return std::clamp(column, 0, view_.options.sheet().width - form_.width());
}

void Aim::slide(int columns) {
  const int wanted = std::clamp(column() + columns, 0, view_.options.sheet().width - form_.width());
  middle_ = real(wanted) + real(form_.width()) / 2;
}

void Aim::slide_to(float middle) { middle_ = middle; }

Turn Aim::turn_so_far() const {
  return {view_.options.sheet(), view_.boards[view_.viewer], held_.value_or(Pick{}).card,
          view_.own.turn};
}

Landing Aim::landing() const {
  const Sheet& sheet = view_.options.sheet();
  const Turn turn = turn_so_far();
  const Shape shape = held_.value_or(Pick{}).shape;
  const Pose pose = sheet.pose_of(form_, column());
  Landing landing{form_, pose.column, landing_row(turn.board(), pose), {}, {}};
  if (landing.row < sheet.height)
    landing.squares = (pose.on_floor << (landing.row * sheet.width)) & sheet.all;
  if (landing.row + pose.height > sheet.height && turn.board().stock[shape] > 0) {
    landing.refusal =
        Phrase{"tetro.refused.too-high"}.with("shape", shape_name(*view_.options.content, shape));
  } else {
    landing.refusal = refusal_in(view_.options, turn, {Move::Kind::drop, shape, landing.squares});
  }
  return landing;
}

std::optional<Move> Aim::forced_pass() const {
  const Shape shape = held_.value_or(Pick{}).shape;
  if (shape == pink) return std::nullopt;
  for (const Shape aside : {shape, no_shape}) {
    const Move pass{Move::Kind::pass, aside};
    if (!refusal_in(view_.options, turn_so_far(), pass)) return pass;
  }
  return std::nullopt;
}

std::vector<std::string> Aim::commit(const Move& move) {
  std::vector<std::string> texts;
  if (view_.phase == Phase::play && held_) {
    texts.push_back(move_text(view_.options, {Move::Kind::play, held_->card}));
  }
  texts.push_back(move_text(view_.options, move));
  held_.reset();
  may_move_ = false;
  return texts;
}

}  // namespace retro::ui::tetro_table
