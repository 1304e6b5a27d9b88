#include "games/rogues/rules/floor.hpp"

#include <algorithm>

#include "core/phrase.hpp"
#include "core/text.hpp"

namespace retro::rogues {
namespace {

/// In whole numbers, so that every build agrees. The very centre counts as north.
bool is_earlier_clockwise(Offset a, Offset b) {
  const auto is_western = [](Offset at) { return at.x < 0 || (at.x == 0 && at.y > 0); };
  for (Offset* at : {&a, &b}) {
    if (at->x == 0 && at->y == 0) at->y = -1;
  }
  if (is_western(a) != is_western(b)) return is_western(b);
  return a.x * b.y - a.y * b.x > 0;
}

}  // namespace

Floor::Floor(const Plan& plan) : width_(plan.width), height_(plan.height) {
  if (std::max(width_, height_) > longest_side) {
    refuse(Phrase{"rogues.content.size"}.with("most", longest_side));
  }
  for (auto& ways : next_) ways.fill(nowhere);
  for (Square square = 0; square < size(); ++square) {
    const Plan::Cell& cell = plan.cells[square];
    offsets_[square] = {square % width_ * 2 + 1 - width_, square / width_ * 2 + 1 - height_};
    pits_[square] = cell.is_pit;
    if (cell.has_crate) crates_.push_back(square);
    if (cell.rank > 0) {
      starts_.insert(std::ranges::upper_bound(starts_, cell.rank, {}, &Start::rank),
                     {square, cell.facing, cell.rank});
    }
    for (Facing way = north; way <= west; ++way) join(plan, square, way);
  }
  take_bearings();
}

void Floor::join(const Plan& plan, Square square, Facing way) {
  const Offset step = steps_by_facing[way];
  const int x = square % width_ + step.x;
  const int y = square / width_ + step.y;
  const bool is_rim = x < 0 || y < 0 || x >= width_ || y >= height_;
  const Facing back = turned(way, about_turn);
  const Plan::Edge edge = plan.cells[square].edges[way];
  if (edge == Plan::Edge::door) {
    const bool is_second = !doors_.empty() && doors_.back().inner == square;
    if (!is_rim || is_second || pits_[square] || doors_.size() == most_doors) {
      refuse(Phrase{"rogues.content.door"}.quoting(name_of(square)).with("most", most_doors));
    }
    const Square outside = first_outside + static_cast<int>(doors_.size());
    doors_.push_back({square, back});
    next_[square][way] = static_cast<std::uint8_t>(outside);
    next_[outside][back] = static_cast<std::uint8_t>(square);
    offsets_[outside] = {offsets_[square].x + step.x, offsets_[square].y + step.y};
  } else if (!is_rim && edge == Plan::Edge::open &&
             plan.cells[y * width_ + x].edges[back] == Plan::Edge::open) {
    next_[square][way] = static_cast<std::uint8_t>(y * width_ + x);
  }
}

void Floor::take_bearings() {
  for (Square square = 0; square < size(); ++square) {
    for (Square other = 0; other < size(); ++other) {
      if (is_earlier_clockwise(offsets_[other], offsets_[square])) ++bearings_[square];
    }
  }
}

Offset Floor::middle_of_side(Facing side) const {
  return {steps_by_facing[side].x * width_, steps_by_facing[side].y * height_};
}

std::string Floor::name_of(Square square) const {
  if (square == nowhere) return "";
  if (is_outside(square)) square = door_at(square).inner;
  return static_cast<char>('a' + square % width_) + std::to_string(height_ - square / width_);
}

Square Floor::square_named(std::string_view name) const {
  const std::string text = lower_case(name);
  const int x = text.empty() ? none : text[0] - 'a';
  const auto row = x < 0 ? std::nullopt : whole_number(text.substr(1), height_);
  if (!row || *row < 1 || *row > height_ || x >= width_) {
    refuse(Phrase{"rogues.problem.square"}.quoting(name).with("last", name_of(width_ - 1)));
  }
  return (height_ - static_cast<int>(*row)) * width_ + x;
}

Square Floor::door_named(std::string_view name) const {
  const auto found = std::ranges::find(doors_, square_named(name), &Door::inner);
  if (found == doors_.end()) refuse(Phrase{"rogues.problem.no-door"}.quoting(name));
  return first_outside + static_cast<int>(found - doors_.begin());
}

Square Floor::shut_in() const {
  Squares reached;
  std::vector<Square> open{doors_[0].inner};
  while (!open.empty()) {
    const Square square = open.back();
    open.pop_back();
    if (square == nowhere || reached[square]) continue;
    reached[square] = true;
    for (Facing way = north; way <= west && !pits_[square]; ++way)
      open.push_back(next_inside(square, way));
  }
  for (Square square = 0; square < size(); ++square) {
    if (!reached[square]) return square;
  }
  return nowhere;
}

}  // namespace retro::rogues
