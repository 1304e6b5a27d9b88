#include "match/unfolding.hpp"

#include <algorithm>

#include "match/replay.hpp"

namespace retro {
namespace {

class WantedLuck final : public Chance {
 public:
  WantedLuck(const std::vector<std::string>& wanted, std::uint64_t seed)
      : wanted_(wanted), random_(seed) {}

  int pick(int count, const Namer& name) override {
    int outcome = random_.below(count);
    Draw draw;
    for (int at = 0; at < count; ++at) {
      const std::string word = name(at);
      if (draws_.size() < wanted_.size() && word == wanted_[draws_.size()]) outcome = at;
      if (std::ranges::count(draw.possible, word) == 0) draw.possible.push_back(word);
    }
    draw.result = name(outcome);
    draws_.push_back(draw);
    return outcome;
  }

  const std::vector<Draw>& draws() const { return draws_; }

 private:
  const std::vector<std::string>& wanted_;
  FastRandom random_;
  std::vector<Draw> draws_;
};

}  // namespace

Record bare_record(const Match& match, const std::string& seed) {
  Record record = record_of(match);
  record.id.clear();
  record.seed = seed;
  record.draws = 0;
  record.reached.reset();
  record.entries.clear();
  for (auto& seated : record.players) seated.value.player.level.reset();
  for (auto& option : record.options) {
    auto& [key, value] = option.value;
    if (key == "clock" || key == "timer") value = "off";
  }
  return record;
}

std::vector<const Step*> plies_of(const Match& match) {
  std::vector<const Step*> plies;
  for (const Step& step : match.steps()) {
    if (plies.empty() || step.entry.kind == Entry::Kind::move) plies.push_back(&step);
  }
  return plies;
}

std::vector<Draw> redraw(const Match& match, const std::vector<std::string>& wanted,
                         std::uint64_t seed) {
  const std::vector<const Step*> plies = plies_of(match);
  const Terms& terms = match.terms();
  WantedLuck luck{wanted, seed};
  if (plies.size() > 1) {
    const Entry& move = plies.back()->entry;
    plies[plies.size() - 2]->position->play(move.seat, move.text, luck);
  } else if (!terms.start) {
    terms.rules->set_up(terms.setup, luck);
  }
  return luck.draws();
}

}  // namespace retro
