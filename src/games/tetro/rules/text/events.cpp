#include "core/reading.hpp"
#include "games/tetro/rules/notation.hpp"
#include "games/tetro/rules/words.hpp"

namespace retro::tetro {
namespace {

Phrase placement_words(const Options& options, const Event& event) {
  const auto& [kind, seat, move, paid, effects] = event;
  if (move.item == no_shape) return about_player("tetro.passed", seat).with("count", paid);
  const Phrase shape = shape_name(*options.content, move.item);
  if (move.kind == Move::Kind::pass)
    return about_player("tetro.set-aside", seat).with("count", paid).with("shape", shape);
  std::vector<Phrase> names(effects.size());
  std::ranges::transform(effects, names.begin(), effect_name);
  return about_player(names.empty() ? "tetro.dropped" : "tetro.dropped.with", seat)
      .with("shape", shape)
      .with("squares", squares_text(options.sheet(), move.squares))
      .with("effects", names);
}

}  // namespace

std::optional<Phrase> words_for(const Options& options, const Event& event) {
  const auto card = [&] { return card_name(*options.content, static_cast<Card>(event.move.item)); };
  switch (event.kind) {
    case Event::Kind::drew:
      return about_player("tetro.drew", event.seat).with("card", card());
    case Event::Kind::kept:
      return about_player("tetro.kept", event.seat)
          .with("objective", objective_name(*options.objective(event.move.item)));
    case Event::Kind::played:
      return about_player("tetro.played", event.seat)
          .with("round", event.number)
          .with("card", card());
    case Event::Kind::placed:
      return placement_words(options, event);
    default:
      return about_player(
          event.kind == Event::Kind::has_kept ? "tetro.has-kept" : "tetro.has-placed", event.seat);
  }
}

Mention mention_of(const View& view, const Event& event) {
  if (event.kind == Event::Kind::played) return {Mention::Role::heading, event.seat};
  if (event.kind == Event::Kind::kept) return {.seat = event.seat};
  if (event.kind != Event::Kind::placed) return {Mention::Role::aside};
  Mention mention{.seat = event.seat};
  const Shape shape = event.move.item;
  // A pack's own shape has no picture.
  if (shape != no_shape && view.options.content->forms[shape] == built_in_content().forms[shape])
    mention.picture = "shape-" + std::to_string(shape);
  for (const Square square : event.move.squares)
    mention.places.push_back(square_text(view.options.sheet(), square));
  return mention;
}

Sound sound_of(const Event& event) {
  if (event.kind == Event::Kind::played || event.kind == Event::Kind::kept) return Sound::card;
  if (event.kind != Event::Kind::placed) return Sound::none;
  const auto is_loss = [](const Effect& effect) {
    return effect.kind == Effect::Kind::meeple || effect.kind == Effect::Kind::trap;
  };
  if (event.move.kind == Move::Kind::pass || std::ranges::any_of(event.effects, is_loss))
    return Sound::hit;
  return event.effects.empty() ? Sound::move : Sound::coin;
}

Json event_json(const Options& options, const Event& event) {
  Json effects = Json::array();
  for (const auto& [kind, square, points] : event.effects)
    effects.push_back({{"kind", kind}, {"square", square}, {"points", points}});
  return {{"kind", event.kind},
          {"seat", event.seat},
          {"move", move_text(options, event.move)},
          {"number", event.number},
          {"effects", effects}};
}

Event parse_event(const Options& options, const Json& json) {
  Event event{enum_at(json, "kind", Event::Kind::has_placed),
              bounded_at(json, "seat", 0, options.seats - 1),
              parse_move(options, text_at(json, "move")), int_at(json, "number")};
  const Move& move = event.move;
  if (move.kind == Move::Kind::drop && !options.sheet().is_shape(move.squares, move.item))
    refuse(Phrase{"problem.json.field"}.quoting("move"));
  for (const Json& effect : list_at(json, "effects")) {
    event.effects.push_back({enum_at(effect, "kind", Effect::Kind::meeple),
                             bounded_at(effect, "square", 0, Squares::capacity - 1),
                             bounded_at(effect, "points", -999, 999)});
  }
  return event;
}

}  // namespace retro::tetro
