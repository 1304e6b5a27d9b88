// What the screen says is true, in every game.

#include "app/catalogue.hpp"
#include "core/text.hpp"
#include "fuzz/exercise.hpp"
#include "match/reports.hpp"
#include "support/testing.hpp"
#include "support/trials.hpp"

namespace retro::testing {
namespace {

/// Those whom it names outright. A piece's owner, as in "Al's Retro", is not one of them.
SeatSet players_in(const Phrase& phrase) {
  if (phrase.key() == "player") return SeatSet::of(std::stoi(phrase.arguments()[0].text));
  SeatSet named;
  for (const Phrase::Argument& argument : phrase.arguments()) {
    for (const Phrase& inner : argument.phrases) {
      for (const Seat seat :
           argument.name == "piece" ? std::vector<Seat>{} : players_in(inner).seats())
        named = named.with(seat);
    }
  }
  return named;
}

void check_prompts(const Match& match, Seat viewer) {
  const Json snapshot = snapshot_report({match, 0}, viewer, match.now().moves_made);
  const SeatSet due = match.actors().contains(viewer) ? SeatSet::of(viewer) : match.actors();
  for (const Phrase& prompt :
       {prompt_on_table(snapshot), match.now().position->describe(viewer).prompt}) {
    CAPTURE(viewer, in_english(prompt), match.now().position->text());
    CHECK(players_in(prompt) == due);
  }
}

}  // namespace

TEST_CASE("Over random positions, every prompt names whoever is to move, and nobody else") {
  FastRandom random{1};
  for (const Trials& trials : all_trials()) {
    Setup setup{*trials.game};
    setup.set_seats(std::min(trials.game->most_seats, 3));
    const Match whole = trials.play_one(setup, 1'000, 1, "1");
    for (int sample = 0; sample < 30; ++sample) {
      Match match = whole;
      const int steps = static_cast<int>(whole.steps().size());
      match.rewind_to_before(1 + (sample < 4 ? sample % (steps - 1) : random.below(steps - 1)));
      for (Seat viewer = 0; viewer < setup.seats(); ++viewer) check_prompts(match, viewer);
    }
  }
}

TEST_CASE("No lesson shows the learner a winning move before the one that it teaches") {
  for (const Rules* rules : all_rules()) {
    const std::string lesson = project_file("assets/games/" + rules->info().id + "/lesson.txt");
    if (lesson.empty() || rules->info().fewest_seats == 1) continue;
    const Match whole = open_record(parse_record(lesson)).match;
    for (std::size_t step = 1; step + 1 < whole.steps().size(); ++step) {
      const PositionPtr position = whole.steps()[step - 1].position;
      if (!position->actors().contains(0)) continue;
      for (const ListedMove& move : position->moves(0)) {
        FastRandom luck{step};
        CAPTURE(rules->info().id, step, move.text);
        CHECK_FALSE(position->play(0, move.text, luck).position->outcome());
      }
    }
  }
}

}  // namespace retro::testing
