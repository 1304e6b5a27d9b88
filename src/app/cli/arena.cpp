#include "app/cli/arena.hpp"

#include <algorithm>
#include <cmath>

#include "app/catalogue.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/extras.hpp"
#include "app/cli/io.hpp"
#include "core/pack.hpp"

namespace retro::cli {
namespace {

std::vector<Entry> deck_moves(const Setup& setup, const std::string& sources) {
  const std::vector<std::string_view> list = split(sources, ',');
  const Extras& extras =
      extras_with_decks(std::ssize(list) == setup.seats() ? setup.game().id : "");
  std::vector<Entry> moves(list.size());
  for (Seat seat = 0; seat < setup.seats(); ++seat)
    moves[seat] = {Entry::Kind::move, seat,
                   extras.deck_move(setup, std::string{trimmed(list[seat])})};
  return moves;
}

}  // namespace

Record header_for(const Arguments& arguments) {
  Record header;
  header.game.value = arguments.required("GAME");
  for (const std::string& option : arguments.all("--option")) {
    const std::size_t equals = option.find('=');
    if (equals == std::string::npos) refuse(Phrase{"cli.option"}.quoting(option));
    header.options.push_back({{option.substr(0, equals), option.substr(equals + 1)}});
  }
  if (arguments.pack) header.pack = {*arguments.pack};
  if (const auto path = arguments.text("--pack"))
    header.pack = {json_text(parse_pack(sound_pack(*path)))};
  return header;
}

Arena::Arena(const Arguments& arguments)
    : opener_("easy", arguments.required("GAME"), arguments),
      header_(header_for(arguments)),
      games_(arguments.number("--games", 1).value_or(1)),
      seeds_(hash_of(arguments.text("--seed").value_or("0"))),
      folder_(arguments.text("--out")) {
  const std::string names = arguments.required("--seats");
  for (const std::string_view name : split(names, ',')) {
    contestants_.emplace_back(name, header_.game.value, arguments);
  }
  header_.seats = {static_cast<int>(seats())};
  if (const auto decks = arguments.text("--decks"))
    header_.entries = deck_moves(open_record(header_).match.terms().setup, *decks);
}

void Arena::swap_sides() { std::ranges::reverse(contestants_); }

Match Arena::play(std::uint64_t seed, int opening) const {
  FastRandom random{seed};
  Record header = header_;
  header.seed = hex_of(random.next());
  for (const Contestant& contestant : contestants_) {
    header.players.push_back({{static_cast<Seat>(header.players.size()), contestant.player()}});
  }
  Match match = open_record(header).match;
  while (!match.now().outcome && match.now().moves_made < most_moves) {
    const Seat seat = match.actors().first();
    const Contestant& mover = match.now().moves_made < opening ? opener_ : contestants_[seat];
    match.enact({Entry::Kind::move, seat, mover.move(match, seat, random.next())});
  }
  return match;
}

void Arena::log(const Match& match, int game) const {
  std::string number = std::to_string(game);
  if (number.size() < 4) number.insert(0, 4 - number.size(), '0');
  if (folder_) {
    write_file(*folder_, match.terms().setup.game().id + "-" + number + ".txt",
               record_text(record_of(match)));
  }
  report(say(Phrase{"cli.progress"}
                 .with("game", game)
                 .with("games", games_)
                 .with("moves", match.now().moves_made)));
}

std::vector<double> interval_of(double successes, int trials) {
  constexpr double z = 1.96;
  const double middle = (successes + z * z / 2) / (trials + z * z);
  const double reach =
      z / (trials + z * z) * std::sqrt(successes * (trials - successes) / trials + z * z / 4);
  return {std::abs(std::round((middle - reach) * 1000)) / 1000,
          std::round((middle + reach) * 1000) / 1000};
}

}  // namespace retro::cli
