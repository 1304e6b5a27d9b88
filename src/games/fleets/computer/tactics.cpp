#include "games/fleets/computer/tactics.hpp"

#include <algorithm>

#include "games/fleets/computer/chart.hpp"

namespace retro::fleets {
namespace {

constexpr float least_gain = 0.05F;
/// Enough to climb, cross and come down. After that a ship would only be going round in circles.
constexpr int most_free_burns = 2 * most_orbitals;

class Tactician {
 public:
  Tactician(const Field& field, const Secrets& own, const Doctrine& doctrine)
      : field_(field),
        own_(own),
        doctrine_(doctrine),
        campaign_(campaign_for(field, own, doctrine)),
        chart_(field) {}

  std::vector<Option> options() {
    for (const Place place : field_.places_of(field_.mover)) plan_missiles(place);
    for (const Ship& ship : field_.ships) {
      if (ship.owner != field_.mover || !can_maneuver(field_, ship)) continue;
      plan(ship);
      if (ship.at.seat == ship.owner && ship.orbital == 0 && ship.spent == 0) plan_refits(ship);
    }
    if (is_stuck(field_)) plan_scuttling();
    std::ranges::stable_sort(options_, std::greater{}, &Option::gain);
    return std::move(options_);
  }

 private:
  void offer(const Move& move, float gain) {
    if (gain < least_gain) return;
    const auto same = std::ranges::find(options_, move, &Option::move);
    if (same == options_.end()) {
      options_.push_back({move, gain});
    } else {
      same->gain = std::max(same->gain, gain);
    }
  }

  /// A missile costs nothing, so it goes first and may spare a ship its delta-vee.
  void plan_missiles(Place place) {
    for (int upgrade = 0; upgrade < std::ssize(field_.world(place).upgrades); ++upgrade) {
      for (const Ship& target : field_.ships) {
        const Move fire{Verb::fire, 0, place, upgrade, target.id};
        if (fault_in(field_, own_, fire) == nullptr)
          offer(fire, 100 + gain_from(shot_of(field_, fire), target, 0));
      }
    }
  }

  /// Frees the population for a siege ship that is paid for and waiting.
  void plan_scuttling() {
    const std::vector<Project>& projects = field_.sides[field_.mover].projects;
    bool lacks_room = false;
    for (std::size_t at = 0; at < projects.size(); ++at) {
      const Card& card = field_.card(own_.face_down[at]);
      if (siege_power(field_, own_.face_down[at]) == 0 ||
          projects[at].counters < cost_of(field_, field_.mover, projects[at], card))
        continue;
      if (crew_of(field_, field_.mover, card) <= population_of(field_, field_.mover).spare())
        return;
      lacks_room = true;
    }
    for (const Ship& ship : field_.ships) {
      const Move scuttle{Verb::scuttle, ship.id};
      if (!lacks_room || fault_in(field_, own_, scuttle) != nullptr ||
          siege_power(field_, ship.card) > 0)
        continue;
      offer(scuttle,
            real(field_.card(ship.card).population) / worth_of_ship(field_.card(ship.card)));
    }
  }

  /// The old card returns to the hand, so a refit costs only the ship's turn.
  void plan_refits(const Ship& ship) {
    const auto use_of = [&](CardId card) {
      return worth_of_ship(field_.card(card)) * (can_invade(field_, ship.owner, card) ? 1.5F : 1) +
             4 * siege_power(field_, card);
    };
    for (const CardId card : own_.hand) {
      const Move refit{.verb = Verb::refit, .ship = ship.id, .card = card};
      if (card != ship.card && fault_in(field_, own_, refit) == nullptr)
        offer(refit, doctrine_[Knack::refits] * (use_of(card) - use_of(ship.card)));
    }
  }

  void plan(const Ship& ship) {
    const Routes& routes = chart_.routes_of(ship);
    const float staying = prospect_at(ship, routes, routes.start()) - danger_to(ship);
    for (const Place place : chart_.places()) {
      for (int orbital = 0; orbital <= field_.card_at(place).outermost(); ++orbital) {
        const int cost = chart_.fare(ship, {place, orbital});
        const bool stays = Orbit{place, orbital} == routes.start();
        if (cost > field_.delta_vee_of(ship) || (!stays && ship.free_burns >= most_free_burns))
          continue;
        Ship there = ship;
        there.at = place;
        there.orbital = orbital;
        there.spent += cost;
        Option best = best_shot(there);
        const float resting = -danger_to(there);
        if (stays && resting >= best.gain) continue;
        // The small toll keeps a ship from wandering between places that are as good as each other.
        const float gain = prospect_at(ship, routes, {place, orbital}) +
                           std::max(best.gain, resting) - 0.02F * real(cost) - staying;
        if (gain >= least_gain)
          offer(stays ? best.move : routes.moves_to({place, orbital}).front(), gain);
      }
    }
  }

  /// The best shot from where a ship would be, with the danger that it leaves the ship in.
  Option best_shot(const Ship& there) {
    Option best{{}, -1e9F};
    const int limit = field_.card(there.card).ability(Does::attack_limit).amount;
    for (const Ship& target : field_.ships) {
      const bool may_attack = limit == 0 || there.attacks < limit;
      if (may_attack && target.at == there.at && target.owner != there.owner)
        weigh_attacks(there, target, limit == 0, best);
    }
    if (there.at.seat != there.owner && !field_.world(there.at).is_destroyed)
      weigh_bombardments(there, best);
    return best;
  }

  void weigh(Ship ship, const Move& move, int spent, float gain, Option& best) {
    if (gain <= best.gain) return;
    ship.spent += spent;
    gain -= danger_to(ship) + 0.01F * real(move.amount);
    if (gain > best.gain) best = {move, gain};
  }

  void weigh_attacks(const Ship& ship, const Ship& target, bool may_repeat, Option& best) {
    const int left = field_.delta_vee_of(ship);
    const float help = chart_.help_against(target, ship);
    for (int spend = 1; spend <= left; ++spend) {
      Shot shot = attack_shot(field_, ship, target, spend);
      if (!shot.can_harm()) continue;
      const Move attack{
          .verb = Verb::attack, .ship = ship.id, .target = target.id, .amount = spend};
      weigh(ship, attack, spend, gain_from(shot, target, help), best);
      const int repeats = may_repeat ? std::min(left / spend, most_dice / shot.dice) : 1;
      shot.dice *= repeats;
      if (repeats > 1) weigh(ship, attack, spend * repeats, gain_from(shot, target, help), best);
    }
  }

  void weigh_bombardments(const Ship& ship, Option& best) {
    if (field_.card(ship.card).bombardment <= ship.orbital) return;
    const float lasting = is_goal(ship.at) ? 0.7F * doctrine_[Knack::goal_damage]
                                           : 0.3F * doctrine_[Knack::other_damage];
    for (int upgrade = none; upgrade < std::ssize(field_.world(ship.at).upgrades); ++upgrade) {
      for (int spend = 1; spend <= field_.delta_vee_of(ship); ++spend) {
        const Shot shot = bombardment_shot(field_, ship, upgrade, spend);
        if (!shot.can_harm()) continue;
        const Move bombard{.verb = Verb::bombard,
                           .ship = ship.id,
                           .place = ship.at,
                           .upgrade = upgrade,
                           .amount = spend};
        weigh(ship, bombard, spend,
              share_of(shot, lasting) * worth_of_target(field_, ship.at, upgrade) *
                  (upgrade == none ? 1 : doctrine_[Knack::upgrade_damage]),
              best);
      }
    }
  }

  bool is_goal(Place place) const { return campaign_.is_attack && place == campaign_.goal; }

  /// The share of a target's worth that a shot wins, where damage short of a kill has `lasting`.
  static float share_of(const Shot& shot, float lasting) {
    const Odds odds = odds_of(shot);
    const auto chance = static_cast<float>(odds.chance());
    return chance +
           (static_cast<float>(odds.mean_damage()) / real(shot.to_destroy) - chance) * lasting;
  }

  /// Ships heal, so wounding one is worth only as much as the others could make of it.
  float gain_from(const Shot& shot, const Ship& target, float help) const {
    const Card& card = field_.card(target.card);
    float worth = worth_of_ship(card) * doctrine_[Knack::kills];
    if (target.at.seat == field_.mover && !field_.world(target.at).is_destroyed) {
      worth += real(card.bombardment * card.delta_vee) * (target.at.index == 0 ? 2.0F : 0.5F) *
               doctrine_[Knack::intruders];
    }
    return worth *
           share_of(shot, std::clamp(doctrine_[Knack::teamwork] * help / real(shot.to_destroy),
                                     0.03F, 0.85F));
  }

  /// What it stands to lose if its turn ends like this.
  float danger_to(const Ship& ship) {
    const Card& card = field_.card(ship.card);
    const int debris =
        field_.delta_vee_of(ship) == 0 ? field_.world(ship.at).debris[ship.orbital] : 0;
    const int armor = card.armor - ship.damage - debris;
    if (armor <= 0)
      return worth_of_ship(card) * doctrine_[Knack::self_preservation] * (is_goal(ship.at) ? 4 : 2);
    const float kills = chart_.fire_on(ship) / real(armor) - 0.3F;
    if (kills <= 0) return 0;
    const auto company = std::ranges::count_if(field_.ships, [&](const Ship& other) {
      return other.owner == ship.owner && other.id != ship.id &&
             (other.at == ship.at || is_goal(ship.at));
    });

    const float chance = std::min(
        kills / (1 + 0.7F * doctrine_[Knack::company] * static_cast<float>(company)), 0.9F);
    return worth_of_ship(card) * chance * 0.3F * doctrine_[Knack::caution] *
           (is_goal(ship.at) ? doctrine_[Knack::caution_at_goal] / 2 : 1) *
           (card.bombardment > 0 ? doctrine_[Knack::bomber_caution] : 1);
  }

  /// What being somewhere is worth for the turns to come.
  float prospect_at(const Ship& ship, const Routes& routes, Orbit orbit) const {
    return progress_at(ship, routes, orbit) +
           (orbit.place == Place{ship.owner, 0} ? worth_as_guard(ship) : 0);
  }

  float worth_as_guard(const Ship& ship) const {
    const Place home{ship.owner, 0};
    int wanted = ability_at(field_, home, Does::guard);
    if (wanted == 0) return 0;
    float threat = 0;
    for (const Ship& other : field_.ships) {
      const Card& card = field_.card(other.card);
      if (other.owner != ship.owner)
        threat += real(card.bombardment * card.delta_vee) * (other.at == home ? 1 : 0.2F);
      wanted -= other.owner == ship.owner && other.at == home && other.id != ship.id ? 1 : 0;
    }
    return wanted > 0 ? doctrine_[Knack::garrison] * threat : 0;
  }

  float progress_at(const Ship& ship, const Routes& routes, Orbit orbit) const {
    const Card& card = field_.card(ship.card);
    const Place goal = campaign_.goal;
    const int top = field_.card_at(goal).outermost();
    const int lowest = lowest_reach(field_, ship, routes, goal);
    const int to_leave =
        routes.climb(orbit.place, orbit.orbital, field_.card_at(orbit.place).outermost());
    if (lowest == none) return -0.3F * real(to_leave);
    const bool bombs = campaign_.is_attack && lowest < card.bombardment;
    const int station = bombs ? lowest : top;
    const int crossing = campaign_.is_attack ? card.delta_vee + 2 : 2;
    if (orbit.place != goal)
      return -pace(card) * real(to_leave + crossing + routes.climb(goal, top, station));
    // From high up an escort has more dice, and a shorter way to any other asset.
    if (campaign_.is_attack && !bombs)
      return -0.1F * doctrine_[Knack::heights] * pace(card) * real(to_leave);
    const float a_damage = worth_of_target(field_, goal, none) / real(resistance_at(field_, goal));
    return -pace(card) * real(routes.climb(goal, orbit.orbital, station)) +
           (bombs ? a_damage * doctrine_[Knack::bombing_post] * bombing_rate(field_, ship, orbit)
                  : 0);
  }

  /// The worth of one delta-vee of progress.
  float pace(const Card& card) const {
    return worth_of_ship(card) * (card.bombardment == 0 ? doctrine_[Knack::escorts] : 1) *
           (campaign_.is_attack ? 0.5F * doctrine_[Knack::attacking_pace]
                                : 0.15F * doctrine_[Knack::gathering_pace]) /
           real(card.delta_vee);
  }

  const Field& field_;
  const Secrets& own_;
  const Doctrine& doctrine_;
  Campaign campaign_;
  Chart chart_;
  std::vector<Option> options_;
};

}  // namespace

std::vector<Option> maneuver_options(const Field& field, const Secrets& own,
                                     const Doctrine& doctrine) {
  return Tactician{field, own, doctrine}.options();
}

}  // namespace retro::fleets
