#include "games/dragons/table/cosmos.hpp"

namespace retro::ui::dragons_table {

using namespace dragons;

namespace {

constexpr Colour violet = rgb(0x8B5CF6);
constexpr Colour gridline = rgb(0xB9A8FF);

/// The points of a space's inner or outer side.
std::vector<Point> side_of(const Orbits& orbits, Space space, bool is_outer) {
  const int circle = circle_of(space);
  const int steps = std::max(96 / circle_size(circle), 2);
  std::vector<Point> side;
  for (int step = 0; step <= steps; ++step) {
    const float index =
        static_cast<float>(index_of(space)) + static_cast<float>(step) / static_cast<float>(steps);
    side.push_back(
        orbits.at(Orbits::angle_of(circle, index), orbits.edge(is_outer ? circle : circle - 1)));
  }
  return side;
}

void draw_circle(const Orbits& orbits, float radius, Colour colour, float thickness) {
  canvas().AddCircle(orbits.middle, radius, colour, 128, thickness);
}

/// The rim glows like the centre, and its marks point there, since that is where it leads.
void draw_rim(const Orbits& orbits) {
  const float inner = orbits.edge(outer_circle);
  const float depth = orbits.radius - inner;
  draw_halo(orbits.middle, inner, orbits.radius, rgb(0x12061A), rgb(0x7A2A3A));
  draw_halo(orbits.middle, orbits.radius, orbits.radius * 1.07F, faded(ember, 0.34F),
            faded(violet, 0));
  draw_circle(orbits, orbits.radius, faded(ember, 0.9F), 1.5F);
  for (int mark = 0; mark < 32; ++mark) {
    const float angle = Orbits::angle_of(6, static_cast<float>(mark));
    canvas().PathLineTo(orbits.at(angle - 0.014F, inner + depth * 0.7F));
    canvas().PathLineTo(orbits.at(angle, inner + depth * 0.3F));
    canvas().PathLineTo(orbits.at(angle + 0.014F, inner + depth * 0.7F));
    canvas().PathStroke(faded(ember, 0.85F), 0, std::max(depth * 0.1F, 1.0F));
  }
}

void draw_black_hole(const Orbits& orbits) {
  const float horizon = orbits.edge(1);
  draw_halo(orbits.middle, horizon, horizon * 4.4F, faded(rgb(0xD9468F), 0.36F), faded(violet, 0));
  draw_halo(orbits.middle, horizon, horizon * 2, faded(ember, 0.72F), faded(ember, 0));
  FastRandom random{8};
  for (int wisp = 0; wisp < 26; ++wisp) {
    const float start = static_cast<float>(random.below(628)) / 100;
    const float reach = 1.1F + static_cast<float>(random.below(90)) / 100;
    for (int step = 0; step <= 12; ++step) {
      const float share = static_cast<float>(step) / 12;
      canvas().PathLineTo(orbits.at(start + share * 1.9F, horizon * mix(reach, 1, share * share)));
    }
    canvas().PathStroke(faded(rgb(0xFFD9A8), 0.13F), 0, std::max(horizon * 0.04F, 1.0F));
  }
  draw_halo(orbits.middle, horizon, horizon * 1.22F, faded(rgb(0xFFF1D6), 0.85F), faded(ember, 0));
  canvas().AddCircleFilled(orbits.middle, horizon, rgb(0), 64);
  draw_circle(orbits, horizon, rgb(0xFFF1D6), 1.5F);
}

}  // namespace

void draw_stars(Rect sky, const Orbits& orbits) {
  draw_glow(orbits.middle + Point{0.75F, -0.7F} * orbits.radius, orbits.radius * 1.1F,
            faded(violet, 0.2F));
  draw_glow(orbits.middle + Point{-0.8F, 0.75F} * orbits.radius, orbits.radius,
            faded(rgb(0x1F7BD8), 0.18F));
  FastRandom random{2006};
  const auto share = [&] { return static_cast<float>(random.below(1000)) / 1000; };
  for (int star = std::min(static_cast<int>(sky.w * sky.h / 2600), 500); star > 0; --star) {
    const Point at{sky.x + sky.w * share(), sky.y + sky.h * share()};
    const float size = share() * share();
    canvas().AddCircleFilled(at, 0.5F + size * 1.3F, faded(theme::ink, 0.25F + size * 0.7F), 6);
  }
}

void draw_board(const Orbits& orbits) {
  for (int circle = 2; circle <= outer_circle; ++circle) {
    const Colour ground = blended(rgb(0x2C1A52), rgb(0x171A45), static_cast<float>(circle - 2) / 5);
    draw_halo(orbits.middle, orbits.edge(circle - 1), orbits.edge(circle),
              blended(ground, theme::night, 0.35F), ground);
    for (int index = 0; index < circle_size(circle); index += 2) {
      fill_space(orbits, space_at(circle, index + circle % 2), faded(gridline, 0.11F));
    }
  }
  draw_rim(orbits);
  draw_black_hole(orbits);
  for (int circle = 2; circle <= outer_circle; ++circle) {
    draw_circle(orbits, orbits.edge(circle), faded(gridline, 0.5F), 1.2F);
    for (int index = 0; index < circle_size(circle); ++index) {
      const float angle = Orbits::angle_of(circle, static_cast<float>(index));
      const bool is_axis = index % (circle_size(circle) / 2) == 0;
      const std::vector<Point> spoke{orbits.at(angle, orbits.edge(circle - 1)),
                                     orbits.at(angle, orbits.edge(circle))};
      draw_line(spoke, faded(gridline, is_axis ? 0.7F : 0.42F), circle < outer_circle ? 1.3F : 1);
    }
  }
}

void fill_space(const Orbits& orbits, Space space, Colour colour) {
  ImDrawList& list = canvas();
  if (space == centre) {
    list.AddCircleFilled(orbits.middle, orbits.edge(1), colour, 48);
    return;
  }
  const std::vector<Point> inner = side_of(orbits, space, false);
  const std::vector<Point> outer = side_of(orbits, space, true);
  const Point plain = ImGui::GetFontTexUvWhitePixel();
  for (std::size_t step = 1; step < inner.size(); ++step) {
    list.PrimReserve(6, 4);
    list.PrimQuadUV(inner[step - 1], outer[step - 1], outer[step], inner[step], plain, plain, plain,
                    plain, colour);
  }
}

void outline_space(const Orbits& orbits, Space space, Colour colour, float thickness) {
  if (space == centre) {
    draw_circle(orbits, orbits.edge(1), colour, thickness);
    return;
  }
  std::vector<Point> inner = side_of(orbits, space, false);
  std::ranges::reverse(inner);
  for (const Point point : side_of(orbits, space, true)) canvas().PathLineTo(point);
  for (const Point point : inner) canvas().PathLineTo(point);
  canvas().PathStroke(colour, ImDrawFlags_Closed, thickness);
}

}  // namespace retro::ui::dragons_table
