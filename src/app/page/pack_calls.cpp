#include "app/pack_check.hpp"
#include "app/page/calls.hpp"
#include "core/pack.hpp"

namespace retro {

std::optional<Json> answer_pack_call(std::string_view call, const Json& question) {
  if (call != "readPack") return std::nullopt;
  const std::string text = text_at(question, "text");
  const std::vector<Phrase> faults = faults_in_pack(text, field(question, "english"));
  if (!faults.empty()) return Object{}.set("faults", faults).done();
  const Json pack = parse_pack(text);
  Object shares;
  for (const std::string& game : texts_at(question, "games")) {
    if (const Pack& share = share_of(pack, game); !share.is_empty()) shares.set(game, share.text);
  }
  return Object{}.set("wording", field(pack, "text")).set("shares", shares.done()).done();
}

}  // namespace retro
