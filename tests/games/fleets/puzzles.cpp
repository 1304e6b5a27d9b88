#include <catch2/catch_approx.hpp>

#include "core/json.hpp"
#include "core/text.hpp"
#include "games/fleets/computer/strike.hpp"
#include "games/fleets/support.hpp"

namespace retro::fleets {
namespace {

using Catch::Approx;

double best_chance(const State& state, Strike search = Strike{}) {
  const std::optional<Move> move = search.best(state);
  REQUIRE_FALSE(search.has_given_up());
  return move ? search.worth(state, *move) : 0;
}

/// Proves one in `every`, and plays it out through the rules with the dice that the page would
/// give.
void check_strikes(const std::string& file, std::size_t every) {
  const Json puzzles = parse_json(testing::project_file("assets/games/fleets/" + file));
  CHECK(puzzles.size() >= 36);
  for (std::size_t at = 0; at < puzzles.size(); at += every) {
    const Json& puzzle = puzzles[at];
    CAPTURE(file, at);
    State state = parse_position({}, text_at(puzzle, "position"));
    const Seat rival = rival_of(state.field.mover);
    Strike search;
    CHECK(best_chance(state) == Approx(number_at(puzzle, "goal")));
    for (const std::string& text : texts_at(puzzle, "moves")) {
      const Move move = parse_move(state, text);
      CHECK(search.worth(state, move) == Approx(search.worth(state, search.best(state).value())));
      state = testing::War{position_text(state), joined(search.luck_for(state, move), " ")}
                  .play(text)
                  .state();
    }
    CHECK(state.field.world({rival, 0}).is_destroyed);
  }
}

}  // namespace

TEST_CASE("A strike's chance is that of the dice, with the best use of delta-vee") {
  const auto state_of = [](const std::string& ships, const std::string& rival) {
    return parse_position({}, "phase=maneuvers | ; earth ; " + ships + " | ; " + rival);
  };
  // Three dice hit Mars on a 5 or a 6, for 2 damage each.
  const std::string low = "s1=destroyer at=B1 orbital=1";
  CHECK(best_chance(state_of(low, "mars damage=2")) == Approx(100 * (1 - 8.0 / 27)));
  CHECK(best_chance(state_of(low, "mars")) == Approx(100 * 7.0 / 27));

  // From the second orbital it needs two hits of three dice, or after a burn one of two.
  const State high = state_of("s1=destroyer at=B1 orbital=2", "mars damage=2");
  Strike search;
  CHECK(search.worth(high, parse_move(high, "bombard s1 B1 3")) == Approx(100 * 7.0 / 27));
  CHECK(search.worth(high, parse_move(high, "burn s1 1")) == Approx(100 * 5.0 / 9));
  CHECK(move_text(high, search.best(high).value()) == "burn s1 1");
  CHECK(search.worth(high, parse_move(high, "end")) == 0);
  CHECK(search.worth(high, parse_move(high, "scuttle s1")) == 0);
}

TEST_CASE("The maneuvers that a strike leaves out could not have helped") {
  for (const char* position : {
           "phase=maneuvers | ; mars ; s1=destroyer at=B1 orbital=2 ; s2=lav at=A1 orbital=3 | ; "
           "earth damage=3 ; s3=lav at=B1 orbital=4 spent=6",
           "phase=maneuvers | ; earth ; s1=battleship at=A1 orbital=4 | ; mars damage=3 ; "
           "moon-1212",
           "phase=maneuvers | ; earth ; s1=battleship at=B1 orbital=2 | ; mars damage=3 ; "
           "fortified-buildings ; s2=lav at=B1 orbital=1",
       }) {
    CAPTURE(position);
    const State state = parse_position({}, position);
    CHECK(best_chance(state) == Approx(best_chance(state, Strike{false})));
  }
}

TEST_CASE("Fleets' puzzles have the odds that they claim", "[slow]") {
  check_strikes("puzzles.json", 12);
  check_strikes("dailies.json", 60);
}

TEST_CASE("Every Fleets puzzle is proved", "[.long]") {
  check_strikes("puzzles.json", 1);
  check_strikes("dailies.json", 1);
}

}  // namespace retro::fleets
