#pragma once

// The game's components, as assets/games/tetro/content.json gives them.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/setup.hpp"
#include "games/tetro/rules/sheet.hpp"

namespace retro::tetro {

/// The shapes that a card offers, one bit each.
using Card = std::uint8_t;
inline constexpr Card no_card = 0;
inline constexpr Card wild = 255;
inline constexpr int hand_size = 2;
inline constexpr int objectives_dealt = 2;

constexpr Card card_of(Shape shape) { return static_cast<Card>(1 << shape); }
constexpr bool offers(Card card, Shape shape) { return ((card >> shape) & 1) != 0; }

/// What objectives and levels count on a board.
enum class Measure : std::uint8_t {
  points,
  coins,
  symbols,
  half_rows,
  full_rows,
  columns,
  gold,
  meeples,
  surrounded,
  gaps,
  covered_above,
  pieces_above,
  pieces_in,
  twin_pairs,
  twin_trios,
};
std::string_view id_of(Measure measure);

struct Count {
  Measure measure = Measure::points;
  /// For `pieces_in`: the letters of the columns whose squares below the line make up the area.
  std::string columns{};
};

struct Objective {
  struct Term {
    Count count;
    int per = 1;
    int points = 1;
  };
  std::string id;
  std::vector<Term> terms;
};

struct Demand {
  Count count;
  bool is_most = false;
  int bound = 0;

  bool is_met_by(int counted) const { return is_most ? counted <= bound : counted >= bound; }
};

struct CampaignLevel {
  std::vector<Demand> demands;
  bool has_objective = false;
  bool gives_life = false;
  std::string id{};
  int side = 0;
};

/// One of the boards to choose from.
struct Side {
  std::string id;
  Sheet sheet;
};

struct Content {
  int rounds = 0;
  /// How many pieces of each shape a seat has.
  int copies = 0;
  /// By shape.
  std::string letters;
  std::array<Form, shape_count> forms{};
  std::vector<Card> cards;
  /// The usual one is first.
  std::vector<Side> sides;
  std::vector<Objective> objectives;
  int starting_lives = 0;
  std::vector<CampaignLevel> levels;

  /// An unknown one is a Problem.
  int side_named(std::string_view id) const;
  /// In either letter case.
  std::optional<Shape> shape_named(std::string_view letter) const;
  /// `wild`, or two letters with a slash between them. It need not be one of `cards`.
  std::optional<Card> card_named(std::string_view text) const;
};

/// A fault is a Problem that names its place. Packs of format 1 could have further boards that
/// nobody read, so for them it `forgives` a faulty one, and leaves it out.
Content read_content(std::string_view json_text, bool forgives = false);
const Content& built_in_content();
const Content& content_under(ContentSource source);

}  // namespace retro::tetro
