#include "match/reports.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "match/takeback.hpp"

namespace retro {
namespace {

constexpr std::array sound_names{"", "move", "card", "coin", "hit", "dice", "alarm"};

Json outcome_report(const Step& step) { return step.outcome ? Json(*step.outcome) : Json{}; }

Json offer_report(const Host& host) {
  const bool is_takeback = host.takeback_offer().has_value();
  const auto& offer = is_takeback ? host.takeback_offer() : host.match().now().draw_offer;
  if (!offer) return {};
  return {
      {"kind", is_takeback ? "undo" : "draw"}, {"from", offer->from}, {"waiting", offer->waiting}};
}

/// The human who moved last, if that move can be taken back.
Json undoer_report(const Match& match) {
  for (std::size_t index = match.steps().size() - 1; index > 0; --index) {
    const Entry& entry = match.steps()[index].entry;
    if (entry.kind != Entry::Kind::move || !match.humans().contains(entry.seat)) continue;
    return takeback_for(match, entry.seat) ? Json(entry.seat) : Json{};
  }
  return {};
}

SeatSet undoers_in(const Match& match) {
  SeatSet seats;
  for (const Seat seat : match.humans().seats()) {
    if (takeback_for(match, seat)) seats = seats.with(seat);
  }
  return seats;
}

/// The actors, in the order that passes a shared device least.
std::vector<Seat> queue_of(const Match& match) {
  std::vector<Seat> queue = match.actors().seats();
  if (const auto last = match.now().position->next_to_lead()) {
    std::ranges::rotate(queue, std::ranges::upper_bound(queue, *last));
  }
  return queue;
}

Json moves_report(const std::vector<ListedMove>& moves) {
  Json legal = Json::array();
  for (const ListedMove& move : moves) {
    legal.push_back({{"move", move.text}, {"group", move.label.group}, {"label", move.label.text}});
  }
  return legal;
}

Json mentions_report(const std::vector<Mention>& mentions) {
  constexpr std::array role_names{"line", "heading", "aside"};
  Json list = Json::array();
  for (const auto& [role, seat, picture, places, origin] : mentions) {
    list.push_back({{"role", role_names[static_cast<int>(role)]},
                    {"seat", seat},
                    {"picture", picture},
                    {"places", places},
                    {"origin", origin}});
  }
  return list;
}

}  // namespace

Json status_report(const Host& host) {
  const Match& match = host.match();
  const Terms& terms = match.terms();
  Json players = Json::array();
  std::vector<int> decisions;
  for (Seat seat = 0; seat < terms.setup.seats(); ++seat) {
    const auto& [level, name] = terms.players[seat];
    const std::string kind{level ? name_of(*level) : "human"};
    players.push_back(Json{{"kind", kind}, {"name", name}});
    decisions.push_back(host.decision_of(seat));
  }
  const bool may_offer_draw =
      terms.setup.game().allows_draw_offers && !match.now().outcome && !match.now().draw_offer;
  return {
      {"id", terms.id},
      {"setup", terms.setup},
      {"players", players},
      {"steps", match.steps().size()},
      {"moves", match.now().moves_made},
      {"actors", match.actors()},
      {"queue", queue_of(match)},
      {"decisions", decisions},
      {"clocks", match.now().clocks},
      {"running", host.running()},
      {"isPaused", host.is_paused()},
      {"undoers", undoers_in(match)},
      {"isDrafting", match.is_drafting()},
      {"drafts", std::vector(host.drafts().begin(), host.drafts().begin() + terms.setup.seats())},
      {"outcome", outcome_report(match.now())},
      {"offer", offer_report(host)},
      {"undoer", undoer_report(match)},
      {"canRedo", match.can_redo()},
      {"canOfferDraw", may_offer_draw},
      {"haveOffered", match.now().have_offered}};
}

Json snapshot_report(const Host& host, Seat viewer, int moves) {
  const Match& match = host.match();
  if (viewer != spectator) require_seat(match.terms().setup, viewer);
  const Step& step = match.after_moves(moves);
  const Step& last_move =
      *std::ranges::lower_bound(match.steps(), step.moves_made, {}, &Step::moves_made);
  const bool is_present = &step == &match.now();
  const bool may_move = is_present && match.actors().contains(viewer);
  const PositionPtr position = is_present ? host.position() : step.position;
  const bool shows_clocks = !match.timer().is_on() || (!step.outcome && position->blank_draft());
  return {{"setup", match.terms().setup},
          {"viewer", viewer},
          {"moves", step.moves_made},
          {"isPresent", is_present},
          {"actors", step.outcome ? SeatSet{} : step.position->actors()},
          {"clocks", shows_clocks ? step.clocks : Clocks{}},
          {"running", is_present ? host.running() : SeatSet{}},
          {"outcome", outcome_report(step)},
          {"view", position->view(viewer)},
          {"events", last_move.position->events(viewer)},
          {"words", told_to(viewer, last_move.words)},
          {"sound", sound_names[static_cast<int>(last_move.position->sound(viewer))]},
          {"description", position->describe(viewer)},
          {"legal", may_move ? moves_report(position->moves(viewer)) : Json::array()},
          {"edits", may_move && match.is_drafting() ? moves_report(position->edits(viewer))
                                                    : Json::array()}};
}

Json log_report(const Match& match, Seat viewer, int first) {
  Json log = Json::array();
  for (std::size_t index = std::max(first, 0); index < match.steps().size(); ++index) {
    const Step& step = match.steps()[index];
    const bool is_move = index > 0 && step.entry.kind == Entry::Kind::move;
    log.push_back(
        {{"moves", step.moves_made},
         {"mover", is_move ? Json(step.entry.seat) : Json{}},
         {"seat", index > 0 ? step.entry.seat : spectator},
         {"declinesDraw", step.entry.kind == Entry::Kind::decline_draw},
         {"words", told_to(viewer, step.words)},
         {"mentions", is_move || index == 0 ? mentions_report(step.position->mentions(viewer))
                                            : Json::array()}});
  }
  return log;
}

}  // namespace retro
