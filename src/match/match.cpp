#include "match/match.hpp"

#include <algorithm>

namespace retro {

void require_seat(const Setup& setup, Seat seat) {
  if (seat >= 0 && seat < setup.seats()) return;
  refuse(Phrase{"problem.seat"}.with("seat", seat).with("last", setup.seats() - 1));
}

Match::Match(Terms terms, Luck luck)
    : terms_(std::move(terms)),
      time_control_(time_control_of(terms_.setup)),
      timer_(terms_.setup, humans()),
      luck_(std::move(luck)) {
  Step first;
  Luck::Reader chance{luck_, {.draws = terms_.draws}};
  first.position = terms_.start ? terms_.start : terms_.rules->set_up(terms_.setup, chance);
  if (!terms_.start) first.words = first.position->words();
  first.chance_results = chance.results();
  first.luck = chance.mark();
  first.outcome = first.position->outcome();
  if (time_control_) first.clocks.assign(terms_.setup.seats(), time_control_->initial);
  if (timer_.is_on()) first.clocks = timer_.at_start(*first.position);
  steps_.push_back(std::move(first));
}

const Step& Match::after_moves(int count) const {
  return *std::prev(std::ranges::upper_bound(steps_, std::max(count, 0), {}, &Step::moves_made));
}

SeatSet Match::humans() const {
  SeatSet humans;
  for (Seat seat = 0; seat < terms_.setup.seats(); ++seat) {
    if (!terms_.players[seat].level) humans = humans.with(seat);
  }
  return humans;
}

void Match::enact(const Entry& entry) {
  using enum Entry::Kind;
  if (entry.kind == chance) {
    luck_.script(entry);
    return;
  }
  if ((entry.kind == clocks && now().clocks.empty()) || (entry.kind == timeout && !time_control_)) {
    refuse(Phrase{"problem.untimed"});
  }
  if (entry.kind == clocks) {
    steps_.back().clocks = parse_clocks(entry.text, terms_.setup.seats());
    return;
  }
  require_seat(terms_.setup, entry.seat);
  if (now().outcome) refuse(Phrase{"problem.over"});
  if (std::ssize(steps_) > most_steps) refuse(Phrase{"problem.length"}.with("most", most_steps));

  Step next = now();
  next.entry = {entry.kind, entry.seat};
  next.chance_results.clear();
  next.words.clear();
  next.follows = false;
  if (entry.kind == move) {
    play(entry, next);
  } else if (entry.kind == resign || entry.kind == timeout) {
    concede(entry, next);
  } else if (entry.kind == time_up) {
    call_time(entry.seat, next);
  } else if (entry.kind == offer_draw) {
    propose_draw(entry.seat, next);
  } else {
    answer_draw(entry, next);
  }
  if (next.outcome) next.draw_offer.reset();
  steps_.push_back(std::move(next));
  undone_.clear();
}

void Match::hand_over(Seat seat, Level level) {
  if (now().outcome) refuse(Phrase{"problem.over"});
  // Its earlier lines under a round timer would no longer replay.
  if (!humans().contains(seat) || timer_.is_on()) refuse(Phrase{"problem.no-hand-over"});
  terms_.players[seat].level = level;
}

void Match::join_move(int number) {
  const auto step = std::ranges::lower_bound(steps_, number, {}, &Step::moves_made);
  if (step != steps_.begin() && step != steps_.end()) step->follows = true;
}

void Match::withdraw_draw(Seat seat) {
  if (now().entry.kind != Entry::Kind::offer_draw || now().entry.seat != seat)
    refuse(Phrase{"problem.no-withdrawal"});
  steps_[steps_.size() - 2].clocks = now().clocks;
  steps_.pop_back();
}

void Match::play(const Entry& entry, Step& next) const {
  if (!actors().contains(entry.seat)) refuse(Phrase{"problem.turn"}.with("seat", entry.seat));
  Luck::Reader chance{luck_, next.luck};
  Played played = now().position->play(entry.seat, entry.text, chance);
  next.words = played.position->words();
  next.entry.text = std::move(played.text);
  next.position = std::move(played.position);
  next.chance_results = chance.results();
  next.luck = chance.mark();
  next.outcome = next.position->outcome();
  next.have_offered = {};
  ++next.moves_made;
  // A turn of several small moves earns one increment.
  if (time_control_ && !next.position->actors().contains(entry.seat)) {
    next.clocks[entry.seat] += time_control_->increment;
  }
  timer_.follow(*now().position, *next.position, next.clocks);
  // Playing on is an answer too.
  if (next.draw_offer && next.draw_offer->waiting.contains(entry.seat)) next.draw_offer.reset();
}

void Match::concede(const Entry& entry, Step& next) const {
  const bool is_timeout = entry.kind == Entry::Kind::timeout;
  if (is_timeout) {
    if (!actors().contains(entry.seat)) refuse(Phrase{"problem.turn"}.with("seat", entry.seat));
    next.clocks[entry.seat] = 0;
  }
  const Phrase reason = about_player(is_timeout ? "end.timeout" : "end.resigned", entry.seat);
  const SeatSet others = SeatSet::all(terms_.setup.seats()).without(entry.seat);
  next.outcome =
      next.position->outcome_without(entry.seat).value_or(Outcome{others, false, {}, {}});
  next.outcome->reason = reason;
  next.words.push_back({reason});
}

void Match::call_time(Seat seat, Step& next) const {
  if (!is_timed(seat)) {
    refuse(Phrase{"problem.no-timer"}.with("seat", seat));
  }
  next.clocks[seat] = 0;
  next.words.push_back({about_player("event.time-up", seat)});
}

void Match::propose_draw(Seat seat, Step& next) const {
  if (!terms_.setup.game().allows_draw_offers) refuse(Phrase{"problem.no-draws"});
  if (next.draw_offer) refuse(Phrase{"problem.offer-stands"});
  if (next.have_offered.contains(seat)) refuse(Phrase{"problem.offered"});
  next.have_offered = next.have_offered.with(seat);
  next.draw_offer = Offer{seat, SeatSet::all(terms_.setup.seats()).without(seat)};
  next.words.push_back({about_player("event.draw-offered", seat)});
}

void Match::answer_draw(const Entry& entry, Step& next) const {
  if (!next.draw_offer || !next.draw_offer->waiting.contains(entry.seat)) {
    refuse(Phrase{"problem.no-offer"}.with("seat", entry.seat));
  }
  if (entry.kind == Entry::Kind::decline_draw) {
    next.draw_offer.reset();
    next.words.push_back({about_player("event.draw-declined", entry.seat)});
    return;
  }
  next.draw_offer->waiting = next.draw_offer->waiting.without(entry.seat);
  next.words.push_back({about_player("event.draw-accepted", entry.seat)});
  if (next.draw_offer->waiting.empty()) next.outcome = Outcome{{}, true, Phrase{"end.agreed"}, {}};
}

void Match::spend(Milliseconds time) {
  if (!time_control_ || now().outcome || time <= 0) return;
  Clocks& clocks = steps_.back().clocks;
  const std::vector<Seat> running = actors().seats();
  const Seat shortest = *std::ranges::min_element(running, {}, [&](Seat s) { return clocks[s]; });
  const Milliseconds spent = std::min(time, clocks[shortest]);
  for (const Seat seat : running) clocks[seat] -= spent;
  if (clocks[shortest] == 0) enact({Entry::Kind::timeout, shortest});
}

void Match::spend_timer(Seat seat, Milliseconds time) {
  Milliseconds& left = steps_.back().clocks[seat];
  left -= std::min(time, left);
}

void Match::rewind_to_before(std::size_t step) {
  const auto first = steps_.begin() + static_cast<std::ptrdiff_t>(step);
  // A seat that is still writing the same draft does not get its time back.
  for (const Seat seat : actors().seats()) {
    const auto is_own = [&](const Step& later) {
      return later.entry.kind == Entry::Kind::move && later.entry.seat == seat;
    };
    if (is_timed(seat) && std::none_of(first, steps_.end(), is_own) &&
        (first - 1)->position->blank_draft() && (first - 1)->position->actors().contains(seat)) {
      (first - 1)->clocks[seat] = now().clocks[seat];
    }
  }
  undone_.emplace_back(first - 1, steps_.end());
  steps_.erase(first, steps_.end());
}

void Match::redo() {
  if (!can_redo()) refuse(Phrase{"problem.no-redo"});
  std::vector<Step>& restored = undone_.back();
  // Time spent since the undo stays spent.
  for (std::size_t seat = 0; seat < now().clocks.size(); ++seat) {
    Milliseconds& left = restored.back().clocks[seat];
    left = std::max<Milliseconds>(left - (restored.front().clocks[seat] - now().clocks[seat]), 0);
  }
  steps_.insert(steps_.end(), restored.begin() + 1, restored.end());
  undone_.pop_back();
}

}  // namespace retro
