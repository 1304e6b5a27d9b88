#include "app/computers.hpp"

#include <chrono>

#include "app/catalogue.hpp"

namespace retro {

const Computer& computer_for(std::string_view game) {
  return *Games::with<const Computer*>(game, []<class Listing>(Listing) {
    return &computer_of<typename Listing::Game, typename Listing::Judge>;
  });
}

const Coach& coach_for(std::string_view game) {
  return *Games::with<const Coach*>(game, []<class Listing>(Listing) {
    return &coach_of<typename Listing::Game, typename Listing::Judge>;
  });
}

std::function<bool()> late_after(std::int64_t milliseconds) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::milliseconds{milliseconds};
  return [deadline] { return Clock::now() >= deadline; };
}

}  // namespace retro
