#include "games/rogues/rules/missions.hpp"

#include "core/pack.hpp"
#include "core/text.hpp"
#include "games/rogues/rules/rogues.hpp"

namespace retro::rogues {
namespace {

void check_cast(const Content& content, const Mission& mission) {
  const Floor& floor = mission.scenario.floor;
  if (floor.starts().empty()) refuse(Phrase{"rogues.content.starts"}.with("least", 1));
  std::map<int, int> figures;
  for (const Floor::Start& start : floor.starts()) {
    const std::string square = floor.name_of(start.square);
    if (start.rank > std::ssize(mission.cast))
      refuse(Phrase{"rogues.content.uncast"}.quoting(square).with("rank", start.rank));
    const int type = mission.cast[start.rank - 1];
    if (++figures[type] > content.rogues[type].figures)
      refuse(Phrase{"rogues.content.figures"}.quoting(square).with("count",
                                                                   content.rogues[type].figures));
  }
  if (mission.cast[0] >= content.dealt_types() || !figures.contains(mission.cast[0]))
    refuse(Phrase{"rogues.content.lead"});
}

Mission read_mission(const Content& content, const Json& json) {
  check_fields(json, "id retro cast catastrophes starRounds plan");
  const std::vector<int> rounds = all_bounded_at(json, "starRounds", 1, 99);
  if (rounds.size() != 2 || rounds[1] > rounds[0]) refuse(Phrase{"rogues.content.stars"});
  Mission mission{{text_at(json, "id"), Floor{read_plan(texts_at(json, "plan"))}},
                  index_of(content.retros, text_at(json, "retro")),
                  {},
                  bounded_at(json, "catastrophes", catastrophes_to_lose, 20),
                  {rounds[0], rounds[1]}};
  check_id(mission.scenario.id);
  for (const std::string& id : texts_at(json, "cast"))
    mission.cast.push_back(index_of(content.rogues, id));
  check_floor(content, mission.scenario.floor);
  check_cast(content, mission);
  return mission;
}

Briefing briefing_of(const Mission& mission) {
  const std::string key = "rogues.option.scenario." + mission.scenario.id;
  return {.demands = {Phrase{"rogues.stars.clear"},
                      Phrase{"rogues.stars.within"}.with("count", mission.star_rounds[0]),
                      Phrase{"rogues.stars.within"}.with("count", mission.star_rounds[1])},
          .notes = {Phrase{key + ".about"}},
          .title = Phrase{key}};
}

}  // namespace

const std::vector<Mission>& missions_under(ContentSource source) {
  return content_of<std::vector<Mission>>(source, [&] {
    std::vector<Mission> all;
    for_each_in(
        parse_json(merged_content(source, Rogues::stock(source))), "missions",
        [&](const Json& json) { all.push_back(read_mission(content_under(source), json)); });
    return all;
  });
}

const std::vector<Mission>& campaign_missions() { return missions_under(Rogues::info().content()); }

Campaign Rogues::campaign() {
  Campaign campaign;
  for (const Mission& mission : campaign_missions())
    campaign.levels.push_back(briefing_of(mission));
  return campaign;
}

PackLevels Rogues::pack_levels(ContentSource source) {
  PackLevels levels;
  if (!pack_changes(source, "missions")) return levels;
  const Json ours = stock(source);
  const Json theirs = parse_json(merged_content(source, ours))["missions"];
  for (int at = 0; at < std::ssize(theirs); ++at) {
    if (std::ranges::count(ours["missions"], theirs[at]) == 0)
      levels[at + 1] = briefing_of(missions_under(source)[at]);
  }
  return levels;
}

}  // namespace retro::rogues
