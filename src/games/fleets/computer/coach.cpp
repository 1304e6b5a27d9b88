#include <algorithm>

#include "games/fleets/computer/judgement.hpp"
#include "games/fleets/computer/prospects.hpp"
#include "games/fleets/computer/search.hpp"
#include "games/fleets/computer/weights.hpp"
#include "games/fleets/rules/words.hpp"

namespace retro::fleets {
namespace {

Phrase reason_for_shot(const Field& field, const Move& move) {
  const Shot shot = shot_of(field, move);
  const Odds odds = odds_of(shot);
  const std::uint64_t tenths = (odds.damage * 20 + odds.rolls) / (2 * odds.rolls);
  return Phrase{odds.destroying > 0 ? "fleets.why.destroys" : "fleets.why.damages"}
      .with("chance", chance_name(shot))
      .with("damage", std::to_string(tenths / 10) + "." + std::to_string(tenths % 10))
      .with("target", target_name(field, move));
}

Phrase reason_for_flight(const View& view, const Move& move) {
  FastRandom random{0};
  State after = imagine(view, random);
  apply(after, view.viewer, move, random, nullptr);
  const Field& field = after.field;
  std::optional<Move> best;
  const auto merit = [&](const Move& shot) {
    const Odds odds = odds_of(shot_of(field, shot));
    return std::pair{odds.chance(), odds.mean_damage()};
  };
  for (const Move& next : moves_in(field, view.own)) {
    const bool is_shot = next.verb == Verb::attack || next.verb == Verb::bombard;
    if (is_shot && next.ship == move.ship && (!best || merit(next) > merit(*best))) best = next;
  }
  if (best) return Phrase{"fleets.why.aims"}.with("shot", reason_for_shot(field, *best));

  const Ship& ship = *field.ship(move.ship);
  const auto about = [&](std::string_view key) {
    return about_ship(key, field, ship).with("left", field.delta_vee_of(ship));
  };
  const bool is_abroad = ship.at.seat != ship.owner && !field.world(ship.at).is_destroyed;
  if (move.verb == Verb::transfer)
    return about(is_abroad ? "fleets.why.blockades" : "fleets.why.arrives");
  if (move.orbital > view.field.ship(move.ship)->orbital)
    return about(move.orbital == field.card_at(ship.at).outermost() ? "fleets.why.ready"
                                                                    : "fleets.why.climbs");
  const int bombardment = field.card(ship.card).bombardment;
  if (!is_abroad || bombardment == 0) return about("fleets.why.descends");
  return about("fleets.why.dives").with("highest", bombardment);
}

Phrase reason_for_work(const View& view, const Move& move) {
  const Field& field = view.field;
  const Side& side = field.sides[view.viewer];
  const int index = project_index(side, move.project);
  const Card& card = field.card(index == none ? move.card : view.own.face_down[index]);
  Project project = index == none ? Project{0, card.kind, move.place.index} : side.projects[index];
  if (move.verb == Verb::build) {
    project.counters += power_of(field, move);
    if (card.kind == Kind::asset) project.helpers.push_back(move.place.index);
  }
  const int cost = cost_of(field, view.viewer, project, card);
  const char* building = project.counters >= cost ? "fleets.why.pays" : "fleets.why.builds";
  const char* laid = move.verb == Verb::complete ? "fleets.why.completes" : "fleets.why.abandons";
  const char* other = move.verb == Verb::lay ? "fleets.why.lays" : laid;
  return Phrase{move.verb == Verb::build ? building : other}
      .with("card", card.title)
      .with("cost", cost)
      .with("counters", project.counters);
}

}  // namespace

Phrase Judge::sentence_for(const View& view, const Move& move) {
  const MoveLabel words = label(view, move);
  if (move.verb == Verb::deck) return Phrase{"fleets.advice.deck"}.with("name", words.text);
  if (move.verb == Verb::end) return Phrase{"fleets.advice.end"};
  std::string key = std::string{"fleets.advice."}.append(verb_ids[static_cast<int>(move.verb)]);
  if (move.verb == Verb::lay && move.place.index != none) key += ".at";
  if (move.verb == Verb::build && move.orbital != none) key += ".reclaiming";
  return words.text.as(key).with("who", words.group);
}

Phrase Judge::reason_for(const View& view, const Move& move) {
  const Field& field = view.field;
  switch (move.verb) {
    case Verb::attack:
    case Verb::bombard:
    case Verb::fire:
      return reason_for_shot(field, move);
    case Verb::burn:
    case Verb::transfer:
      return reason_for_flight(view, move);
    case Verb::deck:
      return Phrase{"fleets.why.deck"};
    case Verb::sweep:
      return Phrase{"fleets.why.sweeps"};
    case Verb::scuttle:
      return Phrase{"fleets.why.scuttles"}.with(
          "count", crew_of(field, view.viewer, field.card(field.ship(move.ship)->card)));
    case Verb::refit:
      return Phrase{"fleets.why.refits"};
    case Verb::research:
      return Phrase{"fleets.why.draws"}.with(
          "cards",
          card_names(*field.content, {view.own.deck.begin(), view.own.deck.begin() + move.amount}));
    case Verb::repair:
      return Phrase{"fleets.why.repairs"}.with("target",
                                               part_name(field, move.place, move.upgrade));
    case Verb::launch:
      return Phrase{"fleets.why.launches"}.with("orbital", move.orbital + 1);
    case Verb::next:
    case Verb::end:
      if (move.verb == Verb::end && field.world({rival_of(view.viewer), 0}).is_destroyed)
        return Phrase{"fleets.why.wins"};
      if (field.phase == Phase::maneuvers) return Phrase{"fleets.why.holds"};
      return Phrase{move.verb == Verb::next ? "fleets.why.next" : "fleets.why.ends"};
    default:
      return reason_for_work(view, move);
  }
}

Comparison<Move> Judge::compare(const View& view, const Move& played, const Effort& effort,
                                FastRandom& random) {
  if (view.field.phase == Phase::decks) return {played, 0, 50};
  Search search{view, effort, random};
  std::vector<Plan> plans = search.plans();
  if (std::ranges::count(plans, played, &Plan::first) == 0)
    plans.push_back({played, built_in_weights().doctrine});
  // The best of many noisy figures flatters itself, so the winners are judged again in new worlds.
  std::vector<Plan> rivals;
  std::vector<Plan> own;
  search.try_once(plans);
  while (search.work() < search.allowance() / 2 && search.has_time()) search.try_once(plans);
  for (const Plan& plan : plans) (plan.first == played ? own : rivals).push_back(plan);
  if (rivals.empty()) rivals = own;
  std::vector<Plan> pair;
  for (const auto* list : {&rivals, &own}) {
    const Plan& best = *std::ranges::max_element(*list, {}, &Plan::total);
    pair.push_back({best.first, best.doctrine});
  }
  while (pair[0].trials < 4 || search.has_time()) search.try_once(pair);
  const float loss = std::max(pair[0].value() - pair[1].value(), 0.0F);
  return {loss > 0 ? pair[0].first : played, 100 * loss, 100 * pair[1].value()};
}

}  // namespace retro::fleets
