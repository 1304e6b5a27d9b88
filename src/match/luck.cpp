#include "match/luck.hpp"

#include <algorithm>

#include "core/phrase.hpp"
#include "core/text.hpp"

namespace retro {

int Luck::Reader::pick(int count, const Namer& name) {
  const bool is_scripted = mark_.scripted < luck_->script_.size();
  const std::optional<int> scripted = is_scripted ? scripted_outcome(count, name) : std::nullopt;
  const int outcome = scripted ? *scripted : luck_->generator_.below(count, mark_.draws);
  // A scripted result uses up a draw too, so that a replayed match has the luck that it would have
  // had.
  ++mark_.draws;
  results_.push_back(name(outcome));
  return outcome;
}

std::optional<int> Luck::Reader::scripted_outcome(int count, const Namer& name) {
  const auto& [wanted, line] = luck_->script_[mark_.scripted++];
  std::vector<std::string> possible;
  for (int outcome = 0; outcome < count; ++outcome) {
    const std::string word = name(outcome);
    if (lower_case(word) == lower_case(wanted)) return outcome;
    if (std::ranges::count(possible, word) == 0) possible.push_back(word);
  }
  if (!luck_->is_strict_) return std::nullopt;
  refuse(Phrase{"problem.chance"}.quoting(wanted).with("known", joined(possible, ", ")), line);
}

void Luck::script(const Entry& chance_line) {
  for (const std::string_view word : words_of(chance_line.text)) {
    script_.push_back({std::string{word}, chance_line.line});
  }
}

std::vector<std::string> Luck::scripted_after(Mark mark) const {
  std::vector<std::string> results;
  for (std::size_t at = mark.scripted; at < script_.size(); ++at) {
    results.push_back(script_[at].value);
  }
  return results;
}

}  // namespace retro
