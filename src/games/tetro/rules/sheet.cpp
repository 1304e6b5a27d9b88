#include "games/tetro/rules/sheet.hpp"

#include <algorithm>

#include "core/phrase.hpp"

namespace retro::tetro {
namespace {

void read_mark(Sheet& sheet, Square square, char mark, std::string_view letters) {
  const Squares here = Squares::of(square);
  if (const std::size_t shape = letters.find(mark); shape < card_shapes) {
    sheet.symbols[shape] |= here;
  } else if (mark >= '1' && mark <= '9') {
    sheet.meeples |= here;
    sheet.worth[square] = static_cast<std::int8_t>(mark - '0');
  } else if (mark == '$') {
    sheet.gold |= here;
  } else if (mark == '?') {
    sheet.gifts |= here;
  } else if (mark == 'X') {
    sheet.traps |= here;
  } else if (mark != '.') {
    refuse(Phrase{"tetro.content.mark"}.quoting({&mark, 1}));
  }
}

void read_row(Sheet& sheet, std::string_view line, std::string_view letters) {
  const auto is_edge = [](char mark) { return mark == '|' || mark == '*'; };
  if (std::ssize(line) != sheet.width + 2 || !is_edge(line.front()) || !is_edge(line.back())) {
    refuse(Phrase{"tetro.content.row"}.quoting(line).with("width", sheet.width));
  }
  std::array<Squares, 2> halves{};
  for (int column = 0; column < sheet.width; ++column) {
    const Square square = sheet.square_at(column, sheet.height);
    read_mark(sheet, square, line[column + 1], letters);
    halves[2 * column / sheet.width] |= Squares::of(square);
    sheet.columns[column] |= Squares::of(square);
  }
  if (line.front() == '*') sheet.half_rows.push_back(halves[0]);
  if (line.back() == '*') sheet.half_rows.push_back(halves[1]);
  sheet.rows.push_back(halves[0] | halves[1]);
  sheet.all |= sheet.rows.back();
  ++sheet.height;
}

}  // namespace

std::vector<Squares> Sheet::groups_in(Squares squares) const {
  std::vector<Squares> groups;
  while (!squares.empty()) {
    Squares group = Squares::of(*squares);
    while (beside(group).meets(squares - group)) group |= beside(group) & squares;
    groups.push_back(group);
    squares -= group;
  }
  return groups;
}

Pose Sheet::pose_of(Form form, int column) const {
  Pose pose{form, column, form.width(), form.height()};
  for (int x = 0; x < pose.width; ++x) {
    for (int y = 0; y < pose.height; ++y) {
      if (!form.has(x, y)) continue;
      if (pose.tops[x] == 0) pose.bottoms[x] = static_cast<std::int8_t>(y);
      pose.tops[x] = static_cast<std::int8_t>(y + 1);
      pose.on_floor |= Squares::of(square_at(column + x, y));
    }
  }
  return pose;
}

bool Sheet::is_shape(Squares squares, Shape shape) const {
  return !squares.empty() && std::ranges::any_of(poses[shape], [&](const Pose& pose) {
    return row_of(*squares) + pose.height <= height &&
           (pose.on_floor << (row_of(*squares) * width)) == squares;
  });
}

Sheet read_sheet(const std::vector<std::string>& lines, std::string_view letters,
                 const std::array<Form, shape_count>& forms) {
  const auto is_green = [](const std::string& line) { return line.starts_with('='); };
  if (std::ranges::count_if(lines, is_green) != 1 || is_green(lines.front()) ||
      is_green(lines.back())) {
    refuse(Phrase{"tetro.content.line"});
  }
  Sheet sheet;
  sheet.width = static_cast<int>(lines.back().size()) - 2;
  const auto rows = std::ssize(lines) - 1;
  if (sheet.width < most_form_side || sheet.width > most_columns || sheet.width % 2 != 0 ||
      rows < most_form_side || sheet.width * rows > Squares::capacity) {
    refuse(Phrase{"tetro.content.size"});
  }
  sheet.columns.resize(sheet.width);
  for (const std::string& line : std::vector(lines.rbegin(), lines.rend())) {
    if (is_green(line)) {
      sheet.line = sheet.height;
      sheet.below_line = sheet.all;
    } else {
      read_row(sheet, line, letters);
    }
  }
  for (Shape shape = 0; shape < shape_count; ++shape) {
    for (const Form form : forms[shape].orientations()) {
      for (int column = 0; column + form.width() <= sheet.width; ++column) {
        sheet.poses[shape].push_back(sheet.pose_of(form, column));
      }
    }
  }
  return sheet;
}

}  // namespace retro::tetro
