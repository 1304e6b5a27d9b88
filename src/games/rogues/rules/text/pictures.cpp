// The picture of each thing, and a happening's part in the log.

#include "games/rogues/rules/happening.hpp"
#include "games/rogues/rules/words.hpp"

namespace retro::rogues {

std::string retro_picture(int type) {
  static constexpr std::array pictures{"treadbot", "shotbot", "nanobot"};
  return pictures[type % pictures.size()];
}

std::string rogue_picture(int type) {
  static constexpr std::array pictures{"servobot", "hazbot",  "lasbot",  "grillbot",
                                       "visebot",  "progbot", "bossbot", "minionbot"};
  return pictures[type % pictures.size()];
}

std::string piece_picture(const State& state, PieceId piece) {
  if (state.content().is_crate(piece)) return "crate";
  return is_retro(piece) ? retro_picture(state.crews[piece].retro)
                         : rogue_picture(state.content().types[piece]);
}

std::string upgrade_picture(const State& state, int card) {
  const Perk perk = state.content().upgrades[card].perk;
  return std::string{"upgrade-"}.append(perk_ids[static_cast<int>(perk)]);
}

Mention mention_of(const View& view, const Happening& event) {
  using enum Happening::Kind;
  const State& state = view.state;
  Mention mention{.seat = is_retro(event.piece) ? event.piece : spectator,
                  .picture = piece_picture(state, event.piece)};
  if (is_inside(event.at)) mention.places = {state.floor().name_of(event.at)};
  switch (event.kind) {
    case round:
      return {Mention::Role::heading, event.piece};
    case placed:
    case dealt:
    case waits:
    case reshuffled:
      return {Mention::Role::aside};
    case draws:
    case no_surplus:
      return {.picture = "sign-warning"};
    case caught:
      mention.seat = event.value;
      mention.picture = "icon-tick";
      break;
    case upgrades:
    case gives_up:
    case buries:
      mention.picture = upgrade_picture(state, event.value);
      break;
    default:
      break;
  }
  return mention;
}

}  // namespace retro::rogues
