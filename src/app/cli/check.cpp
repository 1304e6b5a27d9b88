// Content packs on the command line.

#include "app/cli/commands.hpp"
#include "app/cli/io.hpp"
#include "app/english/english.hpp"
#include "app/pack_check.hpp"
#include "core/pack.hpp"

namespace retro::cli {

std::string sound_pack(const std::string& path) {
  std::string bytes = read_file(path, most_pack_bytes);
  const std::vector<Phrase> faults = faults_in_pack(bytes, english_messages());
  for (const Phrase& fault : faults) report(say(fault));
  if (!faults.empty())
    refuse(Phrase{"cli.pack.faulty"}.with("path", path).with("count", std::ssize(faults)));
  return bytes;
}

void check(const Arguments& arguments) {
  sound_pack(arguments.required("PACK"));
  print(say(Phrase{"cli.pack.sound"}.with("path", arguments.required("PACK"))));
}

}  // namespace retro::cli
