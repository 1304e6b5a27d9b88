#include "match/host.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "match/takeback.hpp"

namespace retro {

Request read_request(const Json& json) {
  static constexpr std::array<std::string_view, 11> kinds{
      "move",    "resign", "offer-draw",  "undo",     "redo",     "accept",
      "decline", "draft",  "start-timer", "withdraw", "hand-over"};
  const std::string name = text_at(json, "kind");
  const std::size_t index = std::ranges::find(kinds, name) - kinds.begin();
  if (index == kinds.size()) refuse(Phrase{"problem.request"}.quoting(name));
  Request request{static_cast<Request::Kind>(index), int_at(json, "seat")};
  if (request.kind == Request::Kind::move || request.kind == Request::Kind::draft) {
    request.decision = int_at(json, "decision");
    request.move = text_at(json, "move");
    request.follows = flag_at(json, "follows");
  }
  return request;
}

Host::Host(Match match, Milliseconds now) : match_(std::move(match)), time_(now) {}

SeatSet Host::running() const {
  if (is_paused_) return {};
  return match_.timer().is_on() ? timed_ : match_.actors();
}

void Host::restore_decisions(const std::vector<int>& decisions) {
  std::copy_n(decisions.begin(), std::min(decisions.size(), decisions_.size()), decisions_.begin());
}

void Host::advance_to(Milliseconds now) {
  if (is_paused_) time_ = std::max(time_, now);
  if (now <= time_) return;
  const std::size_t steps = match_.steps().size();
  match_.spend(now - time_);
  run_timers(now - time_);
  time_ = now;
  if (match_.steps().size() != steps) takeback_offer_.reset();
}

void Host::run_timers(Milliseconds time) {
  const std::vector<Seat> seats = timed_.seats();
  for (const Seat seat : seats) match_.spend_timer(seat, time);
  for (const Seat seat : seats) {
    if (match_.now().clocks[seat] > 0) continue;
    const std::string blank = match_.now().position->blank_draft().value_or("");
    enact({Entry::Kind::time_up, seat});
    enact({Entry::Kind::move, seat, drafts_[seat].empty() ? blank : drafts_[seat]});
  }
}

PositionPtr Host::position() const {
  PositionPtr position = match_.now().position;
  for (Seat seat = 0; seat < most_seats; ++seat) {
    if (!drafts_[seat].empty()) position = position->pencil(seat, drafts_[seat]).position;
  }
  return position;
}

void Host::write_draft(Seat seat, std::string_view text) {
  if (!match_.is_drafting()) refuse(Phrase{"problem.no-draft"});
  drafts_[seat] = match_.now().position->pencil(seat, text).text;
}

void Host::handle(const Request& request, Milliseconds now) {
  using enum Request::Kind;
  advance_to(now);
  const Seat seat = request.seat;
  require_seat(match_.terms().setup, seat);
  switch (request.kind) {
    case move:
      if (request.decision != decisions_[seat]) refuse(Phrase{"problem.stale"});
      enact({Entry::Kind::move, seat, request.move});
      if (request.follows) match_.join_move(match_.now().moves_made);
      break;
    case draft:
      if (request.decision != decisions_[seat]) refuse(Phrase{"problem.stale"});
      write_draft(seat, request.move);
      break;
    case start_timer:
      if (!match_.is_timed(seat)) refuse(Phrase{"problem.no-timer"}.with("seat", seat));
      timed_ = timed_.with(seat);
      break;
    case resign:
      enact({Entry::Kind::resign, seat});
      break;
    case offer_draw:
      enact({Entry::Kind::offer_draw, seat});
      break;
    case undo:
      ask_takeback(seat);
      break;
    case redo:
      match_.redo();
      takeback_offer_.reset();
      renumber(SeatSet::everyone());
      if (!undone_drafts_.empty()) {
        drafts_ = undone_drafts_.back();
        undone_drafts_.pop_back();
      }
      break;
    case withdraw:
      withdraw_offer(seat);
      break;
    case hand_over:
      match_.hand_over(seat, stand_in_level);
      takeback_offer_.reset();
      break;
    case accept:
    case decline:
      answer(seat, request.kind == accept);
      break;
  }
}

void Host::enact(const Entry& entry) {
  const SeatSet before = match_.actors();
  match_.enact(entry);
  undone_drafts_.clear();
  takeback_offer_.reset();
  SeatSet changed = entry.kind == Entry::Kind::move ? SeatSet::of(entry.seat) : SeatSet{};
  for (Seat seat = 0; seat < most_seats; ++seat) {
    if (before.contains(seat) != match_.actors().contains(seat)) changed = changed.with(seat);
  }
  renumber(changed);
}

void Host::ask_takeback(Seat seat) {
  if (!match_.terms().setup.allows_undo()) refuse(Phrase{"problem.undo-forbidden"});
  const std::optional<Takeback> takeback = takeback_for(match_, seat);
  if (!takeback) refuse(Phrase{"problem.no-undo"});
  settle_takeback({seat, takeback->consent});
}

void Host::withdraw_offer(Seat seat) {
  if (takeback_offer_ && takeback_offer_->from == seat) {
    takeback_offer_.reset();
  } else {
    match_.withdraw_draw(seat);
  }
}

void Host::answer(Seat seat, bool accepts) {
  if (!takeback_offer_ || !takeback_offer_->waiting.contains(seat)) {
    enact({accepts ? Entry::Kind::accept_draw : Entry::Kind::decline_draw, seat});
  } else if (accepts) {
    settle_takeback({takeback_offer_->from, takeback_offer_->waiting.without(seat)});
  } else {
    takeback_offer_.reset();
  }
}

void Host::settle_takeback(Offer offer) {
  takeback_offer_ = offer;
  const std::optional<Takeback> takeback = takeback_for(match_, offer.from);
  if (!takeback || !offer.waiting.empty()) return;
  takeback_offer_.reset();
  const std::vector<Step> undone{
      match_.steps().begin() + static_cast<std::ptrdiff_t>(takeback->step), match_.steps().end()};
  const Drafts& unfinished = undone_drafts_.emplace_back(drafts_);
  match_.rewind_to_before(takeback->step);
  renumber(SeatSet::everyone());
  if (!match_.is_drafting()) return;
  // Nobody has to write again what they had written in that round.
  SeatSet writing = match_.actors();
  for (const Step& step : undone) {
    if (step.entry.kind != Entry::Kind::move || !writing.contains(step.entry.seat)) continue;
    drafts_[step.entry.seat] = step.entry.text;
    writing = writing.without(step.entry.seat);
  }
  for (const Seat seat : writing.seats()) drafts_[seat] = unfinished[seat];
}

void Host::renumber(SeatSet seats) {
  for (const Seat seat : seats.seats()) {
    ++decisions_[seat];
    drafts_[seat].clear();
    timed_ = timed_.without(seat);
  }
}

}  // namespace retro
