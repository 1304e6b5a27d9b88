#pragma once

// JSON with checked reading: a missing field or a wrong type is a Problem that names the field.

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.hpp"
#include "core/json_fwd.hpp"

namespace retro {

Json parse_json(std::string_view text);
/// Copying and writing JSON recurse, so text from outside could overflow the stack.
void check_depth(std::string_view text, int most_depth);
/// For messages from another device.
Json parse_shallow_json(std::string_view text);
/// Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& json, int indent = -1);

/// Whether the field is there and not null.
bool has(const Json& object, std::string_view key);
const Json& field(const Json& object, std::string_view key);
const Json& list_at(const Json& object, std::string_view key);
std::string text_at(const Json& object, std::string_view key);
std::vector<std::string> texts_at(const Json& object, std::string_view key);
int int_at(const Json& object, std::string_view key);
std::vector<int> ints_at(const Json& object, std::string_view key);
double number_at(const Json& object, std::string_view key);
/// False if the field is missing.
bool flag_at(const Json& object, std::string_view key);
SeatSet seats_at(const Json& object, std::string_view key);

void to_json(Json& json, const Phrase& phrase);
void to_json(Json& json, const SeatSet& seats);
void to_json(Json& json, const Outcome& outcome);
void to_json(Json& json, const Description& description);
void to_json(Json& json, const Setup& setup);

Phrase read_phrase(const Json& json);
/// Without the scorepad and the notes, which only the page shows.
Outcome read_outcome(const Json& json);
Setup read_setup(const GameInfo& game, const Json& json);

}  // namespace retro
