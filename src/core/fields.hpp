#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace retro {

/// Part of a written position: words of the form `key=value`, or a bare `key`.
/// It refers to the text, which must outlive it.
class Fields {
 public:
  /// Refuses a key that is not `known`, or comes twice. A known key ends in `=` if it has a value.
  Fields(std::string_view text, const std::vector<std::string>& known);

  bool has(const std::string& key) const { return values_.contains(key); }
  /// Empty if it is left out.
  std::string_view text(const std::string& key) const;
  std::vector<std::string_view> list(const std::string& key, char separator = ',') const;
  /// `least` if it is left out.
  int number(const std::string& key, int least, int most) const;

 private:
  std::map<std::string, std::string_view> values_;
};

/// Writes what Fields reads, and leaves out whatever is empty, 0 or false.
class FieldWriter {
 public:
  void word(const std::string& word) { words_.push_back(word); }
  void flag(const std::string& key, bool is_set);
  void text(const std::string& key, const std::string& value);
  void number(const std::string& key, int value);
  void list(const std::string& key, const std::vector<std::string>& items);
  std::string done() const;

 private:
  std::vector<std::string> words_;
};

}  // namespace retro
