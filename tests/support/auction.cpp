#include "support/auction.hpp"

#include "core/text.hpp"
#include "match/adapter.hpp"

namespace retro::auction {
namespace {

constexpr int rounds = 3;

void deal(State& state, Chance& chance, Events* events) {
  for (Seat seat = 0; seat < state.options.seats; ++seat) {
    state.bidders[seat] = {.die = chance.roll(6), .score = state.bidders[seat].score};
    if (events == nullptr) continue;
    events->push_back({{state.bidders[seat].die, true}, SeatSet::of(seat)});
  }
}

int total_of(const Bidder& bidder) { return bidder.die + bidder.bid; }

}  // namespace

const GameInfo& Auction::info() {
  static const GameInfo info{
      "auction", 2, 2, 3, 2, true, false, {{"flaw", {"none"}, true}, {"clock", {"off"}, true}}};
  return info;
}

State set_up(const Options& options, Chance& chance, Events* events) {
  State state{options, 0, std::vector<Bidder>(options.seats)};
  deal(state, chance, events);
  return state;
}

SeatSet actors(const State& state) {
  SeatSet seats;
  for (Seat seat = 0; seat < state.options.seats; ++seat) {
    if (state.round < rounds && state.bidders[seat].bid == 0) seats = seats.with(seat);
  }
  return seats;
}

std::optional<Outcome> outcome(const State& state) {
  if (state.round < rounds) return std::nullopt;
  Outcome result{{}, false, Phrase{"ended"}, {}};
  const int best = std::ranges::max(state.bidders, {}, &Bidder::score).score;
  for (Seat seat = 0; seat < state.options.seats; ++seat) {
    result.scores.push_back(state.bidders[seat].score);
    if (state.bidders[seat].score == best) result.winners = result.winners.with(seat);
  }
  return result;
}

std::vector<Move> legal_moves(const State& state, Seat seat) {
  std::vector<Move> moves;
  if (state.options.flaw == "dead-end" && state.round == 2) return moves;
  for (int bid = 0; bid <= 3; ++bid) {
    if (!refusal(state, seat, {bid})) moves.push_back({bid});
  }
  if (state.options.flaw == "lists-illegal") moves.push_back({4});
  return moves;
}

std::optional<Phrase> refusal(const State& state, Seat seat, Move move) {
  int most = state.options.flaw.ends_with("takes-unlisted") ? 9 : 3;
  if (state.options.flaw == "leaky-moves" && state.bidders[seat == 0 ? 1 : 0].die > 3) most = 2;
  const bool waves_twice = move.bid == 0 && state.bidders[seat].waves > 0;
  if (move.bid > most || waves_twice)
    return Phrase{state.options.flaw == "wordless" ? "unheard-of" : "refused"};
  return std::nullopt;
}

void apply(State& state, Seat seat, Move move, Chance& chance, Events* events) {
  Bidder& bidder = state.bidders[seat];
  bidder.bid = move.bid;
  bidder.waves += move.bid == 0 ? 1 : 0;
  const int hint = state.options.flaw == "leaky-event" ? bidder.die : 0;
  if (events != nullptr) events->push_back({{hint}});
  if (!actors(state).empty()) return;
  const int best = total_of(std::ranges::max(state.bidders, {}, total_of));
  for (Bidder& each : state.bidders) each.score += total_of(each) == best ? 1 : 0;
  ++state.round;
  deal(state, chance, events);
}

View view_of(const State& state, Seat viewer) {
  View view{viewer, {state.options, state.round, {}}};
  for (Seat seat = 0; seat < state.options.seats; ++seat) {
    const Bidder& bidder = state.bidders[seat];
    const bool sees = seat == viewer || state.options.flaw == "leaky-view";
    view.known.bidders.push_back(
        sees ? bidder : Bidder{0, std::min(bidder.bid, 1), bidder.waves, bidder.score});
  }
  return view;
}

State imagine(const View& view, FastRandom& random) {
  const std::string& flaw = view.known.options.flaw;
  if (flaw == "leaky-view") return view.known;
  return disguise(view.known, flaw == "forgetful" ? spectator : view.viewer, random);
}

State disguise(State state, Seat viewer, FastRandom& random) {
  for (Seat seat = 0; seat < state.options.seats; ++seat) {
    if (seat == viewer) continue;
    state.bidders[seat].die = random.roll(6);
    if (state.bidders[seat].bid > 0) state.bidders[seat].bid = random.roll(3);
  }
  return state;
}

Description describe(const View& view) {
  return {Phrase{"plain"}.with("text", position_text(view.known)), {}};
}

MoveLabel label(const View& view, Move move) {
  return {Phrase{"moves"}, Phrase{"plain"}.with("text", move_text(view.known, move))};
}

std::optional<Move> blank_draft(const State& state) {
  return state.options.flaw == "drafts-and-takes-unlisted" ? std::optional{Move{1}} : std::nullopt;
}
void pencil_in(State& /*state*/, Seat /*seat*/, Move /*move*/) {}
std::vector<Edit<Move>> edits_of(const State& /*state*/, Seat /*seat*/) { return {}; }

std::string move_text(const State& /*state*/, Move move) {
  return move.bid == 0 ? "wave" : "bid " + std::to_string(move.bid);
}

Move parse_move(const State& /*state*/, std::string_view text) {
  if (text == "wave") return {};
  const auto bid = take_word(text) == "bid" ? whole_number(text, 9) : std::nullopt;
  if (!bid) refuse(Phrase{"unreadable"});
  return {static_cast<int>(*bid)};
}

std::string position_text(const State& state) {
  std::string text = std::to_string(state.round);
  for (const auto& [die, bid, waves, score] : state.bidders) {
    text += ' ';
    for (const int digit : {die, bid, waves, score}) text += std::to_string(digit);
  }
  return text;
}

State parse_position(const Options& options, std::string_view text) {
  State state{options, take_word(text).at(0) - '0', {}};
  for (const std::string_view word : words_of(text)) {
    state.bidders.push_back(
        {word.at(0) - '0', word.at(1) - '0', word.at(2) - '0', word.at(3) - '0'});
    if (options.flaw == "lossy-position") state.bidders.back().waves = 0;
  }
  return state;
}

Json view_json(const View& view) {
  return {{"viewer", view.viewer}, {"known", position_text(view.known)}};
}

View parse_view(const Options& options, const Json& json) {
  View view{int_at(json, "viewer"), parse_position({options.seats, ""}, text_at(json, "known"))};
  view.known.options = options;
  return view;
}

std::optional<Phrase> words_for(const Options& /*options*/, const Event& event) {
  return Phrase{event.is_roll ? "rolled" : "moved"}.with("die", event.die);
}

Json event_json(const Options& /*options*/, const Event& event) {
  return {{"die", event.die}, {"isRoll", event.is_roll}};
}

Event parse_event(const Options& options, const Json& json) {
  return {int_at(json, "die"), flag_at(json, "isRoll") && options.flaw != "lossy-event"};
}

std::string wording(const Phrase& phrase) {
  return phrase.key() == "unheard-of" ? phrase.key() : "Words for " + phrase.key();
}

const Rules& rules() { return rules_of<Auction>; }

}  // namespace retro::auction
