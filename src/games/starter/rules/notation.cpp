// The game's values as words for people, and as text and JSON for records and the page.

#include "core/reading.hpp"
#include "games/starter/rules/starter.hpp"

namespace retro::starter_game {

constexpr std::array<std::string_view, 2> move_ids{"roll", "stand"};

Phrase score_line(const Dice& dice) {
  return Phrase{"starter.score"}.with("open", dice.open).with("secret", dice.secret);
}

Description describe(const View& view) {
  Description words{about_player("starter.prompt", view.known.mover), {}};
  for (const Seat seat : {0, 1})
    words.sections.push_back({player_at(seat), {score_line(view.known.dice[seat])}});
  return words;
}

MoveLabel label(const View& view, Move move) {
  return {Phrase{"log.title"}, Phrase{"starter.move." + move_text(view.known, move)}};
}

std::optional<Phrase> words_for(const Options& /*options*/, const Event& event) {
  if (event.die == 0) return about_player("starter.stood", event.seat);
  return about_player("starter.rolled", event.seat).with("die", event.die);
}

std::string move_text(const State& /*state*/, Move move) {
  return std::string{move_ids[static_cast<int>(move)]};
}

Move parse_move(const State& /*state*/, std::string_view text) {
  return static_cast<Move>(choice_among(text, move_ids));
}

static Json state_json(const State& state) {
  Json json{{"mover", state.mover}};
  for (const auto& [secret, open, has_stood] : state.dice)
    json["dice"].push_back({{"secret", secret}, {"open", open}, {"stood", has_stood}});
  return json;
}

static State read_state(const Json& json, int least_secret) {
  const Json& list = list_at(json, "dice");
  if (list.size() != 2) refuse(Phrase{"problem.json.field"}.quoting("dice"));
  const auto read = [&](const Json& dice) -> Dice {
    return {bounded_at(dice, "secret", least_secret, 6),
            bounded_at(dice, "open", 0, flag_at(dice, "stood") ? 17 : 11), flag_at(dice, "stood")};
  };
  return {bounded_at(json, "mover", 0, 1), {read(list[0]), read(list[1])}};
}

std::string position_text(const State& state) { return json_text(state_json(state)); }

State parse_position(const Options& /*options*/, std::string_view text) {
  return read_state(parse_shallow_json(text), 1);
}

Json view_json(const View& view) {
  return {{"viewer", view.viewer}, {"known", state_json(view.known)}};
}

View parse_view(const Options& /*options*/, const Json& json) {
  return {bounded_at(json, "viewer", spectator, 1), read_state(field(json, "known"), 0)};
}

Json event_json(const Options& /*options*/, const Event& event) {
  return {{"seat", event.seat}, {"die", event.die}};
}

Event parse_event(const Options& /*options*/, const Json& json) {
  return {bounded_at(json, "seat", 0, 1), bounded_at(json, "die", 0, 6)};
}

}  // namespace retro::starter_game
