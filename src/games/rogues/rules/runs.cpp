// How a Retro carries out its program.

#include <algorithm>
#include <utility>

#include "games/rogues/rules/referee.hpp"

namespace retro::rogues {
namespace {

/// A beam moves its target this many squares, less the distance to it.
constexpr int beam_power = 6;

}  // namespace

void Referee::begin_run(Seat seat) {
  if (state_.pieces[seat].at == nowhere) return;
  const int length = std::min(state_.crews[seat].program.size(), state_.working_slots_of(seat));
  if (state_.pieces[seat].is_stunned) stand_up(seat);
  state_.run = {seat, seat, 0, length, 0};
  plan(Job::running);
}

void Referee::continue_run() {
  Run& run = state_.run;
  if (run.seat == none) return;
  if (run.squares_left > 0) {
    plan(Job::running);
    drive_on();
    return;
  }
  const Piece& retro = state_.pieces[run.seat];
  const Program& program = state_.crews[run.seat].program;
  const bool is_shut_out = is_outside(retro.at) && (run.begun > 0 || !is_forward(program[0]));
  if (run.begun == run.length || is_shut_out) {
    tell(is_outside(retro.at) ? Kind::waits : Kind::stops, run.seat, retro.at, retro.facing);
    run = {};
    return;
  }
  plan(Job::running);
  tell(Kind::obeys, run.seat, nowhere, run.begun);
  obey(program[run.begun++]);
}

void Referee::obey(Instruction instruction) {
  Run& run = state_.run;
  const Piece& bot = state_.pieces[run.driven];
  switch (instruction) {
    case Instruction::left:
      face(run.driven, turned(bot.facing, to_the_left));
      break;
    case Instruction::right:
      face(run.driven, turned(bot.facing, to_the_right));
      break;
    case Instruction::about:
      face(run.driven, turned(bot.facing, about_turn));
      break;
    case Instruction::shove:
      if (const Square ahead = floor_.next_inside(bot.at, bot.facing);
          state_.piece_at(ahead) != none) {
        plan(Job::shove, run.seat);
      } else {
        tell(Kind::shoves, run.driven, bot.at);
      }
      break;
    case Instruction::tractor:
    case Instruction::forcer:
      beam(instruction == Instruction::tractor);
      break;
    case Instruction::program:
      plan(Job::hack, run.seat);
      break;
    default:
      run.squares_left = squares_of(instruction);
      drive_on();
  }
}

void Referee::drive_on() {
  Run& run = state_.run;
  const bool reverses = state_.crews[run.seat].program[run.begun - 1] == Instruction::back;
  const Facing way = turned(state_.pieces[run.driven].facing, reverses ? about_turn : 0);
  if (state_.is_small(run.driven)) {
    slip(run.driven, way, std::exchange(run.squares_left, 0));
  } else {
    --run.squares_left;
    drive_one_square(run.driven, way);
  }
}

void Referee::shove(int quarters) {
  const Piece& bot = state_.pieces[state_.run.driven];
  const Square ahead = floor_.next(bot.at, bot.facing);
  tell(Kind::shoves, state_.run.driven, ahead);
  throw_along(state_.piece_at(ahead), turned(bot.facing, quarters), 1);
}

void Referee::beam(bool pulls) {
  const PieceId shooter = state_.run.driven;
  const Facing way = state_.pieces[shooter].facing;
  const auto [end, distance] = line_of_fire(shooter);
  tell(Kind::beams, shooter, end, pulls ? 1 : 0);
  const int squares = std::min(beam_power - distance, pulls ? distance - 1 : beam_power);
  if (distance == 0 || squares <= 0 || state_.piece_at(end) == none) return;
  throw_along(state_.piece_at(end), turned(way, pulls ? about_turn : 0), squares);
}

}  // namespace retro::rogues
