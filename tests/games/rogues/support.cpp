#include "games/rogues/support.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "core/text.hpp"
#include "match/adapter.hpp"

namespace retro::rogues {
namespace {

constexpr std::string_view facings = "^>v<nesw";

Plan plan_of(const std::string& drawing) {
  std::vector<std::string> lines;
  for (const std::string_view given : split(drawing, '/')) {
    std::string row{given};
    if (!row.starts_with('+')) {
      if (!row.starts_with('=')) row.insert(0, "|");
      if (!row.ends_with('=')) row += '|';
      for (std::size_t at = 1; at < row.size(); at += 3) {
        if (row[at] != '#' && row[at] != '(') row.replace(at, 2, "..");
        if (row[at] == '#') row.replace(at, 2, "()");
      }
      if (lines.size() % 2 == 0) lines.emplace_back(row.size(), ' ');
    }
    lines.push_back(row);
  }
  lines.emplace_back(lines[0].size(), ' ');
  return read_plan(lines);
}

template <class Type>
int type_with_initial(const std::vector<Type>& types, char initial) {
  const auto fits = [&](const Type& type) { return type.id[0] == std::tolower(initial); };
  return static_cast<int>(std::ranges::find_if(types, fits) - types.begin());
}

}  // namespace

Shop::Shop(const std::string& drawing)
    : scenario{"deadly-spiral", Floor{plan_of(drawing)}}, drawing_(drawing) {
  content.calamities[index_of(content.calamities, "false-alarm")].copies = 20;
  state = {.options = {&content, &scenario}, .round = 2, .agenda = {Task{}}};
  for (const std::string_view row : split(drawing_, '/')) {
    for (std::size_t at = row.starts_with('=') ? 1 : 0; at < row.size() && row[0] != '+'; at += 3) {
      place(static_cast<Square>(marks_.size()), row.substr(at, 2));
      marks_.push_back(row.data() - drawing_.data() + at);
    }
  }
  state.options.seats = std::max(retros_, 1);
}

void Shop::place(Square square, std::string_view mark) {
  state.filled[square] = mark == "##";
  if (mark == ".." || mark == "()" || mark == "##") return;
  PieceId piece = content.first_crate;
  if (std::islower(mark[0]) != 0) {
    piece = retros_++;
    state.crews[piece].retro = type_with_initial(content.retros, mark[0]);
  } else if (mark != "[]") {
    piece = content.rogues[type_with_initial(content.rogues, mark[0])].first_figure;
  }
  while (state.pieces[piece].at != nowhere) ++piece;
  state.put(piece, square);
  if (mark == "[]") return;
  state.pieces[piece].facing = static_cast<Facing>(facings.find(mark[1]) % 4);
  state.pieces[piece].is_stunned = facings.find(mark[1]) >= 4;
}

Shop& Shop::deal(const std::string& type, Seat seat) {
  state.crews[seat].card = index_of(content.rogues, type);
  return *this;
}

Shop& Shop::give(const std::string& upgrade, Seat seat) {
  state.crews[seat].upgrades[index_of(content.upgrades, upgrade)] = true;
  return *this;
}

Shop& Shop::wait(const std::string& type, const std::string& door) {
  const Seat seat = retros_++;
  state.options.seats = retros_;
  state.crews[seat].retro = index_of(content.retros, type);
  state.put(seat, scenario.floor.door_named(door));
  state.pieces[seat].facing = scenario.floor.door_at(state.pieces[seat].at).inward;
  return *this;
}

Shop& Shop::luck(const std::string& results) {
  for (const std::string_view word : words_of(results)) script_.emplace_back(word);
  return *this;
}

int Shop::pick(int count, const Namer& name) {
  const bool is_deal = count <= most_seats && state.cards_in_deck() != count;
  const std::string wanted = script_.empty() ? "false-alarm" : script_.front();
  if (script_.empty() && is_deal) return 0;
  if (!script_.empty()) script_.pop_front();
  for (int outcome = 0; outcome < count; ++outcome) {
    if (name(outcome) == wanted) return outcome;
  }
  throw std::logic_error{"chance cannot give " + wanted};
}

Shop& Shop::play(const std::string& moves) {
  for (const std::string_view text : split(moves, ',')) {
    if (const std::string reason = refusal_of(std::string{text}); !reason.empty()) {
      throw std::logic_error{std::string{text} + ": " + reason};
    }
    Events events;
    apply(state, actors(state).first(), parse_move(state, text), *this, &events);
    for (const auto& told : events) trace.push_back(told.event);
  }
  return *this;
}

std::string Shop::picture() const {
  std::string picture = drawing_;
  for (Square square = 0; square < std::ssize(marks_); ++square) {
    const PieceId piece = state.piece_at(square);
    std::string mark = state.filled[square] ? "##" : "..";
    if (state.is_pit(square)) mark = "()";
    if (content.is_crate(piece)) {
      mark = "[]";
    } else if (piece != none) {
      mark[0] = is_retro(piece) ? content.retros[state.crews[piece].retro].id[0]
                                : static_cast<char>(std::toupper(content.type_of(piece).id[0]));
      mark[1] = facings[state.pieces[piece].facing + (state.pieces[piece].is_stunned ? 4 : 0)];
    }
    picture.replace(marks_[square], 2, mark);
  }
  return picture;
}

std::string Shop::moves() const {
  const std::vector<Move> legal = legal_moves(state, actors(state).first());
  std::vector<std::string> texts(legal.size());
  std::ranges::transform(legal, texts.begin(),
                         [&](const Move& move) { return move_text(state, move); });
  return joined(texts, ", ");
}

std::string Shop::refusal_of(const std::string& move) const {
  if (state.is_over()) return "over";
  return testing::problem_in([&] {
    if (const auto reason = refusal(state, actors(state).first(), parse_move(state, move)))
      refuse(*reason);
  });
}

int Shop::count(Happening::Kind kind) const {
  return static_cast<int>(std::ranges::count(trace, kind, &Happening::kind));
}

Match rogues_match(const std::string& lines) {
  return replay(parse_record("retro 1\ngame rogues\n" + lines), rules_of<Rogues>).match;
}

}  // namespace retro::rogues
