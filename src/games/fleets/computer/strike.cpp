#include "games/fleets/computer/strike.hpp"

#include <algorithm>
#include <cmath>
#include "core/text.hpp"

namespace retro::fleets {
namespace {

constexpr double certain = 100;
/// Equal sums differ by less than this, whatever the order of their terms.
constexpr double rounding = 1e-9;

class LoadedDice final : public Chance {
 public:
  explicit LoadedDice(const std::vector<int>& rolls) : rolls_(rolls) {}
  int pick(int /*count*/, const Namer& /*name*/) override { return rolls_.at(next_++) - 1; }

 private:
  const std::vector<int>& rolls_;
  std::size_t next_ = 0;
};

Place struck_world(const Field& field) { return {rival_of(field.mover), 0}; }

std::vector<int> rolls_with(const Shot& shot, int hits) {
  std::vector<int> rolls(shot.dice);
  for (int die = 0; die < shot.dice; ++die) {
    const int low = die < hits ? 1 + die % shot.faces : die_sides - die % (die_sides - shot.faces);
    rolls[die] = shot.rolls_high ? die_sides + 1 - low : low;
  }
  return rolls;
}

double share_with(const Shot& shot, int hits) {
  const double hit = static_cast<double>(shot.faces) / die_sides;
  double share = 1;
  for (int die = 0; die < shot.dice; ++die)
    share *= die < hits ? hit * (shot.dice - die) / (die + 1) : 1 - hit;
  return share;
}

/// Whether a ship that is elsewhere could arrive with delta-vee to spare.
bool can_come(const Field& field, const Ship& ship) {
  int fare = transfer_cost(field, ship, struck_world(field));
  for (int orbital = ship.orbital + 1; orbital <= field.card_at(ship.at).outermost(); ++orbital)
    fare += burn_cost(field, ship, orbital);
  return fare < field.delta_vee_of(ship);
}

/// A ship helps by its bombs, or by shooting down the guards that would stop them.
bool can_help(const Field& field, const Ship& ship) {
  const Place target = struck_world(field);
  const bool is_of_use =
      field.card(ship.card).bombardment > 0 || ability_at(field, target, Does::guard) > 0;
  return is_of_use && !ship.is_refitted && field.delta_vee_of(ship) > 0 &&
         (ship.at == target || can_come(field, ship));
}

bool could_help(const Field& field, const Move& move) {
  const Ship* ship = field.ship(move.ship);
  if (ship == nullptr || !can_help(field, *ship)) return false;
  const Place target = struck_world(field);
  // A transfer costs the same from anywhere, so no detour pays.
  if (ship->at != target)
    return move.verb == Verb::burn ? move.orbital > ship->orbital
                                   : move.verb == Verb::transfer && move.place == target;
  return move.verb == Verb::burn || move.verb == Verb::bombard ||
         (move.verb == Verb::attack && ability_at(field, target, Does::guard) > 0);
}

/// All that the rest of the strike depends on. Ships that are alike may change places.
std::vector<int> strike_key(const Field& field, bool prunes) {
  const Place target = struck_world(field);
  std::vector<std::array<int, 8>> ships;
  for (const Ship& ship : field.ships) {
    const bool matters = ship.owner == field.mover ? can_help(field, ship) : ship.at == target;
    if (prunes && !matters) continue;
    ships.push_back({2 * ship.card + ship.owner, ship.at.seat, ship.at.index, ship.orbital,
                     ship.damage, ship.spent, ship.attacks, ship.is_refitted ? 1 : 0});
  }
  std::ranges::sort(ships);
  std::vector<int> key{field.world(target).damage, static_cast<int>(ships.size())};
  for (const auto& ship : ships) key.insert(key.end(), ship.begin(), ship.end());
  for (const Upgrade& upgrade : field.world(target).upgrades)
    key.insert(key.end(), {upgrade.card, upgrade.damage});
  return key;
}

}  // namespace

bool Strike::Prospect::is_better_than(const Prospect& other) const {
  return std::abs(chance - other.chance) > rounding ? chance > other.chance
                                                    : moves < other.moves - rounding;
}

double Strike::reached(const State& state) {
  return state.field.world(struck_world(state.field)).is_destroyed ? certain : 0;
}

std::vector<Move> Strike::choices(const State& state) const {
  const Field& field = state.field;
  if (field.phase != Phase::maneuvers || reached(state) > 0) return {};
  std::vector<Move> moves = legal_moves(state, field.mover);
  std::erase_if(moves, [&](const Move& move) {
    return prunes_ ? !could_help(field, move) : field.ship(move.ship) == nullptr;
  });
  return moves;
}

std::vector<Strike::Result> Strike::results_of(const State& state, const Move& move) {
  const bool is_shot =
      move.verb == Verb::attack || move.verb == Verb::bombard || move.verb == Verb::fire;
  const Shot shot = is_shot ? shot_of(state.field, move) : Shot{};
  const auto damage = [&](int hits) { return std::min(shot.damage_from(hits), shot.to_destroy); };
  std::vector<Result> results;
  for (int hits = 0; hits <= shot.dice; ++hits) {
    const double share = share_with(shot, hits);
    if (share == 0) continue;
    if (!results.empty() && damage(hits) == damage(hits - 1)) {
      results.back().share += share;
      continue;
    }
    Result& result = results.emplace_back(Result{share, rolls_with(shot, hits), state});
    LoadedDice dice{result.rolls};
    apply(result.state, state.field.mover, move, dice, nullptr);
  }
  return results;
}

Strike::Prospect Strike::prospect_of(const State& state, const Move& move) {
  if (move.verb > Verb::fire) return {reached(state)};
  Prospect sum{0, 1};
  for (const Result& result : results_of(state, move)) {
    const Prospect next = prospect_of(result.state);
    sum.chance += result.share * next.chance;
    sum.moves += result.share * next.moves;
  }
  return sum;
}

Strike::Prospect Strike::prospect_of(const State& state) {
  if (reached(state) > 0 || has_given_up()) return {reached(state)};
  const auto [entry, is_new] = known_.try_emplace(strike_key(state.field, prunes_));
  if (!is_new) return entry->second;
  Prospect best;
  for (const Move& move : choices(state)) {
    const Prospect prospect = prospect_of(state, move);
    if (prospect.is_better_than(best)) best = prospect;
  }
  return entry->second = best;
}

double Strike::worth(const State& state, const Move& move) {
  return prospect_of(state, move).chance;
}

std::optional<Move> Strike::best(const State& state) {
  std::optional<Move> best;
  Prospect most;
  for (const Move& move : choices(state)) {
    const Prospect prospect = prospect_of(state, move);
    if (!prospect.is_better_than(most)) continue;
    best = move;
    most = prospect;
  }
  return best;
}

Strike::Result Strike::likeliest(const State& state, const Move& move) {
  if (move.verb > Verb::fire) return {1, {}, state};
  const std::vector<Result> results = results_of(state, move);
  return *std::ranges::max_element(results, {}, [&](const Result& result) {
    // Rounded, so that every build breaks a tie alike.
    return std::round(result.share * prospect_of(result.state).chance / rounding / 1000);
  });
}

State Strike::likeliest_after(const State& state, const Move& move) {
  return likeliest(state, move).state;
}

std::vector<std::string> Strike::luck_for(const State& state, const Move& move) {
  return names_of(likeliest(state, move).rolls, [](int roll) { return std::to_string(roll); });
}

}  // namespace retro::fleets
