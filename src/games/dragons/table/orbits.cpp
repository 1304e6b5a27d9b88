#include "games/dragons/table/orbits.hpp"

#include <array>

namespace retro::ui::dragons_table {

using namespace dragons;

namespace {

/// The outer circle is the deepest, to make room for two rows of pieces.
constexpr std::array<float, 9> edges{0, 0.115F, 0.24F, 0.365F, 0.495F, 0.63F, 0.77F, 0.955F, 1};

float middle_angle(Space space) {
  return Orbits::angle_of(circle_of(space), static_cast<float>(index_of(space)) + 0.5F);
}

float middle_distance(const Orbits& orbits, Space space) {
  const int circle = circle_of(space);
  return space == centre ? 0 : (orbits.edge(circle - 1) + orbits.edge(circle)) / 2;
}

/// Chaikin's corner cutting, which keeps both ends.
std::vector<Point> rounded(const std::vector<Point>& line) {
  std::vector<Point> smooth{line.front()};
  for (std::size_t index = 1; index < line.size(); ++index) {
    smooth.push_back(mix(line[index - 1], line[index], 0.25F));
    smooth.push_back(mix(line[index - 1], line[index], 0.75F));
  }
  smooth.push_back(line.back());
  return smooth;
}

}  // namespace

float Orbits::edge(int circle) const { return radius * edges[circle]; }

float Orbits::angle_of(int circle, float index) {
  return 2 * pi * index / static_cast<float>(circle_size(circle));
}

Point Orbits::at(float angle, float distance) const {
  return middle + Point{std::sin(angle + turn), std::cos(angle + turn)} * distance;
}

Point Orbits::middle_of(Space space) const {
  return at(middle_angle(space), middle_distance(*this, space));
}

Space Orbits::space_at(Point point) const {
  const Point offset = point - middle;
  const float laps = (std::atan2(offset.x, offset.y) - turn) / (2 * pi);
  for (int circle = 1; circle <= outer_circle; ++circle) {
    if (length(offset) >= edge(circle)) continue;
    const float steps = std::floor(laps * static_cast<float>(circle_size(circle)));
    return around(dragons::space_at(circle, 0), static_cast<int>(steps));
  }
  return no_space;
}

float Orbits::piece_radius(Space space) const {
  // Any larger, and neighbours would touch.
  return radius * (circle_of(space) == outer_circle ? 0.057F : 0.06F);
}

Point Orbits::stand_of(Space space, SpaceSet occupied) const {
  if (circle_of(space) != outer_circle) return middle_of(space);
  const float before = occupied.contains(around(space, -1)) ? 1 : 0;
  const float after = occupied.contains(around(space, 1)) ? 1 : 0;
  // The end of a row mostly leans away from its neighbour. One in the middle can only step aside.
  const float row = before + after == 0 ? 0 : (space % 2 == 0 ? 1.0F : -1.0F);
  return at(middle_angle(space) + (before - after) * 0.024F,
            middle_distance(*this, space) + row * radius * 0.016F * (1 + 1.5F * before * after));
}

std::vector<Point> Orbits::trace(const Route& route) const {
  std::vector<Point> line{middle_of(route.front())};
  for (std::size_t step = 1; step < route.size(); ++step) {
    const Space from = route[step - 1];
    const Space to = route[step];
    // The centre has no angle of its own.
    const float start = middle_angle(from == centre ? to : from);
    const float sweep = std::remainder(middle_angle(to == centre ? from : to) - start, 2 * pi);
    const int parts = 2 + static_cast<int>(std::abs(sweep) * 5);
    for (int part = 1; part <= parts; ++part) {
      const float share = static_cast<float>(part) / static_cast<float>(parts);
      line.push_back(at(start + sweep * share,
                        mix(middle_distance(*this, from), middle_distance(*this, to), share)));
    }
  }
  return rounded(line);
}

Point along(const std::vector<Point>& line, float share) {
  float total = 0;
  for (std::size_t index = 1; index < line.size(); ++index) {
    total += distance(line[index - 1], line[index]);
  }
  float left = total * share;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const float part = distance(line[index - 1], line[index]);
    if (left < part) return mix(line[index - 1], line[index], left / part);
    left -= part;
  }
  return line.back();
}

}  // namespace retro::ui::dragons_table
