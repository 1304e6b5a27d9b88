#pragma once

// What the page may ask of this module. web/engine/messages.ts has the same names and shapes.

#include <optional>
#include <string_view>

#include "core/json.hpp"

namespace retro {

/// Each gives nothing for a call that is not its own.
std::optional<Json> answer_match_call(std::string_view call, const Json& question);
std::optional<Json> answer_campaign_call(std::string_view call, const Json& question);
std::optional<Json> answer_deck_call(std::string_view call, const Json& question);
std::optional<Json> answer_pack_call(std::string_view call, const Json& question);
std::optional<Json> answer_computer_call(std::string_view call, const Json& question);
std::optional<Json> answer_online_call(std::string_view call, const Json& question);
std::optional<Json> answer_table_call(std::string_view call, const Json& question);

/// A `request` call, as an online table's message.
Json request_message(const Json& question);

}  // namespace retro
