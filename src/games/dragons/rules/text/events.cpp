#include "core/reading.hpp"
#include "games/dragons/rules/dragons.hpp"
#include "games/dragons/rules/notation.hpp"

namespace retro::dragons {

std::optional<Phrase> words_for(const Options& /*options*/, const Event& event) {
  if (event.route.empty()) return about_player("dragons.attacked", event.seat);
  const std::string key = event.victim ? "dragons.captured" : "dragons.moved";
  Phrase words = about_player(is_rim(event.route.back()) ? key + ".by-rim" : key, event.seat)
                     .with("piece", name_of(event.piece))
                     .with("from", space_text(event.route.front()))
                     .with("to", space_text(destination_of(event.route)));
  return event.victim ? std::move(words).with("victim", name_of(*event.victim)) : words;
}

Mention mention_of(const View& view, const Event& event) {
  if (event.route.empty()) {
    return {.seat = event.seat,
            .picture = picture_of(event.seat, Kind::spore),
            .places = {space_text(view.board.spore_of(event.seat))}};
  }
  return {.seat = event.seat,
          .picture = picture_of(event.seat, event.piece),
          .places = {space_text(destination_of(event.route))},
          .origin = space_text(event.route.front())};
}

Sound sound_of(const Event& event) {
  if (event.route.empty()) return Sound::alarm;
  return event.victim ? Sound::hit : Sound::move;
}

Json event_json(const Options& /*options*/, const Event& event) {
  Json json{{"seat", event.seat}, {"route", event.route}, {"piece", event.piece}};
  if (event.victim) json["victim"] = *event.victim;
  return json;
}

Event parse_event(const Options& /*options*/, const Json& json) {
  const std::vector<int> route = all_bounded_at(json, "route", centre, 2 * first_rim_space - 1);
  Event event{bounded_at(json, "seat", 0, 1),
              {route.begin(), route.end()},
              enum_at(json, "piece", Kind::elder)};
  if (has(json, "victim")) event.victim = enum_at(json, "victim", Kind::elder);
  return event;
}

}  // namespace retro::dragons
