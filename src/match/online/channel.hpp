#pragma once

#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "match/clocks.hpp"

namespace retro {

inline constexpr std::size_t most_frame_bytes = 15'000;
/// A link that has been silent for this long is given up.
inline constexpr Milliseconds longest_silence = 12'000;

/// Whole messages, once each and in order, over one link that may drop, repeat and delay frames.
///
/// A frame is `NUMBER HEARD MARK TEXT`. NUMBER counts from 1, and is 0 in a frame without text.
/// HEARD is how many the sender has had. MARK is `+` if the message goes on, and otherwise `.`.
/// Every version must keep this form, so that two versions can tell each other that they differ.
class Channel {
 public:
  Channel(std::size_t most_message_bytes, Milliseconds now)
      : most_message_bytes_(most_message_bytes), heard_at_(now), spoke_at_(now) {}

  void send(std::string_view message);
  /// The messages that this frame completes. A faulty frame is a Problem.
  std::vector<std::string> receive(std::string_view frame, Milliseconds now);
  /// New frames, those that seem lost, and now and then a sign of life.
  std::vector<std::string> frames_due(Milliseconds now);
  /// What was sent is still waiting to leave, so it does not yet seem lost.
  void postpone_repeats(Milliseconds now);
  bool is_silent(Milliseconds now) const { return now - heard_at_ > longest_silence; }

 private:
  struct Part {
    bool is_last = true;
    std::string text;
    /// When it was last sent.
    std::optional<Milliseconds> sent_at{};
  };

  std::size_t most_message_bytes_;
  /// What the other end has not confirmed, from number `confirmed_ + 1` on.
  std::deque<Part> unconfirmed_;
  std::int64_t confirmed_ = 0;
  std::int64_t heard_ = 0;
  std::map<std::int64_t, Part> early_;
  std::string message_;
  bool owes_answer_ = false;
  Milliseconds heard_at_;
  Milliseconds spoke_at_;
};

}  // namespace retro
