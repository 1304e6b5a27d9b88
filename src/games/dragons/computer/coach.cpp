#include "core/numbers.hpp"
#include "games/dragons/computer/judgement.hpp"
#include "games/dragons/computer/proof.hpp"
#include "games/dragons/rules/notation.hpp"
#include "search/odds.hpp"

namespace retro::dragons {
namespace {

/// What a move changes, by the rules.
class Reasons {
 public:
  Reasons(const State& state, Move move)
      : state_(state),
        table_(MoveTable::of(state.options.movement)),
        before_(state.board),
        after_(before_.after(move)),
        move_(move),
        seat_(before_.to_move()),
        rival_(rival_of(seat_)) {}

  std::optional<Phrase> of_spores() const {
    const Prover prover{state_};
    if (const int moves = prover.length_of_win(move_, proven_moves); moves > 0)
      return Phrase{"dragons.why.wins"}.with("count", moves);
    const std::vector<Move> moves = legal_moves(state_, seat_);
    const auto safe = std::ranges::count_if(
        moves, [&](Move move) { return !prover.loses_after(move, proven_moves); });
    if (safe == 0) return Phrase{"dragons.why.lost"};
    if (prover.loses_after(move_, proven_moves)) return Phrase{"dragons.why.gamble"};
    if (move_.captures) return std::nullopt;
    if (!table_.spore_attackers(before_, seat_).empty()) return Phrase{"dragons.why.escapes"};
    if (2 * safe > std::ssize(moves)) return std::nullopt;
    return Phrase{"dragons.why.averts"}.with("count", safe);
  }

  std::optional<Phrase> of_dragons() const {
    const bool is_safe = !is_covered(after_, rival_, move_.to);
    if (move_.captures) {
      return Phrase{is_safe ? "dragons.why.takes" : "dragons.why.trades"}.with(
          "victim", name_of(before_.kind_at(move_.to)));
    }
    if (!table_.spore_attackers(after_, rival_).empty()) return Phrase{"dragons.why.attacks"};
    if (is_safe && is_covered(before_, rival_, move_.from))
      return about_mover("dragons.why.rescues");
    const SpaceSet new_prey = table_.reach(after_, move_.to) - table_.reach(before_, move_.from);
    for (const Space prey : new_prey& after_.pieces_of(rival_)) {
      if (!is_covered(after_, rival_, prey))
        return Phrase{"dragons.why.threatens"}.with("victim", piece_on(after_, prey));
    }
    for (const Space ward : before_.pieces_of(seat_) - SpaceSet::of(move_.from)) {
      if (is_covered(after_, rival_, ward) && !is_covered(before_, seat_, ward) &&
          is_covered(after_, seat_, ward))
        return Phrase{"dragons.why.defends"}.with("piece", piece_on(after_, ward));
    }
    return std::nullopt;
  }

  Phrase of_position() const {
    const int had = table_.targets(before_, move_.from).size();
    const int has = table_.targets(after_, move_.to).size();
    if (has > had) return about_mover("dragons.why.frees").with("had", had).with("has", has);
    const Distances& distances = Distances::of(state_.options.movement);
    const Kind kind = before_.kind_at(move_.from);
    const int far = distances.between(kind, move_.to, before_.spore_of(rival_));
    if (far < distances.between(kind, move_.from, before_.spore_of(rival_)))
      return about_mover("dragons.why.nears").with("count", far);
    return Phrase{"dragons.why.waits"};
  }

 private:
  bool is_covered(const Board& board, Seat seat, Space space) const {
    return !table_.attackers(board, seat, space).empty();
  }
  Phrase about_mover(std::string_view key) const {
    return Phrase{key}.with("piece", name_of(before_.kind_at(move_.from)));
  }

  const State& state_;
  const MoveTable& table_;
  const Board& before_;
  Board after_;
  Move move_;
  Seat seat_;
  Seat rival_;
};

float percent_for(int score) { return 100 * chance_from(real(score) / points_a_log_odd); }

}  // namespace

Phrase Judge::sentence_for(const View& view, Move move) {
  return Phrase{move.captures ? "dragons.advice.capture" : "dragons.advice.move"}
      .with("piece", name_of(view.board.kind_at(move.from)))
      .with("victim", name_of(view.board.kind_at(move.to)))
      .with("from", space_text(move.from))
      .with("to", space_text(move.to));
}

Phrase Judge::reason_for(const View& view, Move move) {
  const State state{view.options, view.board, view.earlier};
  const Reasons reasons{state, move};
  if (auto reason = reasons.of_spores()) return *reason;
  if (auto reason = reasons.of_dragons()) return *reason;
  return reasons.of_position();
}

Comparison<Move> Judge::compare(const View& view, Move played, const Effort& effort,
                                FastRandom& random) {
  const State state = imagine(view, random);
  const Prover prover{state};
  if (prover.wins_with(played, proven_moves)) return {played, 0, 100};
  const Search::Result best = think(state, effort, random);
  if (best.move == played) return {played, 0, percent_for(best.score)};
  Budget budget{{.percent = effort.percent}, 600'000};
  Search search{
      state, built_in_weights(view.options.movement), {.depth = std::max(best.depth, 1)}, budget};
  const float standing =
      prover.loses_after(played, proven_moves) ? 0 : percent_for(search.best_of({{played}}).score);
  return {best.move, std::max(percent_for(best.score) - standing, 0.0F), standing};
}

}  // namespace retro::dragons
