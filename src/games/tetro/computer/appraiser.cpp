#include "games/tetro/computer/appraiser.hpp"

#include <cstdlib>

#include "core/numbers.hpp"

namespace retro::tetro {

using enum Feature;

namespace {

constexpr float prize_for_passing = 25;
constexpr float cost_of_falling_short = 2;

Feature nth(Feature first, int offset) {
  return static_cast<Feature>(static_cast<int>(first) + offset);
}

/// How many of something a board has, and how many more it could still get.
struct Prospect {
  int won = 0;
  int alive = 0;
};

}  // namespace

/// One appraisal: the score so far, plus each feature times its weight.
class Appraiser::Sum {
 public:
  Sum(const Appraiser& appraiser, const Node& node, int rounds_left)
      : of_(appraiser),
        sheet_(appraiser.sheet_),
        node_(node),
        board_(node.board),
        left_(rounds_left),
        haste_(1 / real(rounds_left)),
        time_(real(std::min(rounds_left, 4)) / 4) {
    for (int column = 0; column < sheet_.width; ++column) {
      open_ |= of_.open_from_[column][board_.heights[column]];
    }
    open_ -= of_.reserved_;
  }

  float total() {
    total_ = real(board_.coins);
    add_symbols();
    add_half_rows();
    add_meeples();
    add_room();
    add_top();
    add_surface();
    add_stock();
    if (of_.objective_ != nullptr) {
      for (const Objective::Term& term : of_.objective_->terms) add_term(term);
    }
    if (of_.level_ != nullptr) {
      for (const Demand& demand : of_.level_->demands) add_demand(demand);
    }
    return total_;
  }

 private:
  void add(Feature feature, float amount = 1) {
    total_ += of_.weights_[static_cast<int>(feature)] * amount;
  }
  /// Beyond the walls it is as high as can be.
  int height(int column) const {
    return column < 0 || column >= sheet_.width ? sheet_.height : board_.heights[column];
  }
  int depth_under(const Mark& mark) const { return mark.row - board_.heights[mark.column]; }

  void add_symbols() {
    std::array<std::int8_t, shape_count> copies = board_.stock;
    for (const Symbol& symbol : of_.symbols_) {
      const Square square = symbol.mark.square;
      symbols_.won += board_.by_shape[symbol.shape].contains(square) ? 1 : 0;
      if (depth_under(symbol.mark) < 0 || copies[symbol.shape] == 0) continue;
      if (depth_under(symbol.mark) >= most_form_side) {
        add(symbol_far, time_);
      } else if (!add_near_symbol(symbol)) {
        continue;
      }
      ++symbols_.alive;
      if (--copies[symbol.shape] == 0) add(symbol_last_copy, time_);
    }
    add(symbol_won, real(symbols_.won));
  }

  /// False if no piece can ever cover it.
  bool add_near_symbol(const Symbol& symbol) {
    const Squares free = open_ - sheet_.beside(board_.by_shape[symbol.shape]);
    int possible = 0;
    bool is_ready = false;
    bool is_clean = false;
    for (const Covering& covering : symbol.coverings) {
      if (!(covering.squares - free).empty()) continue;
      ++possible;
      if (covering.row != 0 && !covering.seat.meets(board_.covered)) continue;
      is_ready = true;
      is_clean = is_clean || (covering.seat - board_.covered - sheet_.meeples).empty();
    }
    if (possible == 0) return false;
    const Feature waiting = depth_under(symbol.mark) == 0 ? symbol_bare : symbol_near;
    const Feature ready = is_clean ? symbol_clean : symbol_ready;
    add(is_ready ? ready : waiting, time_);
    add(symbol_choices, real(std::min(possible, 4)) * time_);
    return true;
  }

  /// What a strip still lacks, or nothing if it is full or can be filled only at a loss.
  Squares tally_strip(Squares strip, Prospect& prospect) const {
    const Squares lacking = strip - board_.covered;
    prospect.won += lacking.empty() ? 1 : 0;
    if (lacking.empty() || !(lacking - (open_ - sheet_.meeples)).empty()) return {};
    ++prospect.alive;
    return lacking;
  }

  void add_half_rows() {
    const Squares supported = board_.covered << sheet_.width | sheet_.rows.front();
    for (const Squares half_row : sheet_.half_rows) {
      const Squares lacking = tally_strip(half_row, half_rows_);
      if (lacking.empty()) continue;
      add(nth(half_row_lacks_1, std::min(lacking.size(), 4) - 1), time_);
      if ((lacking - supported).empty()) add(half_row_level, time_);
    }
    add(half_row_won, real(half_rows_.won));
  }

  void add_meeples() {
    for (const Mark& meeple : of_.meeples_) {
      if (board_.covered.contains(meeple.square)) continue;
      const float worth = sheet_.worth[meeple.square];
      total_ += worth;
      add(meeple_kept);
      ++visible_meeples_;
      const int depth = depth_under(meeple);
      if (depth < 0) continue;
      add(nth(meeple_bare, std::min(depth, 2)), time_);
      add(meeple_at_risk, worth * time_);
      const int left = meeple.column > 0 ? height(meeple.column - 1) - meeple.row : -1;
      const int right =
          meeple.column + 1 < sheet_.width ? height(meeple.column + 1) - meeple.row : -1;
      // A neighbour just as high as the Meeple can carry a roof over it.
      if (left == 1 || right == 1) add(meeple_bridged, time_);
      if (left > 1) add(meeple_walled, time_);
      if (right > 1) add(meeple_walled, time_);
    }
  }

  /// The squares to spare, once the pieces still to come have taken theirs.
  void add_room() {
    int pieces = 0;
    int area = 0;
    int small = 0;
    for (Shape shape = 0; shape < card_shapes; ++shape) {
      pieces += board_.stock[shape];
      area += board_.stock[shape] * of_.sizes_[shape];
      small += of_.sizes_[shape] < 4 ? board_.stock[shape] : 0;
      if (of_.sizes_[shape] == 2)
        add(dominoes, real(std::min<int>(board_.stock[shape], left_)) * time_);
    }
    const float spare =
        real((open_ - sheet_.meeples).size()) - real(left_ * area) / real(std::max(pieces, 1));
    add(room, spare * time_);
    add(room_a_piece, spare / real(left_ + 4));
    add(room_early, spare * real(left_) / 24);
    for (int step = 0; step < 4; ++step) {
      add(nth(room_under_0, step), std::max(real(4 * step) - spare, 0.0F) * time_);
    }
    add(room_over_16, std::max(spare - 16, 0.0F));
    add(room_above, real((open_ - sheet_.below_line).size()) * time_);
    add(small_pieces, real(std::min(small, left_)) * time_);
    add(small_pieces_late, real(std::min(small, 4)) * haste_);
  }

  void add_top() {
    for (int column = 0; column < sheet_.width; ++column) {
      const int depth = sheet_.line - height(column);
      if (depth < 0) {
        ++tall_columns_;
      } else if (open_.contains(sheet_.square_at(column, sheet_.line))) {
        add(column_open);
        add(column_late, haste_);
        add(column_depth, real(depth) * haste_);
      }
    }
    total_ += real(tall_columns_);
    for (const Mark& gold : of_.gold_) {
      if (board_.covered.contains(gold.square)) ++gold_;
      if (!open_.contains(gold.square)) continue;
      add(gold_open);
      add(gold_late, haste_);
      add(gold_depth, real(depth_under(gold)) * haste_);
      const Squares beside = sheet_.beside(Squares::of(gold.square)) & open_;
      if (beside.empty()) add(gold_open, -1);
      if (beside.size() == 1) add(gold_cramped);
    }
    total_ += real(gold_points * gold_);
  }

  void add_surface() {
    int lowest = sheet_.height;
    int highest = 0;
    for (int column = 0; column < sheet_.width; ++column) {
      const int here = height(column);
      lowest = std::min(lowest, here);
      highest = std::max(highest, here);
      const int step = column > 0 ? std::abs(here - height(column - 1)) : 0;
      if (step > 0) add(nth(step_1, std::min(step, 3) - 1), time_);
      if (step > 3) add(step_more, real(step - 3) * time_);
      const int well = std::min(height(column - 1), height(column + 1)) - here;
      if (well == 2) add(well_2, time_);
      if (well > 2) add(well_3, real(well - 2) * time_);
      if (here == sheet_.height - 1 || (well > 0 && here + well == sheet_.height))
        add(top_slot, time_);
    }
    add(spread, real(highest - lowest) * time_);
  }

  void add_stock() {
    const float future = real(std::min(left_, 8)) / 8;
    const Squares surface = sheet_.beside(open_);
    int gone = 0;
    for (Shape shape = 0; shape < card_shapes; ++shape) {
      if (board_.stock[shape] == 0) {
        add(shape_gone, future);
        add(shapes_gone, real(gone++) * future);
        continue;
      }
      if (board_.stock[shape] == 1) add(shape_last, future);
      if (surface.meets(board_.by_shape[shape])) add(shape_exposed, time_);
    }
    if (sheet_.gifts.empty() && sheet_.traps.empty()) return;
    add(pink_held, real(std::min<int>(board_.stock[pink], left_)));
    add(gift_open, real((open_ & sheet_.gifts).size()) * time_);
    add(trap_open, real((open_ & sheet_.traps).size()) * time_);
    add(trap_bare, real((open_ & sheet_.traps & board_.covered << sheet_.width).size()) * time_);
  }

  int add_shelters() {
    int sheltered = 0;
    for (const Mark& meeple : of_.meeples_) {
      const Squares sides = sheet_.beside(Squares::of(meeple.square));
      const Squares lacking = sides - board_.covered;
      if (board_.covered.contains(meeple.square) || !(lacking - open_).empty()) continue;
      if (lacking.empty()) {
        ++sheltered;
      } else {
        add(nth(shelter_lacks_1, lacking.size() - 1), time_);
      }
    }
    return sheltered;
  }

  int add_area() {
    add(area_open, real((open_ & of_.area_).size()) * time_);
    const Squares footholds = open_ & of_.area_ & (board_.covered << sheet_.width);
    add(area_step, real((sheet_.beside(footholds) & (open_ - of_.area_)).size()) * time_);
    return node_.counted_pieces;
  }

  int amount_of(const Count& count) {
    switch (count.measure) {
      case Measure::symbols:
        return symbols_.won;
      case Measure::half_rows:
        return half_rows_.won;
      case Measure::gold:
        return gold_;
      case Measure::columns:
        return tall_columns_;
      case Measure::meeples:
        return visible_meeples_;
      case Measure::surrounded:
        return add_shelters();
      case Measure::pieces_in:
      case Measure::pieces_above:
        return add_area();
      case Measure::gaps:
        return (sheet_.below_line - board_.covered - open_).size();
      default:
        return counted(sheet_, board_, count, nullptr);
    }
  }

  void add_term(const Objective::Term& term) {
    const int amount = amount_of(term.count);
    add(objective_linear, real(amount * term.points) / real(term.per));
    add(objective_whole, real(amount % term.per * term.points) / real(term.per) * haste_);
  }

  void add_prospect(Prospect prospect, int needed) {
    const int spare = prospect.won + prospect.alive - needed;
    if (spare < 0) add(demand_lost, real(-spare));
    if (prospect.won < needed) add(demand_tight, 1 / real(std::max(spare, 0) + 1));
    add(demand_progress, real(std::min(prospect.won, needed)));
  }

  void add_full_rows(int needed) {
    Prospect rows;
    int fewest_lacking = sheet_.width;
    for (const Squares row : sheet_.rows) {
      const Squares lacking = tally_strip(row, rows);
      if (!lacking.empty()) fewest_lacking = std::min(fewest_lacking, lacking.size());
    }
    add_prospect(rows, needed);
    add(full_row_won, real(std::min(rows.won, needed)));
    if (rows.won >= needed) return;
    add(full_row_alive, real(std::min(rows.alive, 4)) * time_);
    add(full_row_lacks, real(fewest_lacking));
  }

  /// Points look after themselves, and twin groups come about unasked.
  void add_demand(const Demand& demand) {
    const Measure measure = demand.count.measure;
    if (demand.is_most) {
      add(demand_lost, real(std::max(amount_of(demand.count) - demand.bound, 0)));
      add(reserve_taken, real((of_.reserved_ & board_.covered).size()));
    } else if (measure == Measure::coins) {
      add_prospect({board_.coins, symbols_.alive + half_rows_.alive}, demand.bound);
    } else if (measure == Measure::half_rows) {
      add_prospect(half_rows_, demand.bound);
    } else if (measure == Measure::meeples) {
      add_prospect({visible_meeples_, 0}, demand.bound);
    } else if (measure == Measure::full_rows) {
      add_full_rows(demand.bound);
    }
  }

  const Appraiser& of_;
  const Sheet& sheet_;
  const Node& node_;
  const Board& board_;
  int left_;
  /// From near 0 at the start to 1 before the last piece.
  float haste_;
  /// 1 until the last few pieces, when what is only hoped for fades.
  float time_;
  Squares open_;
  float total_ = 0;
  Prospect symbols_;
  Prospect half_rows_;
  int visible_meeples_ = 0;
  int tall_columns_ = 0;
  int gold_ = 0;
};

Appraiser::Appraiser(const Options& options, const Objective* objective, const Weights& weights)
    : sheet_(options.sheet()),
      objective_(objective),
      level_(options.campaign_level()),
      weights_(weights),
      meeples_(marks_on(sheet_.meeples)),
      gold_(marks_on(sheet_.gold)) {
  for (Squares column : sheet_.columns) {
    std::vector<Squares>& from = open_from_.emplace_back(1, column);
    for (const Squares row : sheet_.rows) from.push_back(column -= row);
  }
  for (Shape shape = 0; shape < card_shapes; ++shape) {
    sizes_[shape] = sheet_.poses[shape].front().on_floor.size();
    for (const Mark mark : marks_on(sheet_.symbols[shape]))
      symbols_.push_back(symbol_at(mark, shape));
  }
  for (std::size_t at = 0; objective != nullptr && at < objective->terms.size(); ++at) {
    const Count& count = objective->terms[at].count;
    counts_pieces_above_ = counts_pieces_above_ || count.measure == Measure::pieces_above;
    area_ = counts_pieces_above_ ? sheet_.below_line : area_ | area_of(sheet_, count);
  }
  if (level_ == nullptr) return;
  for (const Demand& demand : level_->demands) reserve_for(demand);
}

std::vector<Appraiser::Mark> Appraiser::marks_on(Squares squares) const {
  std::vector<Mark> marks;
  marks.reserve(squares.size());
  for (const Square at : squares) marks.push_back({at, sheet_.column_of(at), sheet_.row_of(at)});
  return marks;
}

Appraiser::Symbol Appraiser::symbol_at(Mark mark, Shape shape) const {
  Symbol symbol{mark, shape, {}};
  for (const Pose& pose : sheet_.poses[shape]) {
    for (int row = 0; row <= mark.row && row + pose.height <= sheet_.height; ++row) {
      const Squares squares = pose.on_floor << (row * sheet_.width);
      if (!squares.contains(mark.square) || squares.meets(sheet_.meeples)) continue;
      symbol.coverings.push_back({row, squares, (squares >> sheet_.width) - squares});
    }
  }
  return symbol;
}

/// Columns are given up from the right, so that the rest of the top stays in one piece.
void Appraiser::reserve_for(const Demand& demand) {
  if (!demand.is_most) return;
  if (demand.count.measure == Measure::gold && demand.bound == 0) reserved_ |= sheet_.gold;
  if (demand.count.measure != Measure::columns) return;
  for (int column = demand.bound; column < sheet_.width; ++column) {
    reserved_ |= sheet_.columns[column] - sheet_.below_line;
  }
}

Node Appraiser::after(const Node& node, const Move& move) const {
  Node next = node;
  if (move.kind == Move::Kind::pass) set_aside(next.board, move.item);
  if (move.kind != Move::Kind::drop) return next;
  drop(sheet_, next.board, move.item, move.squares);
  if (move.item != pink && move.squares.meets(area_) != counts_pieces_above_) ++next.counted_pieces;
  return next;
}

float Appraiser::value(const Node& node, int rounds_left) const {
  return rounds_left == 0 ? final_value(node.board) : Sum{*this, node, rounds_left}.total();
}

float Appraiser::final_value(const Board& board) const {
  const float score = real(score_of(sheet_, board, objective_).total());
  if (level_ == nullptr) return score;
  int shortfall = 0;
  for (const Demand& demand : level_->demands) {
    const int amount = counted(sheet_, board, demand.count, objective_);
    if (!demand.is_met_by(amount)) shortfall += std::abs(amount - demand.bound);
  }
  return score + (shortfall == 0 ? prize_for_passing : -cost_of_falling_short * real(shortfall));
}

}  // namespace retro::tetro
