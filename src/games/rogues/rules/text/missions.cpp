#include "games/rogues/rules/missions.hpp"

#include "core/json.hpp"
#include "games/rogues/rules/rogues.hpp"

namespace retro::rogues {
namespace {

Mission read_mission(const Json& json) {
  const Content& content = built_in_content();
  const std::vector<int> rounds = ints_at(json, "starRounds");
  Mission mission{{text_at(json, "id"), Floor{read_plan(texts_at(json, "plan"))}},
                  index_of(content.retros, text_at(json, "retro")),
                  {},
                  int_at(json, "catastrophes"),
                  {rounds.at(0), rounds.at(1)}};
  for (const std::string& id : texts_at(json, "cast"))
    mission.cast.push_back(index_of(content.rogues, id));
  return mission;
}

}  // namespace

const std::vector<Mission>& campaign_missions() {
  static const std::vector<Mission> missions = [] {
    std::vector<Mission> all;
    for (const Json& json : parse_json(Rogues::info().file("missions.json")))
      all.push_back(read_mission(json));
    return all;
  }();
  return missions;
}

Campaign Rogues::campaign() {
  Campaign campaign;
  for (const Mission& mission : campaign_missions()) {
    const std::string key = "rogues.option.scenario." + mission.scenario.id;
    campaign.levels.push_back(
        {.demands = {Phrase{"rogues.stars.clear"},
                     Phrase{"rogues.stars.within"}.with("count", mission.star_rounds[0]),
                     Phrase{"rogues.stars.within"}.with("count", mission.star_rounds[1])},
         .notes = {Phrase{key + ".about"}},
         .title = Phrase{key}});
  }
  return campaign;
}

}  // namespace retro::rogues
