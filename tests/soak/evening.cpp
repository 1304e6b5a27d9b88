#include "soak/evening.hpp"

#include <utility>

#include "app/catalogue.hpp"
#include "match/reports.hpp"
#include "support/wire.hpp"

namespace retro::testing {
namespace {

class Evening {
 public:
  Evening(const Match& match, std::uint64_t seed, int most_moves)
      : wire_(match, SeatSet::all(match.terms().setup.seats()).without(0), seed),
        random_(seed),
        seats_(match.terms().setup.seats()),
        most_moves_(most_moves) {
    wire_.faults = {.drops = 10, .repeats = 10, .delays = 10};
    // One more than there are seats for.
    for (int guest = 0; guest < seats_; ++guest) wire_.add_guest();
  }

  /// What went wrong, or "".
  std::string play() {
    for (int step = 0; !is_finished(); ++step) {
      if (step > 20'000 + 200 * moves_meant_) return "the match ends";
      upset();
      play_host();
      for (int guest = 0; guest < seats_; ++guest) play_guest(guest);
      wire_.step();
    }
    if (!wire_.match().now().outcome)
      wire_.command(R"({"type":"request","kind":"resign","seat":0})");
    for (int guest = 0; guest < seats_; ++guest) {
      for (int step = 0; wire_.guest(guest).record().empty() && step < 2'000; ++step) wire_.step();
      if (const std::string fault = fault_of(guest); !fault.empty()) return fault;
    }
    std::array<std::vector<std::string>, most_seats> made;
    for (const Step& step : wire_.match().steps()) {
      if (!step.entry.text.empty()) made[step.entry.seat].push_back(step.entry.text);
    }
    return made == meant_ ? "" : "no move is lost or doubled";
  }

  int moves() const { return wire_.match().now().moves_made; }

  int upsets = 0;

 private:
  bool is_finished() const {
    const Step& now = wire_.match().now();
    return now.outcome || (moves_meant_ >= most_moves_ && now.moves_made == moves_meant_);
  }

  void upset() {
    const int event = random_.below(90);
    if (event == 0) wire_.reload_host();
    if (event == 1) wire_.reload_guest(random_.below(seats_));
    if (event == 2) wire_.cut(random_.below(seats_));
    if (event <= 2) ++upsets;
    // As a browser would, the guests soon see that the host's page has gone.
    for (int guest = 0; guest < seats_ && event == 0; ++guest) wire_.cut(guest);
  }

  std::string mean(Seat seat, const std::string& move) {
    ++moves_meant_;
    return meant_[seat].emplace_back(move);
  }

  void play_host() {
    if (moves_meant_ >= most_moves_ || !wire_.match().actors().contains(0)) return;
    const std::string move = mean(0, random_.one_of(wire_.match().now().position->moves(0)).text);
    wire_.room->command({{"type", "request"},
                         {"kind", "move"},
                         {"seat", 0},
                         {"decision", wire_.host->decision_of(0)},
                         {"move", move}},
                        wire_.now);
  }

  void play_guest(int guest) {
    const int revision = wire_.guest(guest).revision();
    if (moves_meant_ >= most_moves_ || std::exchange(revisions_[guest], revision) == revision ||
        revision == 0)
      return;
    const Json status = wire_.status(guest);
    for (const Seat seat : seats_at(status, "own").seats()) {
      const Json legal =
          field(wire_.guest(guest).snapshot(seat, int_at(status, "moves"), wire_.now), "legal");
      if (!legal.empty())
        wire_.ask(guest, "move", seat, mean(seat, text_at(random_.one_of(legal), "move")));
    }
  }

  std::string fault_of(int guest) {
    const Match& match = wire_.match();
    if (wire_.guest(guest).record() != record_text(record_of(match)))
      return "every guest gets the record";
    if (const std::string complaints = wire_.complaints(guest); !complaints.empty())
      return complaints;
    const SeatSet own = seats_at(wire_.status(guest), "own");
    const Seat viewer = own.empty() ? spectator : own.first();
    const int moves = match.now().moves_made;
    const bool agrees = wire_.guest(guest).snapshot(viewer, moves, wire_.now) ==
                            snapshot_report(*wire_.host, viewer, moves) &&
                        wire_.guest(guest).log(0) == log_report(match, viewer, 0);
    return agrees ? "" : "every seat agrees";
  }

  Wire wire_;
  FastRandom random_;
  int seats_;
  int most_moves_;
  std::array<std::vector<std::string>, most_seats> meant_;
  std::array<int, most_seats> revisions_{};
  int moves_meant_ = 0;
};

}  // namespace

EveningReport play_evening(const Match& match, int number, int most_moves) {
  Evening evening{match, static_cast<std::uint64_t>(number), most_moves};
  const std::string fault = evening.play();
  return {fault, evening.upsets, evening.moves()};
}

Match match_for_evening(const GameInfo& game, int number) {
  const int fewest = std::min(std::max(game.fewest_seats, 2), game.most_seats);
  const int seats = game.most_seats - number % (game.most_seats - fewest + 1);
  const bool has_timer = !Setup{game}.option("timer").empty();
  return open_record(parse_record("retro 1\ngame " + game.id + "\nseats " + std::to_string(seats) +
                                  (has_timer ? "\noption timer off" : "") + "\nmatch m\nseed " +
                                  std::to_string(number) + "\n"))
      .match;
}

}  // namespace retro::testing
