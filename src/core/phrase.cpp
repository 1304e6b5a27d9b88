#include "core/phrase.hpp"

#include "core/text.hpp"

namespace retro {

bool Phrase::operator==(const Phrase& other) const = default;
bool Phrase::Argument::operator==(const Argument& other) const = default;

Phrase&& Phrase::with(std::string_view name, std::string_view text) && {
  arguments_.push_back({std::string{name}, std::string{text}, {}});
  return std::move(*this);
}

Phrase&& Phrase::with(std::string_view name, long long number) && {
  return std::move(*this).with(name, std::to_string(number));
}

Phrase&& Phrase::with(std::string_view name, const Phrase& phrase) && {
  return std::move(*this).with(name, std::vector{phrase});
}

Phrase&& Phrase::with(std::string_view name, const std::vector<Phrase>& phrases) && {
  arguments_.push_back({std::string{name}, {}, phrases});
  return std::move(*this);
}

Phrase&& Phrase::quoting(std::string_view typed) && {
  constexpr std::size_t longest_quote = 48;
  const std::string_view start = first_characters(typed, longest_quote);
  std::string quote;
  for (const char byte : start) {
    // A terminal would obey control characters instead of showing them.
    quote += static_cast<unsigned char>(byte) < ' ' ? std::string{"\uFFFD"} : std::string{byte};
  }
  return std::move(*this).with("text", start == typed ? quote : quote + "…");
}

Phrase Phrase::as(std::string_view key) const {
  Phrase other = *this;
  other.key_ = key;
  return other;
}

Phrase verbatim(std::string_view text) { return Phrase{"list"}.with("items", text); }
Phrase all_of(const std::vector<Phrase>& items) { return Phrase{"and"}.with("items", items); }
Phrase sentences(const std::vector<Phrase>& items) {
  return Phrase{"sentences"}.with("items", items);
}

Phrase player_at(Seat seat) { return Phrase{"player"}.with("seat", seat); }

Phrase about_player(std::string_view key, Seat seat) {
  return Phrase{key}.with("player", player_at(seat));
}

Phrase addressed_to(Seat seat, const Phrase& prompt) {
  return about_player("prompt.for", seat).with("prompt", prompt);
}

Phrase waiting_for(SeatSet seats, std::string_view key) {
  std::vector<Phrase> players;
  for (const Seat seat : seats.seats()) players.push_back(player_at(seat));
  return Phrase{key}.with("players", all_of(players));
}

Phrase Problem::message() const {
  if (line_ == 0) return cause_;
  return Phrase{"problem.at-line"}.with("line", line_).with("cause", cause_);
}

void refuse(const Phrase& cause, int line) { throw Problem{cause, line}; }

}  // namespace retro
