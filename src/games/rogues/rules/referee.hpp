#pragma once

#include "games/rogues/rules/happening.hpp"
#include "games/rogues/rules/rogues.hpp"

namespace retro::rogues {

/// Works through a state's agenda.
class Referee {
 public:
  /// Without `chance` it only looks ahead: Calamities are counted, and not drawn.
  Referee(State& state, Chance* chance, Trace* trace)
      : state_(state),
        content_(state.content()),
        floor_(state.floor()),
        chance_(chance),
        trace_(trace) {}

  // agenda.cpp
  /// Goes on until a seat has a real choice, or the game is over.
  void advance();
  /// Does the task on top, which must be no question.
  void perform();
  /// Answers the question on top.
  void answer(Seat seat, const Move& move);
  int calamities_skipped() const { return calamities_skipped_; }

 private:
  using Kind = Happening::Kind;

  // agenda.cpp
  void tell(Kind kind, PieceId piece, Square at = nowhere, int value = 0) {
    if (trace_ != nullptr) trace_->push_back({kind, piece, at, value});
  }
  void plan(Job job, int who = 0, int detail = 0) { state_.agenda.push_back({job, who, detail}); }
  void settle();
  void draw_rogues();
  void deal(std::vector<int> types);
  void begin_round();
  void commit(Seat seat, const Program& program);
  void bring_on(PieceId piece, Square square, Facing facing);

  // physics.cpp
  void face(PieceId piece, Facing facing);
  void stand_up(PieceId piece);
  bool has_room(PieceId piece, Facing way) const;
  void drive_one_square(PieceId piece, Facing way);
  void slip(PieceId piece, Facing way, int squares);
  void throw_along(PieceId piece, Facing way, int squares);
  void land(PieceId piece);
  void damage(PieceId piece);
  void open_crate(PieceId crate);
  void catch_rogue(PieceId rogue);
  void take_off(PieceId piece);
  void interrupt(PieceId piece);
  /// The last square of a clear line, which may hold a piece, and how far it is.
  std::pair<Square, int> line_of_fire(PieceId piece) const;

  // rampage.cpp
  void order_rogues(Seat seat);
  void begin_move(PieceId rogue);
  void step(Task task);
  bool turns_at(PieceId rogue, Facing way) const;
  void end_move(PieceId rogue);
  void breathe_fire(PieceId rogue);
  void force_neighbours(PieceId rogue, std::uint64_t forced);

  // runs.cpp
  void begin_run(Seat seat);
  void continue_run();
  void obey(Instruction instruction);
  void drive_on();
  void shove(int quarters);
  void beam(bool pulls);

  // calamities.cpp
  void draw_calamity();
  int pick_calamity();
  void suffer(const Calamity& card);
  void affect(PieceId bot, Calamity::Effect effect);
  void bring_surplus(int type, Square door);

  State& state_;
  const Content& content_;
  const Floor& floor_;
  Chance* chance_;
  Trace* trace_;
  int calamities_skipped_ = 0;
  /// A Rogue is taking a step of its own, though a run may be waiting for it.
  bool is_rampaging_ = false;

  // What the present step has called for. `settle` puts it on the agenda.
  int calamities_due_ = 0;
  std::array<int, most_seats> upgrades_due_{};
  std::array<Square, most_seats> lost_at_{nowhere, nowhere, nowhere, nowhere};
  bool has_dues_ = false;
};

/// The Rogues of one type, in the order that this seat would move them now.
std::vector<PieceId> marching_order(const State& state, Seat seat, int type);

}  // namespace retro::rogues
