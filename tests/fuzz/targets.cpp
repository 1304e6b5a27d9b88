#include "fuzz/targets.hpp"

#include "app/open.hpp"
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
  for (const std::string name : {"dragons-timeout", "dragons-gentleman", "tetro-four-advanced",
                                 "tetro-level-09", "fleets-earth-mars", "rogues-four-seats"}) {
    const Record whole = parse_record(project_file("tests/records/" + name + ".txt"));
    const Match match = open_record(whole).match;
    const std::vector<Step>& steps = match.steps();
    for (std::size_t at = 0; at < steps.size() - 1; at += 1 + steps.size() / 5) {
      Terms terms = match.terms();
      if (at > 0) terms.start = steps[at].position;
      Match stage{terms, Luck{terms.seed}};
      stage.enact(steps[at + 1].entry.kind == Entry::Kind::move && at > 0
                      ? steps[at + 1].entry
                      : Entry{Entry::Kind::move, stage.actors().first(),
                              stage.now().position->moves(stage.actors().first())[0].text});
      Record record = record_of(stage);
      record.reached.reset();
      records.push_back(record_text(record));
    }
  }
  return records;
}

}  // namespace retro::testing
