// Drawing a Calamity, and what each one does.

#include <algorithm>

#include "games/rogues/rules/referee.hpp"

namespace retro::rogues {

void Referee::draw_calamity() {
  if (chance_ == nullptr) {
    ++calamities_skipped_;
    return;
  }
  const int kind = pick_calamity();
  tell(Kind::draws, state_.first, nowhere, kind);
  if (kind != catastrophe_card) {
    ++state_.discards[kind];
    suffer(content_.calamities[kind]);
  } else if (++state_.catastrophes == catastrophes_to_lose) {
    state_.result = State::Result::lost;
  }
}

int Referee::pick_calamity() {
  if (state_.cards_in_deck() == 0 && state_.buried > 0) {
    --state_.buried;
    return catastrophe_card;
  }
  if (state_.cards_in_deck() == 0) {
    state_.discards = {};
    tell(Kind::reshuffled, state_.first);
  }
  const auto kind_at = [&](int card) {
    int kind = 0;
    for (; card >= state_.cards_in_deck(kind); ++kind) card -= state_.cards_in_deck(kind);
    return kind;
  };
  return kind_at(chance_->pick(state_.cards_in_deck(),
                               [&](int card) { return content_.calamities[kind_at(card)].id; }));
}

void Referee::suffer(const Calamity& card) {
  using enum Calamity::Effect;
  if (card.effect == surplus) {
    plan(Job::surplus, state_.first);
    if (answers_in(state_).empty()) tell(Kind::no_surplus, state_.first);
  }
  if (card.effect == upgrade) plan(Job::upgrade, state_.first);
  if (card.effect == haste) state_.coming.haste = std::max(state_.coming.haste, card.amount);
  if (card.effect == jam) state_.coming.jam = std::max(state_.coming.jam, card.amount);
  for (PieceId bot = 0; bot < content_.first_crate; ++bot) {
    if (is_inside(state_.pieces[bot].at)) affect(bot, card.effect);
  }
}

void Referee::affect(PieceId bot, Calamity::Effect effect) {
  using enum Calamity::Effect;
  const Piece& piece = state_.pieces[bot];
  if (piece.is_stunned) {
    if (effect == repair && is_retro(bot)) stand_up(bot);
  } else if (is_retro(bot)) {
    if (effect == turn_retros) face(bot, turned(piece.facing, about_turn));
  } else if (effect == turn_rogues) {
    face(bot, turned(piece.facing, content_.type_of(bot).turn));
  } else if (effect == stun_rogues && content_.types[bot] == state_.crews[state_.first].card) {
    damage(bot);
  }
}

void Referee::bring_surplus(int type, Square door) {
  PieceId rogue = content_.rogues[type].first_figure;
  while (state_.pieces[rogue].at != nowhere) ++rogue;
  bring_on(rogue, door, floor_.door_at(door).inward);
  tell(Kind::enters, rogue, door);
  plan(Job::rogue, rogue);
}

}  // namespace retro::rogues
