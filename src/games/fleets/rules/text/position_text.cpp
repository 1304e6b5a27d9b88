// Writes a position: the turn and then each seat, with bars between, and semicolons between cards.

#include "core/fields.hpp"
#include "core/text.hpp"
#include "games/fleets/rules/notation.hpp"

namespace retro::fleets {
namespace {

void write_world(FieldWriter& out, const Field& field, const World& world) {
  out.word("; " + field.card(world.card).id);
  out.number("damage", world.damage);
  out.flag("destroyed", world.is_destroyed);
  out.flag("tapped", world.is_tapped);
  out.number("sweeps", world.sweeps);
  std::vector<std::string> debris;
  for (int orbital = 0; orbital < most_orbitals; ++orbital) {
    debris.insert(debris.end(), world.debris[orbital], std::to_string(orbital + 1));
  }
  out.list("debris", debris);
  for (const Upgrade& upgrade : world.upgrades) {
    out.word("; " + field.card(upgrade.card).id);
    out.number("damage", upgrade.damage);
    out.flag("fired", upgrade.has_fired);
  }
}

void write_ship(FieldWriter& out, const Field& field, const Ship& ship) {
  out.text("; s" + std::to_string(ship.id), field.card(ship.card).id);
  out.text("at", place_text(ship.at));
  out.number("orbital", ship.orbital + 1);
  out.number("damage", ship.damage);
  out.number("spent", ship.spent);
  out.number("attacks", ship.attacks);
  out.number("free-burns", ship.free_burns);
  out.flag("refitted", ship.is_refitted);
  out.flag("launching", ship.id == field.launching);
}

void write_project(FieldWriter& out, Seat seat, const Project& project, const std::string& what) {
  out.text("; p" + std::to_string(project.id), what);
  if (project.host != none) out.text("at", place_text({seat, project.host}));
  out.number("counters", project.counters);
  out.list("helpers",
           names_of(project.helpers, [&](int helper) { return place_text({seat, helper}); }));
}

/// `secrets` is null for the field alone.
std::string write(const Field& field, const std::array<Secrets, 2>* secrets) {
  const Content& content = *field.content;
  FieldWriter out;
  out.text("phase", std::string{phase_ids[static_cast<int>(field.phase)]});
  out.number("mover", field.mover);
  out.number("turn", field.turn);
  out.number("quiet", field.quiet);
  for (const Seat seat : {0, 1}) {
    const Side& side = field.sides[seat];
    const Secrets own = secrets != nullptr ? (*secrets)[seat] : Secrets{};
    out.word("|");
    out.number("tracker", side.tracker);
    out.list("hand", card_ids(content, own.hand));
    out.list("deck", card_ids(content, own.deck));
    out.list("removed", card_ids(content, own.removed));
    out.flag("spied", own.spied != no_card);
    for (const World& world : side.worlds) write_world(out, field, world);
    for (const Ship& ship : field.ships) {
      if (ship.owner == seat) write_ship(out, field, ship);
    }
    for (std::size_t at = 0; at < side.projects.size(); ++at) {
      const Project& project = side.projects[at];
      write_project(out, seat, project,
                    secrets != nullptr ? content[own.face_down[at]].id
                                       : std::string{kind_ids[static_cast<int>(project.kind)]});
    }
  }
  return out.done();
}

}  // namespace

std::string field_text(const Field& field) { return write(field, nullptr); }
std::string position_text(const State& state) { return write(state.field, &state.secrets); }

}  // namespace retro::fleets
