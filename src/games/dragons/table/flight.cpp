#include "games/dragons/table/flight.hpp"

#include "games/dragons/table/cosmos.hpp"
#include "games/dragons/table/pieces.hpp"

namespace retro::ui::dragons_table {

using namespace dragons;

namespace {

constexpr float fall_time = 620;
constexpr float burst_time = 320;

float travel_time(const Route& route) { return 170 + 55 * static_cast<float>(route.size()); }
float arrival_time(const Route& route) {
  return travel_time(route) + (is_rim(route.back()) ? fall_time : 0);
}

void draw_burst(Point middle, float radius, Colour colour, float share) {
  const float spread = radius * (1 + 1.8F * std::sqrt(share));
  draw_halo(middle, spread * 0.6F, spread, faded(colour, 0), faded(colour, 0.7F * (1 - share)));
  for (int spark = 0; spark < 12; ++spark) {
    const float angle = static_cast<float>(spark) * pi / 6;
    const Point way = Point{std::cos(angle), std::sin(angle)} * (spark % 2 == 0 ? 1.25F : 0.9F);
    canvas().AddCircleFilled(middle + way * spread, radius * 0.16F, faded(colour, 1 - share));
  }
}

void draw_tail(const std::vector<Point>& line, float share, float radius, Colour colour) {
  for (int puff = 1; puff <= 10; ++puff) {
    const float fade = 1 - static_cast<float>(puff) / 11;
    const float behind = std::max(share - static_cast<float>(puff) * 0.025F, 0.0F);
    canvas().AddCircleFilled(along(line, behind), radius * 0.55F * fade,
                             faded(colour, 0.3F * fade));
  }
}

}  // namespace

float Flight::duration() const { return arrival_time(route) + (victim ? burst_time : 0); }

void Flight::draw(const Orbits& orbits, const Board& board, float time) const {
  const Space end = destination_of(route);
  const Seat mover = board.owner_at(end);
  const Point stand = orbits.stand_of(end, board.occupied());
  const float radius = orbits.piece_radius(end);
  const float travel = travel_time(route);
  const float arrival = arrival_time(route);

  if (victim && time < arrival) draw_piece(rival_of(mover), *victim, stand, radius);
  if (time >= arrival) {
    draw_burst(stand, radius, colour_of(rival_of(mover)),
               progress(time, arrival, arrival + burst_time));
    draw_piece(mover, board.kind_at(end), stand, radius);
    return;
  }
  const bool is_falling = time > travel;
  std::vector<Point> line = is_falling ? fall_from(orbits, route.back()) : orbits.trace(route);
  if (!is_rim(route.back())) line.back() = stand;
  const float gone = is_falling ? progress(time, travel, arrival) : progress(time, 0, travel);
  const float share = eased(gone);
  // A travelling piece is lifted, and a falling one sinks under the board.
  const float size = 1 + std::sin(gone * pi) * (is_falling ? -0.55F : 0.22F);
  draw_tail(line, share, radius, is_falling ? ember : colour_of(mover));
  draw_piece(mover, board.kind_at(end), along(line, share), radius * size);
}

std::vector<Point> fall_from(const Orbits& orbits, Space rim_space) {
  constexpr int steps = 48;
  const float start = Orbits::angle_of(rim_circle, static_cast<float>(index_of(rim_space)) + 0.5F);
  const float height = distance(orbits.middle_of(rim_space), orbits.middle);
  std::vector<Point> line;
  for (int step = 0; step <= steps; ++step) {
    const float share = static_cast<float>(step) / steps;
    line.push_back(orbits.at(start + 3.2F * share * share, height * (1 - share)));
  }
  return line;
}

}  // namespace retro::ui::dragons_table
