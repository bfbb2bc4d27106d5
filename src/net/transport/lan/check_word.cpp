#include "check_word.hpp"

#include <fmt/format.h>

namespace starwake::net::transport {
namespace {

// Both players must see the same word, so these are not translated.
constexpr std::array<std::string_view, 64> check_adjectives{
    "amber",  "azure",   "bold",   "brave",  "bright", "brisk",  "calm",   "clever", "cold",   "copper",
    "cosmic", "crimson", "curly",  "dark",   "deep",   "dusty",  "eager",  "early",  "fancy",  "fiery",
    "foggy",  "frozen",  "gentle", "giant",  "golden", "grand",  "green",  "happy",  "hidden", "hollow",
    "humble", "icy",     "iron",   "jolly",  "kind",   "lazy",   "little", "lucky",  "lunar",  "magic",
    "mellow", "mighty",  "noble",  "orange", "polar",  "proud",  "purple", "quick",  "quiet",  "rapid",
    "rocky",  "royal",   "rusty",  "salty",  "sharp",  "silver", "sleepy", "smooth", "solar",  "stormy",
    "sunny",  "tiny",    "velvet", "wild",
};
constexpr std::array<std::string_view, 64> check_nouns{
    "anchor", "apple",   "arrow",  "badger",  "banjo",   "beacon", "bison",   "bridge", "cactus", "camel",
    "candle", "canyon",  "castle", "comet",   "compass", "crater", "dolphin", "dragon", "drum",   "engine",
    "falcon", "feather", "forest", "garden",  "glacier", "hammer", "harbor",  "helmet", "island", "jacket",
    "jungle", "kettle",  "ladder", "lantern", "lemon",   "lizard", "magnet",  "meadow", "mirror", "monkey",
    "nebula", "ocean",   "otter",  "panda",   "pebble",  "pepper", "piano",   "pilot",  "planet", "rabbit",
    "river",  "robot",   "saddle", "spider",  "temple",  "tiger",  "tulip",   "tunnel", "turtle", "violin",
    "wagon",  "walrus",  "window", "zebra",
};

}  // namespace

std::string check_word(const Key& key) {
    const auto bytes = digest<4>("check word", key);
    return fmt::format("{}-{}-{:02}", check_adjectives[bytes[0] % check_adjectives.size()],
                       check_nouns[bytes[1] % check_nouns.size()], (bytes[2] << 8 | bytes[3]) % 100);
}

}  // namespace starwake::net::transport
