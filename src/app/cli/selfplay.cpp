#include <set>

#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/open.hpp"
#include "core/json.hpp"
#include "core/pack.hpp"
#include "core/text.hpp"

namespace retro::cli {
namespace {

/// A game still going after this many moves counts as unfinished.
constexpr int most_moves = 5'000;
/// How often a game that repeats an earlier one is played again with another seed.
constexpr int most_attempts = 20;

Record header_from(const Arguments& arguments) {
  Record header;
  header.game.value = arguments.operand(0);
  const std::string levels = arguments.required("--seats");
  for (const std::string_view level : split(levels, ',')) {
    const auto seat = static_cast<Seat>(header.players.size());
    header.players.push_back({{seat, {parse_level(trimmed(level)), ""}}});
  }
  header.seats = {static_cast<int>(header.players.size())};
  for (const std::string& option : arguments.all("--option")) {
    const std::size_t equals = option.find('=');
    if (equals == std::string::npos) refuse(Phrase{"cli.option"}.quoting(option));
    header.options.push_back({{option.substr(0, equals), option.substr(equals + 1)}});
  }
  if (const auto path = arguments.text("--pack"))
    header.pack = {json_text(parse_pack(sound_pack(*path)))};
  if (const auto decks = arguments.text("--decks"))
    header.entries = deck_moves(open_record(header).match.terms().setup, *decks);
  return header;
}

Match play_game(Record header, std::uint64_t seed, std::optional<int> milliseconds) {
  FastRandom random{seed};
  header.seed = hex_of(random.next());
  Match match = open_record(header).match;
  while (!match.now().outcome && match.now().moves_made < most_moves) {
    const Seat seat = match.actors().first();
    const Level level = match.terms().players[seat].level.value_or(Level::random);
    match.enact(
        {Entry::Kind::move, seat, computer_move(match, seat, level, random.next(), milliseconds)});
  }
  return match;
}

std::uint64_t fingerprint_of(const Match& match) {
  std::string story;
  for (const Step& step : match.steps())
    story += joined(step.chance_results, " ") + step.entry.text;
  return hash_of(story);
}

class Tally {
 public:
  explicit Tally(std::size_t seats) : wins_(seats), scores_(seats) {}

  void add(const Step& last) {
    ++games_;
    moves_ += last.moves_made;
    if (!last.outcome) {
      ++unfinished_;
      return;
    }
    const Outcome& outcome = *last.outcome;
    draws_ += outcome.is_draw ? 1 : 0;
    for (Seat seat = 0; seat < std::ssize(wins_); ++seat) {
      const int win = outcome.winners.contains(seat) ? 1 : 0;
      wins_[seat] += win;
      // A game without points scores 1 for a win and a half for a draw.
      const double result = outcome.is_draw ? 0.5 : win;
      scores_[seat] += outcome.scores.empty() ? result : outcome.scores[seat];
    }
  }

  Json report() const {
    std::vector<double> means = scores_;
    for (double& mean : means) mean /= std::max(games_ - unfinished_, 1);
    return Object{}
        .set("games", games_)
        .set("unfinished", unfinished_)
        .set("draws", draws_)
        .set("wins", wins_)
        .set("mean_scores", means)
        .set("mean_moves", Json(moves_ / games_))
        .done();
  }

 private:
  int games_ = 0;
  int unfinished_ = 0;
  int draws_ = 0;
  double moves_ = 0;
  std::vector<int> wins_;
  std::vector<double> scores_;
};

std::string file_name(const Match& match, int game) {
  std::string number = std::to_string(game);
  if (number.size() < 4) number.insert(0, 4 - number.size(), '0');
  return match.terms().setup.game().id + "-" + number + ".txt";
}

}  // namespace

void selfplay(const Arguments& arguments) {
  const Record header = header_from(arguments);
  const int games = number_in(arguments.required("--games"), "--games", 1);
  const std::optional<int> milliseconds = arguments.number("--ms", 1);
  FastRandom seeds{hash_of(arguments.text("--seed").value_or("0"))};
  std::set<std::uint64_t> played;
  Tally tally{header.players.size()};
  for (int game = 1; game <= games; ++game) {
    Match match = play_game(header, seeds.next(), milliseconds);
    for (int attempt = 1; !played.insert(fingerprint_of(match)).second && attempt < most_attempts;
         ++attempt) {
      match = play_game(header, seeds.next(), milliseconds);
    }
    tally.add(match.now());
    if (const auto folder = arguments.text("--out")) {
      write_file(*folder, file_name(match, game), record_text(record_of(match)));
    }
    report(say(Phrase{"cli.progress"}
                   .with("game", game)
                   .with("games", games)
                   .with("moves", match.now().moves_made)));
  }
  print(json_text(tally.report()));
}

}  // namespace retro::cli
