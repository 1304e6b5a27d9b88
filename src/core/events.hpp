#pragma once

#include <vector>

#include "core/phrase.hpp"
#include "core/seats.hpp"

namespace retro {

/// Something that happened, for animation, the log and speech. Only its audience is told.
struct Event {
  Phrase phrase;
  SeatSet audience = SeatSet::everyone();
};

/// Where `apply` reports what happened. Searches pass null, and pay nothing.
using Events = std::vector<Event>;

inline std::vector<Phrase> told_to(Seat viewer, const Events& events) {
  std::vector<Phrase> told;
  for (const Event& event : events) {
    if (event.audience.contains(viewer)) told.push_back(event.phrase);
  }
  return told;
}

}  // namespace retro
