#include "games/rogues/table/effects.hpp"

namespace retro::ui::rogues_table {
namespace {

using Kind = Happening::Kind;

void draw_ray(Point from, Point to, Colour colour, float width) {
  canvas().AddLine(from, to, faded(colour, 0.3F), width * 3);
  canvas().AddLine(from, to, colour, width);
  draw_glow(to, width * 5, colour);
}

void draw_sparks(Point at, float reach, float age) {
  FastRandom random{3};
  for (int spark = 0; spark < 14 && age > 0; ++spark) {
    const float angle = real(random.below(628)) / 100;
    const Point flight =
        Point{std::cos(angle), std::sin(angle)} * (reach * real(50 + random.below(50)) / 100);
    canvas().AddLine(at + flight * (age * age), at + flight * age,
                     faded(rgb(0xFFE08A), 1 - age * age), 1.6F);
  }
}

/// A white-hot beam, which leaves a scorch to cool.
void draw_laser(Point from, Point to, float cell, float age) {
  const Point tip = mix(from, to, progress(age, 0, 0.15F));
  const float heat = 1 - progress(age, 0.6F, 0.85F);
  const float burn = progress(age, 0.15F, 0.4F) * (1 - progress(age, 0.8F, 1));
  const float width = cell * (0.1F + 0.025F * std::sin(age * 60));
  from = mix(from, to, std::min(cell * 0.4F / std::max(distance(from, to), 1.0F), 1.0F));
  canvas().AddLine(from, tip, faded(soot, 0.7F * burn), cell * 0.16F);
  canvas().AddLine(from, tip, faded(rgb(0xFF7A1C), burn), cell * 0.04F);
  draw_ray(from, tip, faded(rgb(0xFF3B4E), heat), width);
  canvas().AddLine(from, tip, faded(theme::ink, heat), width * 0.4F);
  draw_glow(from, cell * 0.4F, faded(rgb(0xFFB0B8), heat));
  draw_sparks(to, cell * 0.7F, std::fmod(progress(age, 0.15F, 0.85F) * 2, 1.0F));
}

}  // namespace

void draw_effect(const ShopFloor& floor, const Happening& happening, Point from, float age) {
  const float cell = floor.cell();
  const Point to = floor.middle_of(happening.at);
  const float strength = std::sin(age * pi);
  const float width = cell * 0.09F;
  switch (happening.kind) {
    case Kind::lasers:
      draw_laser(from, to, cell, age);
      break;
    case Kind::beams:
      draw_ray(from, to, faded(rgb(0x7FE8FF), strength * 0.5F), width);
      for (int wave = 0; wave < 4; ++wave) {
        const float share = std::fmod(age * 2 + real(wave) / 4, 1.0F);
        canvas().AddCircle(mix(from, to, happening.value != 0 ? 1 - share : share), cell * 0.25F,
                           faded(rgb(0x7FE8FF), strength), 0, 2);
      }
      break;
    case Kind::flames:
      for (int puff = 1; puff <= 3; ++puff) {
        const float share = real(puff) / 3 * progress(age, 0, 0.4F);
        draw_glow(mix(from, to, share), cell * (0.2F + 0.55F * share),
                  faded(rgb(0xFF6A1F), strength));
      }
      draw_glow(to, cell * 0.35F * strength, faded(rgb(0xFFE680), strength));
      break;
    case Kind::shocks: {
      const Point aside = Point{to.y - from.y, from.x - to.x} * 0.22F;
      draw_line(std::array{from, mix(from, to, 0.45F) + aside, mix(from, to, 0.55F) - aside, to},
                faded(rgb(0xFFF66B), strength), width);
      break;
    }
    case Kind::signals:
    case Kind::hacks:
      canvas().AddCircle(
          mix(from, to, age), cell * (0.15F + 0.4F * age),
          faded(happening.kind == Kind::hacks ? rgb(0x5FA0FF) : rgb(0xFF7AD9), strength), 0, 3);
      break;
    case Kind::shoves:
      draw_sign(Sign::burst, mix(from, to, 0.55F), cell * 0.35F * strength, hazard, 0.5F);
      break;
    case Kind::stunned:
    case Kind::wrecked:
    case Kind::opened:
      draw_glow(to, cell * 0.9F, faded(theme::danger, strength));
      draw_sparks(to, cell * 0.9F, age);
      break;
    case Kind::unharmed:
    case Kind::rescued:
      canvas().AddCircle(to, cell * (0.45F + 0.2F * age), faded(theme::go, strength), 0, 3);
      break;
    case Kind::falls:
      draw_glow(to, cell * 0.8F, faded(rgb(0xFF8A2A), std::sin(progress(age, 0.6F, 1) * pi)));
      draw_sparks(to, cell * 0.8F, progress(age, 0.65F, 1));
      break;
    case Kind::fills:
      canvas().AddCircle(to, cell * (0.3F + 0.9F * age), faded(hazard, 1 - age), 0, 3);
      break;
    default:
      break;
  }
}

}  // namespace retro::ui::rogues_table
