#pragma once
// The player's JSON files. One that is damaged is set aside, and one from a newer release is left alone.

#include <starwake/app/save_folder.hpp>

#include <nlohmann/json.hpp>

namespace starwake::app {

using Json = nlohmann::json;

struct JsonFile {
    std::string_view name;
    int version;  ///< This is the one that is written, and the newest that is read.
};

/// Every whole number up to this is exact in any JSON reader.
inline constexpr std::int64_t largest_saved_number = std::int64_t{1} << 53U;

/// Text that is not UTF-8 is written with replacement characters.
std::string json_text(const Json& json, int indent = -1);

/// Takes in a whole file, or throws and changes nothing. It must not copy a Json value, which takes stack for
/// each level of nesting.
using JsonReader = std::function<void(const Json&)>;

/// `read` is not called if there is no such file. Returns false if there is one that it could not be given.
bool read_json(SaveFolder& folder, JsonFile json, const JsonReader& read);
/// Calls `read` if the file is sound, and otherwise leaves it as it is, in silence.
void peek_at_json(const std::filesystem::path& folder, JsonFile json, const JsonReader& read);

/// Reads the file and replaces it with what `write` then gives, while other copies of the game wait. Returns
/// false if it was not saved.
bool update_json(SaveFolder& folder, JsonFile json, const JsonReader& read,
                 const std::function<Json()>& write);

/// Reads a member that may be missing or written as 2.0, and brings it within its range.
template <typename Whole>
Whole whole_member(const Json& object, const char* key, Whole fallback, Whole least, Whole most) {
    const double value = object.value(key, static_cast<double>(fallback));
    return static_cast<Whole>(std::clamp(value, static_cast<double>(least), static_cast<double>(most)));
}

/// Returns the index among `names` of a member that may be missing or unknown.
template <typename Names>
int named_member(const Json& object, const char* key, const Names& names, int fallback) {
    const auto found = std::ranges::find(names, object.value(key, std::string{}));
    return found == names.end() ? fallback : static_cast<int>(found - names.begin());
}

}  // namespace starwake::app
