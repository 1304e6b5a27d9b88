#include "games/fleets/computer/economy.hpp"

#include <algorithm>
#include "games/fleets/computer/upgrades.hpp"

namespace retro::fleets {
namespace {

/// A card that could take power: one that has been laid, or one in the hand.
struct Job {
  CardId card = no_card;
  /// Its id is 0 while the card is in the hand.
  Project project;
  bool is_begun = false;
  float liking = 1;
  bool besieges = false;
  /// A ship that could never get to the other Homeworld.
  bool is_stranded = false;
};

/// With this much spare population, more is of little use for now.
constexpr int roomy = 6;

struct Assignment {
  Place place;
  Job job;
  float gain = 0;
};

bool has_siege_card(const Field& field, const Secrets& own) {
  const auto besieges = [&](CardId card) { return siege_power(field, card) > 0; };
  return std::ranges::any_of(own.hand, besieges) || std::ranges::any_of(own.face_down, besieges);
}

class Economist {
 public:
  Economist(const Field& field, const Secrets& own, const Doctrine& doctrine, FastRandom& random)
      : field_(field),
        own_(own),
        doctrine_(doctrine),
        seat_(field.mover),
        spare_(population_of(field, seat_).spare()) {
    const std::vector<Project>& projects = field.sides[seat_].projects;
    for (std::size_t at = 0; at < projects.size(); ++at) {
      jobs_.push_back({own.face_down[at], projects[at], true,
                       1.1F * doctrine[Knack::persistence] * (1 + doctrine.whim)});
      reserve_for(jobs_.back());
    }
    for (const CardId card : own.hand)
      jobs_.push_back({card, {0, field.card(card).kind}, false, doctrine.liking(random)});
    for (Job& job : jobs_) size_up(job);
    for (const Place place : field.places_of(seat_)) {
      if (is_ready(field.world(place))) idle_.push_back(place);
    }
    // The weakest come first, and so are the first to be spared for research.
    std::ranges::stable_sort(idle_, {}, [&](Place place) {
      return field.card_at(place).power - 2 * ability_at(field, place, Does::research);
    });
  }

  /// The most that an idle asset could gain from a card that is still in the deck.
  float promise_of(CardId card) const {
    Job job{card, {0, field_.card(card).kind}};
    size_up(job);
    float best = 0;
    for (const Place place : idle_) best = std::max(best, gain_from(job, place));
    return best;
  }

  const std::vector<Place>& idle() const { return idle_; }

  /// Gives out the best job that gains at least this much, if there is one.
  std::optional<Assignment> assign(float least) {
    Job* chosen = nullptr;
    Assignment best{{}, {}, least};
    for (Job& job : jobs_) {
      for (const Place place : idle_) {
        const float gain = gain_from(job, place);
        if (gain <= best.gain) continue;
        best = {place, job, gain};
        chosen = &job;
      }
    }
    if (chosen == nullptr) return std::nullopt;
    std::erase(idle_, best.place);
    if (!chosen->is_begun) reserve_for(*chosen);
    chosen->is_begun = true;
    chosen->project = worked_on(*chosen, best.place);
    chosen->project.counters += field_.card_at(best.place).power;
    return best;
  }

 private:
  void size_up(Job& job) const {
    if (job.project.kind != Kind::ship) return;
    job.besieges = siege_power(field_, job.card) > 0;
    job.is_stranded = !job.besieges && !can_invade(field_, seat_, job.card);
  }

  void reserve_for(const Job& job) {
    const Card& card = field_.card(job.card);
    if (card.kind == Kind::ship) spare_ -= crew_of(field_, seat_, card);
    if (card.kind == Kind::asset) spare_ += card.population;
  }

  static Project worked_on(const Job& job, Place place) {
    Project project = job.project;
    if (project.kind == Kind::asset) {
      project.helpers.push_back(place.index);
    } else {
      project.host = place.index;
    }
    return project;
  }

  bool can_work(const Job& job, Place place) const {
    const Card& card = field_.card(job.card);
    if (card.kind == Kind::asset) return !is_blockaded(field_, place);
    if (card.kind == Kind::ship && !has_facility(field_, place, card)) return false;
    return job.is_begun ? job.project.host == place.index
                        : project_at(field_.sides[seat_], place.index, card.kind) == nullptr;
  }

  float gain_from(const Job& job, Place place) const {
    const Card& card = field_.card(job.card);
    const int power = field_.card_at(place).power;
    if (power == 0 || !can_work(job, place) ||
        job.project.counters >=
            cost_of(field_, seat_, job.is_begun ? job.project : worked_on(job, place), card))
      return 0;
    const int lacking =
        std::max(cost_of(field_, seat_, worked_on(job, place), card) - job.project.counters, 1);
    const int taps = (lacking + power - 1) / power;
    // Of two assets that would do as well, the weaker one is used.
    return worth_of(job, place) * job.liking / real(taps) * (1 - 0.01F * real(power));
  }

  float worth_of(const Job& job, Place place) const {
    const Card& card = field_.card(job.card);
    if (card.kind == Kind::asset) {
      return (real(3 + card.power) * doctrine_[Knack::power] +
              real(2 * card.population) * doctrine_[Knack::population] *
                  (spare_ >= roomy ? doctrine_[Knack::idle_population] / 2 : 1)) *
             (is_besieged_ ? 0.3F : 1);
    }
    if (card.kind == Kind::upgrade) return worth_of_upgrade(field_, own_, doctrine_, card, place);
    const int crew = crew_of(field_, seat_, card);
    const bool besieges = job.besieges;
    if (is_stuck_ && besieges) return worth_of_ship(card);
    if (is_stuck_ && std::ranges::any_of(jobs_, &Job::besieges)) return 0;
    // A ship that has to wait is at least ready when another is lost.
    if (job.is_begun ? spare_ < 0 && crew > population_of(field_, seat_).spare() : crew > spare_)
      return worth_of_ship(card) * doctrine_[Knack::waiting_ships] / 40;
    return worth_of_ship(card) * doctrine_[besieges ? Knack::bombers : Knack::fighting_ships] *
           (besieges && !can_besiege_ ? 1.4F * doctrine_[Knack::first_bomber] : 1) *
           (crew <= 2 ? doctrine_[Knack::small_crews] : 1) *
           (is_blockaded(field_, place) ? doctrine_[Knack::hostile_yards] : 1) *
           (job.is_stranded ? doctrine_[Knack::stranded_ships] / 2 : 1) *
           (is_besieged_ ? doctrine_[Knack::ships_under_siege] * real(1 + card.accuracy) / 3 : 1);
  }

  const Field& field_;
  const Secrets& own_;
  const Doctrine& doctrine_;
  Seat seat_;
  /// The population that will be free when all that is begun is finished.
  int spare_;
  bool is_besieged_ = is_blockaded(field_, {seat_, 0});
  bool can_besiege_ = can_besiege(field_);
  bool is_stuck_ = !can_besiege_ && is_stuck(field_);
  std::vector<Job> jobs_;
  std::vector<Place> idle_;
};

/// The repair that an asset would make, and what that is worth.
Option repair_at(const Field& field, Place place, const Doctrine& doctrine) {
  const World& world = field.world(place);
  Option best;
  for (int upgrade = none; upgrade < std::ssize(world.upgrades); ++upgrade) {
    const int damage = upgrade == none ? world.damage : world.upgrades[upgrade].damage;
    if (damage == 0) continue;
    const float gain = worth_of_target(field, place, upgrade) * real(damage) *
                       (is_blockaded(field, place) ? doctrine[Knack::repairs_under_siege] / 8
                                                   : doctrine[Knack::repairs] / 30);
    if (gain > best.gain) best = {{Verb::repair, 0, place, upgrade}, gain};
  }
  return best;
}

/// Completes what is paid for. When stuck, it keeps the yards and the people for siege ships.
std::optional<Move> clearing_move(const Field& field, const Secrets& own) {
  const bool saves_room = is_stuck(field) && has_siege_card(field, own);
  const std::vector<Project>& projects = field.sides[field.mover].projects;
  for (std::size_t at = 0; at < projects.size(); ++at) {
    const Project& project = projects[at];
    Move complete{.verb = Verb::complete, .project = project.id};
    const bool is_in_the_way =
        saves_room && project.kind == Kind::ship && siege_power(field, own.face_down[at]) == 0;
    if (!is_in_the_way && fault_in(field, own, complete) == nullptr) return complete;
    const auto needs_yard = [&](CardId card) {
      return siege_power(field, card) > 0 &&
             has_facility(field, {field.mover, project.host}, field.card(card));
    };
    if (is_in_the_way && std::ranges::any_of(own.hand, needs_yard))
      return Move{.verb = Verb::abandon, .project = project.id};
  }
  return std::nullopt;
}

/// A player may read their own deck, so they know what they would draw.
float worth_of_drawing(const Secrets& own, const Doctrine& doctrine, const Economist& planner) {
  const float any_card =
      own.hand.size() < 4 ? 2.5F * doctrine[Knack::cards] : 1.5F * doctrine[Knack::spare_cards];
  const bool is_new = !own.deck.empty() && std::ranges::count(own.hand, own.deck.front()) == 0;
  return any_card +
         (is_new ? 0.1F * doctrine[Knack::foresight] * planner.promise_of(own.deck.front()) : 0);
}

std::optional<Move> construction_move(const Field& field, const Secrets& own, Economist& planner) {
  if (auto move = clearing_move(field, own)) return move;
  const std::optional<Assignment> best = planner.assign(0.05F);
  if (!best) return std::nullopt;
  const Project& project = best->job.project;
  if (project.id == 0)
    return Move{.verb = Verb::lay,
                .place = project.kind == Kind::asset ? Place{} : best->place,
                .card = best->job.card};
  Move build{.verb = Verb::build,
             .place = best->place,
             .project = project.id,
             .orbital = most_orbitals - 1};
  while (build.orbital != none && fault_in(field, own, build) != nullptr) --build.orbital;
  return build;
}

}  // namespace

std::optional<Move> economic_move(const Field& field, const Secrets& own, const Doctrine& doctrine,
                                  FastRandom& random) {
  Economist planner{field, own, doctrine, random};
  if (field.phase == Phase::construction) return construction_move(field, own, planner);
  const bool is_research = field.phase == Phase::research;
  const float a_card = is_research ? worth_of_drawing(own, doctrine, planner) : 0;
  std::vector<Assignment> plan;
  while (const auto assignment = planner.assign(is_research ? a_card : 0.05F))
    plan.push_back(*assignment);
  for (const Place place : planner.idle()) plan.push_back({place, {}, a_card});
  for (const Assignment& assignment : plan) {
    const Option repair = repair_at(field, assignment.place, doctrine);
    const bool repairs = repair.gain > assignment.gain;
    if (!is_research && repairs) return repair.move;
    if (!is_research || repairs || assignment.job.card != no_card) continue;
    const int most = std::max(ability_at(field, assignment.place, Does::research), 1);
    return Move{.verb = Verb::research,
                .place = assignment.place,
                .amount = std::min(most, static_cast<int>(own.deck.size()))};
  }
  return std::nullopt;
}

}  // namespace retro::fleets
