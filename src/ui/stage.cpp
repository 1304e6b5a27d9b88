#include "ui/stage.hpp"

namespace retro::ui {

void Stage::explain(Rect box, const Phrase& title, const std::vector<Phrase>& lines) const {
  if (is_asked() && box.w > 0 && box.h > 0) notes->push_back({box, title, lines});
}

void Stage::explain(Rect box, const Phrase& title, const Phrase& line) const {
  if (is_asked()) explain(box, title, std::vector{line});
}

void Stage::explain(Rect box, std::string_view key) const {
  if (is_asked()) explain(box, Phrase{key}, Phrase{std::string{key} + ".about"});
}

void Stage::refuse(const Phrase& reason) { intents.push_back({"refuse", say(reason)}); }

void Stage::refuse(std::string_view key) { refuse(Phrase{key}); }

std::string Stage::own_key(const std::string& key) const {
  const std::string own = game + ".table." + key;
  return say(own) == own ? key : own;
}

}  // namespace retro::ui
