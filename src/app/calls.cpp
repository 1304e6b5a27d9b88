#include "app/calls.hpp"

#include "core/json.hpp"

namespace retro {
namespace {

Json reply_to(const Calls& calls, std::string_view name, std::string_view question) try {
  const auto call = calls.find(name);
  if (call == calls.end()) refuse(Phrase{"problem.request"}.quoting(name));
  return {{"answer", call->second(parse_json(question))}};
} catch (const Problem& problem) {
  return {{"problem", problem.message()}};
} catch (const std::bad_alloc&) {
  return {{"problem", Phrase{"problem.memory"}}};
}

}  // namespace

const char* reply_from(const Calls& calls, std::string_view name, std::string_view question) {
  static std::string reply;
  reply = json_text(reply_to(calls, name, question));
  return reply.c_str();
}

}  // namespace retro
