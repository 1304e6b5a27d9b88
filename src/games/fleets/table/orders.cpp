#include "games/fleets/table/orders.hpp"

namespace retro::ui::fleets_table {

using What = Pick::What;

void Orders::offer(const View& view, bool may_move) {
  const bool goes_on = view.viewer == view_.viewer && view.field.turn == view_.field.turn &&
                       view.field.phase == view_.field.phase;
  const bool is_new_viewer = view.viewer != view_.viewer || (may_move && !may_move_ && !goes_on);
  if (view == view_ && may_move == may_move_) return;
  view_ = view;
  may_move_ = may_move;
  const Field& field = view_.field;
  legal_ = may_move ? moves_in(field, view_.own) : std::vector<Move>{};
  destination_.reset();
  shot_.reset();
  question_.reset();
  objection_.reset();
  const Ship* ship = commanded();
  if (!goes_on || !exists(picked_) || (may_move && ship == nullptr)) picked_ = {};
  if (is_new_viewer || !field.has(focus_)) focus_ = {std::max(view.viewer, 0), 0};
  if (!legal_.empty() && legal_.front().verb == Verb::sweep) focus_ = legal_.front().place;
}

bool Orders::exists(const Pick& pick) const {
  const Field& field = view_.field;
  switch (pick.what) {
    case What::ship:
      return field.ship(pick.id) != nullptr;
    case What::card:
      return std::ranges::count(view_.own.hand, pick.id) > 0;
    case What::project:
      return project_index(field.sides[pick.place.seat], pick.id) != none;
    case What::upgrade:
      return field.has(pick.place) && pick.id < std::ssize(field.world(pick.place).upgrades);
    default:
      return field.has(pick.place);
  }
}

CardId Orders::picked_card() const {
  const Field& field = view_.field;
  switch (picked_.what) {
    case What::nothing:
      return no_card;
    case What::world:
      return field.world(picked_.place).card;
    case What::ship:
      return field.ship(picked_.id)->card;
    case What::upgrade:
      return field.world(picked_.place).upgrades[picked_.id].card;
    case What::card:
      return picked_.id;
    case What::project:
      break;
  }
  return picked_.place.seat == view_.viewer
             ? view_.own.face_down[project_index(field.sides[view_.viewer], picked_.id)]
             : no_card;
}

const Ship* Orders::commanded() const {
  const bool has_orders =
      picked_.what == What::ship && std::ranges::count(legal_, picked_.id, &Move::ship) > 0;
  return has_orders ? view_.field.ship(picked_.id) : nullptr;
}

bool Orders::is_legal(const Move& move) const { return std::ranges::count(legal_, move) > 0; }

bool Orders::is_own_work() const {
  const bool is_own = picked_.what == What::card ||
                      (picked_.what == What::project && picked_.place.seat == view_.viewer);
  return is_own && may_move_ && view_.field.phase == Phase::construction;
}

std::vector<Move> Orders::work_at(Place place) const {
  if (!is_own_work()) return {};
  if (picked_.what == What::card) return lay_and_build(picked_.id, place);
  const Move build{.verb = Verb::build, .place = place, .project = picked_.id};
  return is_legal(build) ? std::vector{build} : std::vector<Move>{};
}

std::vector<Move> Orders::lay_and_build(CardId card, Place place) const {
  const Move lay{.verb = Verb::lay,
                 .place = view_.field.card(card).kind == Kind::asset ? Place{} : place,
                 .card = card};
  if (!is_legal(lay)) return {};
  FastRandom unused{0};
  State laid = imagine(view_, unused);
  apply(laid, view_.viewer, lay, unused, nullptr);
  const Move build{.verb = Verb::build,
                   .place = place,
                   .project = laid.field.sides[view_.viewer].projects.back().id};
  return refusal(laid, view_.viewer, build) ? std::vector<Move>{} : std::vector{lay, build};
}

void Orders::find_a_builder() {
  if (!is_own_work()) return;
  int most = 0;
  for (const Place place : view_.field.places_of(view_.viewer)) {
    // The weakest asset that can pay for it in one go, or else the strongest.
    const int power = view_.field.card_at(place).power;
    const int fitness = power >= view_.field.card(picked_card()).cost ? 100 - power : power;
    if (fitness <= most || work_at(place).empty()) continue;
    most = fitness;
    focus_ = place;
  }
}

std::optional<Move> Orders::shot_at(const Pick& target) const {
  const Field& field = view_.field;
  const Ship* victim = target.what == What::ship ? field.ship(target.id) : nullptr;
  const bool is_enemy = victim != nullptr && victim->owner != view_.viewer;
  if (const Ship* ship = commanded()) {
    const int all = field.delta_vee_of(*ship);
    if (is_enemy && victim->at == ship->at)
      return Move{.verb = Verb::attack, .ship = ship->id, .target = victim->id, .amount = all};
    const bool is_ground = target.what == What::upgrade || target.what == What::world;
    if (!is_ground || target.place != ship->at || ship->at.seat == ship->owner) return std::nullopt;
    return Move{.verb = Verb::bombard,
                .ship = ship->id,
                .place = ship->at,
                .upgrade = target.what == What::upgrade ? target.id : none,
                .amount = all};
  }
  const Move fire{Verb::fire, 0, picked_.place, picked_.id, target.id};
  return is_enemy && picked_.what == What::upgrade && is_legal(fire) ? std::optional{fire}
                                                                     : std::nullopt;
}

bool Orders::is_inviting(const Pick& pick) const {
  if (const auto shot = shot_at(pick)) return is_legal(*shot);
  if (is_own_work()) return pick.what == What::world && !work_at(pick.place).empty();
  if (commanded() != nullptr) return false;
  return std::ranges::any_of(legal_, [&](const Move& move) {
    const Ship* ship = view_.field.ship(move.ship);
    switch (pick.what) {
      case What::ship:
        return move.ship == pick.id;
      case What::card:
        return move.verb == Verb::lay && move.card == pick.id;
      case What::project:
        return pick.place.seat == view_.viewer && move.project == pick.id &&
               move.verb != Verb::abandon;
      case What::upgrade:
        return ship == nullptr && move.place == pick.place && move.upgrade == pick.id;
      default:
        return ship != nullptr ? ship->at == pick.place
                               : move.verb != Verb::lay && move.place == pick.place;
    }
  });
}

void Orders::aim(Move move) {
  objection_ = refusal_in(view_.field, view_.own, move);
  if (objection_) return;
  // It starts at the least that gives the best odds.
  while (move.verb == Verb::attack && move.amount > 1) {
    Move less = move;
    --less.amount;
    if (shot_of(view_.field, less).faces < die_sides) break;
    move = less;
  }
  shot_ = move;
}

bool Orders::press(const Pick& pick) {
  if (!exists(pick)) return false;
  const Field& field = view_.field;
  const Ship* other = pick.what == What::ship ? field.ship(pick.id) : nullptr;
  const Place place = other != nullptr ? other->at : pick.place;
  const bool was_plain = !shot_ && !question_ && !destination_;
  shot_.reset();
  question_.reset();
  objection_.reset();
  if (const auto shot = shot_at(pick); shot && (pick.what != What::world || focus_ == pick.place)) {
    destination_.reset();
    aim(*shot);
  } else if (commanded() != nullptr && pick.what == What::world) {
    const Ship& ship = *commanded();
    press(Orbit{pick.place,
                pick.place == ship.at ? ship.orbital : field.card_at(pick.place).outermost()});
  } else if (commanded() != nullptr && other != nullptr && other->owner != view_.viewer) {
    press(Orbit{other->at, other->orbital});
  } else if (is_own_work() && (other != nullptr || pick.what == What::world) &&
             place.seat == view_.viewer) {
    focus_ = place;
  } else {
    const bool is_again = picked_ == pick && was_plain;
    picked_ = pick;
    destination_.reset();
    if (place.index != none) focus_ = place;
    find_a_builder();
    return is_again;
  }
  return false;
}

void Orders::press(Orbit orbit) {
  const Ship* ship = commanded();
  if (ship == nullptr || !view_.field.has(orbit.place)) return;
  shot_.reset();
  question_.reset();
  objection_.reset();
  focus_ = orbit.place;
  destination_ = orbit == Orbit{ship->at, ship->orbital} ? std::nullopt : std::optional{orbit};
}

void Orders::cancel() {
  if (!shot_ && !question_ && !destination_) picked_ = {};
  if (const Ship* ship = commanded()) focus_ = ship->at;
  shot_.reset();
  question_.reset();
  destination_.reset();
  objection_.reset();
}

bool Orders::can_spend(int change) const {
  if (!shot_) return false;
  Move changed = *shot_;
  changed.amount += change;
  return is_legal(changed);
}

void Orders::spend(int change) {
  if (shot_ && can_spend(change)) shot_->amount += change;
}

std::vector<Move> Orders::choose(const Choice& choice) {
  if (choice.step == Choice::Step::aim) aim(choice.moves.front());
  if (choice.step == Choice::Step::ask) question_ = choice.moves.front();
  if (choice.step != Choice::Step::make) return {};
  // Nothing more can be chosen until the next scene.
  may_move_ = false;
  legal_.clear();
  shot_.reset();
  question_.reset();
  destination_.reset();
  return choice.moves;
}

}  // namespace retro::ui::fleets_table
