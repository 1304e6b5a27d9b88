// The picture of each thing, and a happening's part in the log.

#include "games/rogues/rules/happening.hpp"
#include "games/rogues/rules/words.hpp"

namespace retro::rogues {

int look_of_rogue(const Content& content, int type) {
  const Content& ours = built_in_content();
  if (type >= content.dealt_types()) return type - content.dealt_types() + ours.dealt_types();
  const auto same = std::ranges::find(ours.rogues, content.rogues[type].id, &RogueType::id);
  return same == ours.rogues.end() ? type % ours.dealt_types()
                                   : static_cast<int>(same - ours.rogues.begin());
}

std::string retro_picture(const Content& content, int type) {
  const std::vector<RetroType>& ours = built_in_content().retros;
  const std::string& id = content.retros[type].id;
  return std::ranges::count(ours, id, &RetroType::id) > 0
             ? id
             : picture_or(id, ours[type % ours.size()].id);
}

std::string rogue_picture(const Content& content, int type) {
  return picture_or(content.rogues[type].id,
                    built_in_content().rogues[look_of_rogue(content, type)].id);
}

std::string piece_picture(const State& state, PieceId piece) {
  if (state.content().is_crate(piece)) return "crate";
  return is_retro(piece) ? retro_picture(state.content(), state.crews[piece].retro)
                         : rogue_picture(state.content(), state.content().types[piece]);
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
