#include "app/catalogue.hpp"
#include "app/page/page_calls.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "match/unfolding.hpp"
#include "search/solver.hpp"

namespace retro {
namespace {

Match recorded_match(const Json& question) {
  return open_record(parse_record(text_at(question, "record"))).match;
}

Json ply_report(const Step& step) {
  const bool is_move = step.moves_made > 0;
  return {{"seat", is_move ? step.entry.seat : spectator},
          {"move", is_move ? step.entry.text : ""},
          {"luck", step.chance_results}};
}

Json unfold(const Json& question) {
  const Match match = recorded_match(question);
  Json plies = Json::array();
  for (const Step* step : plies_of(match)) plies.push_back(ply_report(*step));
  return {{"start", record_text(bare_record(match, text_at(question, "seed")))}, {"plies", plies}};
}

Json peek(const Json& question) {
  const Match match = recorded_match(question);
  const Step& now = match.now();
  const std::vector<Seat> actors = match.actors().seats();
  const Seat actor = actors.empty() ? spectator : actors.front();
  return {{"ply", ply_report(*plies_of(match).back())},
          {"actor", actor},
          {"view", now.position->view(actor)},
          {"position", now.position->text()},
          {"outcome", now.outcome ? Json(*now.outcome) : Json{}}};
}

Json luck(const Json& question) {
  const Match match = recorded_match(question);
  const Terms& terms = match.terms();
  Json draws = Json::array();
  for (const auto& [result, possible] :
       redraw(match, texts_at(question, "wanted"), hash_of(text_at(question, "seed")))) {
    Json named = Json::array();
    for (const std::string& word : possible)
      named.push_back(
          {{"word", word}, {"name", terms.rules->name_luck(terms.setup, word, possible)}});
    draws.push_back({{"result", result}, {"possible", named}});
  }
  return draws;
}

Json solve(const Json& question) {
  const Solver* solver = all_listings().front().solver;
  if (solver == nullptr) refuse(Phrase{"problem.no-puzzles"});
  const Match match = recorded_match(question);
  return solver->judge(match.terms().setup, match.now().position->text(),
                       has(question, "move") ? text_at(question, "move") : "");
}

}  // namespace

Calls analysis_calls() {
  return {{"unfold", unfold}, {"peek", peek}, {"luck", luck}, {"solve", solve}};
}

}  // namespace retro
