#include "app/cli/extras.hpp"
#include "games/tetro/training/training.hpp"

namespace retro::tetro {
namespace {

std::string tune(const cli::Arguments& arguments) {
  cli::Course course{arguments, weight_sets(), 60};
  WeightBook book = built_in_weights();
  for (const std::string& set : course.sets()) {
    Tuner tuner{book, set, course.next_seed()};
    course.run(set, [&](int games) { return tuner.improve(games); });
  }
  return weights_text(book);
}

}  // namespace
}  // namespace retro::tetro

namespace retro::cli {

Extras tetro_extras() { return {.game = "tetro", .tune = tetro::tune}; }

}  // namespace retro::cli
