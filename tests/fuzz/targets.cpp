#include "fuzz/targets.hpp"

#include <set>

#include "app/catalogue.hpp"
#include "core/text.hpp"
#include "support/basics.hpp"

namespace retro::testing {

const std::vector<FuzzTarget>& fuzz_targets() {
  static const std::vector<FuzzTarget> targets{{"records", fuzz_record, record_seeds},
                                               {"decks", fuzz_deck, deck_seeds},
                                               {"packs", fuzz_pack, pack_seeds},
                                               {"host", fuzz_host, host_seeds},
                                               {"guest", fuzz_guest, guest_seeds}};
  return targets;
}

std::vector<std::string> sample_records() {
  std::vector<std::string> records;
  std::set<std::string> seen;
  std::vector<std::string> paths;
  for (const Rules* rules : all_rules())
    std::ranges::copy(test_files(rules->info(), "records"), std::back_inserter(paths));
  for (const std::string& path : paths) {
    const Match match = open_record(parse_record(project_file(path))).match;
    const std::vector<Step>& steps = match.steps();
    for (std::size_t at = 1; at < steps.size(); ++at) {
      if (steps[at].entry.kind != Entry::Kind::move) continue;
      const std::size_t known = seen.size();
      for (const auto& told : steps[at].words) seen.insert(told.event.key());
      if (const auto& outcome = steps[at].outcome) seen.insert(outcome->reason.key());
      if (seen.size() == known) continue;
      Terms terms = match.terms();
      terms.start = steps[at - 1].position;
      Match stage{terms, Luck{terms.seed}};
      stage.enact({Entry::Kind::chance, 0, joined(steps[at].chance_results, " ")});
      stage.enact(steps[at].entry);
      Record record = record_of(stage);
      record.reached.reset();
      records.push_back(record_text(record));
    }
  }
  return records;
}

}  // namespace retro::testing
