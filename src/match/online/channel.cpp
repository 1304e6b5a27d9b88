#include "match/online/channel.hpp"

#include <utility>

#include "core/phrase.hpp"
#include "core/text.hpp"

namespace retro {
namespace {

constexpr std::size_t most_part_bytes = most_frame_bytes - 100;
/// How many frames may be on their way at once.
constexpr std::int64_t window = 16;
constexpr Milliseconds time_to_repeat = 1'500;
constexpr Milliseconds time_to_ping = 2'500;

std::int64_t take_number(std::string_view& frame) {
  const std::size_t end = frame.find(' ');
  const auto number = whole_number(frame.substr(0, end), 1'000'000'000);
  if (!number || end == std::string_view::npos) refuse(Phrase{"online.refused.malformed"});
  frame.remove_prefix(end + 1);
  return *number;
}

}  // namespace

void Channel::send(std::string_view message) {
  do {
    std::size_t length = std::min(message.size(), most_part_bytes);
    // A link carries text, so a character is never cut in two.
    while (length < message.size() && (message[length] & 0xC0) == 0x80) --length;
    unconfirmed_.push_back({length == message.size(), std::string{message.substr(0, length)}});
    message.remove_prefix(length);
  } while (!message.empty());
}

std::vector<std::string> Channel::receive(std::string_view frame, Milliseconds now) {
  if (frame.size() > most_frame_bytes)
    refuse(Phrase{"online.refused.size"}.with("most", most_frame_bytes));
  const std::int64_t number = take_number(frame);
  const std::int64_t confirmed = take_number(frame);
  if ((!frame.starts_with(". ") && !frame.starts_with("+ ")) || number > heard_ + window ||
      confirmed > confirmed_ + std::ssize(unconfirmed_)) {
    refuse(Phrase{"online.refused.malformed"});
  }
  heard_at_ = now;
  for (; confirmed_ < confirmed; ++confirmed_) unconfirmed_.pop_front();
  owes_answer_ = owes_answer_ || number > 0;
  if (number > heard_) early_[number] = {frame[0] == '.', std::string{frame.substr(2)}};

  std::vector<std::string> messages;
  while (early_.contains(heard_ + 1)) {
    const Part part = std::move(early_[++heard_]);
    early_.erase(heard_);
    message_ += part.text;
    if (message_.size() > most_message_bytes_)
      refuse(
          Phrase{"online.refused.size"}.with("most", static_cast<long long>(most_message_bytes_)));
    if (part.is_last) messages.push_back(std::exchange(message_, {}));
  }
  return messages;
}

void Channel::postpone_repeats(Milliseconds now) {
  for (Part& part : unconfirmed_) {
    if (part.sent_at) part.sent_at = now;
  }
}

std::vector<std::string> Channel::frames_due(Milliseconds now) {
  std::vector<std::string> frames;
  const auto speak = [&](std::int64_t number, const Part& part) {
    frames.push_back(std::to_string(number) + " " + std::to_string(heard_) +
                     (part.is_last ? " . " : " + ") + part.text);
    spoke_at_ = now;
    owes_answer_ = false;
  };
  for (std::int64_t at = 0; at < std::min<std::int64_t>(window, std::ssize(unconfirmed_)); ++at) {
    Part& part = unconfirmed_[at];
    if (part.sent_at && now - *part.sent_at < time_to_repeat) continue;
    part.sent_at = now;
    speak(confirmed_ + 1 + at, part);
  }
  if (owes_answer_ || now - spoke_at_ >= time_to_ping) speak(0, {});
  return frames;
}

}  // namespace retro
