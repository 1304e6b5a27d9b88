#include "games/rogues/table/playback.hpp"
#include "games/rogues/table/effects.hpp"

namespace retro::ui::rogues_table {
namespace {

using Kind = Happening::Kind;

bool is_leaving(Kind kind) { return kind >= Kind::falls && kind <= Kind::turned_away; }

/// In milliseconds. Rogues are many, so they are quick, and a Retro's run is given time.
double length_of(const Happening& happening, bool is_in_run) {
  switch (happening.kind) {
    case Kind::moves:
    case Kind::slides:
    case Kind::bumps:
      return is_in_run ? 190 : 95;
    case Kind::turns:
      return is_in_run ? 190 : 60;
    case Kind::appears:
    case Kind::obeys:
      return 70;
    case Kind::stands:
    case Kind::signals:
    case Kind::shocks:
    case Kind::shoves:
      return 180;
    case Kind::falls:
      return 700;
    case Kind::lasers:
      return 400;
    case Kind::flames:
    case Kind::stunned:
    case Kind::unharmed:
      return 300;
    case Kind::draws:
      return 2000;
    case Kind::beams:
    case Kind::hacks:
      return 480;
    default:
      return is_leaving(happening.kind) ? 480 : 0;
  }
}

/// It teeters on the edge, and then goes down end over end.
void tumble(Pose& pose, float age) {
  const float fall = progress(age, 0.2F, 1);
  pose.quarters += 0.14F * std::sin(progress(age, 0, 0.2F) * 2 * pi) + 1.6F * fall * fall;
  pose.roll += 2.6F * fall;
  pose.radius *= 1 - 0.75F * fall;
  pose.depth = fall;
  pose.opacity = 1 - progress(age, 0.85F, 1);
}

std::string sound_of(const Happening& happening) {
  switch (happening.kind) {
    case Kind::obeys:
      return "move";
    case Kind::lasers:
    case Kind::beams:
    case Kind::flames:
    case Kind::hacks:
      return "zap";
    case Kind::stunned:
    case Kind::wrecked:
    case Kind::opened:
      return "hit";
    case Kind::falls:
    case Kind::fills:
      return "fall";
    case Kind::draws:
      return happening.value == catastrophe_card ? "alarm" : "card";
    default:
      return "";
  }
}

}  // namespace

std::string Playback::take_sound() {
  std::string sound;
  for (; has_begun(heard_); ++heard_) {
    if (const std::string next = sound_of(beats_[heard_].happening); !next.empty()) sound = next;
  }
  // What was skipped is not heard.
  return is_playing() ? sound : "";
}

void Playback::start(const State& before, const Trace& trace, double now) {
  state_ = before;
  beats_.clear();
  done_ = heard_ = 0;
  position_ = length_ = 0;
  now_ = now;
  actor_ = before.run.seat;
  slot_ = before.run.begun - 1;
  bool is_in_run = actor_ != none;
  for (const Happening& happening : trace) {
    if (happening.kind == Kind::obeys || happening.kind == Kind::acts)
      is_in_run = happening.kind == Kind::obeys;
    const Happening last = beats_.empty() ? Happening{} : beats_.back().happening;
    const bool is_joined =
        (last.kind == Kind::slides && last.value == 1) ||
        (last.kind == happening.kind && (last.kind == Kind::flames || last.kind == Kind::signals));
    const double start = is_joined ? beats_.back().start : length_;
    beats_.push_back({happening, start, length_of(happening, is_in_run)});
    length_ = start + beats_.back().length;
  }
  advance_to(now);
}

void Playback::advance_to(double now) {
  position_ += std::max(now - now_, 0.0) * speed_;
  now_ = std::max(now, now_);
  for (; is_playing() && beats_[done_].start + beats_[done_].length <= position_; ++done_) {
    complete(beats_[done_].happening);
  }
  if (is_playing() && beats_[done_].happening.kind == Kind::obeys)
    complete(beats_[done_].happening);
}

void Playback::skip() {
  position_ = length_;
  advance_to(now_);
}

void Playback::complete(const Happening& happening) {
  const auto& [kind, id, at, value] = happening;
  Piece& piece = state_.pieces[id];
  Crew& crew = state_.crews[id % most_seats];
  if (is_leaving(kind)) {
    piece = {};
    if (kind == Kind::fills) state_.filled[at] = true;
    if (is_retro(id)) crew.upgrades.reset();
  }
  switch (kind) {
    case Kind::appears:
      piece = {at, value};
      break;
    case Kind::acts:
    case Kind::obeys:
      actor_ = id;
      slot_ = value;
      break;
    case Kind::moves:
    case Kind::slides:
      piece.at = at;
      break;
    case Kind::turns:
      piece.facing = value;
      break;
    case Kind::stands:
    case Kind::stunned:
      piece.is_stunned = kind == Kind::stunned;
      break;
    case Kind::caught:
      ++state_.crews[value].catches[state_.content().types[id]];
      break;
    case Kind::stops:
    case Kind::waits:
      actor_ = none;
      break;
    case Kind::chooses:
      crew.retro = value;
      break;
    case Kind::dealt:
      crew.card = value;
      break;
    case Kind::ready:
      crew.program = Program::unpacked(value);
      crew.is_ready = true;
      break;
    case Kind::buries:
      --state_.catastrophes;
      [[fallthrough]];
    case Kind::upgrades:
    case Kind::gives_up:
      crew.upgrades[value] = kind == Kind::upgrades;
      break;
    case Kind::draws:
      state_.catastrophes += value == catastrophe_card ? 1 : 0;
      break;
    default:
      break;
  }
}

float Playback::age_of(const Beat& beat) const {
  return beat.length > 0 ? static_cast<float>(std::min((position_ - beat.start) / beat.length, 1.0))
                         : 1;
}

std::optional<int> Playback::card() const {
  if (!is_playing() || beats_[done_].happening.kind != Kind::draws) return std::nullopt;
  return beats_[done_].happening.value;
}

Pose Playback::pose_of(const ShopFloor& floor, PieceId piece) const {
  Pose pose = floor.pose_of(state_, piece);
  for (std::size_t at = done_; has_begun(at); ++at) {
    const Happening& happening = beats_[at].happening;
    const float age = age_of(beats_[at]);
    if (happening.piece != piece) continue;
    if (happening.kind == Kind::moves || happening.kind == Kind::slides) {
      pose.at = mix(pose.at, floor.middle_of(happening.at), mix(age, eased(age), 0.5F));
      pose.travel = happening.kind == Kind::moves ? age : 0;
    } else if (happening.kind == Kind::turns) {
      pose.quarters +=
          real((happening.value - state_.pieces[piece].facing + 5) % 4 - 1) * eased(age);
      pose.travel = age;
    } else if (happening.kind == Kind::stunned || happening.kind == Kind::stands) {
      pose.roll = mix(pose.roll, happening.kind == Kind::stunned ? 1 : 0, eased(age));
      pose.radius *= 1 + 0.25F * std::sin(age * pi);
    } else if (happening.kind == Kind::falls) {
      tumble(pose, age);
    } else if (happening.kind == Kind::bumps) {
      pose.at += way_of(happening.value) * (floor.cell() * 0.22F * std::sin(age * pi));
    } else if (is_leaving(happening.kind)) {
      pose.opacity = 1 - age * age;
      pose.radius *= 1 - 0.8F * age;
    }
  }
  return pose;
}

void Playback::draw_effects(const ShopFloor& floor) const {
  for (std::size_t at = done_; has_begun(at); ++at) {
    const Happening& happening = beats_[at].happening;
    draw_effect(floor, happening, floor.pose_of(state_, happening.piece).at, age_of(beats_[at]));
  }
}

}  // namespace retro::ui::rogues_table
