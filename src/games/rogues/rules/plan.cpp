// Reading tiles from their drawings, and laying them side by side.

#include <algorithm>

#include "core/phrase.hpp"
#include "games/rogues/rules/floor.hpp"

namespace retro::rogues {
namespace {

[[noreturn]] void refuse_mark(std::string_view mark, int line) {
  refuse(Phrase{"rogues.content.mark"}.quoting(mark).with("line", line + 1));
}

Plan::Edge edge_at(const std::vector<std::string>& lines, int line, int column, int length) {
  const std::string mark = lines[line].substr(column, length);
  if (mark == " " || mark == "  ") return Plan::Edge::open;
  if (mark == "|" || mark == "--") return Plan::Edge::wall;
  if (mark != "=" && mark != "==") refuse_mark(mark, line);
  return Plan::Edge::door;
}

Plan::Cell cell_at(const std::vector<std::string>& lines, int line, int column) {
  const std::string mark = lines[line].substr(column, 2);
  Plan::Cell cell{{edge_at(lines, line - 1, column, 2), edge_at(lines, line, column + 2, 1),
                   edge_at(lines, line + 1, column, 2), edge_at(lines, line, column - 1, 1)},
                  mark == "()",
                  mark == "[]"};
  if (cell.is_pit || cell.has_crate || mark == "..") return cell;
  const std::size_t facing = std::string_view{"^>v<"}.find(mark[1]);
  if (mark[0] < '1' || mark[0] > '9' || facing == std::string_view::npos) refuse_mark(mark, line);
  cell.rank = mark[0] - '0';
  cell.facing = static_cast<Facing>(facing);
  return cell;
}

}  // namespace

Plan read_plan(const std::vector<std::string>& lines) {
  const std::size_t length = lines.empty() ? 0 : lines[0].size();
  const auto is_as_long = [&](const std::string& line) { return line.size() == length; };
  if (lines.size() < 3 || lines.size() % 2 != 1 || length < 4 || length % 3 != 1 ||
      !std::ranges::all_of(lines, is_as_long)) {
    refuse(Phrase{"rogues.content.plan"});
  }
  Plan plan{static_cast<int>(length / 3), static_cast<int>(lines.size() / 2), {}};
  for (int y = 0; y < plan.height; ++y) {
    for (int x = 0; x < plan.width; ++x) plan.cells.push_back(cell_at(lines, 2 * y + 1, 3 * x + 1));
  }
  return plan;
}

Plan turned_clockwise(const Plan& plan) {
  Plan result{plan.height, plan.width, {}};
  for (int y = 0; y < result.height; ++y) {
    for (int x = 0; x < result.width; ++x) {
      Plan::Cell cell = plan.cells[(plan.height - 1 - x) * plan.width + y];
      std::ranges::rotate(cell.edges, cell.edges.end() - 1);
      cell.facing = turned(cell.facing, to_the_right);
      result.cells.push_back(cell);
    }
  }
  return result;
}

Plan assembled(const std::vector<Plan>& tiles, int columns) {
  const auto count = static_cast<int>(tiles.size());
  const auto differs = [&](const Plan& tile) {
    return tile.width != tiles[0].width || tile.height != tiles[0].height;
  };
  if (count == 0 || count % columns != 0 || std::ranges::any_of(tiles, differs)) {
    refuse(Phrase{"rogues.content.tiles"});
  }
  const int width = tiles[0].width;
  const int height = tiles[0].height;
  Plan plan{width * columns, height * (count / columns), {}};
  for (int y = 0; y < plan.height; ++y) {
    for (int x = 0; x < plan.width; ++x) {
      const Plan& tile = tiles[y / height * columns + x / width];
      plan.cells.push_back(tile.cells[y % height * width + x % width]);
    }
  }
  return plan;
}

}  // namespace retro::rogues
